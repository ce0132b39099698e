"""A person whose birth is kept."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from horalens.engine.birth.input.coordinates import distance_km
from horalens.engine.birth.stored import StoredBirth
from horalens.engine.clients.rectified import Rectified
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.julian import SECONDS_PER_DAY
from horalens.engine.core.messages import msg

LONGEST_NAME = 200
_SAME_PLACE_KM = 2
# Two atlases may put one town this far apart.
_SAME_TOWN_KM = 30
_ADJUSTED_MINUTES = 120


@dataclass(frozen=True, slots=True)
class Client:
    """`id` is empty until the client is saved."""

    name: str
    birth: StoredBirth
    tags: tuple[str, ...] = ()
    notes: str = ""
    life_events: tuple[LifeEvent, ...] = ()
    id: str = ""
    rectified: Rectified | None = None

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError("INVALID_NAME", msg("The name is missing. Give a name or a nickname."))
        if len(self.name) > LONGEST_NAME:
            message = msg(
                "The name {name} is over {most} characters.",
                name=quoted(self.name),
                most=LONGEST_NAME,
            )
            raise InputError("INVALID_NAME", message)
        if abs(self.birth.utc_offset_seconds) >= SECONDS_PER_DAY:
            message = msg("The UTC offset of {name} is a day or more.", name=quoted(self.name))
            raise InputError("INVALID_OFFSET", message)

    @property
    def identity(self) -> str:
        """What two records of one person share: name, date, time, and place to a kilometre."""
        birth = self.birth
        place = f"{round(birth.latitude * 100)} {round(birth.longitude * 100)}"
        return f"{birth.date} {birth.time} {place} {folded(self.name)}"

    def could_be_born(self, birth: Birth) -> bool:
        """Whether a birth is this client's with its time adjusted, and not someone else's."""
        own = self.birth
        apart = distance_km((own.latitude, own.longitude), (birth.latitude, birth.longitude))
        if own.sex and birth.sex and own.sex != birth.sex:
            return False
        if not (own.has_time and birth.has_time):
            return apart <= _SAME_PLACE_KM and own.date == birth.date
        gap = abs(own.moment.replace(tzinfo=None) - birth.moment.replace(tzinfo=None))
        allowed = 60 * max(own.uncertainty_minutes, _ADJUSTED_MINUTES)
        return apart <= _SAME_PLACE_KM and gap.total_seconds() <= allowed

    def is_corrected_form_of(self, other: "Client") -> bool:
        """Whether two records are one person's, with the birth put right in one of them.

        They have the same name, and differ in the time, or the place, or the date by one day.
        """
        own, theirs = self.birth, other.birth
        if folded(self.name) != folded(other.name):
            return False
        if own.sex and theirs.sex and own.sex != theirs.sex:
            return False
        apart = distance_km((own.latitude, own.longitude), (theirs.latitude, theirs.longitude))
        same_time = own.has_time and own.time == theirs.time
        if own.date == theirs.date:
            return same_time or apart <= _SAME_TOWN_KM
        next_day = abs(own.date - theirs.date).days == 1
        return self.could_be_born(theirs) or (next_day and same_time and apart <= _SAME_TOWN_KM)


def folded(text: str) -> str:
    """Text without regard to case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def tags_in(texts: Iterable[str]) -> tuple[str, ...]:
    """The distinct tags in texts such as "family, matching"."""
    parts = (part for text in texts for part in text.replace(";", ",").split(","))
    return tuple(dict.fromkeys(" ".join(part.split()) for part in parts if part.strip()))
