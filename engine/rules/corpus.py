"""The corpus of classical rules: corpus/*.yaml, read when first needed."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import horalens.corpus
from horalens.engine.core.errors import RulebookError, quoted
from horalens.engine.core.trace import TEXT_TITLES, Source
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import Layer
from horalens.engine.rules.safe_yaml import read_file, read_yaml
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.canon import CanonRule, RuleId
from horalens.engine.rules.validation import validated

SHIPPED = Path(horalens.corpus.__file__).parent
_VERSE_COUNTS = "verse_counts.yaml"


class CorpusFile(Section):
    format: Literal[1]
    rules: dict[RuleId, CanonRule]


@dataclass(frozen=True, eq=False)
class Corpus:
    """Rules by id, and the name of each one's file. `hash` covers the rules alone."""

    rules: Mapping[str, CanonRule]
    files: Mapping[str, str]
    hash: str


def corpus_paths(folder: Path = SHIPPED) -> list[Path]:
    return [path for path in sorted(folder.glob("[!.]*.yaml")) if path.name != _VERSE_COUNTS]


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
                raise RulebookError(
                    "RULEBOOK_INVALID",
                    f"{path.name}: the id {quoted(rule_id)} is already used in {files[rule_id]}.",
                )
            rules[rule_id], files[rule_id] = rule, path.name
    content = "\n".join(f"{key} {rules[key].model_dump_json()}" for key in sorted(rules))
    return Corpus(rules, files, hashlib.sha256(content.encode()).hexdigest())


@lru_cache(maxsize=128)
def _rules_in(data: bytes, filename: str) -> dict[str, CanonRule]:
    content, lines = read_yaml(data, filename)
    places = {("corpus", *key): f"{filename}, line {line}" for key, line in lines.items()}
    layer = Layer(filename, "", {}, places={("corpus",): filename, **places})
    return validated(CorpusFile, content, layer, "corpus").rules


def citation_fault(source: Source) -> str | None:
    """Why the verses that a source cites cannot exist; None when they do, or it cites none."""
    if source.citation is None:
        return None
    text, chapter, verses = source.citation
    known = _verses().get((text, str(chapter)))
    if known is None:
        return f"{TEXT_TITLES[text]} has no chapter {chapter}."
    if missing := [verse for verse in verses if verse not in known]:
        return f"Chapter {chapter} of {TEXT_TITLES[text]} has no verse {joined(missing, 'or')}."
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
