"""A person whose birth is kept."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.events import LifeEvent

LONGEST_NAME = 200
_SECONDS_PER_DAY = 86400


@dataclass(frozen=True, slots=True)
class Client:
    """`id` is empty until the client is saved."""

    name: str
    birth: Birth
    tags: tuple[str, ...] = ()
    notes: str = ""
    life_events: tuple[LifeEvent, ...] = ()
    id: str = ""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError("INVALID_NAME", "The name is missing. Give a name or a nickname.")
        if len(self.name) > LONGEST_NAME:
            raise InputError(
                "INVALID_NAME", f"The name {quoted(self.name)} is over {LONGEST_NAME} characters."
            )
        if abs(self.birth.utc_offset_seconds) >= _SECONDS_PER_DAY:
            raise InputError(
                "INVALID_OFFSET", f"The UTC offset of {quoted(self.name)} is a day or more."
            )

    @property
    def identity(self) -> str:
        """What two records of one person share: name, date, time, and place to a kilometre."""
        birth = self.birth
        place = f"{round(birth.latitude * 100)} {round(birth.longitude * 100)}"
        return f"{birth.date} {birth.time} {place} {folded(self.name)}"


def folded(text: str) -> str:
    """Text without regard to case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def tags_in(texts: Iterable[str]) -> tuple[str, ...]:
    """The distinct tags in texts such as "family, matching"."""
    parts = (part for text in texts for part in text.replace(";", ",").split(","))
    return tuple(dict.fromkeys(" ".join(part.split()) for part in parts if part.strip()))
