from collections import Counter

from horalens.engine.core.domains import DOMAINS
from horalens.engine.rules.corpus import load_corpus


def test_the_corpus_has_1500_distinct_rules():
    rules = load_corpus().rules.values()
    assert len({rule.statement for rule in rules}) == len(rules)
    # Two texts that give one condition the same effects count once.
    readings = {(rule.when, frozenset((e.about, e.tone) for e in rule.effects)) for rule in rules}
    assert len(readings) >= 1500


def test_every_domain_has_40_rules():
    counts = Counter(domain for rule in load_corpus().rules.values() for domain in rule.domains)
    assert {domain: counts[domain] for domain in DOMAINS if counts[domain] < 40} == {}


def test_the_five_main_texts_are_drawn_on():
    citations = (rule.source.citation for rule in load_corpus().rules.values())
    cited = {citation.text for citation in citations if citation}
    assert cited >= {"bphs", "phaladeepika", "saravali", "brihat_jataka", "jaimini_sutras"}
