from dataclasses import replace

import pytest

from horalens.engine.ask.query.query import Query
from horalens.engine.birth.population import population
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.readings.answer_holds import conclusion_holds, lagna_holds
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.support import POLAR, SAMPLE, SAMPLE_ON


def concluded(agent, birth, fact):
    """From a whole answer for that birth, which is not how the search reads it."""
    reading = ask(agent, birth=birth).readings[0]
    return (
        reading.lean if fact.endswith("lean") else [(w.start, w.end) for w in reading.windows[:1]]
    )


@pytest.mark.parametrize(
    ("agent", "birth", "facts"),
    [
        ("career.promotion.when", SAMPLE, None),
        ("property.vehicle.whether", POLAR, None),
        (
            "timing.year_ahead.what",
            replace(next(population(1, 2)), date=SAMPLE.date),
            ["answer.annual.year.lean"],
        ),
    ],
)
def test_the_answer_is_the_same_up_to_each_limit_and_differs_past_it(agent, birth, facts, rulebook):
    holds = conclusion_holds(ask(agent, birth=birth), Chart(birth, rulebook), SAMPLE_ON)
    facts = facts or [f"answer.{agent}.lean", f"answer.{agent}.window"]
    assert [hold.fact for hold in holds] == facts
    assert any(hold.earlier or hold.later for hold in holds)
    for hold in holds:
        stated = concluded(agent, birth, hold.fact)
        for way, limit in ((-1, hold.earlier), (1, hold.later)):
            seconds = limit.seconds if limit else hold.horizon_seconds
            for inside in (seconds // 2, seconds):
                assert concluded(agent, birth.shifted(way * inside), hold.fact) == stated
            if limit:
                assert concluded(agent, birth.shifted(way * (seconds + 1)), hold.fact) != stated


def test_a_change_inside_the_uncertainty_is_provisional(rulebook):
    birth = replace(SAMPLE, uncertainty_minutes=20)
    result = ask("career.promotion.when", birth=birth)
    window = conclusion_holds(result, Chart(birth, rulebook), SAMPLE_ON)[-1]
    assert window.provisional
    reading = AnswerReading.of(result, Chart(birth, rulebook), SAMPLE_ON)
    assert reading.is_provisional(result.readings[0], "window")
    assert reading.as_json()["holds"][-1] == window.as_json()
    assert window.says.endswith("It changes inside the birth's ±20 min.")


def test_with_no_birth_time_the_moons_sign_and_any_dasha_are_held(rulebook):
    chart = Chart(replace(SAMPLE, time=None), rulebook)
    result = ask("career.promotion.when", chart=chart)
    assert conclusion_holds(result, chart, SAMPLE_ON) == []
    assert [hold.fact for hold in lagna_holds(result, chart, SAMPLE_ON)] == ["D1.Moon"]
    dasha = ask(Query(kind="chart", focus="dasha"), chart=chart)
    assert lagna_holds(dasha, chart, SAMPLE_ON)[0].fact == "dasha.mahadasha"
