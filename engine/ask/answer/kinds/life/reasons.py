"""The few factors that decide a verdict, told as one argument."""

from collections.abc import Sequence
from typing import NamedTuple

from horalens.engine.ask.answer.clauses import graha_of
from horalens.engine.ask.answer.judging.standing import Factor, standing
from horalens.engine.ask.answer.judging.testimony import Testimony, strongest
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.writing.grounds import INFLUENCES
from horalens.engine.ask.answer.writing.rules import rule_sentence
from horalens.engine.core.messages import Message, msg

_BY_STANDING = ("lord", "weak_lord", "karaka", "kin")
_MOST_FACTS, _MOST_MATTERS = 2, 2
_ALWAYS_TOLD = ("contest", "link")
# The clauses of these end with what they mean.
_EXPLAINED = (*INFLUENCES, *_ALWAYS_TOLD)
# By the lord's side, and the verdict's.
_OF_THE_LORD = {
    (1, 1): msg("{reason}; that is a good position, so {well}"),
    (1, 0): msg("{reason}, which is a real help"),
    (1, -1): msg("{reason}, which keeps the door open"),
    (-1, 1): msg("{reason}, so this does not come without effort"),
    (-1, 0): msg("{reason}; with the lord weakened, {ill}"),
    (-1, -1): msg("{reason}; with the lord weakened, {ill}"),
}
_FIRST = {1: msg("what carries it is that {reason}"), -1: msg("the difficulty is that {reason}")}
_NEXT = {1: msg("it also helps that {reason}"), -1: msg("on top of that, {reason}")}
_TURN = {1: msg("it does help that {reason}"), -1: msg("but {reason}")}


class Reason(NamedTuple):
    """`side` is 0 for a factor that is too slight to take any."""

    first: Factor
    side: int

    @property
    def is_slight(self) -> bool:
        """Bindus or an aspect alone can colour a verdict, but are not given as its cause."""
        return self.first.principle == "bindus" or self.first.fact.relation == "aspects"


def reasons_of(case: Case) -> list[Reason]:
    """The lord's first, and then the weightiest, with those on other houses after its own."""
    verdict, found = case.verdict, []
    for factor in filter(None, (*verdict.factors, verdict.varga)):
        side = factor.side
        if factor.principle in _BY_STANDING and factor.graha is not None:
            side = standing(case.frame, factor.graha, case.matter.houses).side
        found.append(Reason(factor, side))

    def order(reason: Reason) -> tuple[bool, bool, float]:
        is_aside = reason.first.house not in (case.matter.house, None)
        return reason.first.principle == "bindus", is_aside, -abs(reason.first.points)

    return [found[0], *sorted(found[1:], key=order)]


def unheard(case: Case) -> list[Reason]:
    told = {claim.facts[:1] for claim in case.draft.claims}
    return [
        reason
        for reason in reasons_of(case)
        if not case.was_heard(reason.first.principle, reason.first.fact)
        and (reason.first.fact,) not in told
    ]


def on_point(case: Case) -> list[Testimony]:
    """The rules on the matter's chief points, as far as the topic quotes any.

    The others count too, but would seem beside the point. So would one whose effect is
    first of all on something else, or that names a later age.
    """
    asked = [name.lstrip("-") for name in case.matter.asks]
    chief = asked[:_MOST_MATTERS]
    sides = {"any": (1, -1), "for": (1,), "none": ()}[case.style.quotes]
    return [
        rule
        for rule in case.verdict.rules
        if rule.matter in chief and rule.side in sides
        if next(iter(rule.effect.sides)) in asked
        if (rule.effect.from_age or 0) <= case.fit.record.age
    ]


