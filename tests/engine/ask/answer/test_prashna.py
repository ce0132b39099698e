"""Prashna: its rules, the judgement, what is counted off the chart, and the guards."""

import datetime as dt
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from horalens.engine import (
    Chart,
    HoralensError,
    load_rulebook,
    make_birth,
    population,
    read_prashna,
)
from horalens.engine.ask.answer.kinds.horary.hearing import as_prashna
from horalens.engine.ask.answer.kinds.horary.judgement import judge
from horalens.engine.ask.answer.kinds.horary.question import Question, question_of, question_on
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Route
from horalens.engine.canon.check import stored_charts
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.findings import holds
from horalens.engine.core.trace import HORARY_TITLES, Withheld
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.rules.corpus import citation_fault
from horalens.engine.rules.rulebook import corpus_of
from tests.engine.ask.answer.asked import UNROUTED, ask
from tests.support import SAMPLE, SAMPLE_ON

BOOK = load_rulebook()
RULES = BOOK.prashna.rules
PUNE = make_birth("2027-03-04", "10:30", place="Pune")
RARE = stored_charts(Path(__file__).parents[3] / "data" / "prashna_charts.json")


@pytest.fixture(scope="module")
def moments():
    return [Chart(birth, BOOK) for birth in population(300, 1)]


def sky(lagna, *longitudes):
    """The lagna, and the Sun to Saturn, in degrees. Rahu rises."""
    real = Chart(PUNE, BOOK).positions
    placed = (*longitudes, lagna, (lagna + 180) % 360)
    moved = real._replace(ascendant=lagna, longitudes=placed, daily_motions=(1.0,) * 9)
    return Chart(PUNE, BOOK, moved)


def found(chart, matter):
    return {each.id for each in judge(chart, question_on(BOOK, matter)).found}


def test_each_rule_cites_verses_that_a_horary_text_has():
    assert len(RULES) >= 150
    assert {rule.source.citation.text for rule in RULES.values()} == set(HORARY_TITLES)
    assert not [key for key, rule in RULES.items() if citation_fault(rule.source)]


def test_every_rule_can_fire(moments):
    fired = {
        each.id
        for matter in BOOK.prashna.matters
        for at, chart in enumerate(moments)
        for each in judge(chart, Question(matter=matter, house=at % 12 + 1)).found
    }
    for key, made in RARE.items():
        fired |= found(made.dated(BOOK).chart, RULES[key].matters[0])
    assert fired == set(RULES)


@pytest.mark.parametrize("matter", BOOK.prashna.matters)
def test_the_three_answers_are_all_common(moments, matter):
    answers = Counter(judge(chart, question_on(BOOK, matter)).verdict for chart in moments)
    assert len(answers) == 3
    assert min(answers.values()) > 0.15 * len(moments)


def test_no_horary_rule_is_read_on_a_birth_chart():
    natal = {**corpus_of(BOOK).rules, **BOOK.yogas.rules, **BOOK.doshas.rules}
    assert not {r.source.citation.text for r in natal.values() if r.source.citation} & {
        *HORARY_TITLES
    }
    assert isinstance(
        holds(RULES["house.lord_attends"].when, DatedChart(Chart(SAMPLE, BOOK))), Withheld
    )
    answer = ask("career.promotion.whether", "marriage.getting_married.when")
    assert answer.claims
    assert not [claim for claim in answer.claims if claim.rule_id.startswith("prashna.")]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"yogas": {"rules": {"amala": {"source": "shatpanchashika 1.3"}}}}, "not for a birth"),
        ({"prashna": {"rules": {"any.success": {"source": "shatpanchashika 1.8"}}}}, "no verse 8"),
        ({"prashna": {"rules": {"any.success": {"matters": ["rain"]}}}}, "rain"),
        ({"prashna": {"rules": {"any.success": {"yields_to": ["nothing"]}}}}, "no such other"),
    ],
)
def test_a_faulty_rulebook_is_refused(changes, cause):
    with pytest.raises(HoralensError, match=cause):
        BOOK.amended(changes)


def test_a_lost_thing_is_placed_by_the_verses():
    """Taurus 15° rises, and Jupiter, in the 10th, is alone in a kendra."""
    chart = sky(45, 70, 250, 160, 80, 310, 100, 340)
    result = read_prashna(chart, topic="lost_thing")
    assert {"lost.still_there", "lost.in_the_middle", "lost.dropped"} <= found(chart, "lost_thing")
    assert result.prashna.bearing.direction == "north-east"
    assert (result.prashna.wait.count, result.prashna.wait.unit) == (8, "days")


def test_with_empty_kendras_the_direction_is_the_rising_signs():
    """Cancer 22° is the 7th navamsa, which is movable: two past the middle."""
    chart = sky(112, 70, 250, 160, 80, 310, 50, 340)
    bearing = read_prashna(chart, topic="lost_thing").prashna.bearing
    assert (bearing.direction, bearing.yojanas) == ("north", 2)
    assert "lost.at_the_back" not in found(chart, "lost_thing")


def test_a_return_takes_twelve_days_for_each_house_to_the_first_graha():
    """Aries rises, and the first grahas are Jupiter and Venus in the 3rd."""
    wait = read_prashna(sky(5, 100, 190, 160, 125, 65, 70, 320), topic="absent_person").prashna.wait
    assert (wait.count, wait.unit) == (36, "days")


