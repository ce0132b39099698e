"""What is searched, and what it is searched with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from horalens.engine.ask.retrieval.facts import Clauses, clauses_of
from horalens.engine.ask.retrieval.phrasing import facts_in
from horalens.engine.ask.retrieval.settings import settings, word_lists
from horalens.engine.ask.retrieval.spelling import (
    in_english,
    name_terms,
    possible_names,
    standard_words,
)
from horalens.engine.core.domains import MATTERS
from horalens.engine.language.tokeniser import tokenise
from horalens.engine.rules.rulebook import Rulebook, corpus_of
from horalens.engine.rules.schema.canon import CanonRule, Tier, as_written


@dataclass(frozen=True, slots=True)
class Passage:
    """A rule, or a piece of an added text. `work` is the book that it comes from."""

    id: str
    text: str
    source: str
    work: str
    tier: Tier
    rule: CanonRule | None = None
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Terms:
    """A passage as it is indexed. `english` is what the models read."""

    english: str
    words: tuple[str, ...]
    facts: frozenset[str]
    names: frozenset[str] = frozenset()
    clauses: Clauses = ()


@dataclass(frozen=True, slots=True)
class Query:
    english: str
    words: tuple[str, ...]
    related: tuple[str, ...]
    facts: frozenset[str]
    names: frozenset[str]


def all_rules(rulebook: Rulebook) -> dict[str, CanonRule]:
    """The corpus as a rulebook amends it, with its yogas and doshas."""
    return {**corpus_of(rulebook).rules, **rulebook.yogas.rules, **rulebook.doshas.rules}


def rule_passages(rules: Mapping[str, CanonRule]) -> list[Passage]:
    return [
        Passage(
            rule_id,
            rule.statement,
            rule.source.label,
            rule.source.citation.text if rule.source.citation else rule.source.written,
            rule.tier,
            rule,
        )
        for rule_id, rule in sorted(rules.items())
    ]


def terms_of(passage: Passage) -> Terms:
    rule = passage.rule
    if rule is None:
        parts = (passage.heading, *passage.text.split(". "))
        sentences = [standard_words(part) for part in parts]
        words = [word for sentence in sentences for word in sentence]
        facts = frozenset(fact for sentence in sentences for fact in facts_in(sentence))
        return Terms(" ".join(words), _telling(words), facts)
    name, statement = as_written(rule.name or ""), as_written(rule.statement)
    english = f"{name}. {statement}" if name else statement
    texts = [english]
    for effect in rule.effects:
        texts += [as_written(effect.says), f"{effect.about} {MATTERS[effect.about]}"]
    texts.append(rule.tone + " cancellation" * bool(rule.cancellations))
    words = [word for text in texts for word in _standard(text)]
    clauses = clauses_of(rule.when)
    return Terms(
        english,
        _telling(words),
        frozenset().union(*clauses),
        frozenset(name_terms(name) if name else ()),
        clauses,
    )


def read_query(text: str) -> Query:
    text = text.strip()[: settings().query_characters]
    typed = [token.bare for token in tokenise(text)]
    standard = standard_words(text)
    english = in_english(text, standard)
    words = tuple(dict.fromkeys(_telling([*standard, *english])))
    related = {other for word in words for other in _related().get(word, ())}
    return Query(
        " ".join(english),
        words,
        tuple(sorted(related.difference(words))),
        frozenset(facts_in(standard)),
        frozenset((*possible_names(typed), *possible_names(standard))),
    )


# Many effects share their words.
_standard = lru_cache(maxsize=8192)(standard_words)


def _telling(words: list[str]) -> tuple[str, ...]:
    ignored = _ignored()
    return tuple(word for word in words if word not in ignored)


@cache
def _ignored() -> frozenset[str]:
    return frozenset(word_lists().ignored)


@cache
def _related() -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for group in word_lists().related:
        for word in group:
            related.setdefault(word, set()).update(group)
    return related
