"""Luck pillars: which way they run, when they start, and which one holds at an instant."""

import calendar
import datetime as dt
from dataclasses import dataclass
from typing import Literal, NamedTuple

from horalens.engine.bazi.pillars import month_pillar, second_of, year_pillar
from horalens.engine.core.birth import Birth
from horalens.engine.core.ganzhi import Pillar
from horalens.engine.core.julian import SECONDS_PER_DAY
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import counted, long_date, number
from horalens.engine.rules.schema.bazi import LuckRule
from horalens.engine.sky.solar_terms import TERM_NAMES, term_at, term_second

NO_SEX = Withheld(
    "Luck pillars run forward or backward according to the person's sex, which was not given."
)
# Months differ in length, so the start date would depend on the zone it was counted in.
_CALENDAR_CLOCK = dt.timezone(dt.timedelta(hours=8))


class Age(NamedTuple):
    years: int
    months: int
    days: int

    def __str__(self) -> str:
        return ", ".join(map(counted, self, ("year", "month", "day")))


class LuckPeriod(NamedTuple):
    pillar: Pillar
    start: dt.datetime
    end: dt.datetime
    age: int


@dataclass(frozen=True, slots=True)
class Luck:
    """`term` is the solar term that the start was counted to, `gap_seconds` from the birth."""

    direction: Literal["forward", "backward"]
    term: int
    gap_seconds: int
    start_age: Age
    start: dt.datetime
    pillars: tuple[Pillar, ...]
    rule: LuckRule

    @property
    def periods(self) -> tuple[LuckPeriod, ...]:
        return tuple(self.period(index) for index in range(len(self.pillars)))

    def period(self, index: int) -> LuckPeriod:
        """Counted from 0. The sequence goes on past the pillars that are listed."""
        years, each = index * self.rule.years_each, self.rule.years_each
        return LuckPeriod(
            self.pillars[0].step(index if self.direction == "forward" else -index),
            _months_later(self.start, years * 12),
            _months_later(self.start, (years + each) * 12),
            self.start_age.years + years,
        )

    def period_at(self, moment: dt.datetime) -> LuckPeriod | None:
        """None before the first luck pillar."""
        if moment < self.start:
            return None
        index = (moment.astimezone(_CALENDAR_CLOCK).year - self.start.year) // self.rule.years_each
        period = self.period(index)
        return period if period.start <= moment else self.period(index - 1)

    @property
    def steps(self) -> tuple[Step, ...]:
        forward = self.direction == "forward"
        who = "yang-year men and yin-year women" if forward else "yin-year men and yang-year women"
        return (
            self.rule.step(
                f"Luck runs {self.direction} from the month pillar, to {self.pillars[0]}.",
                f"It runs {self.direction} for {who}.",
            ),
            self.rule.step(
                f"The birth is {number(self.gap_seconds / SECONDS_PER_DAY)} days "
                f"{'before' if forward else 'after'} {TERM_NAMES[self.term % 12]}.",
                f"{number(self.rule.days_per_year)} days stand for a year, so luck starts after "
                f"{self.start_age}, on {long_date(self.start.date())}.",
            ),
        )


def luck_of(birth: Birth, rule: LuckRule) -> Luck | Withheld:
    if birth.sex is None:
        return NO_SEX
    moment = birth.moment
    second = second_of(moment)
    opening = term_at(second)
    forward = year_pillar(opening // 12).stem.is_yang == (birth.sex == "male")
    term = opening + forward
    gap = abs(term_second(term) - second)
    # The gap is stretched into years of twelve months of thirty days.
    stretched = gap * 360 * rule.days_per_year.denominator // rule.days_per_year.numerator
    months, rest = divmod(stretched, 30 * SECONDS_PER_DAY)
    start = _months_later(moment.astimezone(_CALENDAR_CLOCK), months) + dt.timedelta(seconds=rest)
    way = 1 if forward else -1
    return Luck(
        "forward" if forward else "backward",
        term,
        gap,
        Age(*divmod(months, 12), rest // SECONDS_PER_DAY),
        start,
        tuple([month_pillar(opening + way * count) for count in range(1, rule.pillars + 1)]),
        rule,
    )


def _months_later(moment: dt.datetime, months: int) -> dt.datetime:
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    day = moment.day
    if day > 28:
        day = min(day, calendar.monthrange(year, month + 1)[1])
    return moment.replace(year, month + 1, day)
