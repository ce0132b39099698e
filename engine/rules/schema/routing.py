"""The router's weights, thresholds and replies: rulebooks/ask/routing/."""

import datetime as dt
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from horalens.engine.core.messages import Message
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import Count, Rule, Section, covering
from horalens.engine.rules.schema.questions import Focus, Kind, Person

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


class ExampleFile(RoutingFile):
    en: Lines = ()
    hinglish: Lines = ()
    hi: Lines = ()


class TopicReading(Section):
    """What answers a topic that is no matter of life."""

    kind: Kind
    focus: Focus | None = None
    grahas: tuple[Graha, ...] = ()
    turn: Literal["next"] | None = None


class TopicKinds(Rule):
    readings: dict[str, TopicReading]
    relatives: dict[str, Person]
    own: Listed
    instead: dict[str, str]


class Training(Rule):
    encoder: str
    written_on: dt.date
    dense_scale: _Positive
    outline_scale: _Positive
    shape_scale: _Positive
    tag_weight: _Positive
    background_scale: _Positive
    asked_share: _Chance
    margin_cost: _Positive
    example_cost: _Positive
    question_weight: _Positive
    overruling_margin: float
    subject_share: _Chance
    subject_count: _Some
    joined_pairs: Count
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
    off_fit: float
    off_bias: float
    life_fit: float
    life_bias: float


class Fusion(Rule):
    hybrid: Weights
    lexical: Weights
    domains_kept: _Some
    asked_share: _Chance
    bazi_term: float
    asked_aspect: _Chance
    sharpness: _Positive
    asked_person: float
    personal: float
    named_method: float
    same_kind: float
    same_domain: float
    unfit_topic: float


class Margins(Rule):
    clause: float
    background: float
    cut: float
    sure_cut: float
    event: float
    time: float
    time_ahead: float
    past: float
    person: float
    feeling: float
    follow_up: float
    doubtful_follow_up: float
    stray_follow_up: float
    new_subject: float


class Thresholds(Rule):
    clarify: _Chance
    kind: _Chance
    life: _Chance
    clear_kind: _Chance
    alternative: _Chance
    fan_out: _Chance
    fan_out_again: _Chance
    assigned: _Chance
    most_routes: _Some
    candidates: _Some
    years_after: _Some


class Lacking(Section):
    reply: Replies
    unnamed: Replies
    methods: dict[str, Replies]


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
    margins: Margins
    topics: TopicKinds
    agents: Derivation
    of_a_couple: tuple[str, ...]
    common_topics: tuple[str, ...]
    clarify: Replies
    out_of_scope: Replies
    lacking: Lacking
