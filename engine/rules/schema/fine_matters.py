"""The vocabulary that effects are tagged with: corpus/fine_matters.yaml, read when first needed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import PlainSerializer, PlainValidator

from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import msg
from horalens.engine.rules.schema.questions import Person

FILE_NAME = "fine_matters.yaml"
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True, slots=True)
class FineMatter:
    """One point that a client can ask about. `meaning` says what it is to speak for it.

    Speaking for it is good news, unless it only `describes`: then for and against cannot both be
    so. Nothing is said of it after an event in `closed_by`, and nothing against it after one in
    `proved_by`. A dasha or a transit speaks of it only within `ages`, and if it is `adult` not
    even the birth chart does for a minor.
    """

    meaning: str
    about: str
    whom: Person = "self"
    describes: bool = False
    adult: bool = False
    ages: Sequence[int] | None = None
    closed_by: Sequence[EventKind] = ()
    proved_by: Sequence[EventKind] = ()

    def is_open(self, side: int, events: Collection[EventKind]) -> bool:
        """Whether the events that stand in a life leave room to say this side of it."""
        barring = (*self.closed_by, *(self.proved_by if side < 0 else ()))
        return not any(event in events for event in barring)

    def suits(self, age: int, *, minor: bool, dated: bool) -> bool:
        in_season = not (dated and self.ages) or self.ages[0] <= age <= self.ages[1]
        return in_season and not (minor and self.adult)


@cache
def fine_matters() -> Mapping[str, FineMatter]:
    content = yaml.load(files("horalens.corpus").joinpath(FILE_NAME).read_bytes(), _Loader)
    found: dict[str, FineMatter] = {}
    for group in content["groups"]:
        meanings = group.pop("matters")
        found |= {name: FineMatter(meaning, **group) for name, meaning in meanings.items()}
    return found


@cache
def general_matter(about: str) -> str:
    return next(name for name, matter in fine_matters().items() if matter.about == about)


def _names(given: object) -> tuple[str, ...]:
    known = fine_matters()
    names = tuple(given) if isinstance(given, list | tuple) else (given,)
    for name in names:
        if not (isinstance(name, str) and name in known):
            fault = msg("{name} is not a fine matter.", name=quoted(name))
            hint = msg("Write one such as {example}.", example="'promotion'")
            raise ValueError(with_suggestion(fault, str(name), known, hint))
    return names


FineMatters = Annotated[tuple[str, ...], PlainValidator(_names), PlainSerializer(list)]
"""A list of their names, or one name alone."""
