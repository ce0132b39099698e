"""What to do: a recommendation for a "should I", and counsel for a "how"."""

from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import is_pressed
from horalens.engine.ask.answer.kinds.life.remedies import significators, stands_for
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import the


def practical(case: Case) -> Message | None:
    given = case.style.advice and case.rulebook.topics.notes.advice[case.style.advice]
    if given and case.draft.parts[OPENING]:
        return msg("in practice, {advice}", advice=given)
    return given or None


def tell_recommendation(case: Case) -> bool:
    """Whether one was asked for, on a topic that has a step to take or to draw back from."""
    stances, style = case.query.stances, case.style
    if "leaving" in stances and style.leave:
        said, badge = _on_leaving(case)
    elif "deciding" in stances and style.step and not style.first:
        said, badge = _on_a_step(case)
    else:
        return False
    window = case.soonest if case.is_timed else None
    month = window and case.draft.month(window.start, "asked")
    case.open(said.fill(step=style.step, leave=style.leave, month=month))
    case.said_verdict, case.fields["headline"] = True, badge
    return True


def _on_a_step(case: Case) -> tuple[Message, Message]:
    side, rule = case.verdict.side, case.frame.rules.timing
    if side < 0:
        said = msg("I would not rush into {step}, as the chart shows more obstacles than support.")
        return said, msg("not to be rushed")
    if not side:
        said = msg("I would go ahead with {step} only with care, as the support is moderate.")
        return said, msg("only with care")
    if not (case.is_timed and case.soonest):
        return msg("I would go ahead with {step}, as the chart supports it."), msg("go ahead")
    if case.opens_within(rule.soon_days):
        return msg("I would go ahead with {step}, and the time for it is at hand."), msg("go ahead")
    if case.opens_within(rule.near_days) or is_pressed(case):
        said = msg("I would go ahead with {step}, but not before {month} if it can wait.")
        return said, msg("go ahead, a little later")
    said = msg("I would go ahead with {step}, but allow for slow progress until {month}.")
    return said, msg("go ahead, patiently")


def _on_leaving(case: Case) -> tuple[Message, Message]:
    side, rule = case.verdict.side, case.frame.rules.timing
    if side < 0:
        said = msg(
            "I would plan on {leave}, in good order and without haste, as the chart gives little "
            "reason to hold on."
        )
        return said, msg("plan to leave")
    is_hard = case.is_timed and (case.is_troubled or not side)
    if is_hard and is_pressed(case) and not case.opens_within(rule.near_days):
        said = msg(
            "I would start planning on {leave}, unless you can carry a long lean spell: the birth "
            "chart is not against it, but the running period is."
        )
        return said, msg("plan to leave")
    if is_hard and case.opens_within(rule.near_days):
        said = msg(
            "I would hold off {leave} for now, and decide once the better spell that starts in "
            "{month} has had its chance."
        )
        return said, msg("wait, then decide")
    if not side:
        said = msg(
            "the chart is evenly balanced on {leave}, so secure the next step before you go."
        )
        return said, msg("only with care")
    return msg("I would hold off {leave}, as the chart supports carrying on."), msg("carry on")


def tell_counsel(case: Case) -> None:
    """How: mend the weaker of the lord and the karaka, and lean on the stronger."""
    draft, style = case.draft, case.style
    (weak, role), *rest = significators(case).items()
    counsel = draft.signifies(style.counsel_table, weak)
    said = msg("what will most help {who} to {will} is {counsel}.")
    case.open(said.fill(who=case.who, will=case.will, counsel=counsel), names_them=True)
    draft.say(OPENING, practical(case))
    stands = stands_for(case, weak)
    said = msg("that is the lesson of {graha}, {role}, which is {place}")
    if stands.side < 0:
        said = msg("that is the lesson of {graha}, {role}, which is the weak link, being {place}")
    named = case.grounds.role(weak, role)
    words = said.fill(graha=the(weak), role=named, place=placement(draft, stands))
    draft.say("reasons", case.reason(words, "counsel", [stands.fact(role)], stands.side))
    for graha, role in rest[:1]:
        stands = stands_for(case, graha)
        said = msg("{graha}, {role}, is {place}, and asks for {counsel}")
        if stands.side > 0:
            said = msg("lean on {graha}, {role}, which is {place}, and rewards {counsel}")
        counsel, named = draft.signifies(style.counsel_table, graha), case.grounds.role(graha, role)
        words = said.fill(
            graha=the(graha), role=named, place=placement(draft, stands), counsel=counsel
        )
        draft.say("reasons", case.reason(words, "counsel", [stands.fact(role)], stands.side))
    remedy = draft.signifies("remedies.worship", weak)
    said = msg("If you would like an observance, the one for {graha} is {remedy}.")
    draft.say("reasons", said.fill(graha=the(weak), remedy=remedy))
