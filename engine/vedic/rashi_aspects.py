"""Aspects cast by signs, and by the grahas in them."""

from functools import lru_cache

from horalens.engine.core.zodiac import GRAHAS, SIGNS, Graha, Sign
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.points import MODES
from horalens.engine.vedic.chart import Chart


@lru_cache(maxsize=16)
def rashi_aspects(rulebook: Rulebook) -> tuple[tuple[Sign, ...], ...]:
    """The signs that each sign aspects, indexed by sign."""
    houses = rulebook.points.rashi_aspects.houses
    return tuple(tuple(sign.step(house - 1) for house in houses[MODES[sign % 3]]) for sign in SIGNS)


def rashi_aspecting(chart: Chart, sign: Sign) -> list[Graha]:
    """The grahas whose signs aspect a sign."""
    seen = rashi_aspects(chart.rulebook)
    return [graha for graha in GRAHAS if sign in seen[chart.signs[graha]]]
