"""Dates and times in a table, where the rest of the column says how to read each one."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence

from horalens.engine.birth.dates import DateOrder, parse_date, settle_order, split_time
from horalens.engine.birth.files.result import Spelling
from horalens.engine.birth.times import parse_time_on, parts_of_day, split_zone
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.julian import SECONDS_PER_DAY
from horalens.engine.core.words import long_date

_DAY_ZERO = dt.datetime(1899, 12, 30)
_DAY_NUMBER = re.compile(r"[1-6]\d{4}([.,]\d+)?")
_DATE_CELL = re.compile(r"\d{4}-(\d\d)-(\d\d) 00:00:00")
_TIME_CELL = re.compile(r"(?:1899-12-3[01]|1903-12-31|19(?:00|04|70)-01-01)[ T](\d\d:\d\d.*)")
_DURATION_CELL = re.compile(r"(?:1899-12-31|1900-01-0(\d)) (\d\d)(:\d\d:\d\d)")
_MIDNIGHT = re.compile(r"(0?0:00(:00(\.0+)?)?|12:00(:00)? ?am)(z|\+00:00)?")
_DOTTED = re.compile(r"([01]?\d|2[0-3])[.,](\d+)( \D+)?")
_BARE_HOUR = re.compile(r"(\d\d?)[:.]\d\d(?::\d\d)?")
# Two in five decimal hours end in .6 or more, so this many without one are hours and minutes.
_ENOUGH_DOTTED = 5
# Half of all births come after noon, so this many without one are on a 12-hour clock.
_ENOUGH_MORNINGS = 10
_QUARTERS = ("0", "00", "25", "5", "50")
_ORDER_IN_TITLE: dict[DateOrder, str] = {"dmy": r"\bd+\W*m+\W*y", "mdy": r"\bm+\W*d+\W*y"}


def clock_cell(text: str) -> str:
    """A spreadsheet's time cell without the made-up date that it carries."""
    match = _TIME_CELL.fullmatch(text)
    return match[1] if match else text


def duration_cell(text: str) -> str:
    """A spreadsheet takes a typed 72:53 for a time, and shows it as 00:53 three days later."""
    match = _DURATION_CELL.fullmatch(text)
    return f"{int(match[1] or 0) * 24 + int(match[2])}{match[3]}" if match else text


