"""How a birth time is scored against life events."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictInt, model_validator

from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import CONVENTION, Source
from horalens.engine.core.words import series
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import Distinct, House, Rule, Section, Share, covering
from horalens.engine.rules.schema.vargas import VARGA_NAMES

TieName = Literal[
    "lord", "occupant", "with_lord", "aspect", "dispositor", "other_lord", "other_occupant",
    "karaka", "with_karaka",
    "varga_lord", "varga_occupant", "varga_lagna_lord", "varga_rising", "varga_aspect",
    "jupiter_trine", "jupiter_on_house", "jupiter_on_lord",
    "saturn_trine", "saturn_on_house", "saturn_on_lord",
]  # fmt: skip
OLDEST_AGE = 100

_Whole = Annotated[StrictInt, Field(ge=0, le=100)]
_Age = Annotated[StrictInt, Field(ge=0, le=OLDEST_AGE)]


class TieRule(Rule):
    points: _Whole


class Levels(Rule):
    """What a lord's ties are multiplied by, from the Mahadasha's down."""

    weights: Annotated[tuple[_Whole, ...], Field(min_length=2, max_length=3)]


class EventRule(Rule):
    """`source` is that of the house. `cites` has the verses that name a tie for this very event.

    `ask` says whether the event may be suggested as the next to ask about.
    """

    house: House
    other_houses: Distinct[House] = ()
    karakas: Distinct[Graha] = ()
    varga: str
    varga_source: Source = Source(CONVENTION)
    adverse: bool = False
    ages: tuple[_Age, _Age]
    ask: Literal["always", "once", "never"] = "never"
    cites: dict[TieName, Source] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.varga not in VARGA_NAMES:
            raise ValueError(msg("`varga` must be one of {vargas}.", vargas=series(VARGA_NAMES)))
        if self.ages[0] >= self.ages[1]:
            raise ValueError(msg("`ages` must run from a younger age to an older one."))
        return self

    @property
    def division(self) -> int:
        return VARGA_NAMES[self.varga]


class Chance(Rule):
    sets: Annotated[StrictInt, Field(ge=20, le=10_000)]
    seed: StrictInt
    margin_years: Annotated[StrictInt, Field(ge=1, le=20)]
    notable_below: Share


class Leaders(Rule):
    count: Annotated[StrictInt, Field(ge=2, le=10)]
    close_within: _Whole


class LagnaCheck(Rule):
    houses: Annotated[Distinct[House], Field(min_length=1)]


class RectificationRules(Section):
    vimshottari: Levels
    yogini: Levels
    ties: Annotated[dict[TieName, TieRule], covering(get_args(TieName))]
    spans: Rule
    events: dict[EventKind, EventRule]
    chance: Chance
    leaders: Leaders
    gulika: LagnaCheck
    pranapada: LagnaCheck
