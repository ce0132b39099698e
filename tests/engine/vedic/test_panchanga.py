import datetime as dt
from dataclasses import replace
from itertools import islice, pairwise

import pytest
from hypothesis import given

from horalens.engine.core.julian import julian_day
from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE, Withheld
from horalens.engine.core.zodiac import MOON, SUN, separation
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.panchanga import limbs_from, panchanga, panchanga_at
from tests.engine.vedic.cases import PEER
from tests.support import POLAR, SAMPLE, UNTIMED, birth_of, births


def jd_of(text):
    return julian_day(dt.datetime.fromisoformat(text))


@pytest.mark.parametrize("case", PEER, ids=lambda c: c["id"])
def test_limbs_follow_from_the_reference_longitudes(rulebook, case):
    sun, moon = case["longitudes"]["Sun"], case["longitudes"]["Moon"]
    almanac = panchanga(Chart(birth_of(case["birth"]), rulebook))
    assert almanac.tithi.number == (moon - sun) % 360 // 12 + 1
    assert almanac.karana.number == (moon - sun) % 360 // 6 + 1
    assert almanac.nakshatra.number == moon * 3 // 40 + 1
    assert almanac.yoga.number == (moon + sun) % 360 * 3 // 40 + 1


def test_amavasya_ends_at_the_new_moon_of_the_2024_eclipse(rulebook):
    tithi = panchanga_at(jd_of("2024-04-08T12:00Z"), SAMPLE, rulebook).tithi
    assert tithi.name == "Amavasya"
    assert tithi.end_jd == pytest.approx(jd_of("2024-04-08T18:21Z"), abs=1 / 1440)


def test_the_karanas_of_a_month(rulebook):
    month = list(islice(limbs_from("karana", jd_of("2024-04-08T19:00Z"), rulebook.profile), 61))
    names = [karana.name for karana in month]
    assert names[:2] == ["Kimstughna", "Bava"]
    assert names[-4:] == ["Shakuni", "Chatushpada", "Naga", "Kimstughna"]
    # Muhurta Chintamani 1.43 lists the halves of the tithis that Vishti takes.
    vishti = [divmod(karana.number + 1, 2) for karana in month if karana.name == "Vishti"]
    assert vishti == [(4, 1), (8, 0), (11, 1), (15, 0), (18, 1), (22, 0), (25, 1), (29, 0)]
    assert all(early.end_jd == late.start_jd for early, late in pairwise(month))


def test_rahu_kala_on_a_twelve_hour_day(rulebook):
    equator = replace(SAMPLE, latitude=0, longitude=0, utc_offset_seconds=0)
    sunday = jd_of("2024-04-14T00:00Z")
    spans = [panchanga_at(sunday + day + 0.5, equator, rulebook).rahu_kala for day in range(7)]
    hours = [(span.start_jd - sunday) % 1 * 24 for span in spans]
    assert hours == pytest.approx([16.5, 7.5, 15, 12, 13.5, 10.5, 9], abs=0.05)


def test_what_is_withheld(rulebook):
    polar = panchanga(Chart(POLAR, rulebook))
    assert polar.day == polar.hora == polar.rahu_kala == NO_SUNRISE
    untimed = panchanga(Chart(UNTIMED, rulebook))
    assert (untimed.hora, untimed.day.weekday) == (NO_BIRTH_TIME, "Friday")


@given(births())
def test_each_limb_holds_the_birth_and_ends_on_its_boundary(rulebook, birth):
    chart = Chart(birth, rulebook)
    almanac = panchanga(chart)
    for limb in (almanac.tithi, almanac.nakshatra, almanac.yoga, almanac.karana, almanac.hora):
        assert isinstance(limb, Withheld) or limb.start_jd <= almanac.jd < limb.end_jd
    sun, moon = (longitude_at(almanac.tithi.end_jd, g, rulebook.profile) for g in (SUN, MOON))
    assert separation(moon - sun, almanac.tithi.number * 12) < 1e-4
