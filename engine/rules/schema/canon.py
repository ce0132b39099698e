"""The one shape of a yoga, a dosha and a rule of the corpus."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    model_validator,
)
from pydantic_core import core_schema

from horalens.engine.core.domains import MATTERS
from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import Message, msg, term, written
from horalens.engine.core.trace import HORARY_TITLES, Source
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.fine_matters import FineMatters, fine_matters, general_matter

Tone = Literal["favourable", "unfavourable", "mixed"]
Tier = Literal["canonical", "classical", "curated", "experimental"]
Unsaid = Literal["lifespan", "child_sex", "alarming", "accusation", "insult", "empty", "antique"]
"""Why an effect is never put to a client."""
TONE_LABELS: dict[Tone, Message] = {
    "favourable": term("tone", "favourable"),
    "unfavourable": term("tone", "unfavourable"),
    "mixed": term("tone", "mixed"),
}
TIER_LABELS: dict[Tier, Message] = {
    "canonical": term("tier", "canonical"),
    "classical": term("tier", "classical"),
    "curated": term("tier", "curated"),
    "experimental": term("tier", "experimental"),
}
_SIDES: dict[Tone, int] = {"favourable": 1, "unfavourable": -1, "mixed": 0}
_CANONICAL_TEXTS = ("bphs", "jaimini_sutras")


def as_written(wording: str) -> str:
    """A rulebook's own words, which no catalogue changes: for hashes, word lists and search."""
    return wording.template if isinstance(wording, Message) else wording


def tier_of(source: Source) -> Tier:
    """The highest that a rule from this source can have."""
    if source.citation is None:
        return "curated"
    return "canonical" if source.citation.text in _CANONICAL_TEXTS else "classical"


def _matter(about: str) -> str:
    if about not in MATTERS:
        fault = msg("{name} is not a matter.", name=quoted(about))
        hint = msg("Write one such as {example}.", example="'career.status'")
        raise ValueError(with_suggestion(fault, about, MATTERS, hint))
    return about


def _rule_id(text: str) -> str:
    if not (0 < len(text) <= 80 and text.isascii() and text == text.lower()) or (
        not text.replace("_", "").replace(".", "").replace("-", "").isalnum()
    ):
        raise ValueError(
            msg("{text} is not an id. Use a-z, digits, '_', '.' and '-'.", text=quoted(text))
        )
    return text


def _words_schema() -> core_schema.CoreSchema:
    """The length is checked in pydantic's core, as there are thousands of these to load."""
    return core_schema.no_info_after_validator_function(
        written,
        core_schema.str_schema(min_length=1, max_length=1000),
        serialization=core_schema.plain_serializer_function_ser_schema(as_written),
    )


def _listed(given: object) -> object:
    return (given,) if isinstance(given, str) else given


_Age = Annotated[int, Field(ge=0, le=120, strict=True)]
RuleId = Annotated[str, AfterValidator(_rule_id)]
Words = Annotated[Message, GetPydanticSchema(lambda _type, _handler: _words_schema())]


class Effect(Section):
    """`says` completes "this points to ...".

    `for`, `against` and `mixed` name the fine matters whose very point it is on. `grahas` are those
    that a remedy is for, or whose standing with a lagna it gives. What it foretells comes no sooner
    than `from_age`, and its time is past at `until_age`.
    """

    model_config = ConfigDict(serialize_by_alias=True)

    about: Annotated[str, AfterValidator(_matter)]
    tone: Tone
    says: Words
    for_: FineMatters = Field(default=(), alias="for")
    against: FineMatters = ()
    mixed: FineMatters = ()
    grahas: Annotated[tuple[Graha, ...], BeforeValidator(_listed)] = ()
    from_age: _Age | None = None
    until_age: _Age | None = None
    never: Unsaid | None = None

    @property
    def sides(self) -> dict[str, int]:
        """Each fine matter that it is on: 1 for, -1 against, and 0 for some of both.

        An untagged effect, as all are in format 1, is on the general fine matter of its `about`,
        on the side of its tone; but where that matter only describes, it is for it in any tone.
        One that is untagged and `never` said is on nothing.
        """
        sides = dict.fromkeys(self.for_, 1)
        sides |= {name: 0 if name in sides else -1 for name in self.against}
        sides |= dict.fromkeys(self.mixed, 0)
        if sides or self.never:
            return sides
        name = general_matter(self.about)
        return {name: 1 if fine_matters()[name].describes else _SIDES[self.tone]}

    def may_be_said(
        self, age: int, events: Collection[EventKind], *, minor: bool, dated: bool
    ) -> bool:
        """Whether it can be put to someone of this age, in whose life these events stand.

        `dated` is whether its rule speaks of a dasha or a transit, and not of the whole life.
        """
        if self.never or (self.until_age is not None and age >= self.until_age):
            return False
        matters = ((fine_matters()[name], side) for name, side in self.sides.items())
        return all(
            matter.is_open(side, events) and matter.suits(age, minor=minor, dated=dated)
            for matter, side in matters
        )

    def contradicts(self, other: "Effect") -> bool:
        """They describe one thing in ways that cannot both be so, as tall and short do."""
        theirs = other.sides
        return any(
            side * theirs.get(name, 0) < 0 and fine_matters()[name].describes
            for name, side in self.sides.items()
        )

    def as_json(self) -> dict[str, str]:
        return {"about": self.about, "tone": self.tone, "says": self.says}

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
            raise ValueError(msg("A rule needs at least one effect."))
        return self

    @model_validator(mode="after")
    def _is_for_a_birth(self) -> Self:
        for source in (self.source, *(each.source for each in self.cancellations.values())):
            if source.citation and source.citation.text in HORARY_TITLES:
                fault = msg("{source} is for a prashna, and not for a birth chart.", source=source)
                raise ValueError(fault)
        return self

    @model_validator(mode="after")
    def _tier_suits_source(self) -> Self:
        if self.tier in ("canonical", "classical"):
            earned = tier_of(self.source)
            if self.tier != earned:
                raise ValueError(
                    msg(
                        "A rule from {source} has the tier {tier}.",
                        source=quoted(self.source),
                        tier=earned,
                    )
                )
        return self

    @property
    def domains(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(effect.domain for effect in self.effects))

    @property
    def tone(self) -> Tone:
        """That of its effects when they agree, and otherwise mixed."""
        tones = {effect.tone for effect in self.effects}
        return tones.pop() if len(tones) == 1 else "mixed"