def rules_to_tell(
    case: Case, most: int, side: int | None, found: Sequence[Testimony] | None = None
) -> list[Testimony]:
    """None that was heard, none that lists signs, and none that only restates a principle."""
    general = case.frame.rules.principles["benefic"].source.citation
    heard = {rule_id for rule_id, _ in case.heard} | {c.rule_id for c in case.draft.claims}
    fresh = [
        each
        for each in (case.verdict.rules if found is None else found)
        if each.finding.id not in heard
        and sum(max(len(clause.says), 1) for clause in each.clauses) <= _MOST_FACTS
        and not any(fact.relation == "occupy" for fact in each.facts)
        and not (general and (each.finding.rule.source.citation or ())[:2] == general[:2])
    ]
    return strongest(case.rulebook, fresh, most, side)


def _meaning(case: Case, side: int) -> Message:
    """What a strong or a weak chart means here. It is not to deny a trouble that was told of."""
    if side < 0:
        return case.style.ill or msg("results come slowly")
    denies = case.is_troubled and case.fit.declared.nature != "feared" and not case.matter.event
    return case.style.well if case.style.well and not denies else msg("the foundation is sound")


def reason_sentence(
    case: Case, reason: Reason, frame: Message, so: Message | None = None
) -> Message:
    """`frame` has a place for the `reason`. `so` is what follows, if the clause does not say."""
    factor = reason.first
    words = case.grounds.clause(factor)
    if so and factor.principle not in _EXPLAINED:
        words = msg("{reason}, so {result}", reason=words, result=so)
    words = frame.fill(reason=words, well=_meaning(case, 1), ill=_meaning(case, -1))
    return case.reason(words, factor.principle, [factor.fact], reason.side, score=factor.points)


def tell_reasons(case: Case, *, brief: bool = False) -> None:
    """The lord, what else decides it, a classical rule that agrees, and the other side."""
    reasons, lord, lead = unheard(case), reasons_of(case)[0], case.verdict.side
    brief |= case.asked.merged
    fixed = [r for r in reasons if r == lord or _is_needed(case, r)]
    others = [r for r in reasons if r not in fixed and r.side and not _muddles(case, r, lord)]
    others = [r for r in others if not (r.is_slight and r.first.principle == "bindus" and lead)]
    rules = rules_to_tell(case, 1, lead, on_point(case)) if lead else []
    rules = [rule for rule in rules if not any(_denies(each, rule) for each in fixed)]
    others = [reason for reason in others if not any(_denies(reason, rule) for rule in rules)]
    told = list(fixed)
    for side in (lead, -lead) if lead else (1, -1):
        wanted = 1 if side != lead else 3 - brief - len(rules)
        wanted = min(wanted, 2) - sum(each.side == side for each in told)
        fit = [r for r in others if r.side == side and r.first.graha not in _grahas(told)]
        if side == -lead and not case.is_troubled:
            fit = [
                r for r in fit if not (r.is_slight or brief or r.first.house != lord.first.house)
            ]
        if side == -lead:
            least = case.frame.rules.claims.least_against
            fit = [r for r in fit if r.first != case.verdict.varga or abs(r.first.points) >= least]
        told += fit[: max(wanted, 0)]
    if len(told) + len(rules) < case.frame.rules.claims.fewest:
        told += [reason for reason in (*others, *reasons) if reason not in told][:1]
    tell_in_order(case, told, rules)
    sides = {each.side for each in told}
    if told and not lead and -1 not in sides:
        case.draft.say("reasons", msg("That is fair support, though nothing in it is decisive."))


def _grahas(reasons: Sequence[Reason]) -> set[object]:
    """Those whose place in the birth chart is told."""
    return {r.first.graha or r.first for r in reasons[1:] if r.first.principle != "contest"}


def _is_needed(case: Case, reason: Reason) -> bool:
    if reason.first.principle == "contest":
        return case.style.pending or (bool(reason.side) and reason.side == (case.verdict.side or 1))
    return reason.first.principle == "link" and (reason.side > 0 or case.matter.either)


