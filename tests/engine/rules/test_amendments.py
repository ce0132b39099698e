import subprocess
import sys

import pytest

from horalens.engine.core.errors import RulebookError
from horalens.engine.rules.corpus import load_corpus
from horalens.engine.rules.loading import rulebook_from_bytes
from horalens.engine.rules.rulebook import corpus_of, taxonomy_of

NEW_RULE = {
    "statement": "Mars rising is bold.",
    "when": "Mars in 1",
    "effects": [{"about": "personality.courage", "tone": "favourable", "says": "boldness"}],
    "source": "our convention",
    "tier": "experimental",
}
EXAMPLE = """extends: default
examples:
  The sample:
    birth: {date: 1990-06-15, time: 10:30, lat: 19.076, lon: 72.8777, tz: +05:30}
    on: 2026-10-05
    expect: {decision.career: YES}
"""


def with_rules(rulebook, rules):
    return rulebook.amended({"corpus": {"rules": rules}})


def test_corpus_rules_are_added_changed_and_removed_by_id(rulebook):
    shipped = load_corpus()
    first, second, *_ = shipped.rules
    amended = with_rules(rulebook, {first: {"when": "Sun in 3"}, second: None, "mine": NEW_RULE})
    rules = corpus_of(amended).rules
    assert rules[first].when.text == "Sun in 3"
    assert rules[first].statement == shipped.rules[first].statement
    assert set(rules) ^ set(shipped.rules) == {second, "mine"}
    assert amended.hash != rulebook.hash
    assert corpus_of(amended).hash != shipped.hash
    assert corpus_of(rulebook) is shipped
    assert second in shipped.rules


def test_amendments_pass_down_and_one_that_is_undone_leaves_no_mark(rulebook):
    first, rule = next(iter(load_corpus().rules.items()))
    amended = with_rules(rulebook, {first: {"when": "Sun in 3"}, "mine": NEW_RULE})
    assert "mine" in corpus_of(amended.amended({"profile": {"node": "true"}})).rules
    assert with_rules(amended, {first: {"when": rule.when.text}, "mine": None}) == rulebook


def test_no_rule_is_left_disagreeing_with_a_removed_one(rulebook):
    both = with_rules(rulebook, {"one": NEW_RULE, "two": NEW_RULE | {"disagrees": ["one"]}})
    target = next(iter(load_corpus().rules))
    amended = with_rules(both, {"one": {"disagrees": [target, "two"]}, target: None})
    assert corpus_of(amended).rules["one"].disagrees == ("two",)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"nowhere": None}, "no such rule"),
        ({"nowhere": {"when": "Sun in 1"}}, "no such rule"),
        ({"mine": NEW_RULE | {"when": "Mars on 1"}}, "corpus.rules.mine.when: At character"),
        ({"mine": NEW_RULE | {"source": "bphs 98.1"}}, "no chapter 98"),
        ({"mine": NEW_RULE | {"disagrees": ["nobody"]}}, "no such other rule"),
        ({"mangal": NEW_RULE}, "A yoga or dosha has this id"),
        ({"mine": 3}, "keys and values"),
    ],
)
def test_a_faulty_amendment_names_its_cause(rulebook, rules, cause):
    with pytest.raises(RulebookError, match=cause):
        with_rules(rulebook, rules)


def test_questions_are_added_and_removed_by_agent(rulebook):
    shipped = taxonomy_of(rulebook)
    text, language, agent = first = shipped.questions[0]
    change = {"add": {"hi": ["क्या  होगा?"]}, "remove": [text]}
    amended = rulebook.amended({"questions": {agent: change}})
    assert set(taxonomy_of(amended).questions) ^ set(shipped.questions) == {
        first,
        ("क्या होगा?", "hi", agent),
    }
    assert amended.hash != rulebook.hash
    undone = {"add": {language: text}, "remove": "क्या होगा?"}
    assert amended.amended({"questions": {agent: undone}}) == rulebook


@pytest.mark.parametrize(
    ("agent", "change", "cause"),
    [
        ("travel.setle_abroad.when", {}, "Did you mean 'travel.settle_abroad.when'"),
        ("travel.settle_abroad.when", {"remove": ["zzz"]}, "has no question 'zzz'"),
        ("travel.settle_abroad.when", {"add": {"en": [" "]}}, "from 1 to 500"),
        ("travel.settle_abroad.when", {"add": ["When?"]}, "add: It must hold keys and values"),
    ],
)
def test_a_faulty_question_names_its_cause(rulebook, agent, change, cause):
    with pytest.raises(RulebookError, match=cause):
        rulebook.amended({"questions": {agent: change}})


def test_examples_are_outside_the_hash_and_are_not_passed_down(rulebook):
    loaded = rulebook_from_bytes(EXAMPLE.encode(), "mine.yaml")
    assert loaded.hash == rulebook.hash
    assert loaded.examples["The sample"].expect == {"decision.career": "YES"}
    assert not rulebook_from_bytes(b"extends: gentle-houses", "mine.yaml").examples


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("expect", "expcet", "line 6: .*Did you mean 'expect'"),
        ("YES", "[YES]", "one word or number"),
        ("examples", "exampels", "Did you mean 'examples'"),
        ("on: 2026-10-05", "on: soon", "line 5: examples.The sample.on"),
    ],
)
def test_a_faulty_example_names_its_cause(old, new, cause):
    with pytest.raises(RulebookError, match=cause):
        rulebook_from_bytes(EXAMPLE.replace(old, new).encode(), "mine.yaml")


def test_an_ordinary_start_does_not_read_the_corpus_or_the_questions():
    script = (
        "from horalens.engine.rules import corpus, loading\n"
        "loading.load_rulebook('gentle-houses')\n"
        "assert corpus.load_corpus.cache_info().misses == 0\n"
        "import sys; assert 'horalens.engine.rules.routing' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
