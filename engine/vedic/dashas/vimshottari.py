"""The Vimshottari dasha."""

from collections.abc import Iterator
from functools import lru_cache

from horalens.engine.core.zodiac import MOON, Graha, Nakshatra, nakshatra_fraction, nakshatra_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import LordCycle, Period


def nakshatra_lord(nakshatra: Nakshatra, rulebook: Rulebook) -> Graha:
    return rulebook.grahas.vimshottari.order[nakshatra % 9]


def vimshottari(chart: Chart) -> Iterator[Period[Graha]]:
    """The Mahadashas without end, from the one running at birth, at its full length.

    The balance comes from the Moon's longitude, not from the time it took to get there.
    """
    rulebook, moon = chart.rulebook, chart.longitudes[MOON]
    return lord_cycle(rulebook).mahadashas(
        chart.positions.jd,
        nakshatra_of(moon) % 9,
        nakshatra_fraction(moon),
        rulebook.profile.dasha_year_days,
    )


@lru_cache(maxsize=16)
def lord_cycle(rulebook: Rulebook) -> LordCycle:
    rules = rulebook.grahas.vimshottari
    return LordCycle((lord, rules.years[lord]) for lord in rules.order)
