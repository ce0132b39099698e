"""The one shape of a yoga, a dosha and a rule of the corpus."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from horalens.engine.core.domains import MATTERS
from horalens.engine.core.errors import quoted, suggestion
from horalens.engine.core.trace import Source
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.schema.base import Section

Tone = Literal["favourable", "unfavourable", "mixed"]
Tier = Literal["canonical", "classical", "curated", "experimental"]
_CANONICAL_TEXTS = ("bphs", "jaimini_sutras")


def _matter(about: str) -> str:
    if about not in MATTERS:
        hint = suggestion(about, MATTERS) or " Write one such as 'career.status'."
        raise ValueError(f"{quoted(about)} is not a matter.{hint}")
    return about


def _rule_id(text: str) -> str:
    if not (0 < len(text) <= 80 and text.isascii() and text == text.lower()) or (
        not text.replace("_", "").replace(".", "").replace("-", "").isalnum()
    ):
        raise ValueError(f"{quoted(text)} is not an id. Use a-z, digits, '_', '.' and '-'.")
    return text


RuleId = Annotated[str, AfterValidator(_rule_id)]
Words = Annotated[str, Field(min_length=1, max_length=1000)]


class Effect(Section):
    """`says` completes "this points to ..."."""

    about: Annotated[str, AfterValidator(_matter)]
    tone: Tone
    says: Words

    @property
    def domain(self) -> str:
        return self.about.partition(".")[0]


class Cancellation(Section):
    statement: Words
    when: Condition
    source: Source


class CanonRule(Section):
    """Its id is its key in the mapping that holds it."""

    name: Words | None = None
    statement: Words
    when: Condition
    effects: tuple[Effect, ...]
    source: Source
    tier: Tier
    cancellations: dict[RuleId, Cancellation] = Field(default_factory=dict)
    disagrees: tuple[RuleId, ...] = ()

    @model_validator(mode="after")
    def _has_effects(self) -> Self:
        if not self.effects:
            raise ValueError("A rule needs at least one effect.")
        return self

    @model_validator(mode="after")
    def _tier_suits_source(self) -> Self:
        citation = self.source.citation
        if self.tier in ("canonical", "classical"):
            earned = "curated"
            if citation:
                earned = "canonical" if citation.text in _CANONICAL_TEXTS else "classical"
            if self.tier != earned:
                raise ValueError(f"A rule from {quoted(self.source)} has the tier {earned}.")
        return self

    @property
    def domains(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(effect.domain for effect in self.effects))

    @property
    def tone(self) -> Tone:
        """That of its effects when they agree, and otherwise mixed."""
        tones = {effect.tone for effect in self.effects}
        return tones.pop() if len(tones) == 1 else "mixed"
