"""The weights and word lists of search: rulebooks/ask/retrieval/."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import Field

from horalens.engine.rules.routing import SHIPPED
from horalens.engine.rules.safe_yaml import read_file
from horalens.engine.rules.schema.base import Count, Rule, Section, covering
from horalens.engine.rules.schema.canon import Tier
from horalens.engine.rules.schema.lexicon import MentionKind
from horalens.engine.rules.schema.routing import Listed
from horalens.engine.rules.validation import validated_yaml

TIERS: tuple[Tier, ...] = get_args(Tier)

_Model = TypeVar("_Model", bound=Section)
_Weight = Annotated[float, Field(ge=0)]
_Size = Annotated[int, Field(ge=1)]


class Fusion(Section):
    candidates: _Size
    k: _Size
    lexical: _Weight
    vector: _Weight
    least_similarity: _Weight


class Agreement(Section):
    weight: _Weight
    whole_condition: Annotated[float, Field(ge=0, le=1)]


class Reranking(Section):
    model: str
    depth: Count
    quick_depth: Count
    weight: _Weight
    temperature: Annotated[float, Field(gt=0)]


class SourceCap(Section):
    most: _Size
    in_each: _Size


class AddedTexts(Section):
    passage_characters: _Size
    least_similarity: _Weight
    least_shared_words: _Weight


class Settings(Rule):
    format: Literal[1]
    encoder: str
    query_characters: _Size
    fact_boost: _Weight
    related_boost: _Weight
    fusion: Fusion
    agreement: Agreement
    authority: Annotated[dict[Tier, _Weight], covering(TIERS)]
    reranking: Reranking
    duplicate_overlap: _Weight
    source_cap: SourceCap
    added_texts: AddedTexts


class WordLists(Rule):
    format: Literal[1]
    kinds: tuple[MentionKind, ...]
    terms: Listed
    renamed: dict[MentionKind, dict[str, str]]
    kept: Listed
    also: dict[str, Listed]
    related: tuple[Listed, ...]
    ignored: Listed


def read_section(path: Path, model: type[_Model]) -> _Model:
    return validated_yaml(model, read_file(path), path.name, path.stem)


@cache
def settings() -> Settings:
    return read_section(SHIPPED / "retrieval" / "settings.yaml", Settings)


@cache
def word_lists() -> WordLists:
    return read_section(SHIPPED / "retrieval" / "words.yaml", WordLists)
