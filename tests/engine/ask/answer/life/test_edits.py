"""A rulebook that loads gives answers, however its weights and topics were edited."""

import random

import pytest

from horalens.engine.core.errors import RulebookError
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.life.asking import events, life, year
from tests.support import SAMPLE

TOPIC = "career.promotion"
QUERIES = [
    *(life(f"{TOPIC}.when", aspect=aspect) for aspect in ("whether", "when", "what", "why", "how")),
    *(life(f"{TOPIC}.when", follow_up=f) for f in ("after", "sooner", "certainty", "remedy")),
    life(f"{TOPIC}.whether", periods=year(2028), person="mother"),
    life(f"{TOPIC}.why", periods=year(2021)),
    life("wealth.debt.whether"),
    life("remedies.gemstone.what"),
]
STYLES = {
    "houses": [[], [8], [12, 6]],
    "nature": ["feared", "neutral"],
    "vargas": [["D1"], ["D2"], ["D60"]],
    "ages": [[0, 0], [90, 10**9], [10**9, 0]],
    "relief": [[]],
    "asks": [[], ["-promotion"]],
    "voice": ["witness", "risk", "care"],
    "describe": ["deity", "partner", "remedies.gems"],
    "described_by": [[], ["karakamsha", "upapada", "varga_lord"]],
    "link": [[1], [1, 1]],
    "otherwise": ["a {brace}"],
    "fear": ["{0}"],
    "watch": [[6]],
    "kind": ["remedy", "life_course", "eclipse"],
    "derives": [TOPIC, "health.mother"],
    "whom": ["parents", "child"],
    "older": [TOPIC],
    "after": [{"marriage": {"topic": "marriage.second_marriage"}}],
    "years": [1, 10**6],
    "advice": [False],
    "trouble": [10, 1],
}


def edit(chance, rulebook):
    """Extreme values for some weights, and odd ones for some keys of a topic."""
    weights = {}
    for name in ("condition", "house", "lean", "claims", "timing"):
        for key, value in getattr(rulebook.answers, name):
            if key != "population" and chance.random() < 0.12:
                odd = {float: [0, 1, -100, 100], int: [0, 1, 10**9], tuple: [[]]}.get(type(value))
                weights.setdefault(name, {}).update({key: chance.choice(odd)} if odd else {})
    style = {key: chance.choice(STYLES[key]) for key in chance.sample(sorted(STYLES), 4)}
    weights.setdefault("claims", {})["population"] = 2
    return {"answers": weights, "topics": {"topics": {TOPIC: style}}}


def test_no_edit_that_loads_breaks_an_answer(rulebook):
    loaded = 0
    for seed in range(25):
        try:
            edited = rulebook.amended(edit(random.Random(seed), rulebook))
        except RulebookError:
            continue
        loaded, chart = loaded + 1, Chart(SAMPLE, edited)
        for query in QUERIES:
            result = ask(query, chart=chart, life_events=events(marriage=2015)[: seed % 2])
            assert result.readings[0].parts["claim"], (seed, query)
    assert loaded > 3


def test_a_principle_cannot_be_removed(rulebook):
    with pytest.raises(RulebookError, match="is needed"):
        rulebook.amended({"answers": {"principles": {"lord": None}}})


def test_a_topic_with_no_fine_matters_asks_about_its_general_ones(rulebook):
    edited = rulebook.amended({"topics": {"topics": {TOPIC: {"asks": None}}}})
    assert edited.topics.style_of(TOPIC).asks == ("career_success", "authority", "employment")
