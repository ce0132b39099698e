"""The answer to a question on a matter of life."""

import datetime as dt
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import fitted
from horalens.engine.ask.answer.judging.months import years_on
from horalens.engine.ask.answer.judging.testimony import rules_on
from horalens.engine.ask.answer.kinds.life import causes, follow_ups, named, remedies, timing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.conclusions import conclusions_of
from horalens.engine.ask.answer.kinds.life.descriptions import tell_description
from horalens.engine.ask.answer.kinds.life.gist import tell_gist
from horalens.engine.ask.answer.kinds.life.life_course import tell_life_course
from horalens.engine.ask.answer.kinds.life.reasons import tell_in_order, tell_reasons, unheard
from horalens.engine.ask.answer.kinds.life.stones import GEMS, tell_stones
from horalens.engine.ask.answer.kinds.life.treatment import (
    tell_treatment,
    tell_weak_points,
)
from horalens.engine.ask.answer.kinds.life.verdicts import (
    badge,
    promise_sentence,
    title_of,
    verdict_sentence,
)
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.answer.writing.framing import close, derivation, preface
from horalens.engine.ask.query.periods import Period
from horalens.engine.core.messages import msg

_MOST_PERIODS = 3
_SOON = dt.timedelta(days=45)
_FOLLOW_UPS = {
    "after": follow_ups.tell_after,
    "sooner": follow_ups.tell_sooner,
    "certainty": follow_ups.tell_certainty,
    "more": follow_ups.tell_more,
}


def answer_life(asked: Asked) -> Reading:
    case = Case(asked, fit := fitted(asked))
    draft, style = case.draft, case.style
    if asked.guarded:
        draft.say(
            OPENING, msg("Nothing has been read from the chart on this."), remedies.advice(case)
        )
    elif fit.closed:
        preface(draft, fit)
    else:
        _before(case)
        if case.voice == "witness":
            said = msg(
                "What you live with is better evidence than any chart, so none is read for this."
            )
            draft.say(OPENING, said, remedies.advice(case))
        elif style.kind == "remedy" or asked.query.follow_up == "remedy":
            _remedy(case)
        else:
            _matter(case)
        _after(case)
    aspects = case.rulebook.topics.topics[fit.shown].aspects
    aspect = next(a for a in (asked.query.aspect, "whether", "what", *aspects) if a in aspects)
    agent, title = f"{fit.shown}.{aspect}", title_of(case)
    conclusions = tuple(conclusions_of(case, agent, title))
    return draft.reading(agent, title, conclusions=conclusions, **case.fields)


def _before(case: Case) -> None:
    draft, first = case.draft, case.style.first
    if "grief" in case.query.feelings and first != "loss":
        draft.say(OPENING, msg("I am sorry for what you are going through."))
    if case.before is None:
        preface(draft, case.fit)
        draft.say(OPENING, first and case.rulebook.topics.notes.first[first])


def _after(case: Case) -> None:
    draft, feelings = case.draft, case.query.feelings
    if "fear" in feelings and not case.style.first:
        draft.disclaimers.append(
            msg(
                "If this is weighing on you, remember that a chart shows only leanings, and that "
                "effort still counts."
            )
        )
    if "pressure" in feelings:
        draft.disclaimers.append(msg("Nothing here sets a deadline, and the decision stays yours."))
    if draft.claims or case.style.refer:
        close(draft, case.fit)
    draft.parts.setdefault(CLOSING, [])


def _remedy(case: Case) -> None:
    asked = case.asked
    continues = asked.merged or asked.query.follow_up is not None
    last = asked.earlier[-1].query if asked.earlier and continues else None
    deity = (
        Case(before := replace(asked, query=last), fitted(before)) if last and last.agent else None
    )
    named.tell_named_yogas(case)
    if case.style.describe == GEMS or case.query.named.stones:
        tell_stones(case)
    elif deity and deity.style.describe == "deity" and case.style.describe == "remedies.mantra":
        remedies.tell_deity_mantra(case, deity)
    else:
        case.draft.say("reasons", derivation(case.draft, case.fit) if not case.before else None)
        remedies.tell_remedy(case)


def _matter(case: Case) -> None:
    query, style, draft = case.query, case.style, case.draft
    follow = _FOLLOW_UPS.get(query.follow_up or "")
    if query.follow_up in ("after", "sooner") and style.undated:
        follow = None
    if case.before is None and (derived := derivation(draft, case.fit)):
        draft.say("derived", derived)
    if follow:
        follow(case)
    elif query.aspect == "why":
        causes.tell_causes(case)
    elif query.periods and case.is_timed and not _is_described(case) and query.aspect != "how":
        _period(case)
    elif style.kind == "life_course" and case.frame.timed and not case.fit.kin:
        tell_life_course(case)
        timing.tell_best_window(case)
    elif query.aspect == "when" and style.watch and case.frame.timed:
        tell_treatment(case, Period(case.on, years_on(case.on + _SOON, 0), ""))
    elif query.aspect == "when" and case.is_timed:
        _when(case)
    elif _is_described(case):
        _what(case)
    elif query.aspect == "how":
        _how(case)
    else:
        _whether(case)
    named.tell_named_grahas(case)
    named.tell_named_yogas(case)
    tell_gist(case)
    _keep_verdict(case)


