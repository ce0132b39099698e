"""The natures of the grahas, and the states that they are found in."""

from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import House, Rule, Section


class NaturalNature(Rule):
    """The Moon and Mercury vary, and need not be listed."""

    benefics: tuple[Graha, ...]


class FunctionalNature(Rule):
    kendras: tuple[House, ...]
    trikonas: tuple[House, ...]
    benefic_houses: tuple[House, ...]
    malefic_houses: tuple[House, ...]
    blameless: dict[Graha, tuple[House, ...]]


class StateRules(Section):
    natural_nature: NaturalNature
    functional_nature: FunctionalNature
