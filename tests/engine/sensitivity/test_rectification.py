import datetime as dt
import random
from dataclasses import replace
from itertools import pairwise

import pytest

from horalens.engine import HoralensError, LifeEvent, population, rectify
from horalens.engine.core.zodiac import MOON, Graha, Sign, nakshatra_of
from horalens.engine.readings.rectification_words import summary
from horalens.engine.sensitivity.rectification import checks
from horalens.engine.sensitivity.rectification.chance import best_scores, plausible_days, redated
from horalens.engine.sensitivity.rectification.fit import Fit
from horalens.engine.sensitivity.rectification.ties import Setting, Ties, Timer
from horalens.engine.sensitivity.rectification.trials import planted_life
from horalens.engine.sensitivity.sweep import Sweep, changes
from horalens.engine.vedic.upagrahas import gulika
from tests.engine.sensitivity.lives import EVENTS, scanned, searched
from tests.support import POLAR, SAMPLE, SAMPLE_ON, UNTIMED, chart_with

MARRIAGE = EVENTS[2]


@pytest.fixture(scope="module")
def reading(rulebook):
    return rectify(SAMPLE, rulebook, SAMPLE_ON, EVENTS)


def new_star(rulebook):
    sweep = Sweep(SAMPLE, rulebook, SAMPLE_ON)
    return sweep, next(changes(0, 86400, lambda s: nakshatra_of(sweep.chart(s).longitudes[MOON])))


def polar_jump(rulebook):
    sweep = Sweep(POLAR, rulebook, SAMPLE_ON)
    moves = {s: (sweep.ascendant(s + 120) - sweep.ascendant(s)) % 360 for s in range(0, 86400, 120)}
    return sweep, next(second for second, move in moves.items() if 90 < move < 270)


@pytest.mark.parametrize(
    "where", [lambda rulebook: (Sweep(SAMPLE, rulebook, SAMPLE_ON), 0), new_star, polar_jump]
)
def test_a_scan_of_each_second_agrees_with_the_intervals(rulebook, where):
    sweep, second = where(rulebook)
    fit = Fit(sweep, second - 240, second + 360, EVENTS)
    assert len(fit.candidates) > 3
    assert searched(fit) == scanned(fit)


def test_the_ties_of_a_chart_built_by_hand(rulebook):
    """Aries rises in the D1 and the D9. Venus, the 7th lord, is in Cancer in both."""
    places = {
        "Lagna": 1, "Sun": 181, "Moon": 35, "Mars": 5, "Mercury": 95, "Jupiter": 265,
        "Venus": 91, "Saturn": 155, "Rahu": 45,
    }  # fmt: skip
    chart = chart_with(places)

    def named(kind, timer):
        rule = rulebook.rectification.events[kind]
        counted = Ties(Setting.of(chart, rule), rule, rulebook).counted[timer]
        return [[tie.name for tie in ties] for ties in counted]

    assert dict(zip(Graha, named("marriage", Timer.YOGINI), strict=True)) == {
        Graha.SUN: ["occupant"],
        Graha.MOON: ["dispositor"],
        Graha.MARS: ["aspect"],
        Graha.MERCURY: ["with_lord", "with_karaka"],
        Graha.JUPITER: [],
        Graha.VENUS: ["lord", "karaka"],
        Graha.SATURN: ["other_lord"],
        Graha.RAHU: ["other_occupant"],
        Graha.KETU: [],
    }
    in_varga = named("marriage", Timer.VIMSHOTTARI)
    assert [in_varga[graha][-1] for graha in (Graha.VENUS, Graha.SUN, Graha.MARS)] == [
        "varga_lord", "varga_occupant", "varga_lagna_lord",
    ]  # fmt: skip

    def signs(kind, timer, tie):
        return {sign for sign, ties in zip(Sign, named(kind, timer), strict=True) if tie in ties}

    water = {Sign.CANCER, Sign.SCORPIO, Sign.PISCES}
    assert signs("marriage", Timer.JUPITER, "jupiter_trine") == water
    # Jupiter aspects the 5th, 7th and 9th; Saturn the 3rd, 7th and 10th.
    on_libra = {Sign.LIBRA, Sign.GEMINI, Sign.ARIES, Sign.AQUARIUS}
    assert signs("marriage", Timer.JUPITER, "jupiter_on_house") == on_libra
    on_libra = {Sign.LIBRA, Sign.LEO, Sign.ARIES, Sign.CAPRICORN}
    assert signs("marriage", Timer.SATURN, "saturn_on_house") == on_libra
    # The 8th from Libra is Taurus, whose lord is in the navamsa of Cancer.
    assert signs("divorce", Timer.SATURN, "saturn_trine") == water
    assert not signs("divorce", Timer.JUPITER, "jupiter_trine")


def test_the_intervals_tile_the_window_and_their_working_adds_up(reading):
    candidates = reading.candidates
    assert (candidates[0].first, candidates[-1].last) == (-1800, 1799)
    assert all(one.last + 1 == other.first for one, other in pairwise(candidates))
    assert [each.rank for each in reading.fit.ranking] == list(range(1, len(candidates) + 1))
    assert all(one.score >= other.score for one, other in pairwise(reading.fit.ranking))
    for candidate in candidates:
        cells = reading.fit.cells(candidate)
        assert sum(cell.points for cell in cells) == candidate.score
        assert all(sum(s.points or 0 for s in reading.steps(c)) == c.points for c in cells)
        gaps = (each.gap for each in reading.differences(reading.leader, candidate))
        assert sum(gaps) == reading.leader.score - candidate.score


