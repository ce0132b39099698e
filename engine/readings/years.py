"""A chart through the years: on each of many days, the sky, the running periods and Sade Sati."""

import datetime as dt
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.julian import YEAR_DAYS, julian_day, moment_of
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import Graha
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.chart_timing import SADE_SATI_YEARS, read_sade_sati
from horalens.engine.readings.dasha_dates import vimshottari_spread
from horalens.engine.vedic.dashas.periods import Period, between
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.sade_sati import SadeSatiPhase, sade_sati
from horalens.engine.vedic.transits import Passing, passing_at

Span = Literal["life", "decade", "year"]
LIFE_YEARS = 100
# The years either side of the as-of date, and the days in a step.
_AROUND: dict[Span, tuple[int, int]] = {"decade": (10, 7), "year": (1, 1)}
_EARLIEST, _LATEST = dt.date(FIRST_YEAR, 1, 1), dt.date(LAST_YEAR, 12, 31)


class Running(NamedTuple):
    """A period, by its index in its level. It is `provisional` near an edge that is in doubt."""

    at: int
    provisional: bool


class Day(NamedTuple):
    """Noon of one date. `phase` indexes the running phase of Sade Sati, or else the next."""

    date: dt.date
    sky: tuple[Passing, ...]
    running: tuple[Running, ...]
    phase: int
    in_sade_sati: bool


@dataclass(frozen=True)
class YearsReading:
    """A whole life is read by the month, and shorter spans by the week or the day.

    The as-of date, each life event and the first day of each antardasha and phase are read too.
    """

    reading: ChartReading
    span: Span
    life_events: Sequence[LifeEvent] = ()

    @cached_property
    def ends(self) -> tuple[dt.date, dt.date]:
        if self.span == "life":
            born = self.reading.chart.birth.date
            return born, min(born + relativedelta(years=LIFE_YEARS), _LATEST)
        on, reach = self.reading.on, relativedelta(years=_AROUND[self.span][0])
        return max(on - reach, _EARLIEST), min(on + reach, _LATEST)

    @cached_property
    def levels(self) -> list[list[Period[Graha]]]:
        """Of Vimshottari. A month is too long a step for the third level.

        An unknown hour moves every date by years, which leaves only the first of any use.
        """
        chart = self.reading.chart
        start, end = map(chart.jd_on, self.ends)
        depth = 1 if chart.lagna is None else 2 if self.span == "life" else 3
        return [[*between(vimshottari(chart), start, end + 1, n + 1)] for n in range(depth)]

    @property
    def marked_periods(self) -> list[Period[Graha]]:
        """Those whose first days are read: the antardashas, if there are any."""
        return self.levels[:2][-1]

    @cached_property
    def phases(self) -> list[SadeSatiPhase] | Withheld:
        """They run on past the span, so that every day has a next one."""
        if isinstance(found := read_sade_sati(self.reading), Withheld):
            return found
        start, end = map(self._noon, self.ends)
        return sade_sati(self.reading.chart, start, end + SADE_SATI_YEARS * YEAR_DAYS)

    @cached_property
    def events(self) -> list[LifeEvent]:
        first, last = self.ends
        inside = (e for e in self.life_events if e.last_day >= first and e.date <= last)
        return sorted(inside, key=lambda event: event.date)

    @cached_property
    def days(self) -> list[Day]:
        first, last = self.ends
        phases = [] if isinstance(self.phases, Withheld) else self.phases
        edges = [period.start_jd for period in self.marked_periods]
        edges += [jd for phase in phases for jd in (phase.start_jd, phase.end_jd)]
        marked = (self.reading.on, *(e.date for e in self.events), *map(self.first_day, edges))
        dates = {first, last, *self._steps(), *marked}
        return [*self._read(sorted(d for d in dates if first <= d <= last), phases)]

    def first_day(self, jd: float) -> dt.date:
        """The first date whose noon is not before an instant."""
        date = moment_of(jd, self.reading.chart.birth.clock).date()
        return date if self._noon(date) >= jd else date + dt.timedelta(days=1)

    def _noon(self, date: dt.date) -> float:
        return julian_day(self.reading.chart.birth.noon_on(date))

    def _steps(self) -> Iterator[dt.date]:
        first, last = self.ends
        if self.span == "life":
            years = range(first.year, last.year + 1)
            return (dt.date(year, month, 1) for year in years for month in range(1, 13))
        step = _AROUND[self.span][1]
        return map(dt.date.fromordinal, range(first.toordinal(), last.toordinal(), step))

    def _read(self, dates: Iterable[dt.date], phases: Sequence[SadeSatiPhase]) -> Iterator[Day]:
        chart = self.reading.chart
        early, late = vimshottari_spread(chart) or (0, 0)
        period_ends = [[period.end_jd for period in level] for level in self.levels]
        phase_ends = [phase.end_jd for phase in phases]
        for date in dates:
            noon, running = self._noon(date), []
            jd = max(noon, chart.positions.jd)
            for level, ends in zip(self.levels, period_ends, strict=True):
                if date >= chart.birth.date:
                    period = level[at := bisect_right(ends, jd)]
                    is_firm = period.start_jd + late <= jd < period.end_jd + early
                    running.append(Running(at, not is_firm))
            phase = bisect_right(phase_ends, noon)
            is_in = bool(phases) and phases[phase].start_jd <= noon
            yield Day(date, passing_at(noon, chart.rulebook.profile), (*running,), phase, is_in)
