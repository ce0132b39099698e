import re
from collections import Counter

import pytest

from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.core.errors import RulebookError
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.routing import (
    Question,
    Taxonomy,
    load_taxonomy,
    read_questions,
)

SHARES = {
    "marriage": 130, "career": 120, "wealth": 110, "health": 100, "timing": 95, "education": 80,
    "progeny": 70, "spirituality": 60, "personality": 55, "property": 55, "travel": 45,
    "litigation": 45, "remedies": 35,
}  # fmt: skip


@pytest.fixture(scope="module")
def agents(rulebook):
    return load_agents(rulebook)


def dated(agents, key):
    return [r for r in agents[key].rules if summarise(agents.rules[r].when).needs_date]


def test_a_thousand_agents_in_the_domains_proportions(agents):
    counts = Counter(agent.domain for agent in agents.values())
    assert len(agents) >= 1000
    assert counts == pytest.approx(SHARES, rel=0.1)


def test_no_two_agents_are_alike(agents):
    shapes = {}
    for a in agents.values():
        shape = (a.aspect, *map(frozenset, (a.houses, a.karakas, a.vargas, a.rules)))
        shapes.setdefault(shape, []).append(a.id)
    assert [ids for ids in shapes.values() if len(ids) > 1] == []


def test_every_agent_is_whole_and_its_rules_exist(agents):
    for agent in agents.values():
        assert len(agent.rules) >= 10, agent.id
        assert agents.rules.keys() >= set(agent.rules) >= set(agent.yogas)
        assert set(agent.contract) == {"claim", "support", "strength", "timing", "caveat"}
        assert len(agent.questions) >= 10
        assert not re.match(r"(\w+) \1 ", agent.scope)


def test_every_named_yoga_resolves(agents):
    names = {name for topic in load_taxonomy().topics.values() for name in topic.yogas}
    assert [name for name in names if not agents.yogas_named(name)] == []
    assert agents.yogas_named("Gaja Kesari") == ["gajakesari"]
    assert len(agents.yogas_named("Pancha Mahapurusha")) == 5


def test_the_first_marriage_agent_is_the_classical_one(agents):
    agent = agents["marriage.getting_married.when"]
    assert (agent.houses[0], str(agent.karakas[0]), agent.vargas) == (7, "Venus", ("D1", "D9"))
    assert {"vimshottari", "yogini", "shadbala", "avastha"} <= set(agent.primitives)
    assert (agent.event, agent.once) == ("marriage", True)
    first = agents.rules[agent.rules[0]]
    assert "marriage.prospects" in [effect.about for effect in first.effects]


def test_when_takes_dated_rules_and_how_takes_remedies(agents):
    def domains(key):
        return {domain for rule in agents[key].rules for domain in agents.rules[rule].domains}

    assert dated(agents, "career.promotion.when")
    assert not dated(agents, "career.promotion.whether")
    assert "remedies" in domains("career.promotion.how") - domains("career.promotion.whether")


def test_a_topic_on_one_graha_gets_that_grahas_rules(agents):
    texts = [agents.rules[key].when.text for key in agents["timing.saturn_dasha.what"].rules]
    assert {name for t in texts for name in re.findall(r"\bdasha is ([A-Z]\w+)", t)} == {"Saturn"}
    transits = [agents.rules[key].when.text for key in agents["timing.jupiter_transit.what"].rules]
    assert all("Jupiter" in text and "transit(" in text for text in transits)


def test_a_rule_that_a_rulebook_removes_leaves_its_agents(rulebook):
    without = rulebook.amended({"yogas": {"rules": {"saraswati": None}}})
    assert any("saraswati" in a.rules for a in load_agents(rulebook).values())
    assert "saraswati" not in load_agents(without)["education.studies.what"].rules


def test_the_questions_are_many_distinct_and_in_three_languages():
    questions = load_taxonomy().questions
    shares = {k: n / len(questions) for k, n in Counter(q.language for q in questions).items()}
    assert len({words_of(question.text) for question in questions}) >= 14_000
    assert shares == pytest.approx({"en": 0.65, "hinglish": 0.25, "hi": 0.1}, abs=0.025)


def test_an_amended_taxonomy_has_a_hash_of_its_own():
    taxonomy = load_taxonomy()
    added = taxonomy.amended([Question("band 9 when", "en", "career.promotion.when")])
    assert added.hash != taxonomy.hash
    assert added.amended(remove=["band 9 when"]).hash == taxonomy.hash


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        ("promotoin.when: {en: soon}", "Did you mean 'career.promotion.when'"),
        ("promotion.when: {french: quand}", r"questions/extra.yaml, line 4.*french"),
    ],
)
def test_a_faulty_question_file_is_refused(tmp_path, questions, cause):
    (tmp_path / "questions").mkdir()
    text = f"format: 1\ndomain: career\nquestions:\n  {questions}\n"
    (tmp_path / "questions" / "extra.yaml").write_text(text)
    with pytest.raises(RulebookError, match=cause):
        Taxonomy(load_taxonomy().topics, read_questions(tmp_path / "questions"))