def test_a_random_set_scores_as_it_would_if_it_were_given(reading):
    fit, draw = reading.fit, random.Random(4)
    drawn = [[redated(e, draw, plausible_days(fit.scorer, e)) for _ in range(6)] for e in EVENTS]
    alone = [Fit(fit.sweep, fit.first, fit.last, events) for events in zip(*drawn, strict=True)]
    assert best_scores(fit, drawn).tolist() == [each.ranking[0].score for each in alone]


def test_the_order_of_events_and_a_vaguer_copy_of_one_change_nothing(reading, rulebook):
    vague = LifeEvent("marriage", dt.date(2017, 1, 1), precision="year")
    again = rectify(SAMPLE, rulebook, SAMPLE_ON, [vague, *reversed(EVENTS)])
    assert (again.candidates, again.chance) == (reading.candidates, reading.chance)
    assert [(each.event, each.code) for each in again.left_out] == [(vague, "repeated")]


def test_planted_events_find_their_time_and_beat_chance(rulebook):
    found, draw = [], random.Random(7)
    for birth in population(5, 7):
        life, hidden = planted_life(birth, rulebook, draw, 0.01), draw.randrange(-1800, 1800)
        read = rectify(birth.shifted(-hidden), rulebook, life.on, life.events)
        found.append(read.fit.at(hidden).rank <= 3 and read.is_notable)
    assert all(found)


def test_leaving_an_event_out_is_as_if_it_had_not_been_given(reading):
    fit = reading.fit
    for event, best in reading.without:
        rest = Fit(fit.sweep, fit.first, fit.last, [other for other in EVENTS if other != event])
        assert rest.at(best.first).score == rest.ranking[0].score


def test_a_suggested_event_is_past_is_no_loss_and_would_part_the_leaders_as_it_says(reading):
    assert reading.questions
    for kind, first, last, favoured, against, gap in reading.questions:
        assert last <= SAMPLE_ON.year
        assert not kind.startswith("loss")
        assert kind != "marriage"
        for year in range(first, last + 1):
            event = LifeEvent(kind, dt.date(year, 1, 1), precision="year")
            alone = Fit(reading.fit.sweep, -1800, 1799, [event])
            assert alone.at(favoured.middle).score - alone.at(against.middle).score >= gap > 5


def test_the_gulika_test_agrees_in_the_three_trines():
    """With every graha at 1° Aries, both lords are in Aries and in its navamsa."""
    places = dict.fromkeys((graha.id for graha in Graha), 1)
    amsa = int(gulika(chart_with(places)).longitude * 9 // 30)
    charts = {sign: chart_with(places | {"Lagna": 30 * sign + 5}) for sign in Sign}
    agreeing = {sign for sign, chart in charts.items() if checks.gulika_check(chart).agrees}
    assert agreeing == {sign for sign in Sign if sign % 4 in (0, amsa % 4)}


def test_the_checks_change_where_a_scan_finds_them_to_across_a_sunrise(rulebook):
    sweep = Sweep(replace(SAMPLE, time=dt.time(6, 5)), rulebook, SAMPLE_ON)
    for name, stretches in checks.checked(sweep, -400, 400).items():
        assert len(stretches) > 1
        for first, last, check in stretches:
            seconds = (*range(first, last, 7), last)
            assert {checks.CHECKS[name](sweep.chart(second)) for second in seconds} == {check}


def test_a_time_that_is_used_reaches_over_every_interval_that_is_close(rulebook):
    one = rectify(
        SAMPLE,
        rulebook.amended({"rectification": {"leaders": {"close_within": 40}}}),
        SAMPLE_ON,
        [MARRIAGE],
    )
    second = one.second_for(one.leader)
    reach = one.birth_at(second).uncertainty_minutes * 60
    assert second - reach <= one.close[0].first < one.close[-1].last <= second + reach
    assert "cannot tell the best interval from" in summary(one)["close"]
    assert summary(one)["without"] == "It rests on that one event alone."


def test_no_time_is_the_whole_day_with_progress(rulebook):
    told = []
    day = rectify(UNTIMED, rulebook, SAMPLE_ON, [MARRIAGE], 5, progress=lambda *at: told.append(at))
    assert day.times(day.candidates[0]).startswith("00:00:00")
    assert day.times(day.candidates[-1]).endswith("23:59:59")
    assert (day.recorded, told[0], told[-1]) == (None, (0, 1000), (900, 1000))


@pytest.mark.parametrize("date", [SAMPLE.date, SAMPLE_ON])
@pytest.mark.parametrize("precision", ["day", "year"])
def test_events_at_the_ends_of_a_life_and_a_window_of_one_interval(rulebook, date, precision):
    event = LifeEvent(
        "move", date if precision == "day" else dt.date(date.year, 1, 1), "", precision
    )
    result = rectify(SAMPLE, rulebook, date, [event], 1 / 30).as_json()
    assert "cannot choose a time" in result["says"]["leader"]
    assert result["ask_next"] == []


@pytest.mark.parametrize(
    ("events", "code", "words"),
    [
        ([], "NO_EVENTS", "Give at least one"),
        ([LifeEvent("move", dt.date(1990, 6, 14))], "NO_EVENTS", "before the birth"),
        ([LifeEvent("loss_of_mother", dt.date(2030, 1, 1))], "NO_EVENTS", "after the as-of date"),
        ([LifeEvent("other", dt.date(2015, 1, 1))], "NO_EVENTS", "no rule of timing"),
        (
            [LifeEvent("move", dt.date(2000, 1, 1) + dt.timedelta(n)) for n in range(101)],
            "TOO_MANY_EVENTS",
            "at most 100",
        ),
    ],
)
def test_events_that_cannot_be_scored_get_a_sentence(rulebook, events, code, words):
    with pytest.raises(HoralensError, match=words) as caught:
        rectify(SAMPLE, rulebook, SAMPLE_ON, events)
    assert caught.value.code == code
