"""The bhava chalit: houses drawn round the lagna's degree. Lordship stays by whole sign."""

from collections.abc import Sequence
from typing import NamedTuple

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import joined, ordinal, position, the
from horalens.engine.core.zodiac import GRAHAS, Graha, house_from, sign_of
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.strength.bhava_bala import house_midpoints


class Chalit(NamedTuple):
    """`midpoints` and `starts` are the houses' longitudes, from the 1st."""

    midpoints: tuple[float, ...]
    starts: tuple[float, ...]
    houses: dict[Graha, int]


def house_holding(longitude: float, starts: Sequence[float]) -> int:
    """The house whose start was passed last, 1 to 12."""
    return min(range(12), key=lambda at: (longitude - starts[at]) % 360) + 1


@chart_fact
def chalit(chart: Chart) -> Chalit | Withheld:
    if chart.lagna is None:
        return NO_BIRTH_TIME
    if chart.rulebook.cusps.chalit.houses == "sripati":
        middles = house_midpoints(chart)
    else:
        middles = [(chart.positions.ascendant + 30 * step) % 360 for step in range(12)]
    starts = [(mid - (mid - middles[at - 1]) % 360 / 2) % 360 for at, mid in enumerate(middles)]
    houses = {graha: house_holding(chart.longitudes[graha], starts) for graha in GRAHAS}
    return Chalit(tuple(middles), tuple(starts), houses)


def moved_grahas(chart: Chart, found: Chalit) -> list[Graha]:
    """Those whose house is not the one that their sign gives."""
    return [g for g, house in found.houses.items() if house != chart.house_of(chart.signs[g])]


def moves_told(chart: Chart, found: Chalit) -> Message:
    first = sign_of(found.midpoints[0])
    moves = [
        msg(
            "{graha} moves from the {own} to the {house}",
            graha=the(graha),
            own=ordinal(house_from(first, chart.signs[graha])),
            house=ordinal(found.houses[graha]),
        )
        for graha in moved_grahas(chart, found)
    ]
    if not moves:
        return msg("No graha changes house in the chalit.")
    return msg("In the chalit {moves}.", moves=joined(moves))


def chalit_step(chart: Chart) -> Step:
    rule, sky = chart.rulebook.cusps.chalit, chart.positions
    fact = msg(
        "The lagna is at {lagna}, and the midheaven at {midheaven}.",
        lagna=position(sky.ascendant),
        midheaven=position(sky.midheaven),
    )
    if rule.houses == "equal":
        return rule.step(
            fact, msg("Each house is 30° wide, with the lagna in the middle of the 1st.")
        )
    says = msg(
        "The lagna and the midheaven are the middles of the 1st and 10th houses, and each quadrant "
        "is cut in three. A house begins half way from the last middle to its own."
    )
    return rule.step(fact, says)
