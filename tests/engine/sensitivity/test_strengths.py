"""Each limit is set against charts cast directly, inside it and a second beyond."""

import datetime as dt

import pytest

from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import SEVEN_GRAHAS
from horalens.engine.sensitivity.holds import how_long
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.special_points import special_points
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
    "point.ghati_lagna": lambda chart: getattr(special_points(chart)["ghati_lagna"], "sign", None),
    "point.sree_lagna": lambda chart: special_points(chart)["sree_lagna"].sign,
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


def test_the_ghati_lagna_keeps_a_sign_for_one_ghati(rulebook):
    hold = how_long(SAMPLE, rulebook, SAMPLE_ON, "point.ghati_lagna")
    assert hold.earlier.seconds + hold.later.seconds + 1 == 24 * 60
    assert hold.later.because.startswith("The Ghati Lagna comes to")


def test_the_moon_is_no_longer_the_atma_karaka_once_it_leaves_its_sign(rulebook):
    birth = SAMPLE.shifted(3600 * 21)
    hold, moon = (how_long(birth, rulebook, SAMPLE_ON, f) for f in ("karaka.atma", "D1.Moon"))
    assert (hold.value, hold.later.at) == ("Moon", moon.later.at)
    assert hold.later.because.startswith("The Moon enters Pisces, so the Atma karaka goes from")
