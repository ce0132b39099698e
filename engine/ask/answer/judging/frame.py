"""A chart with its houses counted from the lagna, from the Moon, or from a relative's house."""

import datetime as dt

from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import MOON_SIGN, Body, Derived, House, Term
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.zodiac import MOON, Graha, Sign, house_from
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari

_FROM_THE_LAGNA: tuple[Term, ...] = tuple(House((n,)) for n in range(1, 13))
_FROM_THE_MOON: tuple[Term, ...] = (MOON_SIGN, *(House((n,), Body(MOON)) for n in range(2, 13)))


class Frame:
    """`base` is the house that is taken as the first. With no birth time the Moon is the lagna.

    Every house that a method takes or gives is counted from the base. Terms and facts name the
    same house as the chart has it, which is what the reader can see.
    """

    __slots__ = ("base", "chart", "first", "rules", "timed")

    def __init__(self, chart: Chart, base: int = 1) -> None:
        self.chart, self.base, self.rules = chart, base, chart.rulebook.answers
        self.timed = chart.lagna is not None
        self.first = (chart.signs[MOON] if chart.lagna is None else chart.lagna).step(base - 1)

    def sign(self, house: int) -> Sign:
        return self.first.step(house - 1)

    def lord(self, house: int) -> Graha:
        return self.chart.lord(self.sign(house))

    def house_of(self, graha: Graha) -> int:
        return house_from(self.first, self.chart.signs[graha])

    def ruled_by(self, graha: Graha) -> tuple[int, ...]:
        return tuple(house for house in range(1, 13) if self.lord(house) is graha)

    def natal(self, house: int) -> int:
        return (self.base + house - 2) % 12 + 1

    def house(self, house: int) -> Term:
        return (_FROM_THE_LAGNA if self.timed else _FROM_THE_MOON)[self.natal(house) - 1]

    def lord_role(self, house: int) -> Term:
        return Derived("lord", self.house(house))

    def seat(self, graha: Graha, *states: Term, role: Term | None = None) -> Fact:
        """A graha's sign, with its house from the lagna, or else from the Moon."""
        house, subject, sign = self.house_of(graha), Body(graha, role=role), self.chart.signs[graha]
        if self.timed:
            return Fact(subject, "placed", sign, house=self.natal(house), notes=states)
        counted = () if graha is MOON else (self.house(house),)
        return Fact(subject, "placed", sign, notes=(*counted, *states))

    def noon(self, date: dt.date) -> float:
        return julian_day(self.chart.birth.noon_on(date))

    def date_of(self, jd: float) -> dt.date:
        return moment_of(jd, self.chart.birth.clock).date()

    def period_on(self, date: dt.date, depth: int = 2) -> Period[Graha]:
        return running(vimshottari(self.chart), self.chart.jd_on(date), depth)[-1]

    def lords_on(self, date: dt.date, depth: int = 2) -> tuple[Graha, ...]:
        return self.period_on(date, depth).lords
