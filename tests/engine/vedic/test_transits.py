import datetime as dt
from itertools import pairwise

import pytest

from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import (
    GRAHAS,
    JUPITER,
    MARS,
    MERCURY,
    MOON,
    RAHU,
    SATURN,
    SUN,
    VENUS,
    Sign,
)
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.sade_sati import sade_sati
from horalens.engine.vedic.transits import judged, transits
from horalens.engine.vedic.untimed import unsettled
from tests.engine.vedic.cases import PEER
from tests.support import SAMPLE, SAMPLE_ON, UNTIMED, birth_of

NOW = julian_day(SAMPLE.noon_on(SAMPLE_ON))


@pytest.mark.parametrize(
    ("graha", "house", "other", "its_house", "standing"),
    [
        (SUN, 3, MARS, 9, "obstructed"),
        (SUN, 3, SATURN, 9, "favourable"),
        (SUN, 4, MARS, 9, "unfavourable"),
        (SATURN, 11, SUN, 5, "favourable"),
        (SATURN, 11, MOON, 5, "obstructed"),
        (MOON, 7, MERCURY, 2, "favourable"),
        (MERCURY, 8, JUPITER, 1, "obstructed"),
        (VENUS, 12, RAHU, 6, "obstructed"),
        (RAHU, 10, MARS, 4, "favourable"),
    ],
)
def test_good_houses_and_vedha(rulebook, graha, house, other, its_house, standing):
    houses = [{graha: house, other: its_house}.get(each, house) for each in GRAHAS]
    found, obstructors, steps = judged(graha, houses, rulebook.transits)
    assert (found, obstructors) == (standing, (other,) if standing == "obstructed" else ())
    assert str(steps[0].source) == "Phaladeepika 26.1-2"


def test_the_sample_on_its_date(rulebook):
    saturn = transits(Chart(SAMPLE, rulebook), NOW)[SATURN]
    assert (saturn.sign, saturn.retrograde) == (Sign.PISCES, True)
    assert (saturn.from_moon, saturn.from_lagna, saturn.standing) == (2, 9, "unfavourable")
    assert moment_of(saturn.start_jd).date() == dt.date(2025, 3, 29)


def test_bindus_are_those_of_the_natal_table(rulebook):
    case = PEER[0]
    table = case["ashtakavarga"]["parashara"]
    found = transits(Chart(birth_of(case["birth"]), rulebook), NOW)
    assert [t.bindus for t in found[:7]] == [table["bav"][t.graha][t.sign] for t in found[:7]]
    assert [t.sav for t in found] == [table["sav"][t.sign] for t in found]
    assert isinstance(found[RAHU].bindus, Withheld)


def test_with_no_birth_time(rulebook):
    chart = Chart(UNTIMED, rulebook)
    sun = transits(chart, NOW)[SUN]
    assert (sun.from_moon, sun.from_lagna, sun.bindus) == (8, NO_BIRTH_TIME, NO_BIRTH_TIME)
    assert unsettled(chart, 1) == (SUN,)
    assert MOON in unsettled(chart, 2)
    assert unsettled(Chart(SAMPLE, rulebook), 60) == ()


def test_sade_sati_has_saturns_almanac_dates_with_its_re_entries(rulebook):
    chart = Chart(SAMPLE, rulebook)
    phases = sade_sati(chart, NOW - 2000, NOW + 2000)
    starts = [moment_of(phase.start_jd, SAMPLE.clock).date().isoformat() for phase in phases]
    assert list(zip(starts, (phase.phase for phase in phases), strict=True)) == [
        ("2020-01-24", "rising"),
        ("2022-04-29", "peak"),
        ("2022-07-12", "rising"),
        ("2023-01-17", "peak"),
        ("2025-03-29", "setting"),
        ("2027-10-20", "setting"),
    ]
    assert [phase.retrograde for phase in phases] == [False, False, True, False, False, True]
    assert all(early.end_jd == late.start_jd for early, late in pairwise(phases[:5]))
    assert sade_sati(chart, NOW, NOW) == [phases[4]]
    assert sade_sati(chart, NOW + 1000, NOW + 5000) == []
