"""The five-fold strength (panchavargiya bala), in which friendship goes by position."""

from typing import NamedTuple

from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha, house_from
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.strength.place import from_debilitation
from horalens.engine.vedic.vargas import varga


class Division(NamedTuple):
    """`regard` is "own", or how its `lord` stands to the graha in it."""

    lord: Graha
    regard: str


class Strength(NamedTuple):
    """`points` are by part, on the scale of the total."""

    divisions: dict[str, Division]
    points: dict[str, float]

    @property
    def total(self) -> float:
        return sum(self.points.values())


@chart_fact
def five_fold(chart: Chart) -> dict[Graha, Strength]:
    rule = chart.rulebook.tajika.strength
    scale = rule.out_of / float(sum(rule.points.values()))
    most = {part: scale * float(points) for part, points in rule.points.items()}
    shares = {"own": 1.0} | {regard: float(share) for regard, share in rule.shares.items()}
    found = {}
    for graha in SEVEN_GRAHAS:
        divisions = _divisions(chart, graha)
        points = {part: most[part] * shares[each.regard] for part, each in divisions.items()}
        points["exaltation"] = most["exaltation"] * from_debilitation(chart, graha) / 180
        found[graha] = Strength(divisions, points)
    return found


def strength_side(chart: Chart, graha: Graha) -> int:
    """1 for strong, 0 for middling and -1 for weak."""
    rule, total = chart.rulebook.tajika.judgement, five_fold(chart)[graha].total
    return 1 if total >= rule.strong_from else -1 if total < rule.weak_below else 0


def _divisions(chart: Chart, graha: Graha) -> dict[str, Division]:
    rules, sign, degree = chart.rulebook.tajika, chart.signs[graha], chart.longitudes[graha] % 30
    lords = {
        "sign": chart.lord(sign),
        "hadda": next(lord for lord, end in rules.strength.haddas[sign] if degree < end),
        "decan": rules.strength.decans[sign][int(degree // 10)],
        "navamsha": chart.lord(varga(chart, 9).signs[graha]),
    }

    def regard(lord: Graha) -> str:
        return "own" if lord is graha else rules.aspects.regard(house_from(sign, chart.signs[lord]))

    return {part: Division(lord, regard(lord)) for part, lord in lords.items()}
