"""The sahams: points of an annual chart, each for one matter."""

from typing import NamedTuple

from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import GRAHAS, Sign, sign_of
from horalens.engine.rules.schema.tajika import LAGNA
from horalens.engine.vedic.tajika.strength import strength_side
from horalens.engine.vedic.tajika.year import AnnualChart


class Saham(NamedTuple):
    """`terms` are what was added, what was taken, and the base, each with its longitude."""

    longitude: float
    terms: tuple[tuple[str, float], ...]
    has_extra_sign: bool

    @property
    def sign(self) -> Sign:
        return sign_of(self.longitude)


def sahams(annual: AnnualChart) -> dict[str, Saham] | Withheld:
    if isinstance(by_day := annual.by_day, Withheld):
        return by_day
    rule, sky = annual.rules.sahams, annual.chart.positions
    places = {LAGNA: sky.ascendant} | {graha.id: sky.longitudes[graha] for graha in GRAHAS}
    found = {}
    for name, formula in rule.formulas.items():
        pair = (formula.add, formula.take)
        names = (*(pair[::-1] if formula.swapped_at_night and not by_day else pair), formula.base)
        terms = tuple((each, places[each]) for each in names)
        add, take, base = (longitude for _, longitude in terms)
        extra = rule.extra_sign != "never" and not _on_the_way(base, take, add, rule.extra_sign)
        places[name] = (add - take + base + 30 * extra) % 360
        found[name] = Saham(places[name], terms, extra)
    return found


def saham_side(annual: AnnualChart, saham: Saham) -> int:
    """-1 in a hard house, and otherwise as strong as its lord."""
    if annual.house_of(saham.sign) in annual.rules.judgement.hard_houses:
        return -1
    return strength_side(annual.chart, annual.chart.lord(saham.sign))


def _on_the_way(point: float, start: float, end: float, judged: str) -> bool:
    if judged == "by_degrees":
        return (point - start) % 360 <= (end - start) % 360
    steps, whole_way = ((sign_of(each) - sign_of(start)) % 12 for each in (point, end))
    return 0 < steps <= (whole_way or 12)
