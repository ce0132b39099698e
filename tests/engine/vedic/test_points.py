"""Arudhas, karakas, sign aspects and special points."""

import datetime as dt

import pytest
from hypothesis import given

from horalens.engine.core.julian import moment_of
from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE, Withheld
from horalens.engine.core.zodiac import GRAHAS, RAHU, SIGNS, SUN, Sign, house_from
from horalens.engine.vedic.arudhas import arudhas, arudhas_of
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.karakas import rank_karakas
from horalens.engine.vedic.rashi_aspects import rashi_aspects
from horalens.engine.vedic.special_points import special_points, sree_lagna, time_lagna
from tests.engine.vedic.cases import (
    BOOK,
    book,
    lagna_and_signs,
    laid_out,
    peer_charts,
    printed,
    with_profile,
)
from tests.support import POLAR, SAMPLE, UNTIMED, births


@pytest.mark.parametrize("lords", ["stronger_co_lord", "single_lord"])
def test_arudhas_match_the_peer(rulebook, lords):
    for chart, case in peer_charts(with_profile(rulebook, arudha_lords=lords)):
        for ours, theirs in zip(arudhas(chart), case["arudhas"][lords], strict=True):
            assert theirs in (ours, None), case["id"]


@pytest.mark.parametrize("case", book("arudhas"), ids=lambda case: case["id"])
def test_the_books_arudhas(rulebook, case):
    lagna, signs = lagna_and_signs(case)
    found = arudhas_of(lagna, [sign * 30 + 15 for sign in signs], rulebook)
    assert list(found) == case["expected"]["a1_to_a12"]


@given(births())
def test_no_arudha_is_in_its_house_or_opposite(rulebook, birth):
    chart = Chart(birth, rulebook)
    for house, pada in enumerate(arudhas(chart)):
        assert house_from(chart.lagna + house, pada) not in (1, 7)


def test_chara_karakas_of_eight_and_of_seven(rulebook):
    case = BOOK["pvr_karakas_28"]
    longitudes = [case["given"]["longitudes"][graha.label] for graha in GRAHAS[:8]]
    assert list(map(str, rank_karakas(longitudes, rulebook).values())) == printed(case, "order")
    seven = rank_karakas(longitudes, with_profile(rulebook, chara_karakas=7))
    assert list(map(str, seven.values())) == printed(case, "order")[1:]
    assert "pitri" not in seven


def test_rashi_aspects_by_the_verses(rulebook):
    """BPHS 8.2-3: movable and fixed see each other, but for neighbours; dual see dual."""
    for sign, seen in zip(SIGNS, rashi_aspects(rulebook), strict=True):
        kind = [other for other in SIGNS if other % 3 == (1, 0, 2)[sign % 3]]
        assert set(seen) == set(kind) - {sign.step(-1), sign, sign.step(1)}


@pytest.mark.parametrize("case", book("special_points"), ids=lambda case: case["id"])
def test_the_books_special_lagnas(rulebook, case):
    given = case["given"]
    for name, expected in case["expected"].items():
        if name == "sree_lagna":
            found = sree_lagna(given["lagna"], given["moon"])
        else:
            rule = getattr(rulebook.points, name)
            found = time_lagna(given["sun_at_sunrise"], given["minutes_since_sunrise"], rule)
        assert found == pytest.approx(expected, abs=case["tolerance"])


def test_the_time_lagnas_leave_the_rising_sun_at_their_own_pace(rulebook):
    """BPHS 5.2-8, two hours (five ghatis) after sunrise."""
    sunrise = moment_of(vedic_day(Chart(SAMPLE, rulebook)).sunrise_jd)
    sun = Chart(SAMPLE.at(sunrise), rulebook).longitudes[SUN]
    points = special_points(Chart(SAMPLE.at(sunrise + dt.timedelta(hours=2)), rulebook))
    gains = [points[f"{name}_lagna"].longitude - sun for name in ("bhava", "hora", "ghati")]
    assert gains == pytest.approx([30, 60, 150], abs=0.02)


def test_the_indu_lagna_counts_the_rays_of_two_ninth_lords_from_the_moon():
    # Jupiter twice: 20 signs from Cancer. Then the Sun and Mars: 36, a whole number of rounds.
    assert special_points(laid_out(Lagna=15, Moon=105))["indu_lagna"].sign is Sign.AQUARIUS
    assert special_points(laid_out(Lagna=255, Moon=135))["indu_lagna"].sign is Sign.CANCER


@pytest.mark.parametrize(("rahu", "moon", "bindu"), [(10, 50, 30), (50, 10, 210), (350, 30, 10)])
def test_the_bhrigu_bindu_is_half_way_from_rahu_to_the_moon(rahu, moon, bindu):
    assert special_points(laid_out(Rahu=rahu, Moon=moon))["bhrigu_bindu"].longitude == bindu


def test_the_yogi_and_avayogi():
    points = special_points(laid_out(Sun=300, Moon=40))
    assert points["yogi_point"].longitude == pytest.approx(73 + 1 / 3)
    assert points["yogi_point"].nakshatra_lord is RAHU
    assert points["avayogi_point"].longitude == pytest.approx(260)


def test_what_is_withheld_with_no_time_or_no_sunrise(rulebook):
    def reasons(birth):
        points = special_points(Chart(birth, rulebook)).items()
        return {name: point for name, point in points if isinstance(point, Withheld)}

    timed = ["bhava_lagna", "hora_lagna", "ghati_lagna"]
    assert reasons(POLAR) == dict.fromkeys(timed, NO_SUNRISE)
    assert reasons(UNTIMED) == dict.fromkeys([*timed, "indu_lagna", "sree_lagna"], NO_BIRTH_TIME)
    assert arudhas(Chart(UNTIMED, rulebook)) == NO_BIRTH_TIME
