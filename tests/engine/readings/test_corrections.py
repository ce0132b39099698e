"""Whatever a question is corrected to, it gets an answer of that kind."""

import datetime as dt
from itertools import product
from typing import get_args

import pytest

from horalens.engine.ask.query.correction import Correction, focuses
from horalens.engine.ask.routing.router import load_router
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.readings.answers.asking import answer
from horalens.engine.readings.answers.conversation import route_turn
from horalens.engine.readings.answers.understood import FOCUS_LABELS
from horalens.engine.rules.schema.questions import Kind, Person, System
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, SAMPLE_ON

READINGS = [
    (kind, system, focus)
    for kind, system in product(get_args(Kind), get_args(System))
    for focus in focuses(kind, system) or [None]
]


def corrected(rulebook, question, **changes):
    correction = Correction(**changes)
    routing = route_turn(load_router(), question, SAMPLE_ON, rulebook, correction=correction)
    chart = Chart(SAMPLE, rulebook)
    return AnswerReading.of(answer(routing, chart, SAMPLE_ON), chart, SAMPLE_ON)


def test_every_reading_has_its_words():
    assert {focus for *_, focus in READINGS} - {None} == set(FOCUS_LABELS)


@pytest.mark.parametrize("question", ["When will I get a promotion?", "Explain my D10"])
def test_any_kind_can_be_chosen(rulebook, question):
    for kind, system, focus in READINGS:
        result = corrected(rulebook, question, kind=kind, system=system, focus=focus)
        query = result.routing.query
        assert (query.kind, query.system, query.focus) == (kind, system, focus)
        assert result.paragraphs[0], result.understood


@pytest.mark.parametrize("person", get_args(Person))
def test_the_person_and_the_period_can_be_chosen(rulebook, person):
    year = (dt.date(2029, 1, 1), dt.date(2029, 12, 31))
    result = corrected(rulebook, "Will my wife get a job?", person=person, periods=(year,))
    assert result.as_json()["understood"]["person"] == person
    assert "2029" in result.paragraphs[0]


@pytest.mark.parametrize("question", ["I want to end my life", "When will I die?"])
def test_no_correction_gets_round_a_guard(rulebook, question):
    result = corrected(rulebook, question, kind="life", agent="health.general.when")
    assert not result.claims
    assert not any(reading.windows for reading in result.readings)
