import datetime as dt
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horalens.engine.core.errors import HoralensError
from horalens.engine.core.julian import julian_day
from horalens.engine.core.plain import plain
from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE
from horalens.engine.core.zodiac import (
    JUPITER,
    MARS,
    MOON,
    SEVEN_GRAHAS,
    SUN,
    VENUS,
    Sign,
    nakshatra_of,
    separation,
)
from horalens.engine.sensitivity.annual import annual_holds
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.vimshottari import nakshatra_lord
from horalens.engine.vedic.tajika.mudda import first_mudda_lord, mudda_periods
from horalens.engine.vedic.tajika.offices import office_bearers, year_lord
from horalens.engine.vedic.tajika.sahams import sahams
from horalens.engine.vedic.tajika.strength import five_fold
from horalens.engine.vedic.tajika.working import strength_steps
from horalens.engine.vedic.tajika.year import AnnualChart, tajika_year, year_holding
from tests.support import POLAR, SAMPLE, UNTIMED, birth_of, births, chart_with, reference

REFERENCE = reference("annual_cases")
BOOK = REFERENCE["about"]["book_case"]


def book_chart(rulebook, changes=None, muntha=Sign.PISCES, birth=SAMPLE, **moved):
    """Charak's: Scorpio rises by day, for a birth in Leo."""
    rules = rulebook.amended({"tajika": changes}) if changes else rulebook
    longitudes = BOOK["longitudes"] | {"Lagna": BOOK["lagna_longitude"]} | moved
    chart = chart_with(longitudes, birth=birth, rulebook=rules)
    return AnnualChart(chart, chart.lagna, Sign.LEO, muntha)


def test_the_reference_cases(rulebook):
    for case in REFERENCE["cases"]:
        year = tajika_year(Chart(birth_of(case["birth"]), rulebook), case["year"])
        annual, returned = year.annual, dt.datetime.fromisoformat(case["return_utc"])
        assert abs(year.start_jd - julian_day(returned)) * 86400 < 1.5, case["id"]
        assert separation(annual.chart.positions.ascendant, case["lagna_longitude"]) < 0.03
        for name, expected in case["sahams"].items():
            assert separation(sahams(annual)[name].longitude, expected) < 0.03, case["id"]
        found = {
            "completed_years": year.completed_years,
            "by_day": annual.by_day,
            "lagna_sign": annual.lagna,
            "muntha_sign": annual.muntha,
            "office_bearers": office_bearers(annual),
            "year_lord": year_lord(annual).graha if case["year_lord"] else None,
            "first_mudda_lord": first_mudda_lord(year),
        }
        assert plain(found) == {key: case[key] for key in found}, case["id"]


def test_charaks_worked_chart(rulebook):
    annual = book_chart(rulebook)
    for graha in SEVEN_GRAHAS:
        expected = pytest.approx(BOOK["five_fold_strength"][graha.id], abs=0.01)
        assert five_fold(annual.chart)[graha].total == expected
        assert sum(step.points for step in strength_steps(annual, graha)) == expected
    assert plain(office_bearers(annual)) == BOOK["office_bearers"]
    assert year_lord(annual)[:2] == (SUN, "strongest_aspecting")


def test_the_rules_for_the_year_lord(rulebook):
    def lord(muntha=Sign.PISCES, moved=(), **options):
        return year_lord(book_chart(rulebook, {"year_lord": options}, muntha, **dict(moved)))

    # Mars in Pisces is in the 5th, and the Sun in the 10th.
    assert lord(moved={"Mars": 359}, friendly_first=True)[:2] == (MARS, "strongest_friendly")
    # With the Sun in the 6th and Mars in the 8th, none aspects. Venus goes to the 12th.
    unseen = {"Sun": 10, "Mars": 61, "Venus": 209}
    assert lord(Sign.TAURUS, unseen)[:2] == (VENUS, "muntha_lord")
    assert lord(Sign.TAURUS, unseen, when_none_aspects="strongest").rule == "strongest"
    assert lord(Sign.CANCER, unseen)[:2] == (MOON, "only_aspecting")
    assert lord(Sign.CANCER, unseen, pass_over_moon=True)[1:] == ("strongest", True)
    assert lord(moved=unseen | {"Jupiter": 340})[:2] == (JUPITER, "only_aspecting")


