"""Ranges of points, the places that a Moon may have, and the count of malefics, in words."""

from collections.abc import Collection
from fractions import Fraction

from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, number, ordinal, sentences, the
from horalens.engine.core.zodiac import MOON, VENUS
from horalens.engine.matching.match import ChartOrMoon, possible_moons
from horalens.engine.rules.schema.poruthams import Malefics, Reference
from horalens.engine.vedic.labels import LAGNA

REFERENCES: dict[Reference, Message] = {"Lagna": LAGNA, "Moon": MOON.label, "Venus": VENUS.label}


def span(values: Collection[Fraction | int]) -> str:
    """ "13 to 20", or the one value."""
    low, high = number(min(values)), number(max(values))
    return low if low == high else term("range", "{low} to {high}", low=low, high=high)


def choices(values: Collection[Fraction]) -> str:
    """ "0 or 8". More than two values are given as a span."""
    distinct = sorted(set(values))
    return span(distinct) if len(distinct) > 2 else joined(map(number, distinct), "or")


def out_of(points: str, maximum: Fraction | int) -> Message:
    return msg("{points} of {maximum}", points=points, maximum=number(maximum))


def moon_signs(subject: ChartOrMoon) -> Message:
    return joined(dict.fromkeys(moon.sign for moon in possible_moons(subject)), "or")


def moon_padas(subject: ChartOrMoon) -> Message:
    """Every pada that the birth time allows."""
    moons = possible_moons(subject)
    first, last = moons[0], moons[-1]
    if (first.nakshatra, first.pada) == (last.nakshatra, last.pada):
        return first.label
    return term("range", "{low} to {high}", low=first, high=last)


def malefics_rule(rule: Malefics) -> Message:
    counted = msg(
        "It counts {grahas} in the {houses} from the lagna, the Moon and Venus.",
        grahas=joined(map(the, rule.grahas)),
        houses=joined(map(ordinal, rule.houses), "or"),
    )
    if set(rule.weights.values()) == {1}:
        return counted
    weights = joined(map(number, rule.weights.values()))
    return sentences(counted, msg("The three are weighed {weights}.", weights=weights))
