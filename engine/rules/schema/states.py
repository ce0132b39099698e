"""The natures of the grahas, and the states that they are found in."""

from typing import Annotated

from pydantic import Field

from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.rules.schema.base import House, Rule, Section, covering
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.rules.schema.vargas import STANDINGS


class NaturalNature(Rule):
    """The Moon and Mercury vary, and need not be listed."""

    benefics: tuple[Graha, ...]


class FunctionalNature(Rule):
    kendras: tuple[House, ...]
    trikonas: tuple[House, ...]
    benefic_houses: tuple[House, ...]
    malefic_houses: tuple[House, ...]
    blameless: dict[Graha, tuple[House, ...]]


class Baladi(Rule):
    """Equal parts of an odd sign, in order. An even sign reverses them."""

    states: Annotated[tuple[str, ...], Field(min_length=1)]


class Jagradadi(Rule):
    states: Annotated[dict[Dignity, str], covering(Dignity)]


class Diptadi(Rule):
    states: Annotated[dict[str, str], covering(("exalted", *STANDINGS))]


class Lajjitadi(Rule):
    shamed_in: House
    shamed_by: tuple[Graha, ...]
    starved_by: tuple[Graha, ...]
    delighted_by: tuple[Graha, ...]
    shaken_by: tuple[Graha, ...]
    water_signs: tuple[Sign, ...]


class StateRules(Section):
    natural_nature: NaturalNature
    functional_nature: FunctionalNature
    baladi: Baladi
    jagradadi: Jagradadi
    diptadi: Diptadi
    lajjitadi: Lajjitadi