class Moments:
    """Reads the date and time of each row of one table."""

    def __init__(
        self, dates: Sequence[str], times: Sequence[str], date_title: str, spelling: Spelling
    ) -> None:
        titled = (o for o, form in _ORDER_IN_TITLE.items() if re.search(form, date_title.lower()))
        self._shown = settle_order(set(dates))
        self._order = spelling.date_order or self._shown or next(titled, None)
        self._last_year = spelling.last_year
        self._dates = dates
        # 50690 among six-digit dates is 05/06/90 without its zero.
        self._day_numbers = not any(len(date) == 6 and date.isdecimal() for date in dates)
        self._dates_have_times = not any(times) and any(
            (time := split_time(date)[1]) and not _MIDNIGHT.fullmatch(time) for date in dates
        )
        dotted = [match for time in times if (match := _DOTTED.fullmatch(time))]
        odd = [m for m in dotted if len(m[2]) > 2 or m[2] == "5" or m[2] >= "6"]
        self._day_fractions = any(len(m[2]) > 2 for m in odd) and not any(int(m[1]) for m in dotted)
        # A column with nothing but 0.25 could be 06:00 as well as 00:25.
        only_fractions = all(time.startswith(("0.", "0,")) for time in times if time)
        self._decimal_hours = len(odd) * 5 > len(dotted) or only_fractions
        self._lost_zeros = len(dotted) >= _ENOUGH_DOTTED and all(m[2] == "5" for m in odd)
        self._lost_zeros &= not only_fractions and any(m[2] not in _QUARTERS for m in dotted)
        self._times = times
        self._compact_times = any(len(time) in (3, 4) and time.isdecimal() for time in times)

    def notices(self) -> Iterator[str]:
        if self._day_numbers and (number := next(filter(_DAY_NUMBER.fullmatch, self._dates), "")):
            day = long_date(_from_day_number(number))
            yield f"Dates such as {number} are read as a spreadsheet's day numbers: {day}."
        cells = [match for date in self._dates if (match := _DATE_CELL.fullmatch(date))]
        if self._shown and cells and all(int(cell[2]) <= 12 for cell in cells):
            yield (
                "Some dates are text, and the rest are date cells whose day is 12 or less. The "
                "spreadsheet may have swapped day and month in those when they were typed."
            )
        if short := next((time for time in self._times if self._with_zeros(time) != time), ""):
            yield (
                f"Times such as {short} are read as {self._with_zeros(short)}, hours and minutes "
                "whose last zeros a spreadsheet has dropped."
            )
        bare = [match for time in self._times if (match := _BARE_HOUR.fullmatch(clock_cell(time)))]
        twelve_hours = len(bare) >= _ENOUGH_MORNINGS or any(map(parts_of_day, self._times))
        if twelve_hours and bare and all(1 <= int(match[1]) <= 12 for match in bare):
            yield (
                f"The times seem to be on a 12-hour clock, but some have no am or pm, such as "
                f"{bare[0][0]}. Those are read on the 24-hour clock."
            )

    def read(self, date: str, time: str) -> tuple[dt.date, str]:
        """The day, and the time as text that may still name a zone."""
        if not date:
            raise InputError("INVALID_DATE", "The birth date is missing.")
        if self._day_numbers and _DAY_NUMBER.fullmatch(date):
            date = str(_from_day_number(date))
        day, inside = self._day(date), split_time(date)[1]
        time = self._time(time.removeprefix(f"{day} ").removeprefix(f"{day}T"))
        # Spreadsheets and databases write midnight on a date that has no time.
        if not inside or (_MIDNIGHT.fullmatch(inside) and not self._dates_have_times):
            return day, time
        if time and len({parse_time_on(day, split_zone(text)[0]) for text in (time, inside)}) > 1:
            raise InputError(
                "INVALID_TIME", f"The date {quoted(date)} holds another time than {quoted(time)}."
            )
        return day, inside

    def _day(self, text: str) -> dt.date:
        try:
            return parse_date(text, self._order)
        except InputError as error:
            if error.code != "AMBIGUOUS_DATE":
                raise
            choices = [choice for choice in error.choices if isinstance(choice, dt.date)]
            if "two-digit" in error.message:
                if self._last_year is None:
                    advice = "Or give the last year that it can be (--last-year)."
                    raise InputError("TWO_DIGIT_YEAR", f"{error.message} {advice}") from None
                past = [choice for choice in choices if choice.year <= self._last_year]
                choices = [choice for choice in past if choice.year == max(past).year]
                if len(choices) == 1:
                    return choices[0]
                if not choices:
                    raise InputError("INVALID_DATE", error.message) from None
            raise InputError(
                error.code,
                f"The date {quoted(text)} is ambiguous: it could be "
                f"{' or '.join(map(long_date, choices))}, and its column does not settle which. "
                "Say whether the day or the month comes first (--date-order dmy or mdy).",
            ) from None

    def _with_zeros(self, text: str) -> str:
        """As numbers, 10.30 and 7.00 come out of a spreadsheet as 10.3 and 7."""
        short = re.fullmatch(r"(\d\d?)(?:[.,](\d))?( \D+)?", text) if self._lost_zeros else None
        return f"{short[1]}:{short[2] or 0}0{short[3] or ''}" if short else text

    def _time(self, text: str) -> str:
        if self._lost_zeros:
            return clock_cell(self._with_zeros(text))
        dotted = _DOTTED.fullmatch(text)
        if self._day_fractions and ((dotted and not dotted[3]) or text == "0"):
            seconds = round(float(text.replace(",", ".")) * SECONDS_PER_DAY)
            return f"{seconds // 3600}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
        if dotted and ((self._decimal_hours and not dotted[3]) or len(dotted[2]) != 2):
            raise InputError(
                "INVALID_TIME",
                f"The time {quoted(text)} may be decimal hours, or hours and minutes. Write the "
                "column's times with a colon, as in 10:30.",
            )
        if self._compact_times and len(text) == 2 and text.isdecimal():
            raise InputError(
                "INVALID_TIME",
                f"The time {quoted(text)} may be an hour, or 00:{text} without its zeros. Write it "
                "with a colon.",
            )
        return clock_cell(text)


def _from_day_number(text: str) -> dt.datetime:
    seconds = round(float(text.replace(",", ".")) * SECONDS_PER_DAY)
    return _DAY_ZERO + dt.timedelta(seconds=seconds)
