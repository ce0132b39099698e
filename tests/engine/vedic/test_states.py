"""Natures and avasthas. Only Baladi has a published example; the rest follow the verses."""

import pytest
from hypothesis import given

from horalens.engine.core.trace import NO_BIRTH_TIME
from horalens.engine.core.zodiac import JUPITER, MARS, MERCURY, MOON, SEVEN_GRAHAS, SIGNS, SUN, Sign
from horalens.engine.vedic.avasthas import avasthas, baladi
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.natures import functional_nature, functional_natures, natural_benefics
from tests.engine.vedic.cases import BOOK, laid_out
from tests.support import UNTIMED, births


def test_the_moon_is_a_benefic_from_new_to_full():
    found = [MOON in natural_benefics(laid_out(Sun=10, Moon=at)) for at in (9, 10, 189, 190)]
    assert found == [False, True, True, False]


@pytest.mark.parametrize(
    ("company", "benefic"),
    [
        ({}, True),
        ({"Rahu": 166}, True),
        ({"Mars": 170}, False),
        ({"Mars": 166, "Venus": 151, "Jupiter": 179}, True),
        ({"Mars": 166, "Venus": 170}, False),
        ({"Mars": 170, "Venus": 166}, True),
    ],
)
def test_mercury_follows_its_company(company, benefic):
    assert (MERCURY in natural_benefics(laid_out(**company))) is benefic


def test_the_six_yogakarakas(rulebook):
    found = {
        str(lagna): str(graha)
        for lagna in SIGNS
        for graha in SEVEN_GRAHAS
        if functional_nature(graha, lagna, rulebook) == "yogakaraka"
    }
    assert found == {
        "Taurus": "Saturn", "Cancer": "Mars", "Leo": "Mars", "Libra": "Saturn",
        "Capricorn": "Venus", "Aquarius": "Venus",
    }  # fmt: skip


def test_lords_are_judged_by_their_houses(rulebook):
    """BPHS 34.2-7, for Aries; and the Sun bears no blame for the 8th from Capricorn."""
    assert list(functional_natures(laid_out()).values()) == [
        "benefic", "neutral", "benefic", "malefic", "benefic", "neutral", "malefic",
    ]  # fmt: skip
    assert functional_nature(SUN, Sign.CAPRICORN, rulebook) == "neutral"
    assert functional_natures(laid_out(UNTIMED)) == NO_BIRTH_TIME


def test_baladi(rulebook):
    case = BOOK["pvr_baladi"]
    found = [baladi(longitude, rulebook) for longitude in case["given"]["longitudes"]]
    assert found == case["expected"]["states"]
    edges = [baladi(longitude, rulebook) for longitude in (5.99, 6, 29.99, 30)]
    assert edges == ["bala", "kumara", "mrita", "mrita"]


@pytest.mark.parametrize(
    ("places", "jagradadi", "diptadi"),
    [
        ({"Jupiter": 95, "Moon": 200}, "jagrat", ["dipta"]),
        ({"Jupiter": 345}, "jagrat", ["swastha"]),
        ({"Jupiter": 345, "Mars": 350}, "jagrat", ["swastha", "vikala"]),
        ({"Jupiter": 331, "Sun": 325}, "jagrat", ["swastha", "kopa"]),
        ({"Jupiter": 15, "Mars": 45}, "swapna", ["pramudita", "khala"]),
        ({"Jupiter": 315, "Saturn": 345}, "swapna", ["shanta", "khala"]),
        ({"Jupiter": 45, "Venus": 105}, "swapna", ["dina"]),
        ({"Jupiter": 45}, "sushupti", ["duhkhita"]),
        ({"Jupiter": 285, "Saturn": 75}, "sushupti", ["duhkhita", "khala"]),
    ],
)
def test_jagradadi_and_diptadi(places, jagradadi, diptadi):
    """BPHS 45.5-9."""
    states = avasthas(laid_out(**places))[JUPITER]
    assert states.jagradadi.name == jagradadi
    assert [state.name for state in states.diptadi] == diptadi


@pytest.mark.parametrize(
    ("state", "places", "near_miss"),
    [
        ("lajjita", {"Mars": 125}, {"Lagna": 45}),
        ("garvita", {"Mars": 11}, {"Mars": 13}),
        ("garvita", {"Mars": 275}, {"Mars": 305}),
        ("kshudhita", {"Mars": 75}, {"Mars": 45}),
        ("kshudhita", {"Mercury": 20}, {"Mercury": 50}),
        ("kshudhita", {"Mercury": 200}, {"Mercury": 230}),
        ("kshudhita", {"Saturn": 20}, {"Saturn": 50}),
        ("trishita", {"Mars": 225, "Mercury": 45, "Saturn": 50}, {"Venus": 40}),
        ("mudita", {"Mars": 345}, {"Mars": 315, "Sun": 165}),
        ("mudita", {"Mars": 45, "Jupiter": 50}, {"Jupiter": 80}),
        ("kshobhita", {"Mars": 130}, {"Saturn": 345, "Rahu": 105}),
        ("kshobhita", {"Mars": 130}, {"Sun": 165}),
    ],
)
def test_each_lajjitadi_state_and_a_near_miss(state, places, near_miss):
    """BPHS 45.12-17."""
    for changes, holds in ((places, True), (places | near_miss, False)):
        names = [found.name for found in avasthas(laid_out(**changes))[MARS].lajjitadi]
        assert (state in names) is holds


def test_a_state_says_why():
    (lajjita, *_) = avasthas(laid_out(Mars=125))[MARS].lajjitadi
    assert lajjita.step.fact == "Mars is in the 5th house with the Sun."
    assert str(lajjita.step.source) == "BPHS 45.11-17"


def test_with_no_birth_time_lajjita_is_left_undecided():
    states = avasthas(laid_out(UNTIMED, Mars=125))
    assert states[MARS].undecided == {"lajjita": NO_BIRTH_TIME}
    assert "lajjita" not in [state.name for state in states[MARS].lajjitadi]
    assert not states[MOON].undecided


@given(births(unknown_time=True))
def test_every_graha_has_a_diptadi_state_and_none_twice(rulebook, birth):
    for states in avasthas(Chart(birth, rulebook)):
        names = [state.name for state in states.diptadi]
        assert len(set(names)) == len(names) >= 1
