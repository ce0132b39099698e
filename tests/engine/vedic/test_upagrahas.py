import pytest

from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE
from horalens.engine.core.zodiac import SUN, separation, signed_arc
from horalens.engine.sky.positions import ascendant_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.upagrahas import gulika, pranapada, upagrahas
from tests.support import POLAR, SAMPLE, UNTIMED, birth_of, reference


def test_the_reference_cases(rulebook):
    for case in reference("upagraha_cases")["cases"]:
        chart = Chart(birth_of(case["birth"]), rulebook)
        assert list(upagrahas(chart)) == list(case["upagrahas"])
        for name, expected in case["upagrahas"].items():
            if expected is not None:
                allowed = 0.03 if name in ("gulika", "mandi") else 0.0003
                assert separation(upagrahas(chart)[name].longitude, expected) < allowed, case["id"]
        assert separation(pranapada(chart).longitude, case["pranapada"]) < 0.15, case["id"]


def test_upaketu_is_a_sign_behind_the_sun(rulebook):
    """BPHS 3.64."""
    chart = Chart(SAMPLE, rulebook)
    behind = chart.longitudes[SUN] - upagrahas(chart)["upaketu"].longitude
    assert signed_arc(behind) == pytest.approx(30)


def test_twelve_seconds_move_pranapada_one_degree(rulebook):
    early, late = (pranapada(Chart(SAMPLE.shifted(s), rulebook)).longitude for s in (0, 12))
    assert signed_arc(late - early) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("hours", "rises_at", "share"),
    [(0, "end", 2 / 8), (0, "ghatis", 6 / 30), (12, "middle", 4.5 / 8), (16, "ghatis", 18 / 30)],
)
def test_the_other_instants_of_a_friday_and_its_night(rulebook, hours, rises_at, share):
    rules = rulebook.amended({"points": {"gulika": {"rises_at": rises_at}}})
    chart = Chart(SAMPLE.shifted(hours * 3600), rules)
    start, end = vedic_day(chart).half
    jd = start + (end - start) * share
    rising = ascendant_at(jd, SAMPLE.latitude, SAMPLE.longitude, rules.profile)
    assert gulika(chart).longitude == pytest.approx(rising)


@pytest.mark.parametrize(("birth", "why"), [(UNTIMED, NO_BIRTH_TIME), (POLAR, NO_SUNRISE)])
def test_what_counts_from_sunrise_is_withheld_without_one(rulebook, birth, why):
    chart = Chart(birth, rulebook)
    found = upagrahas(chart)
    assert found["gulika"] == found["mandi"] == pranapada(chart) == why
    assert found["dhuma"].longitude is not None
