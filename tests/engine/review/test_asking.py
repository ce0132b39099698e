from itertools import islice

import pytest

from horalens.app.present.review import present_review
from horalens.app.present.review_markdown import markdown
from horalens.engine.ask.retrieval import evaluation, passages
from horalens.engine.ask.routing import evaluation as routing_evaluation
from horalens.engine.core.messages import ENGLISH
from horalens.engine.review.populations import Seeded
from horalens.engine.review.reading import read_review
from horalens.engine.review.review import run_review
from horalens.engine.rules import questions
from horalens.engine.rules.routing import Taxonomy, load_taxonomy
from horalens.engine.rules.rulebook import corpus_of, taxonomy_of
from tests.support import SAMPLE_ON


@pytest.fixture(autouse=True)
def lexical(monkeypatch, tmp_path):
    monkeypatch.setenv("HORALENS_OFFLINE", "1")
    monkeypatch.setenv("HORALENS_CACHE", str(tmp_path))


def reviewed(rulebook, changes):
    reading = read_review(run_review(rulebook, rulebook.amended(changes), Seeded(5, 1), SAMPLE_ON))
    return reading.as_json(), markdown(present_review(reading), ENGLISH)


def test_removing_the_rule_that_answers_a_query_shows_in_retrieval(rulebook, monkeypatch):
    key, rule = next(iter(corpus_of(rulebook).rules.items()))
    small = evaluation.golden_set().model_copy(
        update={"queries": {"held_out": {rule.statement: (key,)}}}
    )
    monkeypatch.setattr(evaluation, "golden_set", lambda: small)
    # Two indexes are built, and a few rules make the point as well as thousands.
    monkeypatch.setattr(
        passages, "all_rules", lambda book: dict(islice(corpus_of(book).rules.items(), 40))
    )
    result, text_shown = reviewed(rulebook, {"corpus": {"rules": {key: None}}})
    hit = result["retrieval"]["figures"][0]
    assert (hit["before"], hit["after"], hit["now_wrong"]) == (1, 0, [rule.statement])
    assert result["routing"] is None
    assert "lexical only" in text_shown


@pytest.fixture
def two_domains(monkeypatch):
    """A small taxonomy, which trains in a moment."""
    whole, kept = load_taxonomy(), ("travel.", "property.")
    small = Taxonomy(
        {key: topic for key, topic in whole.topics.items() if key.startswith(kept)},
        tuple(each for each in whole.questions[::4] if each.agent.startswith(kept)),
    )
    changed = questions.changed_taxonomy
    monkeypatch.setattr(questions, "load_taxonomy", lambda: small)
    monkeypatch.setattr(questions, "changed_taxonomy", lambda _, own: changed(small.topics, own))
    taxonomy_of.cache_clear()
    yield
    taxonomy_of.cache_clear()


@pytest.mark.usefixtures("two_domains")
def test_teaching_a_word_shows_in_routing_and_a_copied_question_is_named(rulebook, monkeypatch):
    agent, text = "travel.settle_abroad.when", "When will I buy a house in Zorblandia?"
    case = routing_evaluation.Case(
        text=text, kind="single", lang="en", domains=("travel",), agents=(agent,)
    )
    monkeypatch.setattr(routing_evaluation, "read_cases", lambda _path: [case])
    taught = [text, *(f"{text} {number}" for number in range(30))]
    result, text_shown = reviewed(rulebook, {"questions": {agent: {"add": {"en": taught}}}})
    first = result["routing"]["figures"][0]
    assert (first["before"], first["after"], first["now_right"]) == (0, 1, [text])
    assert (result["changed"], result["retrieval"], len(result["rule_changes"])) == (0, None, 31)
    assert "flatters" in text_shown
