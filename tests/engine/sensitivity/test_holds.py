import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.core.errors import InputError
from horalens.engine.decision.reading import decide
from horalens.engine.sensitivity.holds import dasha_spread, duration, how_long
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, SAMPLE_ON, UNTIMED

VERDICT = "decision.career.verdict"


def test_the_samples_verdict_holds_for_34_more_seconds(rulebook):
    hold = how_long(SAMPLE, rulebook, SAMPLE_ON, VERDICT)
    assert (hold.value, hold.later.seconds, hold.later.becomes) == ("YES", 34, "NO")
    assert hold.later.at.time() == dt.time(10, 30, 35)
    assert "until 34 seconds later. Just outside that it is NO." in hold.says
    assert not hold.provisional


@pytest.mark.parametrize("fact", [VERDICT, "D9.Lagna", "dasha.pratyantardasha", "bazi.hour"])
def test_each_limit_is_the_last_second_with_the_same_value(rulebook, fact):
    hold = how_long(SAMPLE, rulebook, SAMPLE_ON, fact)

    def value(second):
        return how_long(SAMPLE.shifted(second), rulebook, SAMPLE_ON, fact).value

    for way, limit in ((-1, hold.earlier), (1, hold.later)):
        assert value(way * limit.seconds) == hold.value
        assert value(way * (limit.seconds + 1)) == limit.becomes != hold.value
        assert limit.at == SAMPLE.shifted(way * (limit.seconds + 1)).moment


@pytest.mark.parametrize(
    ("shift", "doubt", "provisional"),
    [(0, 34, False), (0, 35, True), (60, 25, False), (60, 26, True)],
)
def test_provisional_only_when_the_change_is_inside_the_uncertainty(
    rulebook, shift, doubt, provisional
):
    birth = replace(SAMPLE.shifted(shift), uncertainty_minutes=doubt / 60)
    assert how_long(birth, rulebook, SAMPLE_ON, VERDICT).provisional is provisional


def test_the_search_goes_as_far_as_a_wide_uncertainty(rulebook):
    assert (
        "at least 3 hours either side"
        in how_long(SAMPLE, rulebook, SAMPLE_ON, "Moon.nakshatra").says
    )
    vague = replace(SAMPLE, uncertainty_minutes=300)
    assert how_long(vague, rulebook, SAMPLE_ON, "Moon.nakshatra").provisional


def test_the_call_between_two_paths_has_its_own_limit(rulebook):
    birth = SAMPLE.shifted(-3600)
    hold = how_long(birth, rulebook, SAMPLE_ON, "paths.career.call")
    calls = [
        decide(Chart(birth.shifted(-hold.earlier.seconds - n), rulebook), "career", SAMPLE_ON)
        .two_paths()
        .call
        for n in (0, 1)
    ]
    assert calls == ["wait", "now"]


def test_with_no_time_the_day_is_shared_out(rulebook):
    hold = how_long(UNTIMED, rulebook, SAMPLE_ON, VERDICT)
    assert hold.provisional
    assert hold.value is None
    assert sum(share for _, share in hold.shares) == 1
    steady = how_long(UNTIMED, rulebook, SAMPLE_ON, "D1.Moon")
    assert (steady.value, steady.provisional) == ("Aquarius", False)


@pytest.mark.parametrize("fact", ["decision.carer.verdict", "D5.Lagna", "koota.total", ""])
def test_a_fact_that_cannot_be_read_is_refused(rulebook, fact):
    with pytest.raises(InputError):
        how_long(SAMPLE, rulebook, SAMPLE_ON, fact)


def test_dasha_dates_spread_by_the_moons_motion(rulebook):
    assert dasha_spread(Chart(SAMPLE, rulebook)) is None
    chart = Chart(replace(SAMPLE, uncertainty_minutes=5), rulebook)
    # Shatabhisha is 13°20′ wide. It stands for Rahu's 18 years, and for Dhanya's 3.
    stars = chart.positions.daily_motions[1] * 5 / 1440 / (40 / 3)
    for spread, years in ((dasha_spread(chart), 18), (dasha_spread(chart, "yogini"), 3)):
        days = stars * years * 365.256
        assert spread == pytest.approx((-days, days), abs=0.02)


def test_durations_are_never_rounded_up():
    assert [duration(n) for n in (1, 125, 3600, 7199)] == [
        "1 second",
        "2 minutes 5 seconds",
        "1 hour",
        "1 hour 59 minutes",
    ]


def test_the_rulebook_sets_how_far_the_search_goes(rulebook):
    near = rulebook.amended({"sensitivity": {"horizon": {"minutes": 5}}})
    hold = how_long(SAMPLE, near, SAMPLE_ON, VERDICT)
    assert "from at least 5 minutes earlier until 34 seconds later" in hold.says
