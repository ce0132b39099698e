"""The topics that people ask about, how each is put, and their questions."""

import re
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    SerializerFunctionWrapHandler,
    StrictInt,
    model_serializer,
    model_validator,
)

from horalens.engine.core.domains import DOMAINS, MATTERS
from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.answers import Weight, Witness
from horalens.engine.rules.schema.base import ByGraha, Count, House, Rule, Section, covering
from horalens.engine.rules.schema.fine_matters import fine_matters, general_matter
from horalens.engine.rules.schema.questions import Relative
from horalens.engine.rules.schema.routing import Aspect, Language, Lines
from horalens.engine.rules.schema.vargas import VARGA_NAMES

Kind = Literal[
    "matter", "choice", "remedy", "lagna", "moon_sign", "nakshatra", "yogas", "ruling_planet",
    "lookup", "dosha", "current_dasha", "next_dasha", "antardasha", "named_dasha",
    "life_course", "sade_sati", "dhaiya", "transit", "eclipse", "retrograde", "outlook", "muhurta",
]  # fmt: skip
Effects = Literal[
    "general", "work", "study", "body", "dispute", "match", "bond", "kin", "children", "nature",
    "temper", "property", "faith", "travel", "money",
]  # fmt: skip


def _one_of(fault: Message, known: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(with_suggestion(fault.fill(name=quoted(name)), name, known))
        return name

    return AfterValidator(check)


Domain = Annotated[str, _one_of(msg("{name} is not a domain."), tuple(DOMAINS))]
_Matter = Annotated[str, _one_of(msg("{name} is not a matter."), tuple(MATTERS))]
_Varga = Annotated[str, _one_of(msg("{name} is not a varga."), tuple(VARGA_NAMES))]
_Name = Annotated[str, Field(min_length=1, max_length=1000)]
_Words = Annotated[Message, Field(min_length=1, max_length=1000)]


def _fine(name: str) -> str:
    if name.removeprefix("-") not in fine_matters():
        fault = msg("{name} is not a fine matter.", name=quoted(name))
        raise ValueError(with_suggestion(fault, name, fine_matters()))
    return name


_Asks = tuple[Annotated[str, AfterValidator(_fine)], ...]


def _topic_id(key: str) -> str:
    domain, _, name = key.partition(".")
    if domain not in DOMAINS or not re.fullmatch("[a-z0-9_]+", name):
        raise ValueError(
            msg(
                "A topic's id is its domain, a dot, and a name of a-z, digits and '_'. "
                "The domains are {domains}.",
                domains=joined(DOMAINS),
            )
        )
    return key


class Instead(Section):
    """The topic to read once an event has happened, and once it has been undone. None: no other."""

    topic: str | None = None
    ended: str | None = None


class Style(Section):
    """How one topic is put. docs/questions.md describes each key."""

    like: str | None = None
    kind: Kind = "matter"
    subject: Message | None = None
    goal: Message | None = None
    when: Message | None = None
    will: Message | None = None
    well: Message | None = None
    ill: Message | None = None
    step: Message | None = None
    leave: Message | None = None
    cautious: bool = False
    pending: bool = False
    overall: bool = False
    quotes: Literal["any", "for", "none"] = "any"
    voice: Literal["hope", "relief", "care", "risk", "witness"] | None = None
    first: str | None = None
    advice: str | None = None
    refer: str | None = None
    describe: str | None = None
    asks: _Asks = ()
    near: _Asks = ()
    fear: Message | None = None
    never_dated: bool = False
    described_by: tuple[Witness, ...] = ("occupants", "lord")
    strands: Annotated[int, Field(ge=1, le=2)] = 2
    meanings: dict[House, Message] = Field(default_factory=dict)
    karaka_of: dict[Graha, Message] = Field(default_factory=dict)
    effects: Effects = "general"
    whom: Literal["spouse", "child", "mother", "father", "sibling"] | Relative | None = None
    derives: str | None = None
    shared: bool = False
    age_bound: bool = False
    welcome: tuple[House, ...] = ()
    weak_points: bool = False
    watch: tuple[House, ...] = ()
    baseline: Weight | None = None
    helper: Graha | None = None
    trouble: House | None = None
    relief: tuple[House, ...] = (11,)
    link: tuple[House, ...] = ()
    otherwise: Message | None = None
    area: str | None = None
    older: str | None = None
    younger: str | None = None
    undated: bool = False
    years: Annotated[int, Field(ge=1)] = 5
    movers: tuple[Graha, ...] = ()
    counsel: bool = True
    counsel_table: str = "counsel"
    any_age: bool = False
    adult: bool = False
    after: dict[EventKind, Instead] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _false_as_none(cls, stated: object) -> object:
        """In a rulebook null removes a key, so `false` is what sets an inherited value aside."""
        if not isinstance(stated, dict):
            return stated
        optional = {key for key, field in cls.model_fields.items() if field.default is None}
        return {k: None if v is False and k in optional else v for k, v in stated.items()}

    @model_serializer(mode="wrap")
    def _as_stated(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        """A key that is left out is inherited, which differs from stating its usual value."""
        dumped = dump(self)
        return {
            key: False if value is None else dumped[key]
            for key, value in self
            if key in self.model_fields_set or (key not in Style.model_fields and value is not None)
        }


class Topic(Style):
    """Houses, karakas and matters come chief first. A topic on a graha has no houses.

    `aspects` gives the scope of each agent that the topic makes.
    """

    version: Annotated[StrictInt, Field(ge=1)] = 1
    sub_domain: _Name
    title: _Words
    houses: tuple[House, ...]
    karakas: tuple[Graha, ...] = Field(min_length=1)
    vargas: tuple[_Varga, ...] = Field(min_length=1)
    matters: tuple[_Matter, ...] = Field(min_length=1)
    yogas: tuple[_Name, ...] = ()
    nature: Literal["hoped", "feared", "neutral"]
    ages: tuple[Count, Count] | None = None
    event: EventKind | None = None
    once: bool = False
    aspects: dict[Aspect, _Words] = Field(min_length=1)


class Notes(Section):
    """What is said first on a delicate topic, as practical advice, and as a referral."""

    first: dict[str, Message]
    advice: dict[str, Message]
    refer: dict[str, Message]


class TopicRules(Rule):
    """`domains` has how each domain's topics are put, unless they say otherwise."""

    meanings: Annotated[dict[House, Message], covering(range(1, 13))]
    karaka_of: ByGraha[Message]
    notes: Notes
    domains: dict[Domain, Style]
    topics: dict[Annotated[str, AfterValidator(_topic_id)], Topic]

    @model_validator(mode="after")
    def _can_be_told_apart(self) -> Self:
        domains = {key.partition(".")[0] for key in self.topics}
        aspects = {aspect for topic in self.topics.values() for aspect in topic.aspects}
        if min(len(domains), len(aspects)) < 2:
            raise ValueError(msg("The topics must cover at least two domains and two aspects."))
        return self

    def style_of(self, topic: str) -> Style:
        """Its domain's keys, or those of the topic that it is like, and then its own.

        With no `asks`, it asks about the general fine matter of each of its `matters`.
        """
        own = self.topics[topic]
        if own.like:
            base = self.style_of(own.like).model_copy(update={"after": {}, "subject": None})
        else:
            base = self.domains.get(topic.partition(".")[0]) or Style()
        stated = own.model_fields_set & Style.model_fields.keys()
        merged = {
            "meanings": self.meanings | base.meanings | own.meanings,
            "karaka_of": self.karaka_of | base.karaka_of | own.karaka_of,
        }
        style = base.model_copy(update={key: getattr(own, key) for key in stated} | merged)
        if "asks" in style.model_fields_set:
            return style
        return style.model_copy(update={"asks": tuple(map(general_matter, own.matters))})


class QuestionFile(Section):
    """`questions` is keyed by "<topic>.<aspect>"."""

    format: Literal[1]
    domain: Domain
    questions: dict[str, dict[Language, Lines]]
