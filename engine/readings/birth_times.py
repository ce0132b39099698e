"""Every second of a study's window: what a scrubber shows, as tracks."""

import datetime as dt
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from horalens.engine.core.julian import SECONDS_PER_DAY, julian_day, moment_of
from horalens.engine.core.words import arc
from horalens.engine.core.zodiac import GRAHAS
from horalens.engine.readings.flips import FlipsReading
from horalens.engine.sensitivity.boundaries import directions, graha_cells, lagna_key, varga_parts
from horalens.engine.sensitivity.importance import importance
from horalens.engine.sensitivity.placements import DASHA_LEVELS
from horalens.engine.sensitivity.sweep import changes
from horalens.engine.sensitivity.topic import Flip, Value
from horalens.engine.sensitivity.tracks import Track, track_of
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.vimshottari import vimshottari

# Over two minutes of birth time a period's end strays from a straight line by under ten seconds,
# since the Moon's speed changes by about half a degree a day at most. The margin is 86 seconds.
_STRAIGHT_SECONDS = 120
_MARGIN_DAYS = 0.001


class Turn(NamedTuple):
    """The flips of one second, the weightiest first, and that one's weight."""

    second: int
    weight: Fraction
    flips: list[Flip]


class BirthTimes:
    """The study must have all its topics."""

    def __init__(self, study: FlipsReading) -> None:
        self.study, self.sweep = study, study.sweep

    def fact(self, fact: str) -> Track[Value]:
        return track_of((first, value) for first, _, value in self.study.stretches(fact))

    def wall(self, second: int) -> dt.datetime:
        """What the clocks showed."""
        return self.study.on_the_wall(second) or self.sweep.moment(second)

    @cached_property
    def clocks(self) -> Track[dt.datetime]:
        """The wall clock, which starts afresh at midnight and where the clocks were changed."""
        study, track = self.study, Track[dt.datetime]([], [])
        second, change = study.first, study.clock_change
        while second <= study.last:
            track.starts.append(second)
            track.values.append(wall := self.wall(second))
            midnight = second + SECONDS_PER_DAY - second_of_day(wall)
            second = change.second if change and second < change.second < midnight else midnight
        return track

    @cached_property
    def lagna_arcs(self) -> Track[str]:
        """The lagna's degrees and minutes in its sign."""
        seconds = range(self.study.first, self.study.last + 1)
        return track_of((second, arc(self.sweep.ascendant(second) % 30)) for second in seconds)

    def charts(self, division: int) -> Iterator[tuple[int, Chart]]:
        """A chart for each second at which a varga's kundali may look different.

        The rashi chart has whole degrees, and a sign's grahas in their order.
        """
        sweep, first, last = self.sweep, self.study.first, self.study.last
        parts = [30 if division == 1 else varga_parts(division, sweep.rulebook)]
        watches = (directions, graha_cells(parts), _order)

        def grahas(second: int) -> object:
            return [watch(sweep.chart(second)) for watch in watches]

        for second in (first, *changes(first, last, grahas, lagna_key(sweep, parts))):
            yield second, sweep.chart(second)

    def turns(self, area: str, division: int) -> list[Turn]:
        """Among flips of one weight, the area's come first."""
        study = self.study
        weights = {fact: importance(fact, division, self.sweep.rulebook) for fact in study.facts}
        leading = set(study.leading(area))
        turns = []
        for second, same in groupby(study.flips, attrgetter("second")):
            ranked = sorted(same, key=lambda flip: (-weights[flip.fact], flip.fact not in leading))
            turns.append(Turn(second, weights[ranked[0].fact], ranked))
        return turns

    @cached_property
    def dasha_ends(self) -> list[Track[dt.date | None]]:
        """For each level, the day on which the period running on the as-of date ends."""
        study = self.study
        bends = ("Moon.nakshatra", *(f"dasha.{level}" for level in DASHA_LEVELS))
        cuts = {flip.second for flip in study.flips_among(bends)}
        cuts |= {*range(study.first, study.last + 1, _STRAIGHT_SECONDS), study.last + 1}
        levels: list[list[tuple[int, dt.date | None]]] = [[] for _ in DASHA_LEVELS]
        for first, after in pairwise(sorted(cuts)):
            for level, days in enumerate(levels):
                is_born = self.sweep.is_born(first)
                days += self._end_days(level, first, after - 1) if is_born else [(first, None)]
        return [*map(track_of, levels)]

    def _end_days(self, level: int, first: int, last: int) -> Iterator[tuple[int, dt.date]]:
        """While the same periods run. A chart is cast only where the end is near a midnight."""
        clock = self.sweep.birth.clock
        midnight = julian_day(dt.datetime.combine(self.sweep.birth.date, dt.time(), clock))
        start = self._end(level, first)
        slope, told = (self._end(level, last) - start) / (last - first or 1), None
        for second in range(first, last + 1):
            end = start + slope * (second - first)
            day, part = divmod(end - midnight, 1)
            if not _MARGIN_DAYS < part < 1 - _MARGIN_DAYS:
                told = None
                yield second, moment_of(self._end(level, second), clock).date()
            elif day != told:
                told = day
                yield second, moment_of(end, clock).date()

    def _end(self, level: int, second: int) -> float:
        chart = self.sweep.chart(second)
        return running(vimshottari(chart), chart.jd_on(self.sweep.on), level + 1)[level].end_jd


def second_of_day(moment: dt.datetime) -> int:
    return (moment.hour * 60 + moment.minute) * 60 + moment.second


def _order(chart: Chart) -> object:
    return sorted(GRAHAS, key=chart.longitudes.__getitem__)
