import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import MARS, MOON, SUN, Nakshatra, house_from, nakshatra_of
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta import best_window
from horalens.engine.vedic.panchanga import panchanga_at
from tests.support import POLAR, SAMPLE, SAMPLE_ON, UNTIMED, births

START = julian_day(SAMPLE.noon_on(SAMPLE_ON))
WEDDING_SEASON = julian_day(SAMPLE.noon_on(dt.date(2027, 4, 15)))
SETS = ("new_job", "investment", "business_launch", "marriage")


def instants(window):
    return [window.start_jd + (window.end_jd - window.start_jd) * n / 9 for n in range(10)]


@settings(max_examples=16)
@given(births(unknown_time=True), st.sampled_from(SETS))
def test_a_window_adds_up_and_keeps_clear_of_what_is_barred(rulebook, birth, rule_set):
    window = best_window(Chart(birth, rulebook), rule_set, START, 30)
    if isinstance(window, Withheld):
        assert abs(birth.latitude) > 60 or rule_set != "new_job"
        return
    assert START <= window.start_jd < window.end_jd <= START + 30
    start, end = (moment_of(jd, birth.clock) for jd in (window.start_jd, window.end_jd))
    assert end - start == dt.timedelta(minutes=90)
    if rule_set != "marriage":
        assert dt.time(7, 30) <= start.time() < end.time() <= dt.time(18, 30)
    assert (start.minute % 15, start.second) == (0, 0)
    assert sum(step.points or 0 for step in window.steps) == window.score
    assert sum(step.maximum or 0 for step in window.steps) == 100
    for jd in instants(window)[::3]:
        almanac = panchanga_at(jd, birth, rulebook)
        assert almanac.karana.name != "Vishti"
        assert almanac.yoga.name not in ("Vyatipata", "Vaidhriti")
        assert almanac.tithi.number not in (4, 9, 14, 19, 24, 29, 30)
        assert not almanac.rahu_kala.start_jd <= jd < almanac.rahu_kala.end_jd


@pytest.mark.parametrize("month", range(5))
def test_points_go_only_to_what_holds_all_through(rulebook, month):
    natal = Chart(SAMPLE, rulebook)
    window = best_window(natal, "new_job", START + 30 * month, 30)
    earned = {step.rule_id: bool(step.points) for step in window.steps}
    charts = [Chart(SAMPLE.at(moment_of(jd)), rulebook) for jd in instants(window)]
    stars = rulebook.muhurta.sets["new_job"].nakshatra.allow
    moons = [nakshatra_of(chart.longitudes[MOON]) for chart in charts]
    assert earned["muhurta.new_job.nakshatra"] == all(star in stars for star in moons)
    assert earned["muhurta.tara"] == all(
        (star - Nakshatra.SHATABHISHA) % 9 + 1 in (2, 4, 6, 8, 9) for star in moons
    )
    assert earned["muhurta.new_job.authority"] == all(
        {house_from(chart.lagna, chart.signs[graha]) for graha in (SUN, MARS)} & {10, 11}
        for chart in charts
    )


def test_the_best_of_a_month_is_the_best_of_its_days(rulebook):
    chart = Chart(SAMPLE, rulebook)
    midnight = START + 0.5
    daily = [best_window(chart, "investment", midnight + day, 1) for day in range(30)]
    best = max((w for w in daily if not isinstance(w, Withheld)), key=lambda w: w.score)
    assert best_window(chart, "investment", midnight, 30) == best


def test_a_window_elsewhere_waits_for_the_sunrise_there(rulebook):
    reykjavik = Birth(dt.date(2026, 12, 16), dt.time(0), 64.13548, -21.89541, 0)
    # That day has a sankranti and a harsh star, which are beside the point here.
    lenient = {"common": {"sankranti": None}, "sets": {"new_job": {"nakshatra_shunned": None}}}
    chart = Chart(SAMPLE, rulebook.amended({"muhurta": lenient}))
    midnight = julian_day(reykjavik.moment)
    window = best_window(chart, "new_job", midnight, 1, reykjavik)
    # PyEphem 4.2.1 has the Sun's centre up from 11:34 to 15:12, so Wednesday's Rahu kala, the
    # fifth eighth, begins at 13:23. Only one window fits between the two.
    assert moment_of(window.start_jd, dt.UTC).time() == dt.time(11, 45)


def test_with_no_birth_time_the_natal_criteria_are_left_out(rulebook):
    window = best_window(Chart(UNTIMED, rulebook), "marriage", WEDDING_SEASON, 30)
    left_out = {step.rule_id for step in window.steps if step.points is None}
    assert {"muhurta.tara", "muhurta.marriage.eighth"} <= left_out


def test_withheld_in_the_polar_night_and_when_nothing_qualifies(rulebook):
    december = julian_day(POLAR.noon_on(dt.date(2026, 12, 1)))
    assert "rise and set" in best_window(Chart(POLAR, rulebook), "new_job", december, 30).reason
    strict = rulebook.amended({"muhurta": {"window": {"least_score": 100}}})
    assert "required" in best_window(Chart(SAMPLE, strict), "marriage", WEDDING_SEASON, 30).reason


@pytest.mark.parametrize(("rule_set", "days"), [("health", 30), ("new_job", 0), ("new_job", 1e9)])
def test_bad_input_is_refused(rulebook, rule_set, days):
    with pytest.raises(InputError):
        best_window(Chart(SAMPLE, rulebook), rule_set, START, days)
