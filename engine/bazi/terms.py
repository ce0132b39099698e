"""Scores as sums of terms, each of which can put itself into words when asked.

A population study needs thousands of tiers and reads none of the sentences. So a term keeps
its wording as a template, and the one calculation serves both the tier and the trace.
"""

from collections.abc import Iterable
from fractions import Fraction
from string import Formatter
from typing import Any, NamedTuple

from horalens.engine.core.ganzhi import Element, Group
from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, joined, number
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.bazi import Tiers

TIER_NAMES = {
    2: "major auspicious",
    1: "auspicious",
    0: "neutral",
    -1: "adverse",
    -2: "major adverse",
}
TIER_CHARACTERS = {2: "大吉", 1: "吉", 0: "平", -1: "凶", -2: "大凶"}


def signed(value: Fraction | float) -> str:
    return f"{'+' if value > 0 else '−' if value < 0 else ''}{number(abs(float(value)))}"


def score_text(score: Fraction | float, shift: int = 0) -> str:
    """One decimal, cut towards zero so that 19.96 is not shown as the cut-off that it misses."""
    moved = ", lifted" if shift > 0 else ", dropped" if shift < 0 else ""
    return signed(int(round(float(score) * 10, 9)) / 10) + moved


def share_text(share: Fraction) -> str:
    """A percentage with a decimal where it has one, so that 44.6% is not shown as 45%."""
    return f"{number(round(share * 100, 1))}%"


class _Wording(Formatter):
    """Adds the formats `+` (signed points), `%` (a share) and `tier`; lists are joined."""

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec, value:
            case "+", _:
                return signed(value)
            case "%", _:
                return share_text(value)
            case "tier", _:
                return TIER_NAMES[value]
            case _, Fraction():
                return number(value)
            case _, Element() | Group():
                return value.label.lower()
            case _, tuple():
                return joined(self.format_field(item, "") for item in value) or "none"
        return str(value)


_WORDING = _Wording()


class Term(NamedTuple):
    """A line of working. `wording` is "fact | rule", with numbered fields for `values`."""

    rule: Rule
    wording: str
    values: tuple[object, ...] = ()
    points: Fraction | None = None

    @property
    def step(self) -> Step:
        fact, rule = _WORDING.vformat(self.wording, self.values, {}).split(" | ")
        return self.rule.step(capital(fact), capital(rule), self.points)


class Rating(NamedTuple):
    """A score and its tier, from −2 to 2. The points of the terms add up to the score.

    `shift` is how many tiers a clash or a combination moved it from the score's own.
    """

    score: Fraction
    tier: int
    shift: int
    terms: tuple[Term, ...]

    @property
    def label(self) -> str:
        return TIER_NAMES[self.tier]

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps_of(self.terms)


class Shift(NamedTuple):
    """A move of so many tiers, which leaves the score as it is."""

    tiers: int
    term: Term


def steps_of(terms: Iterable[Term]) -> tuple[Step, ...]:
    return tuple(term.step for term in terms)


def _total(terms: Iterable[Term]) -> Fraction:
    """The exact sum, reduced once rather than after every addition."""
    above, below = 0, 1
    for term in terms:
        if term.points is not None:
            numerator, denominator = term.points.as_integer_ratio()
            above, below = above * denominator + numerator * below, below * denominator
    return Fraction(above, below)


def tier_of(score: Fraction, tiers: Tiers) -> int:
    above, below = score.as_integer_ratio()
    size = 0
    for cut_off in (tiers.minor, tiers.major):
        size += abs(above) * cut_off.denominator >= cut_off.numerator * below
    return size if above > 0 else -size


def rated(terms: list[Term], tiers: Tiers, shifts: Iterable[Shift] = ()) -> Rating:
    """Add the terms up, find the tier, and then shift it as far as the ends allow."""
    score = _total(terms)
    tier = unshifted = tier_of(score, tiers)
    wording = "The score is {0:+}. | With cut-offs at ±{2} and ±{3}, that is {1:tier}."
    working = [*terms, Term(tiers, wording, (score, tier, tiers.minor, tiers.major))]
    for shift in shifts:
        tier = max(-2, min(2, tier + shift.tiers))
        working.append(shift.term._replace(values=(*shift.term.values, shift.tiers, tier)))
    return Rating(score, tier, tier - unshifted, tuple(working))
