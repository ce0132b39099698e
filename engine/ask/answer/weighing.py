"""A matter's factors added up to a verdict, and the working of that sum."""

from collections.abc import Iterator
from typing import NamedTuple

from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import Factor
from horalens.engine.ask.answer.results import Convergence, Lean
from horalens.engine.core.messages import Message, msg, written
from horalens.engine.core.trace import Step
from horalens.engine.rules.schema.base import Rule


class Weighed(NamedTuple):
    """`rules` is the balance of the rules, and `withheld` what was cut to hold the score at 0."""

    lean: Lean
    score: float
    convergence: Convergence | None
    factors: list[Factor]
    rules: float
    varga: Factor | None
    withheld: float


def lean_of(draft: Draft, score: float) -> Lean:
    rule = draft.method.lean
    if score >= rule.favourable_from:
        return "favourable"
    return "difficult" if score < rule.difficult_below else "mixed"


def weigh(
    draft: Draft, factors: list[Factor], rules: float, varga: Factor | None, *, unshown: bool
) -> Weighed:
    """The verdict. It is strong only when the governing varga confirms the rashi chart.

    A good house alone does not choose a love marriage over an arranged one, so what is `unshown`
    by any tie or rule is at best mixed.
    """
    rule = draft.method.lean
    rashi = rule.significators * sum(factor.points for factor in factors) + rule.rules * rules
    rashi -= rule.baselines[draft.agent.domain]
    score, withheld = rashi + (rule.varga * varga.points if varga else 0), 0.0
    if unshown and score > 0:
        score, rashi, withheld = 0, 0, score
    convergence = _convergence(draft, lean_of(draft, score), varga.points) if varga else None
    strong = rashi >= rule.strong_from and convergence == "confirms"
    lean: Lean = "strong" if strong else lean_of(draft, score)
    return Weighed(lean, round(score, 3), convergence, factors, rules, varga, withheld)


def _convergence(draft: Draft, lean: Lean, points: float) -> Convergence:
    if abs(points) < draft.method.lean.notable:
        return "silent"
    if lean == "mixed":
        return "better" if points > 0 else "worse"
    return "confirms" if (points > 0) == (lean == "favourable") else "differs"


def keep_verdict(draft: Draft, weighed: Weighed) -> None:
    """Put the verdict in the reading, with its facts and its working."""
    draft.note(*(factor.fact for factor in (*weighed.factors, weighed.varga) if factor))
    draft.steps += _working(draft, weighed)
    draft.found |= {"lean": weighed.lean, "score": weighed.score}
    if weighed.varga:
        draft.found |= {"varga": draft.agent.vargas[-1], "convergence": weighed.convergence}


def _working(draft: Draft, weighed: Weighed) -> Iterator[Step]:
    domain = draft.agent.domain
    rule, baseline = draft.method.lean, draft.method.lean.baselines[domain]
    says = msg("A significator: {points}, weighted {weight}.")
    for factor in weighed.factors:
        yield _credit(draft.method.house, factor.fact.text, says, factor.points, rule.significators)
    fact = msg("The rules that hold are weighed by matter, tier and rarity.")
    says = msg("Those for, less those against: {points}, weighted {weight}.")
    yield _credit(draft.method.claims, fact, says, weighed.rules, rule.rules)
    fact = msg(
        "An ordinary chart scores about {points} on {domain}.",
        points=f"{baseline:g}",
        domain=written(domain, "domain"),
    )
    yield rule.step(fact, msg("That is taken off."), -baseline)
    if varga := weighed.varga:
        says = msg("The governing varga: {points}, weighted {weight}.")
        yield _credit(rule, varga.fact.text, says, varga.points, rule.varga)
    if weighed.withheld:
        fact = msg("Neither the classic tie nor a rule on the very point is present.")
        yield rule.step(fact, msg("The score is held at 0."), round(-weighed.withheld, 3))


def _credit(rule: Rule, fact: str, says: Message, points: float, weight: float) -> Step:
    filled = says.fill(points=f"{points:+.2f}", weight=f"{weight:g}")
    return rule.step(fact, filled, round(weight * points, 3))
