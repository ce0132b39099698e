"""Benefics and malefics: by nature, and by the houses that they rule."""

from collections.abc import Sequence
from enum import StrEnum

from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import MERCURY, MOON, SEVEN_GRAHAS, SUN, Graha, Sign, separation
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dignity import graha_tables


class Function(StrEnum):
    """What a graha does for one lagna. A yogakaraka is the best kind of benefic."""

    YOGAKARAKA = "yogakaraka"
    BENEFIC = "benefic"
    NEUTRAL = "neutral"
    MALEFIC = "malefic"


def is_waxing(longitudes: Sequence[float]) -> bool:
    return (longitudes[MOON] - longitudes[SUN]) % 360 < 180


def tithi_of(longitudes: Sequence[float]) -> int:
    """The lunar day, from 1 after the new Moon to 30."""
    return int((longitudes[MOON] - longitudes[SUN]) % 360 // 12) % 30 + 1


@chart_fact
def natural_benefics(chart: Chart) -> frozenset[Graha]:
    """The benefics by nature. Every other graha, the nodes included, is a malefic.

    Mercury follows the majority in its sign, nodes apart, and on a tie the nearest of them.
    """
    longitudes, signs = chart.longitudes, chart.signs
    benefics = set(chart.rulebook.states.natural_nature.benefics)
    if is_waxing(longitudes):
        benefics.add(MOON)
    company = [g for g in SEVEN_GRAHAS if signs[g] is signs[MERCURY] and g is not MERCURY]
    lead = sum([1 if graha in benefics else -1 for graha in company]) if company else 1
    if lead == 0:
        nearest = min(company, key=lambda g: separation(longitudes[g], longitudes[MERCURY]))
        lead = 1 if nearest in benefics else -1
    if lead > 0:
        benefics.add(MERCURY)
    return frozenset(benefics)


def houses_ruled(graha: Graha, lagna: Sign, rulebook: Rulebook) -> tuple[int, ...]:
    lords = graha_tables(rulebook).lords
    return tuple([house for house in range(1, 13) if lords[lagna.step(house - 1)] is graha])


def functional_nature(graha: Graha, lagna: Sign, rulebook: Rulebook) -> Function:
    """A node rules no house, and so is neutral."""
    rule = rulebook.states.functional_nature
    houses = set(houses_ruled(graha, lagna, rulebook))
    if houses.intersection(rule.kendras) and houses.intersection(rule.trikonas):
        return Function.YOGAKARAKA
    if houses.intersection(rule.benefic_houses):
        return Function.BENEFIC
    if houses.intersection(rule.malefic_houses).difference(rule.blameless.get(graha, ())):
        return Function.MALEFIC
    return Function.NEUTRAL


@chart_fact
def functional_natures(chart: Chart) -> dict[Graha, Function] | Withheld:
    """The seven grahas, as lords of houses from this chart's lagna."""
    if chart.lagna is None:
        return NO_BIRTH_TIME
    return {g: functional_nature(g, chart.lagna, chart.rulebook) for g in SEVEN_GRAHAS}
