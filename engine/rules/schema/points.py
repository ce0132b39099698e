"""Sign aspects, and the signs, grahas and points that are derived from a chart."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.rules.schema.base import (
    BySevenGrahas,
    Count,
    House,
    Points,
    Rule,
    Section,
    covering,
)

MODES = ("movable", "fixed", "dual")


class RashiAspects(Rule):
    houses: Annotated[dict[str, tuple[House, ...]], covering(MODES)]


class Arudhas(Rule):
    """`moves` takes a pada that falls in one house from its own to another."""

    moves: dict[House, House]


class CoLords(Rule):
    signs: dict[Sign, Graha]
    supporters: tuple[Graha, ...]
    node_exaltations: dict[Graha, Sign]


class CharaKarakas(Rule):
    """The roles from the highest degree down."""

    of_seven: tuple[str, ...]
    of_eight: tuple[str, ...]

    @model_validator(mode="after")
    def _one_each(self) -> Self:
        for roles, count in ((self.of_seven, 7), (self.of_eight, 8)):
            if not len(roles) == len(set(roles)) == count:
                raise ValueError(
                    msg("`of_seven` and `of_eight` must name 7 and 8 different roles.")
                )
        return self


class InduLagna(Rule):
    house: House
    rays: BySevenGrahas[Count]


class YogiPoint(Rule):
    """Both are in degrees: from the sum of the Sun and Moon, and from the Yogi point."""

    offset: Points
    avayogi_offset: Points


class TimeLagna(Rule):
    """A point that leaves the Sun at sunrise and moves evenly. A ghati is 24 minutes."""

    ghatis_per_sign: Annotated[float, Field(ge=0.01, le=60)]


class SolarUpagrahas(Rule):
    """The two steps of the chain that are not half circles or mirror images, in degrees."""

    dhuma_from_sun: Points
    upaketu_from_indrachapa: Points


class Eighths(Rule):
    """The night's first eighth goes to the lord so many weekdays on, counting the day's as 1."""

    night_starts_with: Annotated[Count, Field(ge=1, le=7)]


class MandiGhatis(Rule):
    """By the lord of the first eighth, out of a day or night of thirty ghatis."""

    ghatis: BySevenGrahas[Annotated[Count, Field(le=30)]]


class SaturnsPoint(Rule):
    rises_at: Literal["start", "middle", "end", "ghatis"]


class GulikaEffects(Rule):
    """What it is said to give in each house. It harms those that are not listed."""

    statement: Message
    good_houses: tuple[House, ...]
    mixed_houses: tuple[House, ...]
    houses: Annotated[dict[House, Message], covering(range(1, 13))]


class Pranapada(Rule):
    """`from_house` counts from the Sun, by the mode of its sign."""

    minutes_per_sign: Annotated[float, Field(ge=6, le=1440)]
    from_house: Annotated[dict[str, House], covering(MODES)]


class PointRules(Section):
    rashi_aspects: RashiAspects
    arudhas: Arudhas
    co_lords: CoLords
    chara_karakas: CharaKarakas
    indu_lagna: InduLagna
    bhrigu_bindu: Rule
    yogi_point: YogiPoint
    bhava_lagna: TimeLagna
    hora_lagna: TimeLagna
    ghati_lagna: TimeLagna
    sree_lagna: Rule
    solar_upagrahas: SolarUpagrahas
    eighths: Eighths
    mandi_ghatis: MandiGhatis
    gulika: SaturnsPoint
    mandi: SaturnsPoint
    gulika_effects: GulikaEffects
    pranapada: Pranapada
