"""Planetary war (graha yuddha)."""

from itertools import combinations
from typing import NamedTuple

from horalens.engine.core.zodiac import Graha, separation
from horalens.engine.rules.schema.strength import STAR_GRAHAS
from horalens.engine.vedic.chart import Chart, chart_fact

_PAIRS = tuple(combinations(STAR_GRAHAS, 2))


class War(NamedTuple):
    winner: Graha
    loser: Graha
    degrees_apart: float


@chart_fact
def wars(chart: Chart) -> tuple[War, ...]:
    """Every pair from Mars to Saturn within the orb, whether or not they share a sign."""
    longitudes, latitudes = chart.longitudes, chart.positions.latitudes
    orb, found = chart.rulebook.strength.yuddha.orb, []
    for first, second in _PAIRS:
        apart = separation(longitudes[first], longitudes[second])
        if apart > orb:
            continue
        if chart.rulebook.profile.war_winner == "northern":
            first_wins = latitudes[first] >= latitudes[second]
        else:
            # Across 0° Aries, the lower longitude is the one that is behind.
            first_wins = (longitudes[second] - longitudes[first]) % 360 < 180
        found.append(War(first, second, apart) if first_wins else War(second, first, apart))
    return tuple(found)
