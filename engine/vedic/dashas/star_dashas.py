"""Yogini and Ashtottari: dashas of grahas that start from the Moon's star."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from horalens.engine.core.messages import msg
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import (
    MOON,
    RAHU,
    Graha,
    Nakshatra,
    house_from,
    nakshatra_fraction,
    nakshatra_of,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import LordCycle, Period
from horalens.engine.vedic.natures import is_waxing

# Abhijit is the last quarter of Uttara Ashadha and the first fifteenth of Shravana
# (Muhurta Chintamani 6.55). These are its edges, in nakshatras from 0° Aries.
ABHIJIT = (Nakshatra.SHRAVANA - 1 / 4, Nakshatra.SHRAVANA + 1 / 15)
# By day, and in the bright fortnight.
_BIRTHS = {
    (True, True): msg("The birth is by day, in the bright fortnight."),
    (True, False): msg("The birth is by day, in the dark fortnight."),
    (False, True): msg("The birth is by night, in the bright fortnight."),
    (False, False): msg("The birth is by night, in the dark fortnight."),
}


@dataclass(frozen=True, slots=True)
class Applicability:
    """`applies` is the test on Rahu; `by_fortnight` a second ground that some prefer."""

    applies: bool
    by_fortnight: bool
    steps: tuple[Step, ...]

    @property
    def reason(self) -> str:
        return self.steps[0].fact


def yogini(chart: Chart) -> Iterator[Period[Graha]]:
    """The Mahadashas without end, each named by its yogini's graha."""
    rules, moon = chart.rulebook.dashas.yogini, chart.longitudes[MOON]
    first = (list(rules.lords).index(rules.ashwini) + nakshatra_of(moon)) % len(rules.lords)
    return _cycling(chart, "yogini", first, nakshatra_fraction(moon))


def ashtottari(chart: Chart) -> Iterator[Period[Graha]]:
    """The Mahadashas without end, whether or not the system applies to this chart."""
    rules = chart.rulebook.dashas.ashtottari
    groups = _star_edges(chart.rulebook)
    stars = (chart.longitudes[MOON] * 3 / 40 - rules.first_star) % 27
    first = bisect_right(groups, stars, key=lambda edges: edges[0]) - 1
    edges = groups[first]
    star = bisect_right(edges, stars, hi=len(edges) - 1) - 1
    passed = star + (stars - edges[star]) / (edges[star + 1] - edges[star])
    return _cycling(chart, "ashtottari", first, passed / (len(edges) - 1))


def ashtottari_applicability(chart: Chart) -> Applicability | Withheld:
    if chart.lagna is None:
        return NO_BIRTH_TIME
    rules, lord = chart.rulebook.dashas, chart.lord(chart.lagna)
    houses = rules.ashtottari_test.rahu_from_lagna_lord
    house = house_from(chart.signs[lord], chart.signs[RAHU])
    in_lagna = chart.signs[RAHU] is chart.lagna
    fact = (
        msg("Rahu is in the lagna, and in the {house} from {lord}, the lagna's lord.")
        if in_lagna
        else msg("Rahu is in the {house} from {lord}, the lagna's lord.")
    )
    rahu = rules.ashtottari_test.step(
        fact.fill(house=ordinal(house), lord=the(lord)),
        msg(
            "Ashtottari applies when Rahu is in the {houses} from the lagna's lord, and not in "
            "the lagna.",
            houses=joined(map(ordinal, houses), "or"),
        ),
    )
    bright = is_waxing(chart.longitudes)
    by_day = chart.positions.sun_above_horizon
    fortnight = rules.ashtottari_fortnight.step(
        _BIRTHS[by_day, bright],
        msg(
            "It is also commended for a birth by day in the dark fortnight, or by night in the "
            "bright."
        ),
    )
    return Applicability(house in houses and not in_lagna, bright != by_day, (rahu, fortnight))


@lru_cache(maxsize=16)
def _star_edges(rulebook: Rulebook) -> list[list[float]]:
    """Each lord's star boundaries, in nakshatras from the first. Its stars share its years."""
    rules = rulebook.dashas.ashtottari
    shravana = (Nakshatra.SHRAVANA - rules.first_star) % 27
    groups, start = [], 0
    for row in rules.lords.values():
        edges: list[float] = list(range(start, start + row.stars + 1))
        if rulebook.profile.ashtottari == "bphs" and shravana in edges[1:-1]:
            at = shravana - start
            edges[at : at + 1] = [(edge - rules.first_star) % 27 for edge in ABHIJIT]
        groups.append(edges)
        start += row.stars
    return groups


def _cycling(chart: Chart, system: str, first: int, passed: float) -> Iterator[Period[Graha]]:
    year_days = chart.rulebook.profile.dasha_year_days
    return _cycle(chart.rulebook, system).mahadashas(chart.positions.jd, first, passed, year_days)


@lru_cache(maxsize=32)
def _cycle(rulebook: Rulebook, system: str) -> LordCycle:
    lords = getattr(rulebook.dashas, system).lords
    return LordCycle((lord, row.years) for lord, row in lords.items())
