"""The five dasha systems behind one set of calls.

With no birth time the three that rest on the Moon's star are cast for noon, so their dates
are provisional. Kalachakra and Chara are withheld.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Literal, get_args

from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import joined, percent
from horalens.engine.core.zodiac import MOON, Graha, Sign, nakshatra_fraction, nakshatra_of, pada_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.dashas import PADA_SIGNS
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.periods import Period
from horalens.engine.vedic.sign_dashas import chara, kalachakra
from horalens.engine.vedic.star_dashas import ashtottari, yogini
from horalens.engine.vedic.vimshottari import vimshottari

DashaSystem = Literal["vimshottari", "yogini", "ashtottari", "kalachakra", "chara"]
DASHA_SYSTEMS: tuple[DashaSystem, ...] = get_args(DashaSystem)
AnyPeriod = Period[Graha | Sign]

STAR_DASHAS = {"vimshottari": vimshottari, "yogini": yogini, "ashtottari": ashtottari}
_OPENINGS = {
    "vimshottari": "The lord of the Moon's star runs first, less the share of the star passed.",
    "yogini": "The yogini of the Moon's star runs first, less the share of the star passed.",
    "ashtottari": "The lord of the Moon's group of stars runs first, less the share passed.",
    "kalachakra": "The share of the pada passed is spent from the years of its nine signs.",
    "chara": "The lagna's sign runs first, for as many years as there are signs to its lord.",
}


@dataclass(frozen=True, slots=True)
class Balance:
    """What was left of the first Mahadasha at birth."""

    lord: Graha | Sign
    years: float
    step: Step

    @property
    def years_months_days(self) -> tuple[int, int, int]:
        """In the almanac's form, with twelve months of thirty days."""
        months, days = divmod(round(self.years * 360), 30)
        return months // 12, months % 12, days


def all_mahadashas(chart: Chart, system: DashaSystem) -> Iterator[AnyPeriod] | Withheld:
    """The Mahadashas without end, cycle after cycle, from the one running at birth."""
    if system not in DASHA_SYSTEMS:
        choices = joined(DASHA_SYSTEMS, "or")
        raise InputError("UNKNOWN_NAME", f"{quoted(system)} is not a dasha. Use {choices}.")
    if system in STAR_DASHAS:
        return STAR_DASHAS[system](chart)
    if chart.lagna is None:
        return NO_BIRTH_TIME
    return kalachakra(chart) if system == "kalachakra" else chara(chart, chart.lagna)


def mahadashas(chart: Chart, system: DashaSystem) -> list[AnyPeriod] | Withheld:
    """One cycle, with the first period at its full length."""
    periods = all_mahadashas(chart, system)
    if isinstance(periods, Withheld):
        return periods
    return list(islice(periods, _rule_and_cycle(chart.rulebook, system)[1]))


def mahadashas_until(chart: Chart, system: DashaSystem, jd: float) -> list[AnyPeriod] | Withheld:
    """Every Mahadasha up to the one that holds an instant, through as many cycles as it takes."""
    periods = all_mahadashas(chart, system)
    if isinstance(periods, Withheld):
        return periods
    return list(takewhile(lambda period: period.start_jd <= jd, periods))


def balance_at_birth(chart: Chart, system: DashaSystem) -> Balance | Withheld:
    periods = all_mahadashas(chart, system)
    if isinstance(periods, Withheld):
        return periods
    first, moon = next(periods), chart.longitudes[MOON]
    fact = (
        f"The lagna is {chart.lagna}."
        if system == "chara"
        else f"The Moon has passed {percent(nakshatra_fraction(moon))} of {nakshatra_of(moon)}, "
        f"and is in pada {pada_of(moon)}."
    )
    years = (first.end_jd - chart.positions.jd) / chart.rulebook.profile.dasha_year_days
    rule = _rule_and_cycle(chart.rulebook, system)[0]
    return Balance(first.lord, years, rule.step(fact, _OPENINGS[system]))


def _rule_and_cycle(rulebook: Rulebook, system: DashaSystem) -> tuple[Rule, int]:
    """A system's rule, and the number of periods in its cycle."""
    match system:
        case "vimshottari":
            return rulebook.grahas.vimshottari, len(rulebook.grahas.vimshottari.order)
        case "yogini":
            return rulebook.dashas.yogini, len(rulebook.dashas.yogini.lords)
        case "ashtottari":
            return rulebook.dashas.ashtottari, len(rulebook.dashas.ashtottari.lords)
        case "kalachakra":
            return rulebook.dashas.kalachakra, PADA_SIGNS
        case "chara":
            return rulebook.dashas.chara, len(Sign)
