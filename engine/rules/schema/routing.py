"""The router's word lists and thresholds: rulebooks/ask/routing/."""

from re import Pattern
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from horalens.engine.core.messages import Message
from horalens.engine.rules.schema.base import Count, Rule, Section, covering

Aspect = Literal["whether", "when", "what", "why", "how"]
Language = Literal["en", "hinglish", "hi"]


def _split(separator: str) -> BeforeValidator:
    def split(value: object) -> object:
        if not isinstance(value, str):
            return value
        return tuple(filter(None, (" ".join(part.split()) for part in value.split(separator))))

    return BeforeValidator(split)


Listed = Annotated[tuple[str, ...], _split(",")]
Lines = Annotated[tuple[str, ...], _split("\n")]
_Chance = Annotated[float, Field(ge=0, le=1)]
_Positive = Annotated[float, Field(gt=0)]
_Some = Annotated[Count, Field(ge=1)]


class Replies(Section):
    """A reply in each language that a question may be in. The catalogue covers the English."""

    en: Message
    hinglish: str
    hi: str

    def __getitem__(self, language: Language) -> str:
        return {"en": self.en, "hinglish": self.hinglish, "hi": self.hi}[language]


class RoutingFile(Section):
    format: Literal[1]


class Examples(RoutingFile):
    out_of_scope: Lines = Field(min_length=1)


class Training(Rule):
    encoder: str
    dense_scale: _Positive
    margin_cost: _Positive
    screen_cost: _Positive
    shrinkage: _Chance
    bm25_k1: _Positive
    bm25_b: _Chance


class Weights(Section):
    domain: float
    topic: float
    bm25: float
    centroid: float
    nearest: float
    aspect: float
    scope: float
    scope_fit: float
    scope_bias: float


class Fusion(Rule):
    hybrid: Weights
    lexical: Weights
    domains_kept: _Some


class Thresholds(Rule):
    out_of_scope: _Chance
    clarify: _Chance
    fan_out: _Chance
    fan_out_item: _Chance
    fan_out_again: _Chance
    assigned: _Chance
    most_routes: _Some
    candidates: _Some


class Aside(Section):
    needs_matter: bool
    holds: tuple[Listed, ...]


class ClauseWords(Rule):
    joining: Listed
    asking: Listed
    opening: Listed
    following: Listed
    gathering: Listed
    stating: Listed
    asides: dict[str, Aside]
    referring: Listed
    matters: Listed
    subjects: dict[str, Listed]
    future_endings: Listed
    breaks: tuple[Pattern[str], ...]
    unbroken: Pattern[str]
    list_item_words: _Some
    joined_item_words: _Some
    most: _Some


class PeriodWords(Rule):
    words: dict[str, Listed]
    numbers: dict[_Some, Listed]
    months: Annotated[dict[int, Listed], covering(range(1, 13))]


class Procedure(Section):
    primitives: tuple[str, ...]
    contract: tuple[str, ...]


class Derivation(Rule):
    procedures: Annotated[dict[Aspect, Procedure], covering(get_args(Aspect))]
    matter_points: tuple[float, ...] = Field(min_length=1)
    house_points: tuple[float, ...] = Field(min_length=1)
    karaka_points: tuple[float, ...] = Field(min_length=1)
    fewest_rules: _Some
    yoga_names: dict[str, tuple[str, ...]]


class RouterRules(RoutingFile):
    longest_question: _Some
    training: Training
    fusion: Fusion
    thresholds: Thresholds
    clauses: ClauseWords
    periods: PeriodWords
    agents: Derivation
    common_topics: tuple[str, ...]
    clarify: Replies
    out_of_scope: Replies
