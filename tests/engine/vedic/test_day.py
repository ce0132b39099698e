import datetime as dt

import pytest
from hypothesis import given

from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import julian_day
from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE, Withheld
from horalens.engine.core.zodiac import SATURN, SUN
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import civil_sunrise, day_at, vedic_day
from tests.engine.vedic.cases import PEER, with_profile
from tests.support import POLAR, SAMPLE, UNTIMED, birth_of, births


@pytest.mark.parametrize("case", PEER, ids=lambda case: case["id"])
@pytest.mark.parametrize(
    ("method", "key", "seconds"),
    [("centre", "centre_no_refraction", 5), ("upper_limb", "upper_limb_refracted", 60)],
)
def test_sunrise_of_the_civil_date(rulebook, case, method, key, seconds):
    chart = Chart(birth_of(case["birth"]), with_profile(rulebook, sunrise=method))
    expected = (case["sunrise"] or {}).get(key)
    if expected is None:
        assert isinstance(civil_sunrise(chart), Withheld)
        assert vedic_day(chart) == NO_SUNRISE
        return
    jd = julian_day(dt.datetime.fromisoformat(expected))
    assert civil_sunrise(chart) == pytest.approx(jd, abs=seconds / 86400)
    if method == "centre":
        assert (vedic_day(chart).date < chart.birth.date) == case["born_before_sunrise"]


@pytest.mark.parametrize(
    ("time", "weekday", "hora"), [(dt.time(1, 30), "Monday", SUN), (dt.time(13), "Tuesday", SATURN)]
)
def test_the_weekday_changes_at_sunrise(rulebook, time, weekday, hora):
    day = vedic_day(Chart(Birth(dt.date(2024, 1, 2), time, 28.6139, 77.209, 19800), rulebook))
    assert (day.weekday, day.hora_lord) == (weekday, hora)


def test_the_weekday_follows_the_clock_across_the_date_line(rulebook):
    kiritimati = Birth(dt.date(2024, 1, 2), dt.time(12), 1.87, -157.43, 14 * 3600)
    assert vedic_day(Chart(kiritimati, rulebook)).weekday == "Tuesday"


def test_what_is_withheld(rulebook):
    assert vedic_day(Chart(POLAR, rulebook)) == NO_SUNRISE
    untimed = Chart(UNTIMED, rulebook)
    assert vedic_day(untimed) == NO_BIRTH_TIME
    assert civil_sunrise(untimed) == pytest.approx(civil_sunrise(Chart(SAMPLE, rulebook)), abs=1e-5)


@pytest.mark.parametrize("first", ["1990-01-18", "1990-05-17", "1990-07-16", "1990-11-16"])
def test_days_on_the_edge_of_polar_day_and_night_are_whole_or_withheld(first):
    start = julian_day(dt.datetime.fromisoformat(f"{first}T00:00Z"))
    days = [day_at(start + step * 0.23, POLAR, "centre") for step in range(45)]
    known = [day for day in days if not isinstance(day, Withheld)]
    assert 0 < len(known) < len(days)
    for day in known:
        assert day.sunrise_jd <= day.half[0] <= day.jd < day.half[1] < day.half[0] + 1
    assert len({day.date for day in known}) == len({round(day.sunrise_jd, 2) for day in known})


@pytest.mark.parametrize("latitude", [50, 63, -64])
@pytest.mark.parametrize("month", [6, 12])
@pytest.mark.parametrize("method", ["centre", "upper_limb"])
def test_the_day_turns_at_one_instant_however_it_is_approached(latitude, month, method):
    place = Birth(dt.date(2000, month, 12), dt.time(12), latitude, 0, 0)
    sunrise = day_at(julian_day(place.moment), place, method).sunrise_jd
    for seconds in (-600, -60, -1, 1, 60, 600):
        day = day_at(sunrise + seconds / 86400, place, method)
        assert (place.date - day.date).days == (seconds < 0)
        assert day.half[seconds < 0] == pytest.approx(sunrise, abs=0.5 / 86400)


@given(births())
def test_any_birth_lies_inside_its_day(rulebook, birth):
    day = vedic_day(Chart(birth, rulebook))
    if isinstance(day, Withheld):
        assert abs(birth.latitude) > 66
    else:
        assert day.half[0] <= day.jd < day.half[1]
        assert -1 <= (birth.date - day.date).days <= 1
