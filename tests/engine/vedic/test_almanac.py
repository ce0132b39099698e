"""The almanac's days, against another program, printed almanacs and NASA's eclipse tables."""

import datetime as dt
import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horalens.engine import make_birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.readings.almanac import read_almanac
from horalens.engine.sky.eclipses import eclipses, seen_from

CASES = json.loads((Path(__file__).parents[2] / "data/calendar_cases.json").read_text())["cases"]
DELHI = make_birth("2026-01-01", lat=28.61, lon=77.21, tz="Asia/Kolkata")
TROMSO = make_birth("2026-01-01", lat=69.65, lon=18.96, tz="Europe/Oslo")


def days(rulebook, first, count=1, place=DELHI):
    return read_almanac(place, dt.date.fromisoformat(first), count, rulebook).as_json()["days"]


def titles(found, kind):
    return {d["date"]: e["title"] for d in found for e in d["events"] if e["kind"] == kind}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_lunar_date_at_sunrise(rulebook, case):
    place = make_birth(case["date"], lat=case["lat"], lon=case["lon"], tz=case["utc_offset"])
    (day,) = days(rulebook, case["date"], place=place)
    exact = {k: v for k, v in case.items() if v is not None and k not in ("id", "sunrise_utc")}
    assert {key: day[key] for key in exact} == exact
    ours, theirs = (dt.datetime.fromisoformat(each["sunrise_utc"]) for each in (day, case))
    assert abs(ours - theirs) <= dt.timedelta(seconds=5)


def test_a_year_begins_though_its_first_tithi_has_no_sunrise(rulebook):
    found = days(rulebook, "2026-03-19", 2)
    assert [(day["tithi"], day["vikram_year"]) for day in found] == [(30, 2082), (2, 2083)]
    assert titles(found, "new_year") == {"2026-03-20": "Vikram 2083 begins"}


def test_a_kshaya_months_dark_half_has_no_purnimanta_name(rulebook):
    (day,) = days(rulebook, "1983-02-05")
    assert (day["kshaya"], day["amanta_month"], day["purnimanta_month"]) == (True, "Pausha", None)
    assert "unsettled" in day["withheld"]


@pytest.mark.parametrize(
    ("option", "date", "years"),
    [
        # Gujarat's 2082 began on 22 October 2025, and 2029 has an adhika Chaitra.
        ({"vikram_year_from": "Kartika"}, "2025-10-21", (2081, 1947)),
        ({"vikram_year_from": "Kartika"}, "2025-10-22", (2082, 1947)),
        ({"vikram_year_from": "Kartika"}, "2026-04-01", (2082, 1948)),
        ({"year_opens_with": "adhika"}, "2029-04-01", (2086, 1951)),
        ({"year_opens_with": "regular"}, "2029-04-01", (2085, 1950)),
        ({"year_opens_with": "regular"}, "2029-04-20", (2086, 1951)),
    ],
)
def test_the_years_under_other_customs(rulebook, option, date, years):
    (day,) = days(rulebook.amended({"panchanga": {"calendar": option}}), date)
    assert (day["vikram_year"], day["shaka_year"]) == years


def test_well_known_days_of_2023(rulebook):
    found = days(rulebook, "2023-05-25", 85)
    assert titles(found, "ekadashi") == {
        "2023-05-31": "Nirjala Ekadashi",
        "2023-06-14": "Yogini Ekadashi",
        "2023-06-29": "Devshayani Ekadashi",
        "2023-07-13": "Kamika Ekadashi",
        "2023-07-29": "Padmini Ekadashi",
        "2023-08-12": "Parama Ekadashi",
    }
    assert titles(found, "sankranti")["2023-07-17"] == "Karka Sankranti"


def test_a_thursdays_periods(rulebook):
    (day,) = days(rulebook, "2026-12-31")
    parts = day["choghadiya"]
    assert " ".join(part["name"] for part in parts) == (
        "Shubh Rog Udveg Chal Labh Amrit Kaal Shubh Amrit Chal Rog Kaal Labh Udveg Shubh Amrit"
    )
    starts = [day[kala]["start"] for kala in ("yamaganda", "gulika_kala", "rahu_kala")]
    assert starts == [parts[eighth]["start"] for eighth in (0, 2, 5)]
    assert day["abhijit"]["start"] < parts[4]["start"] < day["abhijit"]["end"]


def test_the_eclipses_of_2024_and_who_saw_them():
    start = julian_day(dt.datetime(2024, 1, 1, tzinfo=dt.UTC))
    found = eclipses(start, start + 366)
    assert [(f"{moment_of(each.peak_jd):%m-%d %H}", each.label) for each in found] == [
        ("03-25 07", "penumbral lunar eclipse"),
        ("04-08 18", "total solar eclipse"),
        ("09-18 02", "partial lunar eclipse"),
        ("10-02 18", "annular solar eclipse"),
    ]
    dallas = seen_from(found[1], 32.78, -96.8)
    assert dallas.magnitude > 1
    assert f"{moment_of(dallas.start_jd):%H:%M}" == "17:23"
    assert [seen_from(each, 28.61, 77.21) for each in found] == [None] * 4


@settings(max_examples=12)
@given(st.dates(dt.date(1801, 1, 1), dt.date(2398, 1, 1)), st.floats(-60, 60), st.floats(-179, 179))
def test_a_fortnight_anywhere_has_no_gap_and_one_ekadashi_at_a_time(rulebook, first, lat, lon):
    place = make_birth(first, lat=lat, lon=lon, tz="LMT")
    found = read_almanac(place, first, 17, rulebook).days
    for today, tomorrow in pairwise(found):
        assert today.choghadiyas[-1].end_jd == pytest.approx(tomorrow.day.sunrise_jd, abs=1e-4)
        assert today.limbs["tithi"][-1] == tomorrow.limbs["tithi"][0]
        assert today.limbs["tithi"][0].number == today.lunar.tithi + 1
    kept = [day.date for day in found for event in day.events if event.kind == "ekadashi"]
    assert kept
    assert all((later - earlier).days > 12 for earlier, later in pairwise(kept))


def test_the_days_follow_a_place_across_the_date_line(rulebook):
    samoa = make_birth("1990-06-15", lat=-13.83, lon=-171.76, tz="Pacific/Apia")
    (day,) = days(rulebook, "2027-03-10", place=samoa)
    assert day["sunrise"].startswith("2027-03-10T06")


@pytest.mark.parametrize("date", ["2026-12-21", "2026-06-21"])
def test_with_no_sunrise_the_lunar_date_and_the_periods_are_withheld(rulebook, date):
    (day,) = days(rulebook, date, place=TROMSO)
    keys = ("sunrise_utc", "tithi", "amanta_month", "vikram_year", "rahu_kala", "abhijit")
    assert [day[key] for key in keys] == [None] * 6
    assert (day["choghadiya"], bool(day["limbs"]["tithi"])) == ([], True)
    assert "rise and set" in day["withheld"]


@pytest.mark.parametrize(
    ("first", "count"), [("2026-01-01", 0), ("2026-01-01", 10**12), ("2399-12-31", 2)]
)
def test_a_bad_range_is_refused(rulebook, first, count):
    with pytest.raises(InputError):
        days(rulebook, first, count)
