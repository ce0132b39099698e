"""The stretch of time that a question asks about."""

import datetime as dt
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from dateutil.relativedelta import relativedelta

from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.routing import PeriodWords

_Span = tuple[dt.date, dt.date]
_Reader = Callable[[re.Match[str], dt.date], _Span | None]
_DAY = dt.timedelta(days=1)
_UNITS = {
    "year": relativedelta(years=1),
    "month": relativedelta(months=1),
    "week": relativedelta(weeks=1),
    "day": relativedelta(days=1),
}
_UNIT = "(?P<unit>year|month|week|day)"
# A number is n in digits, s when spelled out, and o as an ordinal.
_COUNT = r"[ns](?P<count>\d+)"
_DATE, _MONTH, _YEAR = r"[no](?P<date>\d+)", r"(?P<month>\d+)", r"y(?P<year>\d+)"
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
_YEARS = range(1900, 2200)
# "After 2030" has no end of its own.
_OPEN_YEARS = 10


@dataclass(frozen=True, slots=True)
class Period:
    """Both days are included. `phrase` holds the words that it was read from."""

    start: dt.date
    end: dt.date
    phrase: str


@dataclass(frozen=True, slots=True)
class TimePhrase:
    """The tokens from `first` up to `after`, which are the characters from `start` up to `end`.

    "In June" is one period if it looks `ahead`, and another in the `past`. An age has neither
    when the birth is not given. `is_since` marks when something began that has not ended, and
    `is_now` a bare "now". `looks_back` is whether its clause is in the past tense.
    """

    first: int
    after: int
    start: int
    end: int
    ahead: Period | None
    past: Period | None
    is_since: bool = False
    is_now: bool = False
    looks_back: bool = False

    @property
    def period(self) -> Period | None:
        return self.past if self.looks_back else self.ahead


class PeriodReader:
    def __init__(self, rules: PeriodWords) -> None:
        lists = {
            **rules.words,
            **{f"s{number}": words for number, words in rules.numbers.items()},
            **{f"m{number}": words for number, words in rules.months.items()},
        }
        self._symbols = {words_of(w)[0]: name for name, words in lists.items() for w in words}

    def read(self, text: str, on: dt.date) -> Period | None:
        """The first period that is not over; or, if the text asks what happened, a past one."""
        pairs = [(word, self._symbol(word)) for word in words_of(text)]
        found = sorted(_periods(pairs, on), key=lambda item: item[0])
        ahead = [period for _, period in found if period.end >= on]
        if ahead or not found:
            return next(iter(ahead), None)
        asked = (self._symbol(word) for word in words_of(_last_part(text)))
        looks_back = "happened" in asked and found[-1][1].phrase in " ".join(
            words_of(_last_part(text))
        )
        return found[-1][1] if looks_back else None

    def _symbol(self, word: str) -> str:
        if word.isdecimal():
            return f"y{word}" if int(word) in _YEARS else f"n{word}" if len(word) < 3 else "-"
        if nth := _ORDINAL.fullmatch(word):
            return f"o{nth[1]}"
        return self._symbols.get(word, "-")


def _last_part(text: str) -> str:
    return re.split(r"[,.;।]", text.rstrip(",.;।?! "))[-1]


def _periods(pairs: Sequence[tuple[str, str]], on: dt.date) -> Iterator[tuple[int, Period]]:
    """Each phrase with its place. A word belongs to the first form that takes it."""
    kept = [(place, symbol) for place, (_, symbol) in enumerate(pairs) if symbol != "filler"]
    line = "".join(f" {symbol}" for _, symbol in kept) + " "
    taken: set[int] = set()
    for form, reader in _FORMS:
        for match in form.finditer(line):
            first = line.count(" ", 0, match.start())
            places = [place for place, _ in kept[first : first + match[0].count(" ")]]
            if taken.isdisjoint(places) and (span := reader(match, on)):
                taken.update(places)
                start, end = _bounded(match, span, on)
                words = (word for word, _ in pairs[places[0] : places[-1] + 1])
                if start <= end and match["lead"] != "since":
                    yield places[0], Period(start, end, " ".join(words))


def _bounded(match: re.Match[str], span: _Span, on: dt.date) -> _Span:
    """Apply "by", "before" and "after", which Hindi puts after the phrase."""
    start, end = span
    match match["lead"] or match["trail"]:
        case "by" | "up_to" if end >= on and "last" not in match.groupdict():
            return on, end
        case "before" | "to earlier":
            return (on, start - _DAY) if start > on else (on, end)
        case "after" | "later" if end >= on:
            return end + _DAY, _moved(end, "year", _OPEN_YEARS)
    return span


