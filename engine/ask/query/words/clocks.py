"""Clock times, and the minutes by which a birth time is to be moved."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from horalens.engine.birth.input.times import parse_time_on
from horalens.engine.core.errors import InputError
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.language.grammar import Cell, Found, Grammar, clause_of

_MINUTES_IN = {"hour": 60, "minute": 1, "second": 1 / 60}
_FRACTIONS = {"{and_a_quarter}|quarter": 15, "{and_a_half}|half": 30, "{less_a_quarter}": -15}
_HALF_DAY = 12
_SHORT = "{unit.hour}|{unit.minute}|{unit.second}"


class Clock(NamedTuple):
    """`part` is the part of the day, if said. Words go by the 12-hour `dial`, 06:10 by 24."""

    time: dt.time
    part: str = ""
    dial: Literal[12, 24] | None = None

    @property
    def written(self) -> str:
        """For the reader of birth times, which asks whether a bare hour is am or pm."""
        if self.dial == _HALF_DAY and not self.part and self.time.hour <= _HALF_DAY:
            return str(self.time.hour)
        return f"{self.time} {self.part}".strip()


CLOCKS = Grammar[None]()


@CLOCKS.rule("<clock>", "hour=<day> at=<time_token>")
def _spaced(found: Found, _: None) -> Clock | None:
    """As in "10 10 am"."""
    hour, token = found.value("hour", int), found["at"].head
    minute = token.pieces[0].rstrip("apm")
    if hour > _HALF_DAY or len(minute) != 2 or not token.has_meridiem or set(":.") & {*token.word}:
        return None
    return Clock(dt.time(hour, int(minute)), "pm" if "p" in token.word else "am")


@CLOCKS.rule(
    "<clock>",
    "at=<time_token> {time.oclock}|hrs|ist?",
    "(at|time|tob|{near}|{part_of_day}|{term.birth_time}) at=<number_token> !{counted}",
    "at=<number_token> {time.oclock}|hrs",
    "at=<number_token> ({part_of_day})",
    "at=<number_token> in the ({part_of_day})",
    "at=<number_token> at ({time.night})",
)
def _in_digits(found: Found, _: None) -> Clock | None:
    token = found["at"].head
    if not token.time:
        return None
    if token.has_meridiem:
        return Clock(token.time, "am" if token.time.hour < _HALF_DAY else "pm")
    return Clock(token.time, dial=24 if token.word.startswith("0") else None)


@CLOCKS.rule(
    "<clock>",
    "by={fraction} hour={number} {time.oclock}? !{unit}|{money}|lakh|लाख",
    "by=half|quarter|{number} {unit.minute}? way=past hour={number} {time.oclock}?",
    "by=quarter way=to hour={number} {time.oclock}?",
    "!between|from by=five|ten|twenty way=to hour={number} $",
    "hour={number} bajkar|बजकर by={number} {unit.minute}?",
    "hour={number} {time.oclock}",
    "({part_of_day}) hour={number} !{counted}",
    "hour={number} in the ({part_of_day})",
    "hour={number} at ({time.night})",
)
def _in_words(found: Found, _: None) -> Clock | None:
    if found["hour"].head.time:  # "3.10" is ten past three, and no decimal.
        return None
    named = (minutes for slot, minutes in _FRACTIONS.items() if found.fits("by", slot))
    by = next(named, None) or (found.number("by") if "by" in found else 0)
    minutes = round(found.number("hour") * 60 + (-by if found.fits("way", "to") else by))
    return Clock(dt.time(*divmod(minutes, 60)), dial=12) if 0 < minutes < MINUTES_PER_DAY else None


@CLOCKS.rule(
    "<clock>",
    "part={part_of_day} {ko}|{ka}|{me}? at|{near}? clock=<clock>",
    "clock=<clock> in|at? the? early? part={part_of_day}",
    "clock=<clock> part={unit.day} {me}",
    "part={unit.day} {me}|{ka} clock=<clock>",
)
def _with_part(found: Found, _: None) -> Clock:
    clock, part = found.value("clock", Clock), found.value("part", str)
    # Hindi's dopahar begins before noon.
    return clock._replace(part=clock.part or {"afternoon": "day"}.get(part, part))


@CLOCKS.rule("<clock>", "at=<number_token> hrs=hrs|hours?")
def _four_digits(found: Found, _: None) -> Clock | None:
    """As in "0920" and "1430 hrs". Without "hrs", one that may be a year or a sum is none."""
    word = found["at"].head.word
    if len(word) != 4 or not word.isdecimal() or (word[0] != "0" and "hrs" not in found):
        return None
    hour, minute = int(word[:2]), int(word[2:])
    return Clock(dt.time(hour, minute), dial=24) if hour < 24 and minute < 60 else None


@CLOCKS.rule("<clock>", "part={time.noon}|{time.midnight}")
def _noon(found: Found, _: None) -> Clock:
    return Clock(dt.time(_HALF_DAY), found.value("part", str))


@CLOCKS.rule(
    "<minutes>",
    f"quarter=quarter of? number={{number}} unit={_SHORT}",
    f"number={{number}} unit={_SHORT} and a|{{number}}? half=half|{{number.0.5}}",
    f"number={{number}} more? unit={_SHORT}",
)
def _minutes(found: Found, _: None) -> float:
    number = found.number("number") / (4 if "quarter" in found else 1) + ("half" in found) / 2
    return number * _MINUTES_IN[found.value("unit", str)]


@CLOCKS.rule("<minutes>", "first=<minutes> and? more=<minutes>")
def _summed(found: Found, _: None) -> float | None:
    """As in "1 hour 20 minutes", where the second unit is the smaller."""
    is_list = found["first"].tail.word[0] == found["more"].tail.word[0]
    return None if is_list else found.value("first", float) + found.value("more", float)


def clock_times(cells: Sequence[Cell], recorded: dt.time | None) -> tuple[dt.time, ...]:
    """With no part of the day, a time has that of its fellows, or is the nearer to `recorded`."""
    clocks = list(_clocks(cells))
    near = next(filter(None, (_settled(clock) for clock in clocks if clock.part)), recorded)
    times: list[dt.time] = []
    for clock in clocks:
        if time := _settled(clock) if clock.part or clock.dial == 24 else _nearer(clock.time, near):
            times.append(time)
            near = time
    return tuple(dict.fromkeys(times))


def shifts(text: str, cells: Sequence[Cell]) -> tuple[float, ...]:
    """Minutes, later or earlier as the nearest word of direction says; both ways with none."""
    found: list[float] = []
    for cell in cells:
        if cell.fits("<minutes>") and 0 < (minutes := cell.holding(float)) <= MINUTES_PER_DAY:
            found += (sign * minutes for sign in _signed(text, cell) or _directions(cells, cell))
    return tuple(dict.fromkeys(found))


def _signed(text: str, count: Cell) -> list[int]:
    """As in "+15 min", but not "5-10 min"."""
    before = text[max(count.head.start - 2, 0) : count.head.start].strip()
    return {"+": [1], "-": [-1]}.get(before if text[count.head.start - 1] != " " else "", [])


def _directions(cells: Sequence[Cell], unit: Cell) -> list[int]:
    ways = "{shift_later}|{shift_earlier}"
    near = [cell for cell in clause_of(cells, unit) if cell.fits(ways)] or [
        cell for cell in cells if cell.head.sentence == unit.head.sentence and cell.fits(ways)
    ]
    if not near:
        return [-1, 1]
    nearest = min(near, key=lambda cell: abs(cell.first - unit.after))
    # "Earlier or later", "aage peeche".
    pair = [cell for cell in near if abs(cell.first - nearest.first) <= 2]
    return sorted({1 if cell.fits("{shift_later}") else -1 for cell in pair})


def _clocks(cells: Sequence[Cell]) -> Iterator[Clock]:
    """A bare number is one too where it is joined to one: "between 9 and 9:40"."""
    for at, cell in enumerate(cells):
        beside = (cells[at + 1 : at + 3], cells[max(at - 2, 0) : at][::-1])
        is_joined = any(
            len(pair) == 2 and pair[0].fits("{and}|{through}") and pair[1].fits("<clock>")
            for pair in beside
        )
        is_counted = at + 1 < len(cells) and cells[at + 1].fits("{counted}")
        if isinstance(cell.value, Clock):
            yield cell.value
        elif cell.fits("{number}") and not is_counted:
            if cell.head.time and len(cell.head.word.partition(".")[2]) == 2:
                yield Clock(cell.head.time)
            elif is_joined and isinstance(cell.value, int) and cell.value <= _HALF_DAY:
                yield Clock(dt.time(cell.value))


def _settled(clock: Clock) -> dt.time | None:
    try:
        return parse_time_on(dt.date.min, clock.written)[1]
    except InputError:
        return None


def _nearer(time: dt.time, other: dt.time | None) -> dt.time:
    if other is None or not 1 <= time.hour <= _HALF_DAY:
        return time
    apart = abs((time.hour - other.hour) * 60 + time.minute - other.minute)
    is_far = MINUTES_PER_DAY / 4 < apart < MINUTES_PER_DAY * 3 / 4
    return time.replace(hour=(time.hour + _HALF_DAY) % 24) if is_far else time
