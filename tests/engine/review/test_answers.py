"""A review shows which of the question box's answers an edit changes."""

import pytest

from horalens import engine
from horalens.engine.core.errors import InputError
from horalens.engine.review.examples import run_examples
from horalens.engine.review.populations import Seeded
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE_ON

BIRTHS = Seeded(12, seed=3)


def reviewed(rulebook, changes, **options):
    candidate = rulebook.amended(changes)
    review = engine.run_review(rulebook, candidate, BIRTHS, SAMPLE_ON, asking=False, **options)
    return review, engine.review_json(review)


def test_an_edit_to_a_topic_changes_the_answers_that_the_box_gives(rulebook):
    review, result = reviewed(rulebook, {"topics": {"topics": {"wealth.savings": {"houses": [9]}}}})
    assert review.families["answers"].topics == ("wealth.savings",)
    assert not result["families"]["decision"]["read"]

    def given(birth, book):
        chart = engine.Chart(birth, book)
        whether, when = (ask(f"wealth.savings.{a}", chart=chart) for a in ("whether", "when"))
        return whether.readings[0].lean, [(w.start, w.end) for w in when.readings[0].windows[:1]]

    differing = [
        number
        for number, birth in enumerate(BIRTHS.births(0, BIRTHS.count), 1)
        if given(birth, rulebook) != given(birth, review.candidate)
    ]
    assert sorted(result["changed_births"]) == differing != []
    (first, *_) = engine.open_birth(review, differing[0]).as_json()["results"]
    assert first["item"].startswith("wealth.savings")
    assert first["trace_before"] != first["trace_after"]


def test_a_higher_bar_makes_no_verdict_kinder(rulebook):
    _, result = reviewed(rulebook, {"answers": {"lean": {"favourable_from": 0.5}}})
    crossings = result["families"]["answers"]["crossings"]
    assert {(each["before"], each["after"]) for each in crossings} == {("favourable", "mixed")}


def test_a_new_rule_is_read_on_the_topics_that_it_speaks_of(rulebook):
    effect = {
        "about": "career.status",
        "tone": "favourable",
        "says": "a rise",
        "for": ["promotion"],
    }
    rule = {
        "statement": "The Sun outside the dusthanas brings a rise.",
        "when": "not Sun in dusthana",
        "effects": [effect],
        "source": "our convention",
        "tier": "curated",
    }
    review, _ = reviewed(rulebook, {"corpus": {"rules": {"mine.rise": rule}}})
    assert "career.promotion" in review.families["answers"].topics
    assert not any(key.startswith("health.") for key in review.families["answers"].topics)


def test_an_edit_to_the_chart_reads_answers_only_on_request(rulebook):
    raman = {"profile": {"ayanamsa": "raman"}}
    assert "answers" in reviewed(rulebook, raman)[1]["not_compared"]
    assert reviewed(rulebook, raman, only=["answers"])[1]["families"]["answers"]["changed"]
    with pytest.raises(InputError, match="audit"):
        engine.run_audit(rulebook, BIRTHS, SAMPLE_ON, only=["answers"])


def test_an_example_can_expect_an_answer(rulebook):
    birth = {"date": "1990-06-15", "time": "10:30", "lat": 19.076, "lon": 72.8777}
    lean = ask("career.promotion.whether").readings[0].lean
    expect = {"answers.career.promotion": lean, "answers.career.promotion.window": "none"}
    case = {"birth": birth, "on": SAMPLE_ON, "expect": expect}
    checks = run_examples(rulebook.amended({"examples": {"a promotion": case}}))
    assert [check.passed for check in checks] == [True, False]
