"""South Indian matching: the ten poruthams, the count of malefics, and dasha junctions.

Each star's rajju comes from the `matching` subject, and its gana from `grahas`.
"""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictBool, model_validator

from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.rules.schema.base import (
    ByNakshatra,
    BySign,
    Count,
    Distinct,
    House,
    Points,
    Rule,
    Section,
    covering,
)
from horalens.engine.rules.schema.grahas import Gana

Porutham = Literal[
    "dina", "gana", "mahendra", "stree_deergha", "yoni",
    "rashi", "rashyadhipati", "vashya", "rajju", "vedha",
]  # fmt: skip
Reference = Literal["Lagna", "Moon", "Venus"]
StarCount = Annotated[Count, Field(ge=1, le=27)]
Pada = Annotated[Count, Field(ge=1, le=4)]


class StarCounts(Rule):
    counts: Distinct[StarCount]


class Dina(StarCounts):
    """`failing_padas` has, by count, the groom's padas at which it fails after all."""

    failing_padas: dict[StarCount, Distinct[Pada]]
    counts_in_one_sign: Distinct[StarCount]
    shared_stars: Distinct[Nakshatra]


class GanaPorutham(Rule):
    """`brides` has the ganas that agree with each groom's."""

    brides: Annotated[dict[Gana, Distinct[Gana]], covering(get_args(Gana))]
    forgiven_beyond: StarCount | None = None


class StreeDeergha(Rule):
    above: StarCount


class Yoni(Rule):
    nakshatras: ByNakshatra[str]
    enemies: tuple[tuple[str, str], ...]

    @model_validator(mode="after")
    def _animals_are_known(self) -> Self:
        for animal in (each for pair in self.enemies for each in pair):
            if animal not in self.nakshatras.values():
                raise ValueError(msg("No nakshatra has the animal {name}.", name=quoted(animal)))
        return self


class Rashi(Rule):
    counts: Distinct[House]
    counts_from_odd_sign: Distinct[House]


class Rashyadhipati(Rule):
    friendship: Literal["listed", "natural"]
    friends: tuple[tuple[Graha, Graha], ...]


class Vashya(Rule):
    either_way: StrictBool
    signs: BySign[Distinct[Sign]]


class Rajju(Rule):
    opposite_limbs_pass: StrictBool
    rising: Distinct[Nakshatra]
    falling: Distinct[Nakshatra]


class Vedha(Rule):
    pairs: tuple[tuple[Nakshatra, Nakshatra], ...]


class Exceptions(Rule):
    """The poruthams that one lord, friendly lords or opposite signs make good."""

    lifts: Distinct[Porutham]


class Minimum(Rule):
    count: Annotated[Count, Field(ge=1, le=10)] | None = None


class Malefics(Rule):
    grahas: Annotated[Distinct[Graha], Field(min_length=1)]
    houses: Annotated[Distinct[House], Field(min_length=1)]
    weights: Annotated[dict[Reference, Points], covering(get_args(Reference))]


class Junctions(Rule):
    """They are sought from the younger's `from_age` to the elder's `to_age`."""

    within_days: Annotated[Count, Field(le=3660)]
    from_age: Annotated[Count, Field(le=120)]
    to_age: Annotated[Count, Field(le=120)]


class PoruthamRules(Section):
    dina: Dina
    gana: GanaPorutham
    mahendra: StarCounts
    stree_deergha: StreeDeergha
    yoni: Yoni
    rashi: Rashi
    rashyadhipati: Rashyadhipati
    vashya: Vashya
    rajju: Rajju
    vedha: Vedha
    exceptions: Exceptions
    minimum: Minimum
    malefics: Malefics
    junctions: Junctions
