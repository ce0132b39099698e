from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest
from hypothesis import given

from horalens.engine.core.julian import julian_day
from horalens.engine.core.zodiac import GRAHAS, KETU, MOON, RAHU, separation
from horalens.engine.rules.schema.profile import Ayanamsa
from horalens.engine.sky.daylight import next_sunrise, next_sunset
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from tests.support import POLAR, SAMPLE, birth_of, births, reference


def test_the_reference_longitudes(rulebook):
    for case in reference("vedic_peer_cases")["cases"]:
        chart = Chart(birth_of(case["birth"]), rulebook)
        ours = {
            "Lagna": chart.positions.ascendant,
            **dict(zip(map(str, GRAHAS), chart.longitudes, strict=True)),
        }
        assert ours == pytest.approx(case["longitudes"], abs=0.0003)
        assert [str(graha) for graha in GRAHAS if chart.is_retrograde(graha)] == case["retrograde"]


def test_each_thread_gets_its_own_ayanamsa(rulebook):
    books = [rulebook.amended({"profile": {"ayanamsa": name}}) for name in get_args(Ayanamsa)]

    def moon(book):
        return Chart(SAMPLE, book).longitudes[MOON]

    alone = [moon(book) for book in books]
    assert alone[0] == pytest.approx(317.7485, abs=1e-4)
    assert len(set(alone)) == 6
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(moon, books * 100)) == alone * 100


def test_true_chitra_and_true_pushya_differ_by_about_a_degree(rulebook):
    chitra, pushya = (
        Chart(SAMPLE, rulebook.amended({"profile": {"ayanamsa": name}})).positions.ayanamsa
        for name in ("true_chitra", "true_pushya")
    )
    assert chitra - pushya == pytest.approx(1.11, abs=0.02)


def test_the_true_node_stays_within_two_degrees_of_the_mean(rulebook):
    true = Chart(SAMPLE, rulebook.amended({"profile": {"node": "true"}})).longitudes
    assert 0 < separation(true[RAHU], Chart(SAMPLE, rulebook).longitudes[RAHU]) < 2
    assert separation(true[RAHU], true[KETU]) == pytest.approx(180)


def test_the_midnight_sun_is_day_and_the_polar_noon_is_night(rulebook):
    assert Chart(POLAR.shifted(14 * 3600), rulebook).positions.sun_above_horizon
    assert not Chart(POLAR.shifted(188.1 * 86400), rulebook).positions.sun_above_horizon


@given(births().filter(lambda birth: abs(birth.latitude) < 60))
def test_it_is_day_when_sunset_comes_before_sunrise(rulebook, birth):
    place = (julian_day(birth.moment), birth.latitude, birth.longitude, "centre")
    chart = Chart(birth, rulebook)
    assert chart.positions.sun_above_horizon == (next_sunset(*place) < next_sunrise(*place))
    assert chart.longitudes == tuple(longitude_at(place[0], g, rulebook.profile) for g in GRAHAS)