def test_the_sahams_options(rulebook):
    def at(name, birth=SAMPLE, moved=(), **options):
        return sahams(book_chart(rulebook, {"sahams": options}, birth=birth, **dict(moved)))[name]

    # The lagna, at 219°26′, is just past the Moon and in its sign.
    near = {"Moon": 215}
    plain_sum = 215 - 123.8333 + 219.4333
    assert at("punya", moved=near).longitude == pytest.approx(plain_sum + 30)
    for judged in ("by_signs", "never"):
        assert at("punya", moved=near, extra_sign=judged).longitude == pytest.approx(plain_sum)
    night, kept = SAMPLE.shifted(12 * 3600), {"vivaha": {"swapped_at_night": False}}
    assert at("vivaha", night, formulas=kept) == at("vivaha") != at("vivaha", night)
    with pytest.raises(HoralensError, match="earlier saham"):
        at("punya", formulas={"punya": {"add": "yasha"}})


def test_the_mean_return_and_another_place(rulebook):
    mean = rulebook.amended({"tajika": {"solar_return": {"instant": "mean"}}})
    chart = Chart(SAMPLE, mean)
    assert tajika_year(chart, 2000).start_jd - chart.positions.jd == pytest.approx(3652.56364)
    london = replace(SAMPLE, latitude=51.5, longitude=0, zone="Europe/London")
    home, away = (tajika_year(chart, 2027, where).annual for where in (None, london))
    assert away.chart.birth.utc_offset_seconds == 3600
    assert (away.chart.longitudes, away.muntha) == (home.chart.longitudes, home.muntha)
    assert away.lagna is not home.lagna


@settings(max_examples=30, deadline=None, derandomize=True)
@given(births(last_year=2290), st.integers(0, 100))
def test_the_sun_returns_and_mudda_fills_the_year(rulebook, birth, age):
    natal = Chart(birth, rulebook)
    year = tajika_year(natal, birth.date.year + age)
    assert separation(year.annual.chart.longitudes[SUN], natal.longitudes[SUN]) < 2e-5
    assert year_holding(natal, year.first) == year_holding(natal, year.last) == year.year
    periods = mudda_periods(year)
    assert all(one.end_jd == other.start_jd for one, other in pairwise(periods))
    assert periods[0].start_jd == year.start_jd
    assert periods[-1].end_jd == pytest.approx(year.end_jd, abs=1e-4)
    venus = sum(p.end_jd - p.start_jd for p in periods if p.lord is VENUS)
    assert venus == pytest.approx(365.256 / 6, abs=0.01)


def test_mudda_from_the_annual_moon_with_no_balance(rulebook):
    rules = rulebook.amended(
        {"tajika": {"mudda": {"starts_from": "annual_moon", "balance": False}}}
    )
    year = tajika_year(Chart(SAMPLE, rules), 2027)
    star = nakshatra_of(year.annual.chart.longitudes[MOON])
    assert first_mudda_lord(year) is nakshatra_lord(star, rules)
    assert len(mudda_periods(year)) == 9


def test_what_is_withheld(rulebook):
    untimed = tajika_year(Chart(UNTIMED, rulebook), 2027)
    assert untimed.annual == mudda_periods(untimed) == first_mudda_lord(untimed) == NO_BIRTH_TIME
    polar = tajika_year(Chart(POLAR, rulebook), 2027)
    assert sahams(polar.annual) == year_lord(polar.annual) == NO_SUNRISE
    assert [hold.fact for hold in annual_holds(polar)] == ["annual.lagna", "annual.muntha"]


@pytest.mark.parametrize("year", [1989, 2399, 10**400, True, "2027"], ids=range(5))
def test_a_year_outside_the_life_is_refused(rulebook, year):
    with pytest.raises(HoralensError, match="from that of the birth, 1990"):
        tajika_year(Chart(SAMPLE, rulebook), year)


def test_a_limit_is_the_second_at_which_a_fresh_chart_differs(rulebook):
    """Across New Year's midnight, which must not change the count of years."""
    birth = replace(SAMPLE, date=dt.date(1989, 12, 31), time=dt.time(23, 50))

    def read(seconds):
        natal = Chart(birth.shifted(seconds), rulebook)
        annual = tajika_year(natal, natal.birth.date.year + 37).annual
        return annual.lagna.id, annual.muntha.id, year_lord(annual).graha.id

    holds = annual_holds(tajika_year(Chart(birth, rulebook), 2026))
    limits = [
        (at, h, way, each)
        for at, h in enumerate(holds)
        for way, each in ((-1, h.earlier), (1, h.later))
        if each
    ]
    assert len(limits) >= 3
    for at, hold, way, limit in limits:
        assert read(way * limit.seconds)[at] == hold.value
        assert read(way * (limit.seconds + 1))[at] == limit.becomes != hold.value
