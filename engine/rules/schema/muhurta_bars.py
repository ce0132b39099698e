"""The seasons in which nothing is begun, as a rulebook states them."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, model_validator

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.rules.schema.almanac import Masa
from horalens.engine.rules.schema.base import Rule, Section

Days = Annotated[float, Field(ge=0, le=60)]
TithiNumber = Annotated[StrictInt, Field(ge=1, le=30)]


class Margins(Section):
    days_before: Days
    days_after: Days


class Combust(Margins):
    """Within the orb of `grahas.combustion`. The margins are its old age and its infancy."""

    graha: Graha


class Eclipses(Margins):
    """`seen` picks those that the eye can see from the place, or else all the others."""

    seen: bool


class LunarDay(Section):
    """A tithi of an amanta month."""

    month: Masa
    tithi: TithiNumber


class LunarDays(Section):
    first: LunarDay
    last: LunarDay


class Transit(Section):
    graha: Graha
    signs: tuple[Sign, ...]


class Bar(Rule):
    """`says` is the reason, as a clause. One that `spares_timely_rites` bars only a late rite."""

    says: Message
    spares_timely_rites: bool = False
    combust: Combust | None = None
    month: Literal["adhika", "kshaya"] | None = None
    eclipses: Eclipses | None = None
    lunar_days: LunarDays | None = None
    transit: Transit | None = None

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        kinds = (self.combust, self.month, self.eclipses, self.lunar_days, self.transit)
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError(
                msg("A bar needs one of `combust`, `month`, `eclipses`, `lunar_days` or `transit`.")
            )
        return self
