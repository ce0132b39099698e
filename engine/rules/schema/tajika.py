"""The `tajika` subject: the annual chart."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.rules.schema.base import (
    BySign,
    House,
    Points,
    Rule,
    Section,
    Share,
    covering,
)

LAGNA = "Lagna"
PARTS = ("sign", "hadda", "decan", "navamsha", "exaltation")
_MOST_SAHAMS = 100


def _no_node(graha: Graha) -> Graha:
    if graha.is_node:
        raise ValueError(msg("Rahu and Ketu rule nothing in an annual chart."))
    return graha


Lord = Annotated[Graha, AfterValidator(_no_node)]
_Haddas = tuple[tuple[Lord, float], ...]


def _filling_a_sign(haddas: _Haddas) -> _Haddas:
    ends = [0, *(end for _, end in haddas)]
    if ends != sorted(set(ends)) or ends[-1] != 30:
        raise ValueError(msg("The degrees must rise, and the last must be 30."))
    return haddas


class SolarReturn(Rule):
    instant: Literal["actual", "mean"]


class Muntha(Rule):
    good_houses: tuple[House, ...]


class Aspects(Rule):
    friendly: tuple[House, ...]
    hostile: tuple[House, ...]

    def regard(self, house: int) -> str:
        """How a graha stands to what is so many signs from it."""
        if house in self.friendly:
            return "friendly"
        return "hostile" if house in self.hostile else "neutral"


class DayAndNight(Section):
    day: Lord
    night: Lord


class OfficeBearers(Rule):
    tri_rashi: BySign[DayAndNight]


class FiveFold(Rule):
    points: Annotated[dict[str, Points], covering(PARTS)]
    out_of: Annotated[float, Field(ge=1, le=1000)]
    shares: Annotated[dict[str, Share], covering(("friendly", "neutral", "hostile"))]
    haddas: BySign[Annotated[_Haddas, AfterValidator(_filling_a_sign)]]
    decans: BySign[tuple[Lord, Lord, Lord]]

    @model_validator(mode="after")
    def _has_points(self) -> Self:
        if not any(self.points.values()):
            raise ValueError(msg("At least one part must have some points."))
        return self


class YearLord(Rule):
    pass_over_moon: bool
    friendly_first: bool
    when_none_aspects: Literal["muntha_lord", "strongest"]


class Saham(Section):
    name: Message
    stands_for: Message
    add: str
    take: str
    base: str = LAGNA
    swapped_at_night: bool = True


class Sahams(Rule):
    extra_sign: Literal["by_degrees", "by_signs", "never"]
    formulas: dict[str, Saham] = Field(min_length=1, max_length=_MOST_SAHAMS)

    @model_validator(mode="after")
    def _name_what_is_known(self) -> Self:
        known = {LAGNA, *(graha.id for graha in GRAHAS)}
        for name, saham in self.formulas.items():
            if name in known:
                raise ValueError(msg("A saham cannot be called {name}.", name=quoted(name)))
            for given in (saham.add, saham.take, saham.base):
                if given not in known:
                    fault = msg("{given} in {name} is not a graha, the Lagna or an earlier saham.")
                    raise ValueError(fault.fill(given=quoted(given), name=quoted(name)))
            known.add(name)
        return self


class Mudda(Rule):
    starts_from: Literal["birth_star", "annual_moon"]
    balance: bool


class Judgement(Rule):
    strong_from: float
    weak_below: float
    hard_houses: tuple[House, ...]


class TajikaRules(Section):
    solar_return: SolarReturn
    muntha: Muntha
    aspects: Aspects
    office_bearers: OfficeBearers
    strength: FiveFold
    year_lord: YearLord
    sahams: Sahams
    mudda: Mudda
    judgement: Judgement
