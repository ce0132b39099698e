"""Rounding as it is done by hand."""

from fractions import Fraction


def round_half_up(value: Fraction | float) -> int:
    """Round with halves going up; the built-in `round` sends them to the even neighbour."""
    return int((2 * value + 1) // 2)
