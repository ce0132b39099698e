"""Each limit is set against charts cast directly, inside it and a second beyond."""

import datetime as dt

import pytest

from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import SEVEN_GRAHAS
from horalens.engine.sensitivity.holds import how_long
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.strength.shadbala import shadbala
from tests.support import POLAR, SAMPLE, SAMPLE_ON


def weak(chart):
    strength = shadbala(chart)
    if isinstance(strength.totals[0], Withheld):
        return None
    return [graha for graha in SEVEN_GRAHAS if strength.totals[graha] < strength.minimum(graha)]


def fullest(chart):
    sav = ashtakavarga(chart).sav
    return {(sign - chart.lagna) % 12 for sign in range(12) if sav[sign] == max(sav)}


DIRECT = {
    "shadbala.below_minimum": weak,
    "ashtakavarga.most": fullest,
    "arudha.A1": lambda chart: arudhas(chart)[0],
    "arudha.A12": lambda chart: arudhas(chart)[11],
}
# The last is on the eve of a polar night.
BIRTHS = [
    SAMPLE.shifted(5400),
    SAMPLE.shifted(-50_000_000),
    POLAR.at(dt.datetime(1990, 11, 20, 11, tzinfo=dt.UTC)),
]


@pytest.mark.parametrize("fact", DIRECT)
@pytest.mark.parametrize("birth", BIRTHS, ids=["later", "earlier", "polar"])
def test_a_limit_is_the_last_second_of_the_same_reading(rulebook, birth, fact):
    def direct(second):
        return DIRECT[fact](Chart(birth.shifted(second), rulebook))

    hold, stated = how_long(birth, rulebook, SAMPLE_ON, fact), direct(0)
    assert hold.earlier or hold.later
    for way, limit in ((-1, hold.earlier), (1, hold.later)):
        last = limit.seconds if limit else hold.horizon_seconds
        assert all(direct(way * second) == stated for second in (*range(0, last, 97), last))
        if limit:
            assert direct(way * (last + 1)) != stated


def test_a_limit_names_its_cause(rulebook):
    hold = how_long(SAMPLE, rulebook, SAMPLE_ON, "arudha.A1")
    # The Moon is 8th from Cancer, and the 8th from it is Virgo. The Sun is 11th from Leo, and
    # the 11th from it is Aries.
    assert hold.later.because == (
        "The lagna enters Leo, so the arudha lagna goes from Virgo to Aries."
    )
