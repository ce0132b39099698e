"""The ranked search: its bars, its two charts, and what a doubtful birth time leaves open."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine import Chart, MoonFacts, Nakshatra, make_birth
from horalens.engine.core.errors import InputError, RulebookError
from horalens.engine.core.zodiac import MARS, MOON, house_from
from horalens.engine.readings.muhurta import read_muhurta
from tests.support import POLAR, SAMPLE, UNTIMED
from tools.muhurta_check import bars_at, check_year

BRIDE = make_birth("1998-03-21", "06:10", lat=18.5196, lon=73.8553, tz="+05:30")
SEASON = ("2027-04-15", "2027-05-31")


@pytest.fixture
def search(rulebook):
    def read(name, first, last=None, birth=SAMPLE, on="2026-01-01", rules=None, **more):
        book = rulebook.amended({"muhurta": rules}) if rules else rulebook
        dates = (dt.date.fromisoformat(each) for each in (on, first, last or first))
        return read_muhurta(Chart(birth, book), name, *dates, **more)

    return read


def bars(reading):
    return {span.rule_id.removeprefix("muhurta.bar.") for span in reading.found.barred}


@pytest.mark.parametrize(
    ("date", "expected"),
    [
        ("2027-07-20", {"venus_combust"}),
        ("2027-09-02", {"jupiter_combust", "venus_combust", "muhurta.marriage.sun_sign"}),
        ("2026-10-07", {"pitru_paksha", "chaturmas"}),
        ("2026-06-01", {"adhika"}),
        ("2026-03-08", {"eclipse_seen"}),
        ("2027-02-20", {"eclipse_unseen"}),
        ("2027-01-05", {"muhurta.marriage.sun_sign"}),
        ("2027-07-09", {"venus_combust"}),
    ],
)
def test_a_barred_day_has_its_reason_and_no_window(search, date, expected):
    reading = search("wedding", date)
    assert expected <= bars(reading)
    assert not reading.windows
    assert "barred" in reading.found.none.reason


def test_a_lost_month_is_barred(search):
    born = replace(SAMPLE, date=dt.date(1960, 1, 1))
    assert "kshaya" in bars(search("undertaking", "1983-02-01", birth=born, on="1983-01-01"))


@pytest.mark.parametrize(
    ("year", "name", "zone", "days"),
    [(2028, "marriage", "America/Los_Angeles", 200), (2031, "journey", "Asia/Kolkata", 300)],
)
def test_no_window_breaks_a_bar_by_another_ephemeris(rulebook, year, name, zone, days):
    count, faults = check_year(year, name, zone, rulebook, days)
    assert count > 10
    assert faults == []


@pytest.mark.parametrize(
    ("date", "bar"),
    [
        ("2027-09-02", "Jupiter combust"), ("2027-09-02", "Venus combust"),
        ("2026-10-07", "Pitru Paksha"), ("2026-06-01", "adhika month"),
        ("1983-02-01", "kshaya month"), ("2026-03-03", "eclipse"), ("2027-01-05", "Sun's sign"),
    ],
)  # fmt: skip
def test_that_check_does_see_a_bar(date, bar):
    assert bar in bars_at(SAMPLE.noon_on(dt.date.fromisoformat(date)), SAMPLE, wedding=True)


def test_a_regional_custom_is_an_option(search):
    assert "holashtak" not in bars(search("wedding", "2028-03-08"))
    custom = {"common": {"observes": {"holashtak": True}}}
    assert "holashtak" in bars(search("wedding", "2028-03-08", rules=custom))
    without = {"sets": {"marriage": {"observes": {"chaturmas": False}}}}
    assert bars(search("wedding", "2026-11-18", rules=without)) == set()
    with pytest.raises(RulebookError, match="holashtak"):
        search("wedding", "2028-03-08", rules={"common": {"observes": {"holastak": True}}})


def test_only_a_late_naming_waits_for_venus(search):
    baby = replace(SAMPLE, date=dt.date(2027, 8, 25))
    reading = search("naming", "2027-08-20", "2027-09-15", birth=baby)
    first_barred = min(span.start_jd for span in reading.found.barred if "venus" in span.rule_id)
    assert reading.moment(first_barred).date() == dt.date(2027, 9, 7)
    assert reading.windows
    assert all((reading.moment(w.start_jd) - baby.moment).days >= 10 for w in reading.windows)


def test_no_wedding_is_offered_while_either_is_a_child(search, rulebook):
    child = replace(BRIDE, date=dt.date(2012, 3, 21))
    for given in ({"birth": child}, {"partner": Chart(child, rulebook)}):
        assert "least age" in search("wedding", *SEASON, **given).found.none.reason


def test_a_couples_windows_are_ranked_one_a_day_and_suit_both(search, rulebook):
    bride = Chart(BRIDE, rulebook)
    reading = search("wedding", *SEASON, partner=bride, limit=50)
    starts = [reading.moment(window.start_jd) for window in reading.windows]
    scores = [window.score for window in reading.windows]
    assert scores == sorted(scores, reverse=True)
    assert len({start.date() for start in starts}) == len(starts) > 3
    assert any(not 7 <= start.hour < 18 for start in starts)
    for window, start in zip(reading.windows, starts, strict=True):
        assert sum(step.maximum or 0 for step in window.steps) == 100
        sky = Chart(SAMPLE.at(start), rulebook)
        assert house_from(sky.lagna, sky.signs[MARS]) not in (7, 8)
        for natal in (reading.chart, bride):
            assert house_from(natal.signs[MOON], sky.signs[MOON]) not in (4, 8)
    by_day = search("wedding", *SEASON, by_night=False).windows
    assert all(7 <= reading.moment(window.start_jd).hour < 18 for window in by_day)


def test_a_partner_may_be_a_star_and_takes_the_other_role(search):
    moon = MoonFacts.of_pada(Nakshatra.ROHINI, 2)
    steps = search("wedding", *SEASON, replace(SAMPLE, sex="male"), partner=moon).windows[0].steps
    assert any(step.fact.startswith("For the bride, the tara from Rohini") for step in steps)


@pytest.mark.parametrize(
    ("date", "obstacle"),
    [
        # Rahu is in Shatabhisha, which faces Swati; Saturn in Uttara Bhadrapada faces Hasta.
        ("2026-03-06", "seen from there"),
        ("2026-04-29", "vedha, from Saturn"),
        ("2026-05-01", "vedha, from Rahu"),
        ("2026-04-18", "the nakshatra is Bharani"),
    ],
)
def test_a_day_says_why_it_has_no_window(search, date, obstacle):
    found = search("wedding", date, personal=False).found
    assert obstacle in " ".join(found.obstacles(dt.date.fromisoformat(date)))


def test_none_is_past_but_the_bars_are_still_told(search):
    reading = search("undertaking", "2027-04-01", "2027-05-31", on="2027-05-10", limit=99)
    assert min(window.start_jd for window in reading.windows) >= reading.as_of_jd
    past = search("wedding", "2026-10-07", on="2026-12-31")
    assert ("pitru_paksha" in bars(past), past.windows) == (True, ())
    assert "before the as-of date" in past.found.none.reason
    assert past.moment(past.later.start_jd).date() > dt.date(2027, 1, 14)


def test_a_doubtful_time_makes_windows_provisional_and_no_time_has_no_limit(search):
    exact = search("wedding", *SEASON)
    assert not any(map(exact.is_provisional, exact.windows))
    doubtful = search("wedding", *SEASON, replace(SAMPLE, uncertainty_minutes=720), limit=50)
    assert any(map(doubtful.is_provisional, doubtful.windows))
    untimed = search("wedding", *SEASON, UNTIMED)
    assert untimed.holds == {}
    left_out = {step.rule_id for step in untimed.windows[0].steps if step.points is None}
    assert "muhurta.marriage.eighth" in left_out


def test_the_polar_night_is_barred_until_the_sun_returns(search):
    reading = search("undertaking", "2026-12-01", "2027-02-15", POLAR, by_night=True)
    (dark,) = (span for span in reading.found.barred if span.rule_id == "muhurta.polar")
    assert reading.moment(dark.end_jd).month == 1
    assert min(window.start_jd for window in reading.windows) >= dark.end_jd


@pytest.mark.parametrize(
    ("name", "first", "last", "code"),
    [
        ("wedding", "2027-02-01", "2027-01-31", "INVALID_RANGE"),
        ("wedding", "2027-01-01", "2029-01-03", "INVALID_RANGE"),
        ("wedding", "2027-01-01", "9999-12-31", "DATE_OUT_OF_RANGE"),
        ("Surgery", "2027-01-01", "2027-02-01", "LEFT_TO_THE_DOCTOR"),
        ("c-section", "2027-01-01", "2027-02-01", "LEFT_TO_THE_DOCTOR"),
        ("picnic", "2027-01-01", "2027-02-01", "UNKNOWN_NAME"),
    ],
)
def test_what_is_refused(search, name, first, last, code):
    with pytest.raises(InputError) as refused:
        search(name, first, last)
    assert refused.value.code == code
