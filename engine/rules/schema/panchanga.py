"""The `panchanga` subject of a rulebook."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from horalens.engine.core.messages import Message
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.almanac import Masa
from horalens.engine.rules.schema.base import BySevenGrahas, House, Rule, Section, covering

WeekdayCount = Annotated[StrictInt, Field(ge=1, le=7)]


class Calendar(Rule):
    """How the lunar months and the years are named."""

    leading: Literal["amanta", "purnimanta"]
    vikram_year_from: Masa
    year_opens_with: Literal["adhika", "regular"]


class Kala(Rule):
    """Which eighth of the daylight it takes, by the weekday's lord."""

    eighths: BySevenGrahas[Annotated[StrictInt, Field(ge=1, le=8)]]


class Abhijit(Rule):
    """Which fifteenth of the daylight it is, and the lords of the weekdays that forbid it."""

    muhurta: Annotated[StrictInt, Field(ge=1, le=15)]
    not_on: tuple[Graha, ...]


class Rotation(Section):
    """Counts in the order of the weekdays, with both ends included."""

    first: WeekdayCount
    step: WeekdayCount


class Choghadiyas(Rule):
    by_day: Rotation
    by_night: Rotation
    names: BySevenGrahas[Message]
    good: tuple[Graha, ...]


class EclipseEffect(Rule):
    good_from_moon: tuple[House, ...]


class Ekadashis(Rule):
    """The names of a month's bright and dark Ekadashi."""

    adhika: tuple[Message, Message]
    names: Annotated[dict[Masa, tuple[Message, Message]], covering(Masa)]


class PanchangaRules(Section):
    calendar: Calendar
    rahu_kala: Kala
    yamaganda: Kala
    gulika_kala: Kala
    abhijit: Abhijit
    choghadiya: Choghadiyas
    eclipse: EclipseEffect
    ekadashi: Ekadashis
