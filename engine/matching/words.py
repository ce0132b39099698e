"""Ranges of points, and the places that a Moon may have, in words."""

from collections.abc import Collection
from fractions import Fraction

from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, number
from horalens.engine.matching.match import ChartOrMoon, possible_moons


def span(values: Collection[Fraction]) -> str:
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
