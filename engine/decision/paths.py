"""Two comparisons: one decision on two dates, and two areas on one date."""

from dataclasses import dataclass
from typing import Literal

from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, joined, long_date
from horalens.engine.decision.figures import Figure, growth, risk, stability
from horalens.engine.decision.score import Score
from horalens.engine.decision.standing import Standing
from horalens.engine.decision.what_if import WhatIf
from horalens.engine.rules.rulebook import Rulebook

Winner = Literal["now", "wait", "level", "withheld"]
Basis = Literal["chosen", "better_date", "next_turn"]

_AXES = {"risk": (risk, -1), "growth": (growth, 1), "stability": (stability, 1)}


@dataclass(frozen=True, slots=True)
class Axis:
    name: str
    now: Figure
    later: Figure
    winner: Winner


@dataclass(frozen=True, slots=True)
class TwoPaths:
    """`basis` says where the later date came from. The call counts axes and does not weigh them."""

    now: Standing
    later: Standing
    basis: Basis
    axes: tuple[Axis, ...]
    call: Winner
    says: str
    step: Step


@dataclass(frozen=True, slots=True)
class Options:
    """`ahead` is the area with the higher score, when the outcome is "apart"."""

    outcome: Literal["apart", "level", "declined", "withheld"]
    ahead: str | None
    gap: int | None
    says: str
    step: Step


def suggested_date(simulation: WhatIf) -> tuple[Standing, Basis]:
    """The first better handover, or failing that the next of any kind."""
    if better := simulation.listed["better"]:
        return better[0].point.standing, "better_date"
    return simulation.alternatives[0].point.standing, "next_turn"


def two_paths(now: Standing, later: Standing, basis: Basis) -> TwoPaths:
    rule = now.chart.rulebook.decision.paths
    axes = []
    for name, (measure, direction) in _AXES.items():
        first, second = measure(now), measure(later)
        gain = (second.value - first.value) * direction
        winner: Winner = (
            "level" if abs(gain) <= rule.level_within else "wait" if gain > 0 else "now"
        )
        measured = min(first.measured, second.measured) >= rule.least_measured
        axes.append(Axis(name, first, second, winner if measured else "withheld"))
    won = {side: [axis.name for axis in axes if axis.winner == side] for side in ("now", "wait")}
    lead = len(won["wait"]) - len(won["now"])
    call: Winner = "wait" if lead > 0 else "now" if lead < 0 else "level"
    if all(axis.winner == "withheld" for axis in axes):
        call = "withheld"
    step = rule.step(
        f"Axes won: {len(won['now'])} by acting now, {len(won['wait'])} by waiting.",
        f"A gap of {rule.level_within} or less is level. An axis with under "
        f"{rule.least_measured} of its 100 points measured is withheld. The call counts the rest.",
    )
    return TwoPaths(now, later, basis, tuple(axes), call, _call(call, won, later), step)


def compare_options(
    scores: dict[str, Score] | Withheld, first: str, second: str, rulebook: Rulebook
) -> Options:
    rule = rulebook.decision.options
    says = f"Areas are apart from {rule.apart_from} points; options in one area are not compared."
    if first == second:
        reason = (
            f"Both options are {first} decisions for one person at one time, so every figure is "
            "the same. The chart cannot choose between them."
        )
        return Options("declined", None, None, reason, rule.step(f"Both are {first}.", says))
    if isinstance(scores, Withheld):
        return Options("withheld", None, None, scores.reason, rule.step(scores.reason, says))
    ahead, behind = sorted((first, second), key=lambda area: -scores[area].total)
    gap = scores[ahead].total - scores[behind].total
    fact = f"{capital(ahead)} scores {scores[ahead].total} and {behind} {scores[behind].total}."
    if gap < rule.apart_from or gap == 0:
        level = f"{capital(first)} and {second} are level. {fact}"
        return Options("level", None, gap, level, rule.step(fact, says))
    apart = f"{capital(ahead)} is {gap} points ahead. {fact}"
    return Options("apart", ahead, gap, apart, rule.step(fact, says))


def _call(call: Winner, won: dict[str, list[str]], later: Standing) -> str:
    if call == "withheld":
        return "Too little could be measured to compare the two dates."
    names = {"now": "acting now", "wait": f"waiting until {long_date(later.moment)}"}
    order = ("wait", "now") if call == "wait" else ("now", "wait")
    clauses = [f"{names[side]} is better on {joined(won[side])}" for side in order if won[side]]
    return f"{capital('; '.join(clauses) or 'the two dates are level on all that was measured')}."
