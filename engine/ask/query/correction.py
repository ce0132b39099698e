"""What a person changes when their question was understood wrongly."""

import datetime as dt
from dataclasses import replace
from typing import get_args

from pydantic import BaseModel

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Query
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.words import series
from horalens.engine.rules.schema.questions import (
    BaziFocus,
    ChartFocus,
    Focus,
    Kind,
    Occasion,
    Person,
    System,
)

_FOCUSES: dict[Kind, tuple[Focus, ...]] = {
    "chart": get_args(ChartFocus),
    "compare": ("options", "periods"),
    "birth_time": ("stability", "shift", "rectify"),
    "muhurta": ("undertaking", *(each for each in get_args(Occasion) if each != "undertaking")),
    "annual": ("year", "months"),
    "horary": ("outcome", "lost_thing", "absent_person"),
    "lookup": ("term", "text"),
}


class Correction(BaseModel, frozen=True):
    """What is None stays as it was understood."""

    kind: Kind | None = None
    focus: Focus | None = None
    system: System | None = None
    person: Person | None = None
    agent: str | None = None
    periods: tuple[tuple[dt.date, dt.date], ...] | None = None

    def followed_by(self, later: "Correction") -> "Correction":
        return self.model_copy(update={name: value for name, value in later if value is not None})


def focuses(kind: Kind, system: System) -> tuple[Focus, ...]:
    """The readings of one kind of question, the most general first."""
    return get_args(BaziFocus) if (kind, system) == ("chart", "bazi") else _FOCUSES.get(kind, ())


def written_kind(query: Query) -> str:
    """As `named_kind` reads it."""
    system = query.system if query.system != "vedic" else None
    return ":".join(filter(None, (system, query.kind, query.focus)))


def named_kind(text: str) -> Correction:
    """From "match", "chart:dasha" or "bazi:chart:luck"."""
    name = text.strip().lower()
    system: System = "bazi" if name.startswith("bazi:") else "vedic"
    given, _, focus = name.removeprefix("bazi:").partition(":")
    kinds: tuple[Kind, ...] = get_args(Kind)
    if (kind := next((each for each in kinds if each == given), None)) is None:
        said = msg("“{text}” is no kind of question. Use {kinds}.", text=text, kinds=series(kinds))
        raise InputError("INVALID_OPTION", said)
    possible = focuses(kind, system)
    if focus and focus not in possible:
        names = series(f"{kind}:{each}" for each in possible) or kind
        said = msg("“{text}” is no kind of question. Use {kinds}.", text=text, kinds=names)
        raise InputError("INVALID_OPTION", said)
    chosen = next((each for each in possible if each == focus), None)
    return Correction(kind=kind, focus=chosen, system=system)


def corrected(query: Query, correction: Correction) -> Query:
    """The whole message is read as the one thing that was chosen, if a kind or a topic was."""
    if correction.agent:
        aspect = correction.agent.rpartition(".")[2]
        query = replace(query, agent=correction.agent, aspect=aspect)  # type: ignore[arg-type]
    if correction.agent or correction.kind or correction.focus:
        query = replace(query, also=(), lacking=None, unexplained=())
    if correction.person and correction.person != query.person:
        query = replace(query, person=correction.person, relative=None)
    if correction.periods is not None:
        query = replace(query, periods=tuple(Period(*days, "") for days in correction.periods))
    kind, system = correction.kind or query.kind, correction.system or query.system
    possible = focuses(kind, system)
    wanted = (correction.focus, query.focus, _named_focus(query), *possible)
    focus = next((each for each in wanted if each in possible), None)
    return replace(query, kind=kind, system=system, focus=focus)


def _named_focus(query: Query) -> Focus | None:
    """The reading that suits what the question names."""
    named = query.named
    suited: dict[Focus, object] = {
        "yoga": named.yogas or named.families,
        "varga": named.vargas,
        "graha": named.grahas or named.lords,
        "house": named.houses,
        "karaka": named.karakas,
        "periods": len(query.periods) > 1,
        "shift": query.minutes or query.times,
    }
    return next((focus for focus, given in suited.items() if given), None)
