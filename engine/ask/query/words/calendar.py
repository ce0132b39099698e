"""Stretches of days, and those that come round again: a June, a Friday, a 14th."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

DAY = dt.timedelta(days=1)
MONTHS_IN = {"decade": 120, "year": 12, "quarter": 3, "month": 1}
DAYS_IN = {"fortnight": 14, "week": 7, "day": 1}
_MONTH_DAYS = 30


class Days(NamedTuple):
    """Both days are included."""

    start: dt.date
    end: dt.date


class Cycle(IntEnum):
    """How often something comes round. The rarer says more."""

    ONCE = 0
    YEARLY = 1
    MONTHLY = 2
    WEEKLY = 3


@dataclass(frozen=True, slots=True)
class When:
    """`around` gives its occurrences on both sides of a date, in order. It may have none."""

    cycle: Cycle
    around: Callable[[dt.date], Sequence[Days]]

    def ahead(self, on: dt.date) -> Days | None:
        """The first that is not over, or else the last."""
        found = self.around(on)
        return next((days for days in found if days.end >= on), found[-1] if found else None)

    def past(self, on: dt.date) -> Days | None:
        """The last that has begun, or else the first."""
        found = self.around(on)
        return next((d for d in reversed(found) if d.start <= on), found[0] if found else None)

    def changed(self, change: Callable[[Days], Days | None]) -> "When":
        def around(on: dt.date) -> list[Days]:
            return [*filter(None, map(change, self.around(on)))]

        if self.cycle:
            return When(self.cycle, around)
        # Worked out at once, or a long list would be worked out again for each of its items.
        settled = around(dt.date.min)
        return When(self.cycle, lambda _: settled)

    def within(self, other: "When") -> "When":
        """As June is in next year."""

        def inside(days: Days) -> Days | None:
            begun = (each for each in self.around(days.start) if each.start >= days.start)
            return next((each for each in begun if each.start <= days.end), None)

        return other.changed(inside)

    def nearest(self, other: "When") -> "When":
        """As April is in "April or May 2027"."""
        return other.changed(
            lambda days: min(
                self.around(days.start), key=lambda each: abs(each.start - days.start), default=None
            )
        )

    def until(self, last: "When") -> "When":
        """The end that says more settles the other."""

        def onward(days: Days) -> Days | None:
            end = last.ahead(days.end + DAY)
            return Days(days.start, end.end) if end and end.end >= days.start else None

        def backward(days: Days) -> Days | None:
            start = self.past(days.start)
            return Days(start.start, days.end) if start else None

        return self.changed(onward) if self.cycle <= last.cycle else last.changed(backward)


UNKNOWN = When(Cycle.ONCE, lambda _: ())


def once(days: Days | None) -> When:
    return When(Cycle.ONCE, lambda _: [days]) if days else UNKNOWN


def yearly(in_year: Callable[[int], Days | None]) -> When:
    return When(
        Cycle.YEARLY, lambda on: [*filter(None, map(in_year, range(on.year - 2, on.year + 3)))]
    )


def months(first: int, count: int = 1) -> When:
    return yearly(lambda year: lasting(dt.date(year, first, 1), "month", count))


def day_of_month(day: int) -> When:
    def around(on: dt.date) -> list[Days]:
        near = (moved(on, "month", step) for step in range(-2, 3))
        return [*filter(None, (one_day(each.year, each.month, day) for each in near))]

    return When(Cycle.MONTHLY, around)


def weekdays(first: int, count: int = 1) -> When:
    def around(on: dt.date) -> list[Days]:
        start = whole(on, "week").start + DAY * first
        return [lasting(moved(start, "week", step), "day", count) for step in (-1, 0, 1)]

    return When(Cycle.WEEKLY, around)


def one_day(year: int, month: int, day: int) -> Days | None:
    """None if there is no such day."""
    try:
        return Days(dt.date(year, month, day), dt.date(year, month, day))
    except ValueError:
        return None


def moved(date: dt.date, unit: str, count: float) -> dt.date:
    if unit in DAYS_IN:
        return date + DAY * round(DAYS_IN[unit] * count)
    whole_months = int(total := MONTHS_IN[unit] * count)
    return date + relativedelta(months=whole_months, days=int((total - whole_months) * _MONTH_DAYS))


def lasting(start: dt.date, unit: str, count: float = 1) -> Days:
    return Days(start, max(start, moved(start, unit, count) - DAY))


def whole(date: dt.date, unit: str) -> Days:
    """The calendar year, quarter, month, week (from Monday) or day that holds a date."""
    if unit in DAYS_IN:
        return lasting(date - DAY * date.weekday() * (unit == "week"), unit)
    into = (date.month - 1) % MONTHS_IN[unit]
    return lasting(moved(date.replace(day=1), "month", -into), unit)


def share(days: Days, number: int, of: int) -> Days:
    """One of several equal parts, counted from 1: in whole months where they divide so."""
    apart = relativedelta(days.end + DAY, days.start)
    count, unit = apart.years * 12 + apart.months, "month"
    if apart.days or count % of:
        count, unit = (days.end - days.start).days + 1, "day"
    start, after = (moved(days.start, unit, count * step // of) for step in (number - 1, number))
    return Days(start, max(start, after - DAY))