def _is_described(case: Case) -> bool:
    """What a year holds for a hope is a forecast, and no description."""
    asks_time = bool(case.query.periods) and case.fit.declared.nature != "neutral"
    return case.query.aspect == "what" and case.style.describe is not None and not asks_time


def _whether(case: Case) -> None:
    case.open(verdict_sentence(case))
    case.said_verdict = True
    tell_reasons(case, most=1 if case.query.since else 2)
    if case.query.since:
        causes.tell_present(case)
    if case.style.weak_points and case.query.aspect == "what":
        tell_weak_points(case)
    if not case.style.fear:
        timing.tell_best_window(case)


def _when(case: Case) -> None:
    draft, style = case.draft, case.style
    if style.never_dated and style.fear:
        draft.say(OPENING, msg("No date should be put on {fear} from a chart.", fear=style.fear))
    timing.open_with_window(case)
    _tell_promise(case)
    is_pressed = case.fit.topic.startswith("timing.") and case.voice == "relief"
    for window in case.found.windows[:1]:
        timing.tell_window(case, window, case.found.months)
        timing.tell_other_windows(case)
        named.tell_history(case)
    if is_pressed and case.before is None:
        causes.tell_present(case)
    _tell_grounds(case)


def _period(case: Case) -> None:
    born = case.frame.chart.birth.date
    periods = [p for p in case.query.periods if p.end >= born][:_MOST_PERIODS]
    if not periods:
        case.open(msg("that time is before the birth, so the chart says nothing of it."))
        return
    if periods[-1].end < case.fit.first and case.fit.first > case.on:
        case.open(msg("that is too early in life for {goal}.", goal=case.goal))
        _when(case)
        return
    if case.style.watch and case.frame.timed:
        tell_treatment(case, periods[0])
        return
    asks_outcome = case.style.fear or (
        case.query.aspect == "whether" and case.voice == "relief" and case.style.when
    )
    is_general = case.query.aspect != "when" and timing.is_open_ended(periods[0])
    if (asks_outcome or is_general) and not case.before:
        case.open(verdict_sentence(case))
        case.said_verdict = True
        case.fields["headline"] = badge(case, case.verdict.lean)
    first, *others = [timing.open_with_period(case, period) for period in periods]
    if not others:
        timing.tell_better_time(case, periods[0], first)
    _tell_promise(case)
    timing.tell_period(case, periods[0], first)
    _tell_grounds(case)


def _tell_promise(case: Case) -> None:
    if not (case.said_verdict or (case.before and case.before.lean)):
        case.draft.say(OPENING, promise_sentence(case))
        case.said_verdict = True


def _tell_grounds(case: Case) -> None:
    """The birth chart's part, after the timing, unless the conversation has had it."""
    if case.said_verdict:
        tell_reasons(case, most=1)


def _what(case: Case) -> None:
    assert case.style.describe is not None
    tell_description(case, case.style.describe)
    is_of_a_time = case.fit.declared.nature == "hoped" and case.voice == "hope"
    if is_of_a_time and case.is_timed and case.before is None and not case.asked.merged:
        case.draft.say(OPENING, verdict_sentence(case))
        case.said_verdict = True


def _how(case: Case) -> None:
    if case.style.counsel:
        remedies.tell_counsel(case)
        if len(case.draft.claims) < case.frame.rules.claims.fewest:
            tell_in_order(case, [r for r in unheard(case)[1:] if r.side][:1], ())
    else:
        advice = None if case.style.first else remedies.advice(case)
        case.draft.say(OPENING, advice)
        case.open(verdict_sentence(case))
        case.said_verdict = True
        tell_reasons(case, most=1)
    timing.tell_best_window(case)


def _keep_verdict(case: Case) -> None:
    """The lean, its score and its working. The badge gives it only if the prose did."""
    verdict, draft = case.verdict, case.draft
    if "derived" in draft.parts:  # It leads the paragraph that follows the opening.
        derived = draft.parts.pop("derived")
        after = next(
            (part for part in draft.parts if part != OPENING and part != CLOSING), "reasons"
        )
        draft.parts[after] = derived + draft.parts.get(after, [])
    if case.query.aspect == "what" and not (case.said_verdict or case.fields.get("windows")):
        return
    draft.steps += verdict.steps
    draft.note(*(factor.fact for factor in (*verdict.factors, verdict.varga) if factor))
    case.fields |= {
        "lean": verdict.lean,
        "score": verdict.score,
        "varga": verdict.varga_name,
        "convergence": verdict.convergence,
        "rules_tested": len(rules_on(case.rulebook, case.matter.asks, dated=False)),
        "rules_holding": len(verdict.rules),
    }
    if case.said_verdict:
        case.fields.setdefault("headline", badge(case, verdict.lean))