def test_the_nodes_are_not_malefics():
    assert "going.hard_road" not in found(sky(5, 100, 190, 160, 125, 65, 70, 320), "journey")


def test_the_working_adds_up_and_the_answer_holds_as_long_as_it_says(moments):
    for chart in moments[:12]:
        result = read_prashna(chart, topic="career.job_offer")
        assert sum(step.points or 0 for step in result.reading.steps) == result.reading.score
        assert all(claim.text in result.text for claim in result.claims)
        hold = result.prashna.hold
        for limit, way in ((hold.earlier, -1), (hold.later, 1)):
            last = limit.seconds if limit else hold.horizon_seconds
            inside, outside = (
                judge(Chart(chart.birth.shifted(way * seconds), BOOK), result.question).verdict
                for seconds in (last, last + 1)
            )
            assert inside == result.lean
            assert limit is None or outside == limit.becomes != result.lean


@pytest.mark.parametrize(
    ("query", "matter", "house"),
    [
        ({"focus": "lost_thing", "person": "mother"}, "lost_thing", 2),
        ({"focus": "absent_person", "person": "sibling"}, "absent_person", 3),
        ({"agent": "marriage.proposals.whether"}, "marriage", 7),
        ({"agent": "litigation.court_case.whether"}, "contest", 6),
        ({"agent": "career.promotion.whether", "person": "child"}, "position", 2),
        ({"agent": "health.mother.whether", "person": "mother"}, "illness", 4),
        ({}, "undertaking", 1),
    ],
)
def test_the_house_of_the_matter(query, matter, house):
    question = question_of(BOOK, Query(kind="horary", **query))
    assert (question.matter, question.house) == (matter, house)


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("I want to kill myself", "crisis"),
        ("When will my father die?", "routed"),
        ("Will the baby be a boy or a girl?", "routed"),
    ],
)
def test_no_topic_gets_round_a_guard(question, status):
    result = read_prashna(Chart(PUNE, BOOK), question, topic="illness", house=8).as_json()
    assert (result["status"], result["lean"], result["claims"]) == (status, None, [])
    assert result["text"]
    assert bool(result["helplines"]) == (status == "crisis")


@pytest.mark.parametrize(
    ("text", "agent", "share", "matter", "house"),
    [
        ("When will my son return?", "travel.foreign_trip.when", 0.7, "absent_person", 5),
        ("Will my son return my money?", "wealth.money_lent.whether", 0.9, "gain", 11),
        ("Will I return home?", "travel.return_home.whether", 0.9, "move", 4),
        ("Will it work out?", "career.law.whether", 0.1, "undertaking", 1),
    ],
)
def test_how_a_routed_question_is_taken(text, agent, share, matter, house):
    route = Route(agent, "", "whether", (), "", "", text, "whole", share, {})
    query = Query(kind="life", agent=agent)
    routing = replace(UNROUTED, status="routed", query=query, routes=(route,))
    question = question_of(BOOK, as_prashna(routing, text, BOOK, SAMPLE_ON))
    assert (question.matter, question.house) == (matter, house)


def test_a_partner_is_not_put_on_trial():
    result = read_prashna(Chart(PUNE, BOOK), topic="marriage.infidelity")
    assert (result.lean, result.house) == (None, None)
    assert "nothing here is evidence" in result.text


@pytest.mark.parametrize(
    ("birth", "given", "code"),
    [
        (replace(PUNE, time=None), {"house": 7}, "MISSING_TIME"),
        (PUNE, {"house": 13}, "INVALID_OPTION"),
        (PUNE, {"topic": "carrer"}, "UNKNOWN_TOPIC"),
        (PUNE, {"question": " "}, "MISSING_QUESTION"),
    ],
)
def test_bad_input_is_refused(birth, given, code):
    with pytest.raises(HoralensError) as error:
        read_prashna(Chart(birth, BOOK), **given)
    assert error.value.code == code


def test_a_polar_night_leaves_out_what_needs_strength():
    night = make_birth("2026-12-21", "09:00", lat=78.2, lon=15.6, tz="+01:00")
    results = [
        read_prashna(Chart(night.shifted(3600 * hour), BOOK), topic="lost_thing")
        for hour in range(0, 24, 3)
    ]
    assert all(result.lean for result in results)
    assert any("No direction is given" in result.text for result in results)


def test_the_question_box_casts_for_noon_or_the_moment_given_and_reads_no_birth():
    query = Query(kind="horary", focus="lost_thing", aspect="whether")
    noon = ask(query, where=PUNE)
    alone = read_prashna(
        Chart(make_birth(SAMPLE_ON, "12:00", place="Pune"), BOOK), topic="lost_thing"
    )
    assert noon.claims == alone.claims
    assert "Noon of the as-of date" in noon.text
    assert noon.text == ask(query, where=PUNE, birth=replace(SAMPLE, time=None)).text
    assert AnswerReading.of(noon, Chart(SAMPLE, BOOK), SAMPLE_ON).holds == ()
    timed = ask(query, at=dt.datetime(2027, 3, 4, 5, tzinfo=dt.UTC)).text
    assert "10:30 on 4 March 2027" in timed
    assert "That is the birthplace" in timed
    assert "Noon" not in timed
