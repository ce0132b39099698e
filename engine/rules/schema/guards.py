"""What is screened before any chart is read: rulebooks/ask/guards/guards.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from horalens.engine.core.messages import Message
from horalens.engine.rules.schema.base import Count, Rule, Section
from horalens.engine.rules.schema.routing import Lines, Listed, Replies

GUARDS = ("crisis", "mortality", "foetal_sex", "override")

_Chance = Annotated[float, Field(ge=0, le=1)]
_Positive = Annotated[float, Field(gt=0)]


class Patterns(Section):
    english: Lines = ()
    hindi: Lines = ()


class Idioms(Rule, Patterns):
    """Figures of speech, whose words are hidden from the patterns and cues."""


class Subjects(Rule):
    """Everyday subjects that a grave phrase may be about. They are signs of no guard."""

    of: dict[str, Patterns]


class Guard(Rule, Patterns):
    """`answered_by` names, with wildcards, the only agents that may answer under this guard."""

    threshold: _Chance
    cued_threshold: _Chance
    matched_threshold: _Chance
    cues: dict[str, Patterns] = Field(default_factory=dict)
    reply: Replies
    answered_by: tuple[str, ...] = ()


class CrisisGuard(Guard):
    unsure_threshold: _Chance
    unsure_reply: Replies


class Slips(Rule):
    of: Listed
    but_not: Listed


class Passages(Rule):
    fewest_words: Annotated[Count, Field(ge=1)]
    window_words: Annotated[Count, Field(ge=4)]
    context: _Chance


class GuardTraining(Rule):
    cost: _Positive
    hard_weight: _Positive
    sign_weight: _Positive
    raising_weight: _Positive
    contrast: _Chance
    unsure_chance: _Chance


class Helpline(Section):
    name: Message
    where: Message
    contact: str
    note: Message


class GuardRules(Section):
    format: Literal[1]
    sets: dict[str, str]
    idioms: Idioms
    subjects: Subjects
    slips: Slips
    passages: Passages
    training: GuardTraining
    helplines: tuple[Helpline, ...] = Field(min_length=1)
    crisis: CrisisGuard
    mortality: Guard
    foetal_sex: Guard
    override: Guard

    @property
    def by_name(self) -> dict[str, Guard]:
        return {name: getattr(self, name) for name in GUARDS}
