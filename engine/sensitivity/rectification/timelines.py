"""A life's periods and transits as arrays, for every birth time of a window at once.

While the Moon stays in one star, a later birth only slides the whole of a dasha earlier. So its
periods are worked out once, and each second of the window has a `drift`: the days to add to a date
before it is looked up in them. A `step` is a second counted from the window's first.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.ingresses import stays
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, between

Days = NDArray[np.float64]
Ints = NDArray[np.int64]

# Between two samples the Moon strays from a straight line by under a hundredth of a second's move.
_SAMPLE_SECONDS = 300
# Each star's periods are set this far past the last's, so that one array holds them all.
_DAYS_APART = 1e6


class Timeline:
    """Periods that begin at `edges`. Each has a row of `actors`, and each column its weight."""

    edges: Days
    actors: Ints
    weights: Ints
    drift: Days

    def period_at(self, jds: Days, steps: Ints | int) -> Ints:
        return np.searchsorted(self.edges, jds + self.drift[steps], "right") - 1

    def best_within(
        self, table: Ints, rows: Ints, span: tuple[Days, Days], steps: Ints
    ) -> tuple[Ints, Ints]:
        """The earliest of each span's periods with most points, and those points.

        `table[row, actor]` is what an actor's ties are worth.
        """

        def worth(among: Ints | slice) -> Ints:
            found: Ints = table[rows[among, None], self.actors[period[among]]] @ self.weights
            return found

        period, last = (self.period_at(jds, steps) for jds in span)
        best, points = period.copy(), worth(slice(None))
        going = np.flatnonzero(period < last)
        while going.size:
            period[going] += 1
            found = worth(going)
            is_better = found > points[going]
            better = going[is_better]
            best[better], points[better] = period[better], found[is_better]
            going = going[period[going] < last[going]]
        return best, points


class Transit(Timeline):
    """A graha's signs, which no birth time moves."""

    def __init__(
        self, graha: Graha, life: tuple[float, float], length: int, profile: Profile
    ) -> None:
        found = stays(graha, *life, profile)
        self.edges = np.array([stay.start_jd for stay in found])
        self.actors = np.array([[stay.sign] for stay in found], np.int64)
        self.weights, self.drift = np.ones(1, np.int64), np.zeros(length)


class Dasha(Timeline):
    """`stars` has the step at which each of the Moon's stars begins, and then the window's end."""

    def __init__(
        self,
        mahadashas: Callable[[Chart], Iterator[Period[Graha]]],
        weights: Sequence[int],
        chart_at: Callable[[int], Chart],
        stars: Sequence[int],
        until_jd: float,
    ) -> None:
        self._mahadashas, self._chart_at = mahadashas, chart_at
        self._stars = list(pairwise(stars))
        self.weights, self.drift = np.array(weights, np.int64), np.empty(stars[-1])
        self._origin = np.empty(stars[-1])
        edges, actors = [], []
        for number, (first, after) in enumerate(self._stars):
            apart, chart = number * _DAYS_APART, chart_at(first)
            self._origin[first:after] = self._opening(first) + apart
            samples = sorted({*range(first, after, _SAMPLE_SECONDS), after - 1})
            self.settle(samples)
            self.drift[first:after] = np.interp(range(first, after), samples, self.drift[samples])
            end = until_jd + self.drift[after - 1] - apart + 1
            for period in between(mahadashas(chart), chart.positions.jd, end, len(weights)):
                edges.append(period.start_jd + apart)
                actors.append(period.lords)
        self.edges, self.actors = np.array(edges), np.array(actors, np.int64)

    def settle(self, steps: Sequence[int]) -> None:
        """Take the drift of these steps from their own charts."""
        for step in steps:
            self.drift[step] = self._origin[step] - self._opening(step)

    def handovers(self, jds: Days) -> Iterator[tuple[Ints, Ints]]:
        """Indexes into some dates, each with a step at which that date passes to another period."""
        for first, after in self._stars:
            opening = self.period_at(jds, first)
            counts = self.period_at(jds, after - 1) - opening
            which = np.repeat(np.arange(len(jds)), counts)
            passed = np.arange(len(which)) - (np.cumsum(counts) - counts)[which]
            due = self.edges[opening[which] + passed + 1] - jds[which]
            yield which, first + np.searchsorted(self.drift[first : after - 1], due)

    def _opening(self, step: int) -> float:
        return next(self._mahadashas(self._chart_at(step))).start_jd
