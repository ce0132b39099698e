"""The few factors that decide a verdict, told as one argument with one conclusion."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from horalens.engine.ask.answer.clauses import graha_of
from horalens.engine.ask.answer.judging.standing import Factor, standing
from horalens.engine.ask.answer.judging.testimony import Testimony, strongest
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.writing.factors import (
    INFLUENCES,
    factor_words,
    influence_words,
)
from horalens.engine.ask.answer.writing.rules import Turn, rule_sentence
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the

_BY_STANDING = ("lord", "weak_lord", "karaka", "kin")
_MOST_FACTS = 3
_ALWAYS_TOLD = ("contest", "link")


class Reason(NamedTuple):
    """Factors that are told in one sentence. `side` is 0 for one that is too slight to take any."""

    factors: tuple[Factor, ...]
    side: int

    @property
    def first(self) -> Factor:
        return self.factors[0]

    @property
    def weight(self) -> float:
        return abs(sum(factor.points for factor in self.factors))

    @property
    def is_slight(self) -> bool:
        """Bindus or an aspect alone can colour a verdict, but are not given as its cause."""
        return all(f.principle == "bindus" or f.fact.relation == "aspects" for f in self.factors)


def reasons_of(case: Case) -> list[Reason]:
    """The lord's first, and then the weightiest."""
    verdict, found = case.verdict, []
    influences = sorted(
        (f for f in verdict.factors if f.principle in INFLUENCES), key=lambda f: f.principle
    )
    for factor in (*verdict.factors, verdict.varga):
        if factor and factor not in influences:
            side = factor.side
            if factor.principle in _BY_STANDING and factor.graha is not None:
                side = standing(case.frame, factor.graha, case.matter.houses).side
            found.append(Reason((factor,), side))
    for _, group in groupby(influences, key=lambda factor: factor.principle):
        factors = tuple(group)
        found.append(Reason(factors, factors[0].side))
    return [found[0], *sorted(found[1:], key=lambda reason: (reason.is_slight, -reason.weight))]


def unheard(case: Case) -> list[Reason]:
    told = {claim.facts[:1] for claim in case.draft.claims}
    return [
        reason
        for reason in reasons_of(case)
        if not case.was_heard(reason.first.principle, reason.first.fact)
        and (reason.first.fact,) not in told
    ]


def rules_to_tell(
    case: Case, most: int, side: int | None, found: Sequence[Testimony] | None = None
) -> list[Testimony]:
    """None that was heard, and none that only restates a principle of judgement."""
    general = case.frame.rules.principles["benefic"].source.citation
    heard = {rule_id for rule_id, _ in case.heard} | {c.rule_id for c in case.draft.claims}
    fresh = [
        each
        for each in (case.verdict.rules if found is None else found)
        if each.finding.id not in heard
        and sum(max(len(clause.says), 1) for clause in each.clauses) <= _MOST_FACTS
        and not (general and (each.finding.rule.source.citation or ())[:2] == general[:2])
    ]
    return strongest(case.rulebook, fresh, most, side)


def reason_words(case: Case, reason: Reason, *, plain: bool = False) -> Message:
    """Its sentence, without the full stop. A `plain` one does not say what its house stands for."""
    draft, first, style = case.draft, reason.first, case.style
    if first.principle not in INFLUENCES:
        plain |= first.house == 1 and case.fit.kin is not None
        meaning = style.meanings[first.house] if first.house and not plain else None
        return factor_words(draft, first, case.goal, case.matter.houses, meaning)[0]
    words = influence_words(draft, reason.factors)
    if first.principle not in ("benefic", "malefic"):
        return words
    table = f"{'helps' if reason.side > 0 else 'troubles'}.{style.effects}"
    chief = max(reason.factors, key=lambda factor: (abs(factor.points), factor.graha)).graha
    assert chief is not None
    return msg("{fact}, which brings {effect}", fact=words, effect=draft.signifies(table, chief))


def reason_sentence(case: Case, reason: Reason, frame: Message | None = None) -> Message:
    """`frame` has a place for the `reason`."""
    words = reason_words(case, reason, plain=frame is not None)
    facts = [factor.fact for factor in reason.factors]
    words = frame.fill(reason=words, goal=case.goal) if frame else words
    return case.reason(words, reason.first.principle, facts, reason.side, score=reason.weight)