def _moved(date: dt.date, unit: str, count: int) -> dt.date:
    return date + _UNITS[unit] * count


def _whole(date: dt.date, unit: str) -> _Span:
    """The calendar year, month, week (from Monday) or day that holds a date."""
    start = {
        "year": date.replace(month=1, day=1),
        "month": date.replace(day=1),
        "week": date - _DAY * date.weekday(),
        "day": date,
    }[unit]
    return start, _moved(start, unit, 1) - _DAY


def _years(match: re.Match[str], _on: dt.date) -> _Span:
    first = int(match["first"])
    last = int(match.groupdict().get("last") or first)
    last += first // 100 * 100 if last < 100 else 0
    return dt.date(first, 1, 1), dt.date(max(first, last), 12, 31)


def _month(match: re.Match[str], on: dt.date) -> _Span:
    month, named = int(match["month"]), match.groupdict()
    year = int(named.get("year") or on.year + (month < on.month))
    if named.get("which"):
        year = on.year + _STEPS[named["which"]]
    return _whole(dt.date(year, month, 1), "month")


def _from_now(match: re.Match[str], on: dt.date) -> _Span:
    return on, _moved(on, match["unit"], int(match.groupdict().get("count") or 1))


def _calendar(match: re.Match[str], on: dt.date) -> _Span:
    return _whole(_moved(on, match["unit"], _STEPS[match["which"]]), match["unit"])


def _day(match: re.Match[str], on: dt.date) -> _Span:
    return _whole(on + _DAY * _DAYS_OFF[match["day"]], "day")


def _date(match: re.Match[str], on: dt.date) -> _Span | None:
    """With no year, the next such day. None if there is no such day."""
    month, day = int(match["month"]), int(match["date"])
    year = int(match["year"] or on.year + ((month, day) < (on.month, on.day)))
    try:
        return _whole(dt.date(year, month, day), "day")
    except ValueError:
        return None


_DAYS_OFF = {"today": 0, "tomorrow": 1, "kal": 1, "day after tomorrow": 2, "parso": 2}
_STEPS = {"last": -1, "this": 0, "next": 1}
_WHICH = "(?P<which>last|this|next)"
_FORMS: list[tuple[re.Pattern[str], _Reader]] = [
    (
        re.compile(
            f"(?: (?P<lead>by|before|after|since)(?: in)?)? (?:{form})"
            "(?: (?P<trail>up_to|to earlier|later))?(?= )"
        ),
        reader,
    )
    for form, reader in (
        ("(?P<day>day after tomorrow)", _day),
        (rf"{_DATE} m{_MONTH}(?: {_YEAR})?", _date),
        (rf"m{_MONTH} {_DATE}(?: {_YEAR})?(?! {_UNIT})", _date),
        (rf"{_YEAR} n{_MONTH} {_DATE}", _date),
        (rf"{_DATE} n{_MONTH} {_YEAR}", _date),
        (rf"n{_MONTH} {_DATE} {_YEAR}", _date),
        (r"m(?P<month>\d+) y(?P<year>\d+)", _month),
        (rf"m(?P<month>\d+) {_WHICH} year", _month),
        (r"y(?P<first>\d+)(?: to)? [yn](?P<last>\d{4}|\d\d)(?! (?:year|month))", _years),
        (r"y(?P<first>\d+)", _years),
        (rf"(?:next|in|within)(?: [ns]\d+(?: to)?)? {_COUNT} {_UNIT}", _from_now),
        (rf"{_COUNT} {_UNIT} inside", _from_now),
        (rf"{_UNIT} ahead", _from_now),
        (rf"{_WHICH} (?P<unit>year|month|week)", _calendar),
        # A month's name needs a word of time beside it: "may" and "march" are verbs too.
        (r"(?:in |next |this |(?<=by )|(?<=before )|(?<=after ))m(?P<month>\d+)", _month),
        (r"m(?P<month>\d+)(?= (?:inside|up_to|to earlier|later))", _month),
        # "Aaj kal" is "these days".
        (r"(?P<day>today|tomorrow)(?! kal)", _day),
        (r"(?<!today )(?P<day>kal|parso)(?! sarp|.* happened)", _day),
    )
]
