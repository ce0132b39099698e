"""How a stretch of life goes as a whole, from its Vimshottari periods and its transits."""

import datetime as dt
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.months import DAY
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.transit_judgement import judge_transit, stay_at
from horalens.engine.ask.answer.results import Lean
from horalens.engine.core.zodiac import MOON, Graha, house_from

_MOST_SPELLS = 12


class Influence(NamedTuple):
    """The period of `lords`, or else the transit of `graha` in a `house` from the Moon."""

    graha: Graha
    points: float
    lords: tuple[Graha, ...] = ()
    house: int | None = None


class Spell(NamedTuple):
    """A month or so. It is read twice, since the Sun changes sign in the middle of one."""

    start: dt.date
    end: dt.date
    influences: tuple[Influence, ...]
    usual: float = 0

    @property
    def score(self) -> float:
        return sum(each.points for each in self.influences) - self.usual


def spells(frame: Frame, first: dt.date, last: dt.date, *, quick: bool = False) -> list[Spell]:
    """Months from the first day, or twelve longer spells. `quick` adds the quicker transits.

    Those only move a month above or below the others, so their mean is taken off.
    """
    length = relativedelta(last + DAY, first)
    months = max(length.years * 12 + length.months + (length.days > 15), 1)
    step = -(-months // _MOST_SPELLS)
    starts = [first + relativedelta(months=count) for count in range(0, months, step)]
    ends = [*(start - DAY for start in starts[1:]), last]
    found = [
        Spell(start, end, tuple(_influences(frame, start, end, quick)))
        for start, end in zip(starts, ends, strict=True)
    ]
    movers = frame.rules.year.quick
    usual = sum(i.points for s in found for i in s.influences if i.house and i.graha in movers)
    return [spell._replace(usual=usual / len(found)) for spell in found]


def _influences(frame: Frame, start: dt.date, end: dt.date, quick: bool) -> Iterator[Influence]:
    chart, rule = frame.chart, frame.rules.year
    movers = rule.slow | rule.quick if quick else rule.slow
    for date in (start + (end - start) * part for part in (0.25, 0.75)):
        if frame.timed:
            lords = frame.lords_on(date)
            yield Influence(lords[-1], rule.dasha * judge_period(chart, lords).points / 2, lords)
        for graha, weight in movers.items():
            jd = frame.noon(date)
            house = house_from(chart.signs[MOON], stay_at(chart, graha, jd).sign)
            yield Influence(graha, weight * judge_transit(chart, graha, jd).points / 2, house=house)


def mean_score(found: Sequence[Spell]) -> float:
    return fmean(spell.score for spell in found)


def lean_of_time(frame: Frame, score: float) -> Lean:
    low, high = frame.rules.year.mixed if frame.timed else frame.rules.year.mixed_untimed
    return "difficult" if score < low else "mixed" if score < high else "favourable"


def best_run(frame: Frame, found: Sequence[Spell], side: int = 1) -> Sequence[Spell]:
    """The best quarter of them, or the worst, with those beside it that are much the same."""
    width = max(len(found) // 4, 1)
    first = max(
        range(len(found) - width + 1), key=lambda n: side * mean_score(found[n : n + width])
    )
    after = first + width
    least = side * mean_score(found[first:after]) - frame.rules.year.notable
    while first > 0 and side * found[first - 1].score >= least:
        first -= 1
    while after < len(found) and side * found[after].score >= least:
        after += 1
    return found[first:after]


def is_even(frame: Frame, found: Sequence[Spell]) -> bool:
    best, worst = (mean_score(best_run(frame, found, side)) for side in (1, -1))
    return best - worst < frame.rules.year.turn


def months_in(run: Sequence[Spell]) -> tuple[dt.date, dt.date]:
    """Days in the first and last calendar months that it mostly fills."""
    slack = min(15 * DAY, (run[-1].end - run[0].start) / 2)
    return run[0].start + slack, max(run[0].start + slack, run[-1].end - slack - DAY)
