"""Ingress dates are those that almanacs print for the Lahiri ayanamsa, in Indian time."""

import datetime as dt
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horalens.engine.core.errors import InputError
from horalens.engine.core.julian import moment_of
from horalens.engine.core.trace import Withheld
from horalens.engine.sky import ingresses
from horalens.engine.vedic.alerts import MOST_DAYS, coming
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.sade_sati import sade_sati
from tests.support import SAMPLE, SAMPLE_ON, UNTIMED, births, chart_with

MARCH_2025 = dt.date(2025, 3, 20)


def saturn(chart, on, days=20):
    (alert,) = (a for a in coming(chart, on, days) if a.key.startswith("ingress:Saturn"))
    return alert


def test_the_ingresses_of_spring_2025_with_their_houses(rulebook):
    # The sample has the Moon in Aquarius and Cancer rising.
    found = coming(Chart(SAMPLE, rulebook), MARCH_2025, 70)
    assert [(a.key, a.kind, a.from_moon, a.from_lagna) for a in found] == [
        ("ingress:Saturn:Pisces:2025-03-29", "sade_sati", 2, 9),
        ("ingress:Jupiter:Gemini:2025-05-14", "ingress", 5, 12),
        ("ingress:Rahu:Aquarius:2025-05-18", "ingress", 1, 8),
    ]
    assert "is one of Jupiter's good houses" in found[1].detail
    assert found[2].title == "Rahu enters Aquarius, and Ketu Leo"


def test_the_rulebook_names_the_grahas_that_make_an_alert(rulebook):
    one = rulebook.amended({"transits": {"alerts": {"grahas": ["Jupiter"]}}})
    found = coming(Chart(SAMPLE, one), MARCH_2025, 70)
    assert [alert.key for alert in found] == ["ingress:Jupiter:Gemini:2025-05-14"]


@pytest.mark.parametrize(
    ("moon", "on", "title"),
    [
        (15, MARCH_2025, "Sade Sati enters its rising phase"),
        (345, MARCH_2025, "Sade Sati enters its peak phase"),
        (315, MARCH_2025, "Sade Sati enters its setting phase"),
        (285, MARCH_2025, "Saturn leaves the setting phase of Sade Sati"),
        (45, MARCH_2025, "Saturn enters Pisces"),
        (315, dt.date(2027, 10, 10), "Sade Sati returns to its setting phase"),
        (45, dt.date(2027, 10, 10), "Saturn leaves the rising phase of Sade Sati"),
        (75, dt.date(2027, 10, 10), "Saturn moves back into Pisces"),
    ],
)
def test_sade_sati_forwards_and_backwards(moon, on, title):
    assert saturn(chart_with({"Moon": moon}), on).title == title


def test_a_mahadasha_is_one_alert_whose_key_survives_a_corrected_time(rulebook):
    def dashas(birth):
        found = coming(Chart(birth, rulebook), dt.date(2028, 6, 1), 40)
        return [alert for alert in found if alert.kind.endswith("dasha")]

    (stated,), (corrected,) = dashas(SAMPLE), dashas(SAMPLE.shifted(60))
    assert (stated.title, stated.at.date()) == ("Mercury Mahadasha begins", dt.date(2028, 6, 29))
    assert corrected.at.date() == dt.date(2028, 6, 25)
    assert stated.key == corrected.key == "vimshottari:Mercury:Mercury"
    assert f"by {(stated.at - corrected.at) / dt.timedelta(days=1):.1f} days" in stated.detail


@pytest.mark.parametrize(("day", "days", "count"), [(29, 0, 1), (28, 0, 0), (28, 1, 1), (30, 9, 0)])
def test_both_end_dates_are_included(rulebook, day, days, count):
    assert len(coming(Chart(SAMPLE, rulebook), dt.date(2025, 3, day), days)) == count


def test_no_birth_time_gives_only_what_the_date_settles(rulebook):
    settled = Chart(UNTIMED, rulebook)
    assert {alert.kind for alert in coming(settled, SAMPLE_ON, 3000)} == {"ingress", "sade_sati"}
    assert isinstance(saturn(settled, MARCH_2025).from_lagna, Withheld)
    # The Moon passed from Aquarius to Pisces on the next day.
    unsettled = Chart(replace(SAMPLE, date=dt.date(1990, 6, 16), time=None), rulebook)
    alert = saturn(unsettled, MARCH_2025)
    assert alert.kind == "ingress"
    assert isinstance(alert.from_moon, Withheld)


def test_nothing_comes_before_the_birth(rulebook):
    assert coming(Chart(SAMPLE, rulebook), dt.date(1980, 1, 1), MOST_DAYS) == []


@pytest.mark.parametrize("days", [-1, MOST_DAYS + 1])
def test_the_look_ahead_has_limits(rulebook, days):
    with pytest.raises(InputError, match="days ahead"):
        coming(Chart(SAMPLE, rulebook), SAMPLE_ON, days)


@settings(max_examples=30)
@given(births(1900, 2020, unknown_time=True), st.integers(0, 1500))
def test_two_runs_that_meet_find_just_what_one_long_run_does(rulebook, birth, split):
    chart, later = Chart(birth, rulebook), SAMPLE_ON + dt.timedelta(days=split + 1)
    parts = coming(chart, SAMPLE_ON, split) + coming(chart, later, 1500 - split)
    whole = coming(chart, SAMPLE_ON, 1501)
    assert [(a.key, a.at) for a in parts] == [(a.key, a.at) for a in whole]
    assert len({alert.key for alert in whole}) == len(whole)


@pytest.mark.parametrize("moon", range(15, 360, 30))
def test_sade_sati_alerts_are_the_edges_of_the_chart_s_phases(moon):
    chart = chart_with({"Moon": moon})
    phases = sade_sati(chart, 2461318, 2461320 + MOST_DAYS)
    edges = {moment_of(jd) for phase in phases for jd in (phase.start_jd, phase.end_jd)}
    found = coming(chart, SAMPLE_ON, MOST_DAYS)
    assert all((alert.kind == "sade_sati") == (alert.at in edges) for alert in found)


def test_further_births_do_not_search_the_sky_again(rulebook, monkeypatch):
    first = coming(Chart(SAMPLE, rulebook), MARCH_2025, 70)
    monkeypatch.delattr(ingresses, "longitude_at")
    assert len(coming(Chart(SAMPLE.shifted(60), rulebook), MARCH_2025, 70)) == len(first)