def tell_reasons(case: Case, most: int = 2) -> None:
    """The lord, up to `most` more on the prevailing side, a classical rule, and the other side."""
    reasons, lord = unheard(case), reasons_of(case)[0]
    lead = case.verdict.side or lord.side or 1
    fixed = [r for r in reasons if r == lord or r.first.principle in _ALWAYS_TOLD]
    others = [r for r in reasons if r not in fixed and r.side]
    # An ailment is named only where it accounts for the verdict.
    spared = case.fit.topic.startswith("health.") and case.verdict.side >= 0
    sides = {side: None for side in (lead, -lead, 0) if not (spared and side < 0)}
    rules = next(filter(None, (rules_to_tell(case, 1, side) for side in sides)), [])
    others = [reason for reason in others if not any(_overlap(reason, rule) for rule in rules)]
    ahead = [r for r in others if r.side == lead][: max(most + 1 - len(fixed), 1)]
    behind = [r for r in others if r.side == -lead][: not any(r.side == -lead for r in fixed)]
    if abs(case.verdict.score) >= case.frame.rules.lean.clear_from:
        behind = [reason for reason in behind if not reason.is_slight]
    if case.asked.merged:
        ahead, behind = ahead[: not rules], behind[: not case.verdict.side]
    elif rules and (rules[0].side != lead or len(fixed) > most):
        behind = behind[: not case.verdict.side]
    told = [*fixed, *ahead, *behind]
    if len(told) + len(rules) < case.frame.rules.claims.fewest:
        told += [reason for reason in reasons if reason not in told][:1]
    tell_in_order(case, told, rules)
    if told:
        taken = [*(each.side for each in told), *(each.side for each in rules)]
        case.draft.say("reasons", _conclusion(case, told, taken))


def _overlap(reason: Reason, rule: Testimony) -> bool:
    """The rule says the same of the house's bindus, or the opposite of the same graha."""
    if reason.first.principle == "bindus":
        return any(fact.relation == "sav" for fact in rule.facts)
    grahas = {factor.graha for factor in reason.factors if factor.fact.frame == 1}
    return reason.side != rule.side and graha_of(rule.clauses[0]) in grahas


def tell_in_order(case: Case, reasons: Sequence[Reason], rules: Sequence[Testimony]) -> None:
    """One side and then the other, beginning with that of the first reason."""
    first = next((each.side for each in reasons[:1]), 0)
    lead = first or case.verdict.side or 1
    last = 0
    for side in (0, lead, -lead) if not first else (lead, 0, -lead):
        for reason in (each for each in reasons if each.side == side):
            turn = msg("against that, {reason}") if side < 0 else msg("in its favour, {reason}")
            case.draft.say(
                "reasons", reason_sentence(case, reason, turn if side * last < 0 else None)
            )
            last = side or last
        for rule in (each for each in rules if each.side == side):
            way: Turn = "plain" if side * last >= 0 else "but" if side < 0 else "yet"
            case.draft.say("reasons", rule_sentence(case.draft, rule, way))
            last = side or last


def _conclusion(case: Case, told: Sequence[Reason], sides: list[int]) -> Message | None:
    """Which side prevails, and why. Reasons that all agree with the verdict need none."""
    side = case.verdict.side
    if not side:
        if {1, -1} <= {*sides} and abs(sum(sides)) <= 1:
            return msg("The two sides are about level, so effort and timing will decide it.")
        if sum(sides) < 0:
            return msg("That is a drag, but not enough to deny it.")
        return msg("That is fair support, though nothing in it is decisive.")
    if -side not in sides:
        return None if side in sides or side > 0 else msg("Nothing gives it a real push.")
    best = sorted((reason for reason in told if reason.side == side), key=lambda r: -r.weight)[:2]
    if len(best) > 1 and all(reason.first.principle in _BY_STANDING for reason in best):
        best = [Reason((best[0].first, best[1].first), side)]
    names = [_name(reason) for reason in best]
    if case.verdict.by_rules * side > 0 and not names:
        names.append(msg("the classical combinations on this point"))
    if not names:
        return msg("That is outweighed by the rest of the chart.")
    chief = msg("{one}, together with {other}", one=names[0], other=names[-1])
    chief = chief if len(names) > 1 else names[0]
    if side > 0:
        return msg("On the whole the support prevails, thanks to {reasons}.", reasons=chief)
    return msg("On the whole the obstacles weigh more, because of {reasons}.", reasons=chief)


def _name(reason: Reason) -> Message:
    first, good = reason.first, reason.side > 0
    grahas = joined(the(f.graha) for f in reason.factors if f.graha is not None)
    if first.principle in _BY_STANDING:
        said = msg("the strength of {grahas}") if good else msg("the weakness of {grahas}")
    elif first.principle in INFLUENCES:
        said = msg("the help of {grahas}") if good else msg("the pressure of {grahas}")
    elif first.principle == "contest":
        said = msg("the stronger lagna lord") if good else msg("the upper hand of {grahas}")
    elif first.principle == "bindus":
        said = msg("the house's bindus")
    elif first.principle == "link":
        said = msg("that tie") if good else msg("the missing tie")
    else:
        said = msg("the navamsa") if first.fact.frame == 9 else msg("the D{number}")
    return said.fill(grahas=grahas, number=first.fact.frame)
