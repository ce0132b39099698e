import datetime as dt
import random
from dataclasses import replace
from typing import get_args

import pytest

from horalens.engine.ask.query.correction import focuses
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.router import load_router
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.examples import examples_in, read_example
from horalens.engine.rules.schema.questions import Kind, Person

ON = dt.date(2026, 10, 5)
PROMOTION = "Will my wife get a promotion in 2027?"


@pytest.fixture(scope="module")
def router():
    return load_router()


@pytest.fixture(scope="module")
def route(router):
    def last_of(*texts):
        routing = None
        for text in texts:
            routing = router.route(text, ON, previous=routing and routing.query)
        return routing

    return last_of


@pytest.fixture(scope="module")
def examples(router):
    return [each for file in router.rules.examples for each in examples_in(file)]


def years(query):
    return [(period.start.year, period.end.year) for period in query.periods]


def test_marks_become_spans_of_the_plain_text():
    line = (
        "life career.promotion.when @spouse + chart:dasha | {move: We moved.} Up <soon>? || Dasha?"
    )
    found = read_example(line, "en")
    assert found.text == "We moved. Up soon? Dasha?"
    assert (found.told, found.times, found.cuts) == (((range(9), "move"),), (range(13, 17),), (19,))
    assert [(each.kind, each.aspect, each.person) for each in found.labels] == [
        ("life", "when", "spouse"),
        ("chart", None, None),
    ]


def test_every_example_has_labels_that_exist(router, examples):
    for each in examples:
        assert len(each.labels) == len(each.cuts) + 1, each.text
        assert {told.event for told in each.told} <= {None, *get_args(EventKind)}, each.text
        for label in each.labels:
            system = "bazi" if label.is_bazi else "vedic"
            assert label.kind in (None, "off", "lacking", *get_args(Kind)), each.text
            assert label.focus in (None, *focuses(label.kind, system)), each.text
            assert label.agent is None or label.agent in router.taxonomy.agents, each.text
            assert label.person in (None, *get_args(Person)), each.text


@pytest.mark.parametrize(
    ("text", "system", "kind", "focus", "has_route"),
    [
        ("What is my useful god?", "bazi", "chart", "elements", False),
        ("How is my 2027 by BaZi?", "bazi", "annual", "year", True),
        ("What if I was born 7 minutes later?", "vedic", "birth_time", "shift", False),
        ("Is my chart compatible with someone born in Rohini 2?", "vedic", "match", None, True),
        ("What does Phaladeepika say about Jupiter in the 5th?", "vedic", "lookup", "text", False),
        ("What is Gajakesari yoga and do I have it?", "vedic", "chart", "yoga", True),
        ("Should I buy or rent?", "vedic", "compare", "options", True),
        ("Best day for a caesarean next week", "vedic", "muhurta", "medical", True),
    ],
)  # fmt: skip
def test_a_question_gets_its_kind(route, text, system, kind, focus, has_route):
    routing = route(text)
    query = routing.query
    assert (query.system, query.kind, query.focus, query.also) == (system, kind, focus, ())
    assert bool(routing.routes) == has_route


def test_a_weekday_beside_a_month_is_no_date_of_its_own(route):
    query = route("Give me a muhurta for the house-warming in May 2027, on a Sunday").query
    assert [(each.start.month, each.end.day) for each in query.periods] == [(5, 31)]
    assert (query.kind, query.weekdays) == ("muhurta", (6,))


def test_background_is_told_from_the_question(route):
    query = route("I lost my job in August 2022. Will I buy a flat in 2028?").query
    assert (query.agent, years(query)) == ("property.own_home.whether", [(2028, 2028)])
    assert [told.event for told in query.stated] == [
        LifeEvent("job_loss", dt.date(2022, 8, 1), "", "month")
    ]


@pytest.mark.parametrize(
    ("text", "sort", "aspect", "person", "span"),
    [
        ("And when?", "amend", "when", "spouse", (2027, 2027)),
        ("Why?", "amend", "why", "spouse", (2027, 2027)),
        ("and 2029?", "amend", "whether", "spouse", (2029, 2029)),
        ("what about my brother", "amend", "whether", "sibling", (2027, 2027)),
        ("uske baad?", "after", "whether", "spouse", (2028, 2037)),
        ("Is that certain?", "certainty", "whether", "spouse", (2027, 2027)),
        ("Iska koi upay hai?", "remedy", "whether", "spouse", (2027, 2027)),
        ("What can I do?", "remedy", "whether", "spouse", (2027, 2027)),
        ("Tell me more.", "more", "whether", "spouse", (2027, 2027)),
    ],
)
def test_a_follow_up_keeps_what_it_does_not_change(route, text, sort, aspect, person, span):
    query = route(PROMOTION, text).query
    assert (query.follow_up, query.person, years(query)) == (sort, person, [span])
    assert query.agent == f"career.promotion.{aspect}"


def test_a_follow_up_turns_to_another_graha(route):
    query = route("What does Mars do in my chart?", "and Venus?").query
    assert (query.focus, query.named.grahas) == ("graha", (Graha.VENUS,))


def test_a_whole_question_is_no_follow_up(route):
    query = route(PROMOTION, "When will I buy a house?").query
    assert (query.follow_up, query.person, query.periods) == (None, "self", ())


@pytest.mark.parametrize("text", ["And when?", "and 2029?", "uske baad?"])
def test_a_follow_up_dates_nothing_that_a_guard_refused(route, text):
    routing = route("When will my father die?", text)
    assert (routing.guards, routing.period, routing.query.aspect) == (("mortality",), None, "how")


@pytest.mark.parametrize(
    ("text", "name"),
    [("what does tarot say about my love life", "tarot"), ("मेरी हस्तरेखा देखिए", "हस्तरेखा")],
)
def test_a_lacking_method_is_named(route, text, name):
    routing = route(text)
    assert (routing.status, routing.query) == ("out_of_scope", None)
    assert name in routing.reply


def test_a_corrected_query_gets_its_routes_but_passes_no_guard(router, route):
    query = router.query_for("timing.saturn_dasha.what")
    assert (query.kind, query.focus, query.named.grahas) == ("chart", "dasha", (Graha.SATURN,))
    corrected = router.with_query(route("why is mars red"), query)
    assert (corrected.status, corrected.reply) == ("routed", None)
    assert [found.agent for found in corrected.routes] == [query.agent]
    assert router.with_query(corrected, Query(kind="lookup", focus="term")).routes == ()
    guarded = route("When will I die?")
    assert router.with_query(guarded, replace(query, agent="health.general.when")) == guarded


def test_any_jumble_of_questions_is_parsed_soundly(router, examples):
    draw, previous = random.Random(0), None
    for _ in range(150):
        words = [word for each in draw.sample(examples, 2) for word in each.text.split()]
        text = " ".join(draw.sample(words, draw.randint(1, min(len(words), 12))))
        routing = router.route(text, ON, previous=previous)
        assert bool(routing.query) == (routing.status == "routed"), text
        assert routing.query or routing.reply, text
        for query in (*(routing.query.parts if routing.query else ()), *routing.alternatives):
            assert query.focus in (focuses(query.kind, query.system) or (None,)), text
            assert query.agent in router.taxonomy.agents or query.kind != "life", text
            assert all(period.start <= period.end for period in query.periods), text
        previous = routing.query
