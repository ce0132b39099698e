"""Ishta and kashta: how far a graha inclines to good results and to bad, out of 60."""

from math import sqrt
from typing import NamedTuple

from horalens.engine.core.zodiac import SEVEN_GRAHAS
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.strength.motion import cheshta_kendras
from horalens.engine.vedic.strength.place import from_debilitation, method_of


class Phala(NamedTuple):
    ishta: float
    kashta: float


def phala_of(uchcha: float, cheshta: float, mean: str) -> Phala:
    """The mean of the two strengths, and the mean of what each lacks of 60."""
    if mean == "geometric":
        return Phala(sqrt(uchcha * cheshta), sqrt((60 - uchcha) * (60 - cheshta)))
    return Phala((uchcha + cheshta) / 2, 60 - (uchcha + cheshta) / 2)


@chart_fact
def phalas(chart: Chart) -> tuple[Phala, ...]:
    """Indexed by graha, Sun to Saturn."""
    mean, kendras = method_of(chart.rulebook).phala_mean, cheshta_kendras(chart)
    return tuple(
        phala_of(from_debilitation(chart, graha) / 3, kendras[graha] / 3, mean)
        for graha in SEVEN_GRAHAS
    )
