"""The Vedic chart as a reading: its facts as of a date, and how far each can be trusted."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.julian import julian_day
from horalens.engine.core.messages import msg
from horalens.engine.core.words import sentences, series
from horalens.engine.core.zodiac import MOON, Graha, Nakshatra, Sign, nakshatra_of
from horalens.engine.readings.provisional import possible, provisional_in
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.transits import Transit, transits

if TYPE_CHECKING:
    from horalens.engine.sensitivity.holds import Hold

CUSP_FAMILIES = ("upagrahas", "chalit", "kp")
FAMILIES = (
    "strengths", "states", "relations", "pindas", "points", "yogas", "panchanga", "sade-sati",
    "transits", "sub-periods", "provisional", *CUSP_FAMILIES,
)  # fmt: skip
MAIN_VARGAS = (1, 9, 3, 7, 10, 12)


@dataclass(frozen=True)
class ChartReading:
    """Each part is worked out when it is first asked for.

    `families` are the further parts that its JSON and its text have.
    """

    chart: Chart
    on: dt.date
    families: tuple[str, ...] = ()

    @property
    def jd(self) -> float:
        """Noon of the as-of date, which may be before the birth."""
        return julian_day(self.chart.birth.noon_on(self.on))

    @property
    def is_born(self) -> bool:
        return self.on >= self.chart.birth.date

    @property
    def moon_signs(self) -> tuple[Sign, ...]:
        """Each that the birth may have had, in order of time."""
        return possible(self.chart, lambda chart: chart.signs[MOON])

    @property
    def moon_stars(self) -> tuple[Nakshatra, ...]:
        return possible(self.chart, lambda chart: nakshatra_of(chart.longitudes[MOON]))

    @cached_property
    def antardasha(self) -> Period[Graha] | None:
        """That of Vimshottari. It needs the birth time, and a date that is not before the birth."""
        return self._running(self.chart, 2) if self.is_born and self.chart.lagna else None

    @cached_property
    def provisional_signs(self) -> dict[int, list[Graha | str]]:
        """The bodies of each main varga that change sign within the stated uncertainty."""
        return {division: provisional_in(self.chart, division) for division in MAIN_VARGAS}

    @cached_property
    def transits(self) -> tuple[Transit, ...]:
        return transits(self.chart, self.jd)

    def period_is_provisional(self, level: int) -> bool:
        """Whether another possible birth time has another Vimshottari period running."""
        return (
            self.is_born and len(possible(self.chart, lambda c: self._running(c, level).lords)) > 1
        )

    def hold(self, fact: str) -> "Hold":
        """How far the birth time can move before a fact of `how_long` changes."""
        from horalens.engine.readings.holds import hold_of  # Slow to import, and JSON needs none.

        return hold_of(self.chart, self.on, fact)

    def _running(self, chart: Chart, level: int) -> Period[Graha]:
        return running(vimshottari(chart), chart.jd_on(self.on), level)[-1]


def read_chart(chart: Chart, on: dt.date, families: Iterable[str] = ()) -> ChartReading:
    """Read a chart as of a date. `families` are names in `FAMILIES`, or "all"."""
    names = [name.lower().replace("_", "-") for name in families]
    for name in names:
        if name not in (*FAMILIES, "all"):
            fault = with_suggestion(
                msg("{name} is not a family.", name=quoted(name)), name, FAMILIES
            )
            advice = msg("Give any of {families}, or {all}.", families=series(FAMILIES), all="all")
            raise InputError("INVALID_OPTION", sentences(fault, advice))
    return ChartReading(chart, on, tuple(f for f in FAMILIES if f in names or "all" in names))
