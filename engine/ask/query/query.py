"""A question as one typed value. Nothing that answers it looks at the text again."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.stances import Stance
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.rules.schema.questions import (
    Feeling,
    Focus,
    FollowUp,
    Kind,
    Person,
    Relative,
    System,
)
from horalens.engine.rules.schema.routing import Aspect, Language

Turn = Literal["running", "next", "last", "best", "worst"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Named:
    """What a question names, each in the order said.

    `lords` are the houses whose lords are named, `yogas` the ids of yogas and doshas, `stones` the
    grahas whose gems are named, `texts` the ids of classics, and `terms` those of other words of
    the art. `turn` tells which dasha, transit or graha is meant.
    """

    grahas: tuple[Graha, ...] = ()
    houses: tuple[int, ...] = ()
    lords: tuple[int, ...] = ()
    signs: tuple[Sign, ...] = ()
    stars: tuple[Nakshatra, ...] = ()
    vargas: tuple[str, ...] = ()
    yogas: tuple[str, ...] = ()
    families: tuple[str, ...] = ()
    karakas: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    stones: tuple[Graha, ...] = ()
    texts: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    turn: Turn | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Premise:
    """What the asker takes to be so of their chart, and may have wrong.

    With `about` as "graha" it is where a graha or the lord of a house stands, or its state.
    Otherwise it is the lagna's or the Moon's `sign`, the birth `star`, the `graha` whose dasha is
    running, a `yoga` that they have, or that they are in Sade Sati.
    """

    about: Literal["graha", "lagna", "moon_sign", "star", "dasha", "yoga", "sade_sati"]
    graha: Graha | None = None
    lord_of: int | None = None
    house: int | None = None
    sign: Sign | None = None
    star: Nakshatra | None = None
    state: str | None = None
    beside: Graha | None = None
    yoga: str | None = None
    varga: str = "D1"


@dataclass(frozen=True, slots=True)
class Option:
    """One side of a choice. `text` is the asker's own words, and is only ever shown.

    `senses` are the ids of the rulebook's options that it stands for.
    """

    text: str
    senses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Partner:
    """The other person of a match, as far as the question gives them.

    `fault` says why a birth that was given cannot be used.
    """

    birth: Birth | None = None
    star: Nakshatra | None = None
    pada: int | None = None
    sign: Sign | None = None
    sex: Literal["male", "female"] | None = None
    fault: str | None = None


@dataclass(frozen=True, slots=True)
class Stated:
    """Something that the asker says has happened, with its date if they give one."""

    kind: EventKind
    event: LifeEvent | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Query:
    """One thing that is asked. The other things that the same message asks are in `also`.

    `agent` is the topic and aspect of a matter of life, wherever the question has one: a
    comparison, a prashna or a BaZi question may too. `periods` are those asked about, and `since`
    is when the trouble that is told of began. `minutes` is how far a birth time is to be moved,
    and `times` the clock times that it may have been. `place` is where an undertaking will be,
    and `weekdays` those that are named for it, with Monday as 0.
    `lacking` is the id of a method that Horalens does not have, and `unexplained` are words that
    seem to matter and were not understood. `guards` are those that refused what was asked.
    """

    kind: Kind
    system: System = "vedic"
    focus: Focus | None = None
    person: Person = "self"
    relative: Relative | None = None
    agent: str | None = None
    aspect: Aspect = "what"
    named: Named = Named()
    premises: tuple[Premise, ...] = ()
    periods: tuple[Period, ...] = ()
    since: dt.date | None = None
    options: tuple[Option, ...] = ()
    partner: Partner | None = None
    minutes: tuple[float, ...] = ()
    times: tuple[dt.time, ...] = ()
    place: str | None = None
    weekdays: tuple[int, ...] = ()
    stated: tuple[Stated, ...] = ()
    stances: tuple[Stance, ...] = ()
    feelings: tuple[Feeling, ...] = ()
    follow_up: FollowUp | None = None
    lacking: str | None = None
    unexplained: tuple[str, ...] = ()
    guards: tuple[str, ...] = ()
    language: Language = "en"
    also: tuple["Query", ...] = ()

    @property
    def parts(self) -> tuple["Query", ...]:
        return (self, *self.also)
