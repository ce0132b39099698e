from dataclasses import replace

import pytest

from horalens.engine.core.zodiac import MERCURY, Graha, Nakshatra, Sign, nakshatra_of, pada_of
from horalens.engine.vedic.chart import Chart, fingerprint
from tests.support import SAMPLE, UNTIMED, chart_with


def test_a_boundary_belongs_to_the_later_nakshatra():
    assert [nakshatra_of(40), nakshatra_of(120)] == [Nakshatra.ROHINI, Nakshatra.MAGHA]
    assert [pada_of(119.9999), pada_of(120), pada_of(10)] == [4, 1, 4]


@pytest.mark.parametrize(
    ("graha", "longitude", "dignity"),
    [
        ("Sun", 29.9, "exalted"),
        ("Sun", 180, "debilitated"),
        ("Sun", 139.99, "moolatrikona"),
        ("Sun", 140, "own"),
        ("Moon", 50, "exalted"),
        ("Mercury", 168, "exalted"),
        ("Jupiter", 82, "neutral"),
        ("Rahu", 40, None),
    ],
)
def test_dignity(graha, longitude, dignity):
    assert chart_with({graha: longitude}).dignity(Graha.parse(graha)) == dignity


def test_a_retrograde_mercury_has_the_narrower_orb_across_zero():
    places = {"Sun": 355, "Mercury": 8}
    assert chart_with(places).is_combust(MERCURY)
    assert not chart_with(places, retrograde=["Mercury"]).is_combust(MERCURY)


@pytest.mark.parametrize(
    ("graha", "houses"),
    [("Venus", [7]), ("Mars", [4, 7, 8]), ("Rahu", [5, 7, 9]), ("Saturn", [3, 7, 10])],
)
def test_aspects_from_aries(graha, houses):
    chart = chart_with({graha: 5})
    assert [sign + 1 for sign in Sign if Graha.parse(graha) in chart.aspecting(sign)] == houses


def test_no_birth_time_gives_no_lagna(rulebook):
    assert Chart(UNTIMED, rulebook).lagna is None


def test_the_fingerprint_follows_the_birth_and_profile_and_not_the_labels(rulebook):
    key = fingerprint(SAMPLE, rulebook)
    assert fingerprint(replace(SAMPLE, place="Bombay"), rulebook) == key
    assert fingerprint(SAMPLE.shifted(1), rulebook) != key
    assert fingerprint(SAMPLE, rulebook.amended({"profile": {"ayanamsa": "kp"}})) != key
