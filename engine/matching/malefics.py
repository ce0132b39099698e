"""Papasamya: the malefics in the houses of marriage, from the lagna, the Moon and Venus."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from horalens.engine.core.zodiac import MOON, VENUS, Graha, Sign, house_from
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.poruthams import Reference


class MaleficCount(NamedTuple):
    """`found` has each malefic that counts, with its house."""

    found: tuple[tuple[Graha, int], ...]
    points: Fraction


def malefic_counts(
    lagna: Sign | None, signs: Sequence[Sign], rulebook: Rulebook
) -> dict[Reference, MaleficCount]:
    """With no lagna there is no count from it."""
    rule = rulebook.poruthams.malefics
    starts = {"Lagna": lagna, "Moon": signs[MOON], "Venus": signs[VENUS]}
    counts = {}
    for reference, weight in rule.weights.items():
        if (start := starts[reference]) is not None:
            houses = ((graha, house_from(start, signs[graha])) for graha in rule.grahas)
            found = tuple([each for each in houses if each[1] in rule.houses])
            counts[reference] = MaleficCount(found, weight * len(found))
    return counts


def malefic_total(counts: dict[Reference, MaleficCount]) -> Fraction:
    return sum([count.points for count in counts.values()], Fraction(0))
