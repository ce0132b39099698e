"""Graded aspects, and the strength that they give: drik bala."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from horalens.engine.core.zodiac import SEVEN_GRAHAS
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.natures import natural_benefics


def graded_aspects(chart: Chart, points: Sequence[float]) -> list[list[float]]:
    """For each graha from the Sun to Saturn, its aspect in virupas on each longitude."""
    rows = []
    for lines, longitude in zip(_lines(chart.rulebook), chart.longitudes, strict=False):
        row = []
        for point in points:
            ahead = (point - longitude) % 360
            intercept, slope = lines[int(ahead) // 30]
            row.append(intercept + slope * ahead)
        rows.append(row)
    return rows


def net_aspects(chart: Chart, points: Sequence[float], weights: Sequence[float]) -> list[float]:
    """For each longitude, the sum of the seven aspects on it, each times its graha's weight."""
    return [
        sum(map(mul, column, weights))
        for column in zip(*graded_aspects(chart, points), strict=True)
    ]


def drik_weights(chart: Chart) -> list[float]:
    share, benefics = chart.rulebook.strength.drik.share, natural_benefics(chart)
    return [share if graha in benefics else -share for graha in SEVEN_GRAHAS]


def drik(chart: Chart) -> list[float]:
    return net_aspects(chart, chart.longitudes[:7], drik_weights(chart))


@lru_cache(maxsize=16)
def _lines(rulebook: Rulebook) -> list[list[tuple[float, float]]]:
    """Each graha's aspect as a straight line in each 30°. The 13th is for an arc of 360°."""
    rule, table = rulebook.strength.drik, []
    for graha in SEVEN_GRAHAS:
        special, lines = rule.special.get(graha, {}), []
        for index in range(13):
            start = rule.graded[index % 12]
            slope = (rule.graded[(index + 1) % 12] - start) / 30
            lines.append((start + special.get(index + 1, 0) - slope * 30 * index, slope))
        table.append(lines)
    return table
