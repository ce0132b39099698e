"""The bhava chalit and KP."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from horalens.engine.core.plain import plain
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import KETU, MOON, RAHU, SATURN, SUN, VENUS, separation
from horalens.engine.sensitivity.holds import how_long
from horalens.engine.vedic.chalit import chalit
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.kp import NO_PLACIDUS, kp, kp_point
from tests.support import POLAR, SAMPLE, SAMPLE_ON, UNTIMED, birth_of, births, reference


def test_the_reference_chalits(rulebook):
    for case in reference("chalit_cases")["cases"]:
        found = chalit(Chart(birth_of(case["birth"]), rulebook))
        assert max(map(separation, found.midpoints, case["sripati_midpoints"])) < 0.001
        assert plain(found.houses) == case["chalit_houses"], case["id"]


def test_equal_houses_start_fifteen_degrees_before_the_lagna(rulebook):
    chart = Chart(SAMPLE, rulebook.amended({"cusps": {"chalit": {"houses": "equal"}}}))
    starts = [(chart.positions.ascendant - 15 + 30 * n) % 360 for n in range(12)]
    assert chalit(chart).starts == pytest.approx(starts)


def test_the_reference_kp_charts_whatever_the_profile(rulebook):
    rules = rulebook.amended({"profile": {"ayanamsa": "raman", "node": "true"}})
    for case in reference("kp_cases")["cases"]:
        found = kp(Chart(birth_of(case["birth"]), rules))
        grahas = [(*point[:4], found.house_of(graha)) for graha, point in found.grahas.items()]
        expected = (*case["cusps"], *case["grahas"].values())
        for own, (longitude, *names) in zip((*found.cusps, *grahas), expected, strict=True):
            assert separation(own[0], longitude) < 0.001
            assert all(b in (a, None) for a, b in zip(plain(own[1:]), names, strict=False))


def test_a_boundary_belongs_to_the_later_sub(rulebook):
    """Ketu's sub of Ashwini is 46′40″ wide, and Magha begins at 120°."""
    assert kp_point(0.777, rulebook)[2:4] == (KETU, KETU)
    assert kp_point(7 / 9, rulebook)[2:4] == (KETU, VENUS)
    assert kp_point(120, rulebook)[2:] == (KETU, KETU, (0, pytest.approx(7 / 9)))


def test_the_other_skies_of_kp(rulebook):
    def sky(**options):
        return kp(Chart(SAMPLE, rulebook.amended({"cusps": {"kp": options}}))).grahas

    apart = sky()[SUN].longitude - sky(ayanamsa="kp_vp291")[SUN].longitude
    assert apart * 60 == pytest.approx(1.2, abs=0.1)
    assert sky(ayanamsa="lahiri")[SUN].longitude == Chart(SAMPLE, rulebook).longitudes[SUN]
    assert sky(node=True)[RAHU] != sky()[RAHU]


def test_what_is_withheld(rulebook):
    polar, untimed = (kp(Chart(birth, rulebook)) for birth in (POLAR, UNTIMED))
    assert polar.cusps == polar.house_of(SUN) == NO_PLACIDUS
    assert untimed.cusps == untimed.grahas[MOON].sub_lord == NO_BIRTH_TIME
    assert untimed.grahas[SATURN].sub_lord is kp(Chart(SAMPLE, rulebook)).grahas[SATURN].sub_lord
    assert chalit(Chart(UNTIMED, rulebook)) == NO_BIRTH_TIME
    assert len(kp(Chart(replace(POLAR, latitude=66.5), rulebook)).cusps) == 12


@settings(max_examples=40, deadline=None, derandomize=True)
@given(births())
def test_houses_go_once_round_the_zodiac(rulebook, birth):
    chart = Chart(birth, rulebook)
    cusps = kp(chart).cusps
    assert isinstance(cusps, Withheld) or abs(birth.latitude) < 66.7
    systems = [] if isinstance(cusps, Withheld) else [[cusp.longitude for cusp in cusps]]
    for starts in (chalit(chart).starts, *systems):
        assert sum((starts[at] - starts[at - 1]) % 360 for at in range(12)) == pytest.approx(360)


@pytest.mark.parametrize(
    ("fact", "read"),
    [
        ("kp.cusp7", lambda chart: kp(chart).cusps[6].sub_lord.id),
        ("chalit.Moon", lambda chart: chalit(chart).houses[MOON]),
    ],
)
def test_a_limit_is_the_second_at_which_a_fresh_chart_differs(rulebook, fact, read):
    hold = how_long(SAMPLE, rulebook, SAMPLE_ON, fact)
    for way, limit in ((-1, hold.earlier), (1, hold.later)):
        inside, beyond = (
            Chart(SAMPLE.shifted(way * (limit.seconds + n)), rulebook) for n in (0, 1)
        )
        assert (read(inside), read(beyond)) == (hold.value, limit.becomes)
