"""What comes after a window, what comes sooner, how sure it is, and what was left unsaid."""

from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY
from horalens.engine.ask.answer.judging.windows import peaks, search
from horalens.engine.ask.answer.kinds.life import timing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.reasons import (
    rules_to_tell,
    tell_in_order,
    unheard,
)
from horalens.engine.ask.answer.kinds.life.verdicts import tell_verdict
from horalens.engine.ask.answer.results import OPENING, Window
from horalens.engine.core.messages import Message, msg

_MOST_MORE = 3


def _last_window(case: Case) -> Window | None:
    told = case.before.windows if case.before else ()
    return next(iter(told or case.found.windows), None)


def tell_after(case: Case) -> None:
    """After the last window; or, if the question has moved on to a later time, within that."""
    last, found = _last_window(case), case.found
    end = last.end if last else case.on
    if case.query.periods:
        end = max(case.query.periods[0].start, case.on) - DAY
    later = [window for window in found.windows if window.start > end]
    if not later and end < LAST_DAY:
        found = search(case.frame, case.matter, end + DAY, case.style.years, case.fit.latest)
        later = [window for window in found.windows if window.start > end + DAY] or found.windows
    if not later:
        case.open(msg("no later stretch stands out for {goal}.", goal=case.when))
        return
    window = min(later, key=lambda each: each.start)
    timing.keep(case, [window], found.months)
    said = msg("after that, the next good window for {goal} is {span}.")
    case.open(said.fill(goal=case.aim, span=timing.span(case, window)), names_them=True)
    case.spoken.append(window)
    timing.tell_window(case, window, found.months)


def tell_sooner(case: Case) -> None:
    last, found = _last_window(case), case.found
    start = last.start if last else LAST_DAY
    months = [month for month in found.months if month.end < start]
    earlier = [w for w in found.windows if w.end < start] or peaks(case.frame, case.matter, months)
    if last and not months:
        case.open(
            msg(
                "that window is already the earliest: it opens {span}.",
                span=case.draft.months(start, start, "asked"),
            )
        )
        return
    if not earlier or (last and earlier[0].score < case.frame.rules.timing.fair_share * last.score):
        case.open(msg("nothing earlier stands out for {goal}.", goal=case.when))
        if months:
            timing.tell_why(case, months, msg("the time before it"), good=False)
        return
    timing.keep(case, earlier[:1])
    said = msg("there is an earlier opening for {goal} {span}, though with less behind it.")
    case.open(said.fill(goal=case.when, span=timing.span(case, earlier[0])))
    case.spoken.append(earlier[0])
    timing.tell_window(case, earlier[0], found.months)


def tell_certainty(case: Case) -> None:
    """By how far the chart's own checks agree. None makes it certain."""
    verdict, draft = case.verdict, case.draft
    window = case.before.windows[0] if case.before and case.before.windows else None
    checks = [verdict.convergence == "confirms"] if verdict.varga else []
    checks += [bool(window.agreeing), len(window.agreeing) > 1] if window and window.lords else []
    if verdict.side and checks and 2 * sum(checks) > len(checks):
        case.open(
            msg(
                "no reading is certain, but this one is fairly firm, as the chart's own checks "
                "mostly agree."
            )
        )
        case.fields["headline"] = msg("fairly firm, not certain")
    else:
        case.open(
            msg(
                "it is not certain: take it as a leaning, since the chart's own checks do not all "
                "bear it out."
            )
        )
        case.fields["headline"] = msg("a leaning, not certain")
    finer = [reason for reason in unheard(case) if reason.first == verdict.varga]
    tell_in_order(case, finer, ())
    if verdict.varga and not finer:
        said = msg("The divisional chart does not confirm the birth chart here.")
        if verdict.convergence == "confirms":
            said = msg("The birth chart and the divisional chart point the same way.")
        draft.say("reasons", said)
    if window and window.lords:
        draft.say("timing", _checked(window))


def _checked(window: Window) -> Message:
    if len(window.agreeing) > 1:
        return msg(
            "The timing is well backed: three dasha systems, Vimshottari, Yogini and Chara, agree."
        )
    if window.agreeing:
        return msg(
            "The timing is backed by two dasha systems out of three, so allow some months either "
            "way."
        )
    return msg(
        "The timing rests on Vimshottari alone, as Yogini and Chara do not second it, so hold it "
        "lightly."
    )


def _tell_grounds_of_the_window(case: Case) -> None:
    """What is asked of an answer on a time is first of all why that time."""
    told = case.before.windows if case.before and case.query.aspect == "when" else ()
    window = min(told, key=lambda each: each.start, default=None)
    if window and timing.run_of(window, case.found.months):
        timing.tell_window(case, window, case.found.months)
        case.draft.say(OPENING, *case.draft.parts.pop("timing", ()))


def tell_more(case: Case) -> None:
    _tell_grounds_of_the_window(case)
    reasons = [reason for reason in unheard(case) if reason.side][:_MOST_MORE]
    rules = rules_to_tell(case, 2, case.verdict.side or 1)
    if not (reasons or rules):
        tell_verdict(case)
        case.draft.say(
            OPENING,
            msg("That rests on the points already given, and there are no others of weight."),
        )
        return
    tell_verdict(case)
    case.draft.say(OPENING, msg("Here is what else that rests on."))
    tell_in_order(case, reasons, rules)
