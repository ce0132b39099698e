import datetime as dt
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.bazi.luck import luck_of
from horalens.engine.bazi.pillars import day_clock, four_pillars, pillar_changes
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import Birth
from horalens.engine.core.trace import Withheld
from tests.engine.bazi.charts import WEAK_JIA, in_china, names
from tests.support import births, reference

CASES = reference("bazi_cases")["cases"]
BOUNDARIES = ["zi_23", "midnight", "midnight_same_day_stem"]
SECOND = dt.timedelta(seconds=1)


def birth_in(case):
    local = dt.datetime.fromisoformat(case["local"])
    return Birth(
        local.date(),
        local.time(),
        0,
        case.get("longitude", 0),
        round(case["offset_min"] * 60),
        case["summer_min"] * 60,
        sex={"M": "male", "F": "female"}[case["sex"]],
    )


def profile_with(rulebook, true_solar=False, boundary="zi_23"):
    changes = {"bazi_true_solar": true_solar, "bazi_day_boundary": boundary}
    return rulebook.profile.model_copy(update=changes)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_pillars_and_luck_match_the_reference(case, rulebook):
    birth, profile = birth_in(case), profile_with(rulebook, "true_solar" in case)
    assert names(four_pillars(birth, profile)) == case["pillars"]
    for boundary, expected in case.get("day_boundary", {}).items():
        assert names(four_pillars(birth, profile_with(rulebook, boundary=boundary))[2:]) == expected
    if "true_solar" in case:
        solar = day_clock(birth, profile).replace(tzinfo=None)
        assert abs(solar - dt.datetime.fromisoformat(case["true_solar"])) <= 30 * SECOND
    direction, gap, age, start_date, pillars = case["luck"]
    luck = luck_of(birth, rulebook.bazi.luck)
    assert (luck.direction, list(luck.start_age), names(luck.pillars)) == (direction, age, pillars)
    assert abs(luck.gap_seconds - gap) <= 30
    assert abs(luck.start.date() - dt.date.fromisoformat(start_date)).days <= 1


@pytest.mark.parametrize(
    ("date", "time", "tz", "true_solar", "expected"),
    [
        ("2025-01-31", "12:00", "+08:00", False, "JiaChen DingChou GengZi RenWu"),
        ("1997-07-07", "08:15", "+08:00", False, "DingChou BingWu"),
        ("1997-07-07", "10:15", "+08:00", False, "DingChou DingWei"),
        ("1987-06-03", "23:20", "Asia/Shanghai", False, "DingMao YiSi GuiWei GuiHai"),
        ("2024-02-04", "17:00", "+08:00", True, "JiaChen BingYin"),
    ],
)
def test_births_that_other_programs_misread(date, time, tz, true_solar, expected, rulebook):
    birth = make_birth(date, time, lat=43.8, lon=87.6, tz=tz)
    assert names(four_pillars(birth, profile_with(rulebook, true_solar))).startswith(expected)


def test_true_solar_time_keeps_the_local_date_beyond_the_180th_meridian(rulebook):
    kiritimati = Birth(dt.date(2020, 6, 13), dt.time(12), 1.87, -157.4, 14 * 3600)
    assert f"{day_clock(kiritimati, profile_with(rulebook, True)):%d %H:%M}" == "13 11:30"


def test_an_unknown_hour_leaves_three_pillars(rulebook):
    *three, hour = four_pillars(replace(WEAK_JIA, time=None), profile_with(rulebook, True))
    assert names(three) == "GengShen YiYou JiaChen"
    assert isinstance(hour, Withheld)


@given(births(), st.integers(-12, 14))
def test_year_and_month_are_the_same_on_every_clock(rulebook, birth, hours):
    elsewhere = replace(birth, utc_offset_seconds=hours * 3600).at(birth.moment)
    here, there = (four_pillars(each, rulebook.profile) for each in (birth, elsewhere))
    assert here[:2] == there[:2]


@given(births(), st.booleans(), st.sampled_from(BOUNDARIES))
def test_pillars_change_at_the_listed_instants_and_no_others(rulebook, birth, solar, boundary):
    profile = profile_with(rulebook, solar, boundary)
    start, end = birth.moment, birth.moment + dt.timedelta(hours=24)
    changes = pillar_changes(birth, profile, start, end)

    def at(moment):
        return four_pillars(birth.at(moment), profile)

    assert all(at(change - SECOND) != at(change) for change in changes)
    for first, following in pairwise([start, *changes, end + SECOND]):
        assert at(first) == at(following - SECOND)


def test_a_solar_term_is_among_the_changes(rulebook):
    birth, hour = in_china("2024-02-04T16:30"), dt.timedelta(hours=1)
    changes = pillar_changes(birth, rulebook.profile, birth.moment - hour, birth.moment + hour)
    assert [f"{change:%H:%M}" for change in changes] == ["16:27", "17:00"]


@given(births(), st.integers(0, 12))
def test_luck_periods_follow_one_another_past_the_eighth(rulebook, birth, index):
    luck = luck_of(replace(birth, sex="female"), rulebook.bazi.luck)
    period = luck.period(index)
    assert birth.moment <= luck.start < birth.moment + dt.timedelta(days=11 * 365)
    assert luck.period_at(period.start) == luck.period_at(period.end - SECOND) == period
    assert luck.period_at(period.end) == luck.period(index + 1)
    assert luck.period_at(luck.start - SECOND) is None
