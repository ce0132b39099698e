"""Strength from motion: cheshta bala."""

from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.zodiac import MERCURY, SUN, VENUS, separation, signed_arc
from horalens.engine.rules.schema.strength import STAR_GRAHAS
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.strength.time import elongation

_EPOCH_JD = 2415020.5 - 76 / 360  # 1 January 1900, 00:00 mean time at 76° E


def cheshta_kendra(sighrocca: float, mean: float, true: float) -> float:
    """Degrees from the sighrocca to the midpoint of the mean and true longitudes, 0 to 180."""
    return separation(sighrocca, mean + signed_arc(true - mean) / 2)


@chart_fact
def cheshta_kendras(chart: Chart) -> list[float]:
    """Sun to Saturn. Those of the Sun and Moon (BPHS 28.4) serve only ishta and kashta."""
    days, longitudes = chart.positions.jd - _EPOCH_JD, chart.longitudes
    years = days // YEAR_DAYS
    means = {
        graha: element.epoch + element.daily * days + element.correction + element.yearly * years
        for graha, element in chart.rulebook.strength.cheshta.elements.items()
    }
    return [
        separation(longitudes[SUN] + chart.positions.ayanamsa + 90, 0),
        elongation(chart),
        *[
            cheshta_kendra(means[graha], means[SUN], longitudes[graha])
            if graha is MERCURY or graha is VENUS
            else cheshta_kendra(means[SUN], means[graha], longitudes[graha])
            for graha in STAR_GRAHAS
        ],
    ]


def cheshta(chart: Chart) -> list[float]:
    """The Sun and Moon have theirs already, in the doubling of ayana and paksha."""
    rate = chart.rulebook.strength.cheshta.virupas / 180
    return [0.0, 0.0, *[rate * kendra for kendra in cheshta_kendras(chart)[2:]]]
