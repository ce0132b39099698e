"""Definitions and quotations come from the rulebook and the corpus, and need no birth."""

import pytest

from horalens.engine.ask.query.query import Named, Premise, Query
from horalens.engine.core.zodiac import (
    GRAHAS,
    JUPITER,
    MERCURY,
    NAKSHATRAS,
    SATURN,
    SIGNS,
    SUN,
    VENUS,
    Nakshatra,
)
from horalens.engine.language.lexicon import listed_phrases
from horalens.engine.readings.answers.lookup.reader import read_lookup
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.rulebook import corpus_of
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE_ON, UNTIMED

FIELDS = {
    "term": "terms", "bazi": "terms", "dasha_system": "terms", "dasha_level": "terms",
    "element": "terms", "stem": "terms", "animal": "terms", "graha": "grahas", "stone": "stones",
    "sign": "signs", "star": "stars", "house": "houses", "lord": "lords", "varga": "vargas",
    "karaka": "karakas", "state": "states", "family": "families", "yoga": "yogas", "text": "texts",
}  # fmt: skip


def read(focus, rulebook=None, premises=(), agent=None, **named):
    query = Query(kind="lookup", focus=focus, named=Named(**named), premises=premises, agent=agent)
    return read_lookup(query, rulebook or load_rulebook(), SAMPLE_ON)


def text_of(reading):
    return " ".join(sentence for part in reading.parts.values() for sentence in part)


def test_every_word_of_the_lexicon_is_defined():
    meant = {(phrase.value.kind, phrase.value.value) for phrase in listed_phrases()}
    undefined = []
    for kind, value in meant:
        if kind in FIELDS:
            name = f"{kind}.{value}" if kind in ("element", "stem", "animal") else value
            if not read("term", **{FIELDS[kind]: (name,)}).claims:
                undefined.append((kind, value))
    assert not undefined
    others = {value for kind, value in meant if kind == "other_text"}
    assert others == load_rulebook().glossary.other_texts.keys()


def test_a_definition_follows_the_rulebook():
    asked = {"states": ("combust",), "grahas": (VENUS,)}
    assert text_of(read("term", **asked)).startswith("Venus is combust within 10°")
    orbs = {"grahas": {"combustion": {"orbs": {"Venus": {"direct": 9}}}}}
    assert "within 9°" in text_of(read("term", load_rulebook().amended(orbs), **asked))
    star = text_of(read("term", stars=(Nakshatra.ASHLESHA,)))
    assert "ruled by Mercury, and runs from Cancer 16°40′" in star


def test_a_chart_adds_only_what_its_time_settles():
    query = Query(kind="lookup", focus="term", named=Named(terms=("lagna",)))
    assert "Your lagna is Cancer" in ask(query).text
    assert "Your lagna" not in ask(query, birth=UNTIMED).text


def test_a_named_text_is_quoted_and_the_placement_is_checked():
    named = Named(texts=("phaladeepika",), grahas=(JUPITER,), houses=(5,))
    answer = ask(Query(kind="lookup", focus="text", named=named))
    assert answer.text.startswith("Phaladeepika 8.15 says: Jupiter in the 5th")
    assert {claim.source.citation.text for claim in answer.claims} == {"phaladeepika"}
    assert "not your own placement: in your chart Jupiter is in Gemini" in answer.text


def test_a_lord_is_not_taken_for_its_reverse():
    premise = Premise(about="graha", lord_of=4, house=10)
    first = read("text", premises=(premise,)).claims[0]
    assert corpus_of(load_rulebook()).rules[first.rule_id].when.text == "lord(4) in 10"


@pytest.mark.parametrize("graha", GRAHAS)
def test_no_other_setting_and_nothing_that_is_never_said(graha):
    rulebook = load_rulebook()
    rules = {**corpus_of(rulebook).rules, **rulebook.yogas.rules, **rulebook.doshas.rules}
    asked = [{"houses": (house,)} for house in range(1, 13)] + [{"signs": (s,)} for s in SIGNS]
    for named in asked:
        for claim in read("text", grahas=(graha,), **named).claims:
            rule = rules[claim.rule_id]
            assert not any(word in rule.when.text for word in ("dasha", "transit", "D9("))
            if unsaid := [effect.says for effect in rule.effects if effect.never]:
                assert rule.statement not in claim.text
                assert not any(says in claim.statement.split("; ") for says in unsaid)


def test_pairs_stars_dashas_transits_and_topics():
    def sources(**named):
        return [str(claim.source) for claim in read("text", **named).claims]

    assert sources(grahas=(SUN, MERCURY), texts=("brihat_jataka",)) == ["Brihat Jataka 14.1"]
    assert all(sources(stars=(star,)) for star in NAKSHATRAS)
    assert sources(grahas=(SATURN, VENUS), terms=("antardasha",))[0].startswith("BPHS 57.")
    assert sources(grahas=(SATURN,), houses=(8,), terms=("transit",))[0].startswith(
        "Phaladeepika 26"
    )
    assert "BPHS 40.1" in sources(agent="career.government_job.what")


def test_it_says_what_it_lacks():
    asked = {"grahas": (SATURN,), "houses": (10,)}
    lacking = text_of(read("text", texts=("laghu_parashari",), **asked))
    assert lacking.startswith("Horalens has no rules from the Laghu Parashari")
    silent = text_of(read("text", texts=("muhurta_chintamani",), **asked))
    assert silent.startswith("Horalens has no rule from Muhurta Chintamani on Saturn in the 10th")
    assert "not in the glossary" in text_of(read("term"))


def test_a_yoga_is_defined_without_what_is_never_said():
    rulebook = load_rulebook()
    rules = rulebook.yogas.rules | rulebook.doshas.rules
    guarded = {key for key, rule in rules.items() if any(each.never for each in rule.effects)}
    assert guarded == rulebook.glossary.formed.keys()
    assert "scrupulous" not in text_of(read("term", yogas=("shasha",)))
