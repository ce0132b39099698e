import datetime as dt
import random
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import percent
from horalens.engine.core.zodiac import JUPITER, MARS, MOON, RAHU, SATURN, SEVEN_GRAHAS, SUN, VENUS
from horalens.engine.decision.score import as_of, band, grade_lord, score_steps, scores
from horalens.engine.decision.strength import strength, strength_steps, tier
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, SAMPLE_ON, UNTIMED, births, chart_with, reference


def scored(birth, rulebook, on=SAMPLE_ON):
    chart = Chart(birth, rulebook)
    return scores(chart, as_of(chart, on))


@pytest.mark.parametrize(
    ("seconds", "shares", "totals", "verdict"),
    [
        (0, ["61%", "59%", "64%", "54%"], [83, 84, 84, 82, 81, 86], "YES"),
        (60, ["57%", "62%", "68%", "51%"], [22, 21, 23, 23, 21, 25], "NO"),
    ],
)
def test_the_sample_one_minute_apart(rulebook, seconds, shares, totals, verdict):
    chart = Chart(SAMPLE.shifted(seconds), rulebook)
    assert [percent(strength(chart, g).share) for g in (SATURN, SUN, MOON, JUPITER)] == shares
    result = scored(chart.birth, rulebook)
    assert [score.total for score in result.values()] == totals
    assert {score.verdict for score in result.values()} == {verdict}


def test_the_sample_flips_between_34_and_35_seconds(rulebook):
    verdicts = [scored(SAMPLE.shifted(s), rulebook)["career"].verdict for s in (34, 35)]
    assert verdicts == ["YES", "NO"]


def test_the_reference_cases(cli):
    cases = reference("decision_cases")["cases"]
    ran = cli("decide", lines=[case["input"] for case in cases])
    assert ran.status == 0
    for case, result in zip(cases, ran.lines, strict=True):
        got = {key: result[key] for key in ("verdict", "score")}
        got |= {key: result["mahadasha"][key] for key in ("lord", "grade")}
        got |= {"ruler": result["house"]["ruler"], "share": round(result["house"]["share"], 6)}
        assert got == case["expected"]


def test_saturns_strength_part_by_part(rulebook):
    chart = Chart(SAMPLE, rulebook)
    points = [step.points for step in strength_steps(chart, strength(chart, SATURN))]
    assert points == [7.5, 4, 0, 0.125, 0, 0.5]


def test_a_combust_graha_has_no_position_points_even_when_exalted():
    for sun, points in ((345, 0), (10, 10)):
        chart = chart_with({"Sun": sun, "Venus": 350})
        assert strength_steps(chart, strength(chart, VENUS))[0].points == points


@pytest.mark.parametrize(
    ("graha", "longitudes", "grade"),
    [
        (MARS, {"Mars": 280}, "good"),
        (MARS, {"Mars": 100}, "challenging"),
        (MARS, {"Mars": 220}, "challenging"),  # its own sign, but the 8th
        (MARS, {"Mars": 130, "Sun": 160}, "neutral"),
        (MARS, {"Mars": 70, "Mercury": 75}, "challenging"),  # an enemy twice over
        (MARS, {"Mars": 70, "Mercury": 100}, "neutral"),  # an enemy, but a temporary friend
        (RAHU, {"Rahu": 40}, "neutral"),
        (RAHU, {"Rahu": 160}, "challenging"),
    ],
)
def test_grades_from_an_aries_lagna(graha, longitudes, grade):
    assert grade_lord(chart_with({"Lagna": 10, **longitudes}), graha).grade == grade


@pytest.mark.parametrize(
    ("share", "name"),
    [("0.394", "thin"), ("0.395", "workable"), ("0.594", "workable"), ("0.595", "strong")],
)
def test_tiers_follow_the_percentage_shown(rulebook, share, name):
    assert tier(Fraction(share), rulebook) == name


def test_bands_on_both_sides_of_each_edge(rulebook):
    names = [band(total, rulebook) for total in (44, 45, 59, 60, 74, 75)]
    assert names == ["weak", "neutral", "neutral", "strong", "strong", "peak"]


@pytest.mark.parametrize(
    ("yes_from", "wait_from", "verdict"), [(83, 35, "YES"), (84, 83, "WAIT"), (85, 84, "NO")]
)
def test_a_threshold_belongs_to_the_better_verdict(rulebook, yes_from, wait_from, verdict):
    changed = rulebook.amended(
        {"decision": {"verdict": {"yes_from": yes_from, "wait_from": wait_from}}}
    )
    assert scored(SAMPLE, changed)["career"].verdict == verdict


def test_no_birth_time_withholds_the_score(rulebook):
    assert isinstance(scored(UNTIMED, rulebook), Withheld)


def test_a_date_before_the_birth_is_refused_and_the_day_itself_reads(rulebook):
    evening = replace(SAMPLE, time=dt.time(23))
    # By then the Moon has moved on to Purva Bhadrapada, which is Jupiter's.
    assert scored(evening, rulebook, SAMPLE.date)["career"].lord.graha is JUPITER
    with pytest.raises(InputError, match="before the birth"):
        scored(evening, rulebook, dt.date(1990, 6, 14))


@given(births(last_year=2025))
def test_the_parts_add_up_for_any_birth(rulebook, birth):
    chart = Chart(birth, rulebook)
    for score in scores(chart, as_of(chart, SAMPLE_ON)).values():
        assert sum(step.points or 0 for step in score_steps(chart, score)) == score.total
        assert -0.5 < score.ruler_points - 40 * score.ruler.share <= 0.5
        shown = Fraction(re.search(r"([\d.]+)%", score_steps(chart, score)[3].fact)[1])
        assert -0.5 < score.ruler_points - 40 * shown / 100 <= 0.5
    for graha in SEVEN_GRAHAS:
        measured = strength(chart, graha)
        steps = strength_steps(chart, measured)
        assert sum(step.points for step in steps) == 20 * measured.share
        assert all(0 <= step.points <= step.maximum for step in steps)


def test_a_population_splits_about_14_44_42(rulebook):
    draw, verdicts = random.Random(1), Counter()
    for _ in range(3000):
        moment = dt.datetime(1950, 1, 1) + dt.timedelta(minutes=draw.randrange(58 * 525_960))
        birth = Birth(
            moment.date(), moment.time(), draw.uniform(8, 32), draw.uniform(70, 90), 19800
        )
        verdicts.update(score.verdict for score in scored(birth, rulebook).values())
    shares = [verdicts[name] / verdicts.total() for name in ("YES", "WAIT", "NO")]
    assert shares == pytest.approx([0.14, 0.44, 0.42], abs=0.025)
