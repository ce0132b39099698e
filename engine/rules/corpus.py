"""The corpus of classical rules: corpus/*.yaml, read when first needed, and its amendments."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

import horalens.corpus
from horalens.engine.core.errors import RulebookError, quoted, with_suggestion
from horalens.engine.core.messages import msg, written
from horalens.engine.core.trace import CITED_TITLES, Source
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import Layer, merged
from horalens.engine.rules.safe_yaml import read_file, read_yaml
from horalens.engine.rules.schema import fine_matters
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.canon import CanonRule, RuleId
from horalens.engine.rules.validation import validated, validated_yaml

SHIPPED = Path(horalens.corpus.__file__).parent
_VERSE_COUNTS = "verse_counts.yaml"
_MOST_NAMED = 10
_AMENDED = "rulebook"

CorpusChanges = Mapping[str, CanonRule | None]
"""By id, the rules that differ from the shipped corpus. None is a rule that is removed."""


class CorpusFile(Section):
    """Format 2 adds the tags of an effect, which format 1 lacks."""

    format: Literal[1, 2]
    rules: dict[RuleId, CanonRule]


class _Amendments(Section):
    format: Literal[1, 2] = 2
    rules: dict[RuleId, dict[str, Any] | None]


@dataclass(frozen=True, eq=False)
class Corpus:
    """Rules by id, and the name of each one's file. `hash` covers the rules alone."""

    rules: Mapping[str, CanonRule]
    files: Mapping[str, str]
    hash: str


def corpus_paths(folder: Path = SHIPPED) -> list[Path]:
    tables = (_VERSE_COUNTS, fine_matters.FILE_NAME)
    return [path for path in sorted(folder.glob("[!.]*.yaml")) if path.name not in tables]


@cache
def load_corpus() -> Corpus:
    """The shipped corpus."""
    return read_corpus(corpus_paths())


def read_corpus(paths: Iterable[Path]) -> Corpus:
    rules: dict[str, CanonRule] = {}
    files: dict[str, str] = {}
    for path in paths:
        for rule_id, rule in _rules_in(read_file(path), path.name).items():
            if rule_id in rules:
                message = msg(
                    "{file}: the id {id} is already used in {other}.",
                    file=path.name,
                    id=quoted(rule_id),
                    other=files[rule_id],
                )
                raise RulebookError("RULEBOOK_INVALID", message)
            rules[rule_id], files[rule_id] = rule, path.name
    return Corpus(rules, files, rules_digest(rules))


def rules_digest(rules: CorpusChanges) -> str:
    lines = (
        f"{key} {rule and rule.model_dump_json(exclude_defaults=True)}"
        for key, rule in sorted(rules.items())
    )
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def changed_corpus(changes: CorpusChanges) -> Corpus:
    """The shipped corpus with some rules added, replaced or removed."""
    shipped = load_corpus()
    if not changes:
        return shipped
    rules = {key: rule for key, rule in {**shipped.rules, **changes}.items() if rule}
    for key, rule in rules.items():
        standing = tuple(other for other in rule.disagrees if changes.get(other, rule))
        if standing != rule.disagrees:
            rules[key] = rule.model_copy(update={"disagrees": standing})
    files = {key: shipped.files.get(key, _AMENDED) for key in rules}
    return Corpus(rules, files, rules_digest(rules))


def corpus_changes(
    before: CorpusChanges, stated: Any, layer: Layer, named: Collection[str]
) -> CorpusChanges:
    """Lay a layer's `corpus` over earlier changes. `named` has the yogas' and doshas' ids."""
    shipped = load_corpus().rules
    rules = {key: rule for key, rule in {**shipped, **before}.items() if rule}
    contents = {}
    for key, change in validated(_Amendments, stated, layer, "corpus").rules.items():
        path = ("corpus", "rules", key)
        if key in named:
            raise layer.error(
                path, msg("A yoga or dosha has this id. Change it in its own subject.")
            )
        if key in rules and change is not None:
            old = rules[key].model_dump(mode="json", exclude_none=True)
            contents[key] = merged(old, change, layer, path)
        elif change and "statement" in change:
            contents[key] = change
        elif rules.pop(key, None) is None:
            missing = msg("The corpus has no such rule.")
            advice = msg("A new rule needs every key, from `statement` on.")
            raise layer.error(path, with_suggestion(missing, key, rules, advice))
    written_rules = validated(CorpusFile, {"format": 2, "rules": contents}, layer, "corpus").rules
    rules |= written_rules
    ids = {*rules, *shipped, *named}
    for key, rule in written_rules.items():
        if fault := disagreement_fault(key, rule, ids.__contains__):
            raise layer.error(("corpus", "rules", key), fault)
    return {
        key: rules.get(key) for key in {**shipped, **rules} if rules.get(key) != shipped.get(key)
    }


def disagreement_fault(key: str, rule: CanonRule, exists: Callable[[str], bool]) -> str | None:
    if unknown := [quoted(other) for other in rule.disagrees if other == key or not exists(other)]:
        return msg(
            "`disagrees` names {ids}, and there is no such other rule.",
            ids=joined(unknown[:_MOST_NAMED]),
        )
    return None


@lru_cache(maxsize=128)
def _rules_in(data: bytes, filename: str) -> dict[str, CanonRule]:
    return validated_yaml(CorpusFile, data, filename, "corpus").rules


def citation_fault(source: Source) -> str | None:
    """Why the verses that a source cites cannot exist; None when they do, or it cites none."""
    if source.citation is None:
        return None
    text, chapter, verses = source.citation
    known = _verses().get((text, str(chapter)))
    title = written(CITED_TITLES[text], "text")
    if known is None:
        return msg("{text} has no chapter {chapter}.", text=title, chapter=chapter)
    if missing := [verse for verse in verses if verse not in known]:
        return msg(
            "Chapter {chapter} of {text} has no verse {verses}.",
            chapter=chapter,
            text=title,
            verses=joined(missing, "or"),
        )
    return None


@cache
def _verses() -> dict[tuple[str, str], frozenset[int]]:
    texts = read_yaml((SHIPPED / _VERSE_COUNTS).read_bytes(), _VERSE_COUNTS).value["texts"]
    return {
        (text, str(chapter)): frozenset(
            verse
            for ends in (span.split("-") for span in str(spans).split(","))
            for verse in range(int(ends[0]), int(ends[-1]) + 1)
        )
        for text, chapters in texts.items()
        for chapter, spans in chapters.items()
    }
