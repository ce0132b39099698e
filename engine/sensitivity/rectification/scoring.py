"""The points of any date of any kind of event, at any second of a window of birth times."""

import datetime as dt
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from dateutil.relativedelta import relativedelta

from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.julian import julian_day
from horalens.engine.core.zodiac import JUPITER, MOON, SATURN, SIGNS, nakshatra_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.rectification import OLDEST_AGE, EventRule
from horalens.engine.sensitivity.boundaries import (
    chart_key,
    directions,
    graha_cells,
    lagna_key,
    varga_parts,
)
from horalens.engine.sensitivity.rectification.ties import NAVAMSA, Setting, Ties, Timer
from horalens.engine.sensitivity.rectification.timelines import (
    Dasha,
    Days,
    Ints,
    Timeline,
    Transit,
)
from horalens.engine.sensitivity.sweep import Sweep, changes
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.star_dashas import yogini
from horalens.engine.vedic.dashas.vimshottari import vimshottari

Spans = tuple[Days, Days]
"""The first and last instants of some events, as Julian days."""


class Tables:
    """One kind's ties, worked out once for each row of steps in which its setting is the same.

    `points[timer, row, actor]` is what they are worth. `codes` has the same shape, and is equal
    wherever the lagnas and the ties are.
    """

    def __init__(self, rule: EventRule, rulebook: Rulebook, charts: Mapping[int, Chart]) -> None:
        starts: list[int] = []
        self.ties: list[Ties] = []
        for step, chart in sorted(charts.items()):
            setting = Setting.of(chart, rule)
            if not self.ties or setting != self.ties[-1].setting:
                starts.append(step)
                self.ties.append(Ties(setting, rule, rulebook))
        self.starts = np.array(starts, np.int64)
        self.points = np.zeros((len(Timer), len(starts), len(SIGNS)), np.int64)
        self.codes = np.zeros_like(self.points)
        seen: dict[Hashable, int] = {}
        for row, ties in enumerate(self.ties):
            lagnas = ties.setting.lagna, ties.setting.varga_lagna
            for timer, counted in enumerate(ties.counted):
                cells = timer, row, slice(len(counted))
                self.points[cells] = [ties.points(each) for each in counted]
                self.codes[cells] = [seen.setdefault((lagnas, each), len(seen)) for each in counted]


class Scored(NamedTuple):
    """For each date and step: the row of the tables, each timer's period, and the points."""

    rows: Ints
    periods: list[Ints]
    points: Ints


class Scorer:
    """A window from second `first` to `last` of a sweep. A step counts from `first`.

    Dates run from the day after the window to the as-of date, or to the oldest age that a rule
    may name if that and the `latest` event are earlier.
    """

    def __init__(self, sweep: Sweep, first: int, last: int, latest: dt.date) -> None:
        self.sweep, self.first, self.length = sweep, first, last - first + 1
        self.rules = sweep.rulebook.rectification
        self.born = sweep.moment(last).date()
        self.until = min(sweep.on, max(latest, self.birthday(OLDEST_AGE)))
        self._earliest_jd = julian_day(sweep.moment(last))
        life = self._earliest_jd, self._jd(self.until)
        found = changes(first, last, lambda at: nakshatra_of(sweep.chart(at).longitudes[MOON]))
        stars = [0, *(second - first for second in found), self.length]
        self._stars = np.array(stars[:-1], np.int64)
        self.dashas = [
            Dasha(system, levels.weights, self.chart_at, stars, life[1])
            for system, levels in (
                (vimshottari, self.rules.vimshottari),
                (yogini, self.rules.yogini),
            )
        ]
        profile = sweep.rulebook.profile
        transits = [Transit(graha, life, self.length, profile) for graha in (JUPITER, SATURN)]
        self.timelines: list[Timeline] = [*self.dashas, *transits]
        self._span = cache(self._span_of)

    def chart_at(self, step: int) -> Chart:
        return self.sweep.chart(self.first + step)

    def birthday(self, age: int) -> dt.date:
        return self.born + relativedelta(years=age)

    def spans(self, events: Iterable[LifeEvent]) -> Spans:
        firsts, lasts = np.array([self._span(event) for event in events]).T
        return firsts, lasts

    def tables(
        self, kinds: Iterable[EventKind], steps: Iterable[int] | None = None
    ) -> dict[EventKind, Tables]:
        """For the whole window, or for only some of its steps."""
        rules = {kind: self.rules.events[kind] for kind in kinds}
        if steps is None:
            steps = self._chart_changes({rule.division for rule in rules.values()})
        charts = {step: self.chart_at(step) for step in steps}
        return {kind: Tables(rule, self.sweep.rulebook, charts) for kind, rule in rules.items()}

    def cuts(self, tables: Tables, spans: Spans) -> Ints:
        """Wherever the points of each span may change, in order: its index × `length` + a step."""
        fixed = np.union1d(tables.starts, self._stars)
        found = [np.add.outer(np.arange(len(spans[0])) * self.length, fixed).ravel()]
        for jds in spans[:1] if np.array_equal(*spans) else spans:
            for dasha in self.dashas:
                found += [which * self.length + steps for which, steps in dasha.handovers(jds)]
        return np.sort(np.concatenate(found))

    def settle(self, spans: Spans) -> None:
        """Make the handovers of these dates exact to the second, and not only to a hundredth."""
        for dasha in self.dashas:
            for _, steps in list(dasha.handovers(np.unique(spans))):
                dasha.settle(np.union1d(steps - 1, steps).tolist())

    def score(self, tables: Tables, spans: Spans, steps: Ints) -> Scored:
        """One span for all the steps, or one for each."""
        rows = np.searchsorted(tables.starts, steps, "right") - 1
        found = [
            timeline.best_within(table, rows, spans, steps)
            for timeline, table in zip(self.timelines, tables.points, strict=True)
        ]
        total = np.sum([points for _, points in found], axis=0)
        return Scored(rows, [periods for periods, _ in found], total)

    def _jd(self, date: dt.date) -> float:
        return max(julian_day(self.sweep.birth.noon_on(min(date, self.until))), self._earliest_jd)

    def _span_of(self, event: LifeEvent) -> tuple[float, float]:
        return self._jd(event.date), self._jd(event.last_day)

    def _chart_changes(self, divisions: set[int]) -> list[int]:
        sweep, last = self.sweep, self.first + self.length - 1
        parts = {varga_parts(division, sweep.rulebook) for division in {1, *divisions}}
        grahas = graha_cells({*parts, varga_parts(NAVAMSA, sweep.rulebook)})
        keys = lagna_key(sweep, parts), chart_key(sweep, (directions, grahas))
        return [0, *(second - self.first for second in changes(self.first, last, *keys))]
