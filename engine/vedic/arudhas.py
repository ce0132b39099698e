"""The arudha padas of the twelve houses."""

from collections.abc import Sequence

from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import Graha, Sign, house_from, sign_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dignity import Dignity, graha_tables
from horalens.engine.vedic.karakas import advancement
from horalens.engine.vedic.rashi_aspects import rashi_aspects


@chart_fact
def arudhas(chart: Chart) -> tuple[Sign, ...] | Withheld:
    """A1 (the arudha lagna) to A12 (the upapada)."""
    if chart.lagna is None:
        return NO_BIRTH_TIME
    return arudhas_of(chart.lagna, chart.longitudes, chart.rulebook)


def arudhas_of(lagna: Sign, longitudes: Sequence[float], rulebook: Rulebook) -> tuple[Sign, ...]:
    """Each pada is as far from the house's lord as the lord is from the house."""
    moves, padas = rulebook.points.arudhas.moves, []
    signs = [sign_of(longitude) for longitude in longitudes]
    for house in range(12):
        sign = lagna.step(house)
        seat = signs[_lord(sign, signs, longitudes, rulebook)]
        count = house_from(sign, 2 * seat - sign)
        padas.append(sign.step(moves.get(count, count) - 1))
    return tuple(padas)


def _lord(
    sign: Sign, signs: Sequence[Sign], longitudes: Sequence[float], rulebook: Rulebook
) -> Graha:
    lord, co_lord = graha_tables(rulebook).lords[sign], rulebook.points.co_lords.signs.get(sign)
    if co_lord is None or rulebook.profile.arudha_lords == "single_lord":
        return lord
    return max(lord, co_lord, key=lambda g: _claim(g, sign, signs, longitudes[g], rulebook))


def _claim(
    graha: Graha, ruled: Sign, signs: Sequence[Sign], longitude: float, rulebook: Rulebook
) -> tuple[float, ...]:
    """The tests between two lords of a sign, in the order in which they decide."""
    rule, tables, seen = rulebook.points.co_lords, graha_tables(rulebook), rashi_aspects(rulebook)
    seat = signs[graha]
    supporters = [signs[other] for other in (*rule.supporters, tables.lords[seat])]
    return (
        seat is not ruled,
        signs.count(seat),
        sum([place is seat or seat in seen[place] for place in supporters]),
        rule.node_exaltations.get(graha) is seat
        or tables.dignity(graha, seat, None, signs) is Dignity.EXALTED,
        seat % 3,  # dual over fixed over movable
        advancement(graha, longitude),
    )
