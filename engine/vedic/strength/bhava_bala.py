"""The strength of the twelve houses, taken at their Sripati midpoints."""

from typing import NamedTuple

from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha, sign_of
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.strength.place import angles
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.strength.sight import drik_weights, net_aspects


class BhavaBala(NamedTuple):
    """In virupas. `lord` rules the midpoint's sign, which need not be the whole-sign house."""

    house: int
    midpoint: float
    lord: Graha
    adhipati: float | Withheld
    dig: float
    drishti: float
    total: float | Withheld


def house_midpoints(chart: Chart) -> list[float]:
    """Each quadrant between the true angles, cut in three."""
    points, midpoints = angles(chart), []
    for house in (1, 4, 7, 10):
        quadrant = (points[(house + 3) % 12] - points[house]) % 360
        midpoints += [(points[house] + quadrant * third / 3) % 360 for third in range(3)]
    return midpoints


@chart_fact
def bhava_bala(chart: Chart) -> tuple[BhavaBala, ...] | Withheld:
    """The lord's shadbala, the house's direction and the aspects on it."""
    if chart.lagna is None:
        return NO_BIRTH_TIME
    rule, midpoints, houses = chart.rulebook.strength.bhava, house_midpoints(chart), []
    weights = drik_weights(chart)
    weights = [1.0 if graha in rule.full_aspects else weights[graha] for graha in SEVEN_GRAHAS]
    aspects = net_aspects(chart, midpoints, weights)
    for house, (midpoint, drishti) in enumerate(zip(midpoints, aspects, strict=True), 1):
        sign = sign_of(midpoint)
        away = (house - rule.weakest_house[sign][midpoint % 30 >= 15]) % 12
        dig = rule.virupas_per_house * min(away, 12 - away)
        adhipati = shadbala(chart).totals[chart.lord(sign)]
        total = adhipati if isinstance(adhipati, Withheld) else adhipati + dig + drishti
        houses.append(BhavaBala(house, midpoint, chart.lord(sign), adhipati, dig, drishti, total))
    return tuple(houses)