def _muddles(case: Case, reason: Reason, lord: Reason) -> bool:
    """A weak lord's aspect on its own house would seem to unsay its weakness, and so would a
    cancelled debility. A malefic's drive is worth telling only where there is something to win.
    """
    factor = reason.first
    if factor.principle == "growing":
        return case.style.effects not in ("work", "study", "dispute")
    if factor.principle in _BY_STANDING and factor.graha is not None and case.verdict.side > 0:
        return standing(case.frame, factor.graha).redeemed
    return factor.principle == "lord_aspect" and lord.side < 0


def _denies(reason: Reason, rule: Testimony) -> bool:
    """The rule says the same of the house's bindus, or the opposite of the same graha."""
    if reason.first.principle == "bindus":
        return any(fact.relation == "sav" for fact in rule.facts)
    is_same = reason.first.fact.frame == 1 and graha_of(rule.clauses[0]) is reason.first.graha
    return is_same and reason.side == -rule.side


def tell_in_order(case: Case, reasons: Sequence[Reason], rules: Sequence[Testimony]) -> None:
    """The lord, then the side that prevails, and then the other, which is weighed against it."""
    draft, lord, lead = case.draft, reasons_of(case)[0], case.verdict.side
    said: list[int] = []
    if lord in reasons:
        draft.say("reasons", reason_sentence(case, lord, _lord_frame(case, lord)))
        said += [lord.side] * bool(lord.side)
    first = lead or lord.side or 1
    for side in (first, 0, -first):
        for reason in (each for each in reasons if each.side == side and each != lord):
            is_new = side not in said and side == (lead or -1) and lord in reasons
            so = _meaning(case, side) if is_new else None
            frame = _frame(case, reason, said, is_alone=lord not in reasons)
            draft.say("reasons", reason_sentence(case, reason, frame, so if side else None))
            said += [side] * bool(side)
        for rule in (each for each in rules if each.side == side):
            draft.say(
                "reasons",
                rule_sentence(
                    draft, rule, "also" if side in said else "yet" if said and side > 0 else "plain"
                ),
            )
            said += [side] * bool(side)


def _lord_frame(case: Case, lord: Reason) -> Message:
    assert lord.first.graha is not None
    stands, lead = standing(case.frame, lord.first.graha, case.matter.houses), case.verdict.side
    if not lord.side and stands.redeemed:
        return msg("{reason}, so it gives its results only after a struggle")
    if not lord.side:
        return msg("{reason}, which leaves it neither strong nor weak")
    is_flawed = "combust" in stands.states or stands.by_house < 0
    if is_flawed and lord.side > 0 and lead >= 0:
        if lead:
            return msg("{reason}; on balance it stands well, so {well}")
        return msg("{reason}, which on balance is a help")
    if lead > 0 and stands.points >= case.frame.rules.condition.strong:
        return msg("{reason}; with the lord so strong, {well}")
    if lord.side < 0 < lead and case.voice == "care":
        return msg("{reason}, which is the point to watch")
    return _OF_THE_LORD[lord.side, lead]


def _frame(case: Case, reason: Reason, said: list[int], *, is_alone: bool) -> Message:
    """How a reason stands to the sides that were `said` before it."""
    side, lead = reason.side, case.verdict.side
    if reason.first.principle == "contest" and (not side or (side == lead and side in said)):
        return msg("{reason}")
    if not side:
        return msg("{reason}, which neither helps nor hinders")
    if side < 0 < lead:
        if case.is_troubled:
            return msg("if it has been hard going, that is because {reason}; this need not last")
        if case.voice == "care":
            return msg("the point to watch is that {reason}")
        return msg("the main drag is that {reason}; the support outweighs it")
    if lead < 0 < side:
        return msg("it does help that {reason}, though not enough to outweigh this")
    if side in said:
        return _NEXT[side]
    if side > 0 and (is_alone or not lead):
        return _TURN[side] if said else msg("it helps that {reason}")
    return _TURN[side] if said and not lead else _FIRST[side]
