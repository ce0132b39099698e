"""Dates of the Chinese lunar calendar, in which many families remember a birth."""

import datetime as dt
import re
from dataclasses import dataclass
from functools import lru_cache

from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR, require_supported
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.messages import Labelled, Message, msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import sentences

_WRITTEN = re.compile(r"(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})")
_JULIAN_DAY_BEFORE_YEAR_1 = 1721425


@dataclass(frozen=True, slots=True)
class LunarDate(Labelled):
    """Its year turns at the lunar New Year, and so may not be the year pillar's."""

    year: int
    month: int
    day: int
    leap_month: bool

    @property
    def label(self) -> Message:
        words = (
            msg("Day {day} of leap month {month}, {year}")
            if self.leap_month
            else msg("Day {day} of month {month}, {year}")
        )
        return words.fill(day=self.day, month=self.month, year=self.year)

    def plain_form(self) -> JsonObject:
        return {key: getattr(self, key) for key in ("year", "month", "day", "leap_month")}


def lunar_date_of(date: dt.date) -> LunarDate:
    number = date.toordinal() + _JULIAN_DAY_BEFORE_YEAR_1
    first, year, month = max(each for each in _months_around(date.year) if each[0] <= number)
    return LunarDate(year, abs(month), number - first + 1, month < 0)


@lru_cache(maxsize=256)
def _months_around(year: int) -> tuple[tuple[int, int, int], ...]:
    """The first Julian day, year and number of each. A leap month's number is negative."""
    from lunar_python import LunarYear

    months = LunarYear.fromYear(year).getMonths()
    return tuple((int(m.getFirstJulianDay()), m.getYear(), m.getMonth()) for m in months)


def parse_lunar_date(text: str, leap_month: bool = False) -> dt.date:
    """The Gregorian date of a lunar date written year first, such as "2023-02-30"."""
    match = _WRITTEN.fullmatch(text.strip())
    if not match:
        raise _refusal(
            msg(
                "{date} is not a lunar date. Write year-month-day, as 1990-05-23.",
                date=quoted(text),
            )
        )
    year, month, day = map(int, match.groups())
    return gregorian_of_lunar(year, month, day, leap_month)


def gregorian_of_lunar(year: int, month: int, day: int, leap_month: bool = False) -> dt.date:
    """The Gregorian date of a lunar date. A leap month repeats the number of the one before."""
    # The last weeks of the lunar year before the first fall in January of the first.
    if not FIRST_YEAR - 1 <= year <= LAST_YEAR:
        raise InputError(
            "DATE_OUT_OF_RANGE",
            msg(
                "The lunar year {year} is outside the years that Horalens covers, {first} to "
                "{last}.",
                year=year,
                first=FIRST_YEAR,
                last=LAST_YEAR,
            ),
        )
    if not 1 <= month <= 12:
        raise _refusal(
            msg("There is no lunar month {month}. Months run from 1 to 12.", month=month)
        )
    from lunar_python import LunarYear, Solar

    calendar = LunarYear.fromYear(year)
    found = calendar.getMonth(-month if leap_month else month)
    if found is None:
        leap = calendar.getLeapMonth()
        fault = msg("The lunar year {year} has no leap month {month}.", year=year, month=month)
        if leap:
            raise _refusal(sentences(fault, msg("Its leap month is {month}.", month=leap)))
        raise _refusal(sentences(fault, msg("It has no leap month at all.")))
    if not 1 <= day <= found.getDayCount():
        fault = (
            msg(
                "Leap month {month} of the lunar year {year} has {days} days, so there is no "
                "day {day}."
            )
            if leap_month
            else msg(
                "Month {month} of the lunar year {year} has {days} days, so there is no day {day}."
            )
        )
        raise _refusal(fault.fill(month=month, year=year, days=found.getDayCount(), day=day))
    solar = Solar.fromJulianDay(found.getFirstJulianDay() + day - 1)
    date = dt.date(solar.getYear(), solar.getMonth(), solar.getDay())
    require_supported(date)
    return date


def _refusal(message: Message) -> InputError:
    return InputError("INVALID_LUNAR_DATE", message)
