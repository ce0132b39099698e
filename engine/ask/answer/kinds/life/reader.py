"""The answer to a question on a matter of life."""

import datetime as dt
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import fitted
from horalens.engine.ask.answer.judging.months import years_on
from horalens.engine.ask.answer.judging.testimony import rules_on
from horalens.engine.ask.answer.kinds.life import (
    advice,
    causes,
    follow_ups,
    named,
    remedies,
    stretches,
    tides,
    timing,
)
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.conclusions import conclusions_of
from horalens.engine.ask.answer.kinds.life.descriptions import OF_A_COURSE, tell_description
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
    tell_verdict,
    title_of,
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
            OPENING, msg("Nothing has been read from the chart on this."), advice.practical(case)
        )
    elif fit.closed:
        preface(draft, fit)
    else:
        _before(case)
        if case.voice == "witness":
            said = msg(
                "What you live with is better evidence than any chart, so none is read for this."
            )
            draft.say(OPENING, said, advice.practical(case))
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
        if case.style.watch and case.query.aspect == "what":
            return  # It asks how a recovery will go, and not whether to be treated.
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
        house = 1 if case.style.goal is None else None
        case.draft.say("reasons", None if case.before else derivation(case.draft, case.fit, house))
        remedies.tell_remedy(case)


def _matter(case: Case) -> None:
    query, style, draft = case.query, case.style, case.draft
    follow = _FOLLOW_UPS.get(query.follow_up or "")
    if query.follow_up in ("after", "sooner") and style.undated:
        follow = None
    derived = derivation(draft, case.fit) if case.before is None else None
    if _asks_for_the_tide(case):
        tides.tell_tide(case)
    elif follow:
        follow(case)
    elif query.aspect == "why" or _looks_back_on_a_trouble(case):
        causes.tell_causes(case)
    elif query.periods and case.is_timed and not _is_described(case) and query.aspect != "how":
        _period(case)
    elif style.kind == "life_course" and case.frame.timed and not case.fit.kin:
        tell_life_course(case)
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
    draft.say(OPENING, derived)
    tell_gist(case)
    _keep_verdict(case)


def _asks_for_the_tide(case: Case) -> bool:
    """A "why" that was answered and is pressed again wants to know how long."""
    query = case.query
    if not case.is_overall or query.follow_up in ("certainty", "more"):
        return False
    if query.periods:
        return query.aspect not in ("why", "how") and not _looks_back_on_a_trouble(case)
    if case.style.kind == "life_course":
        return not case.frame.timed
    return query.aspect == "when" or (query.aspect == "why" and case.before is not None)


def _looks_back_on_a_trouble(case: Case) -> bool:
    """Nobody asks about their health in a past year because it was good."""
    periods = case.query.periods
    is_past = bool(periods) and case.frame.chart.birth.date <= periods[-1].end < case.on
    return is_past and (case.is_troubled or case.voice in ("care", "relief"))


def _is_described(case: Case) -> bool:
    """What a year holds for a hope is a forecast, and no description."""
    asks_time = bool(case.query.periods) and case.fit.declared.nature != "neutral"
    return case.query.aspect == "what" and case.style.describe is not None and not asks_time


def _whether(case: Case) -> None:
    if not advice.tell_recommendation(case):
        tell_verdict(case)
    if case.style.weak_points and case.query.aspect == "what":
        tell_weak_points(case, OPENING)
    tell_reasons(case)
    if case.is_timed and (
        case.is_troubled or case.style.pending or "leaving" in case.query.stances
    ):
        causes.tell_present(case)
    if not case.fear:
        timing.tell_next_window(case)


def _when(case: Case) -> None:
    draft, style = case.draft, case.style
    if style.never_dated and style.fear:
        draft.say(OPENING, msg("No date should be put on {fear} from a chart.", fear=style.fear))
    timing.open_with_window(case)
    _tell_promise(case)
    timing.tell_spoken_windows(case)
    if case.found.windows:
        named.tell_history(case)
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
    if case.style.watch and case.frame.timed and case.query.aspect != "what":
        tell_treatment(case, periods[0])
        return
    asks_outcome = case.query.aspect == "whether" and case.voice == "relief"
    if (case.fear or asks_outcome) and not case.before:
        tell_verdict(case)
        case.fields["headline"] = badge(case, case.verdict.lean)
    stretches.tell_stretches(case, periods, _tell_promise)
    _tell_grounds(case)


def _tell_promise(case: Case) -> None:
    if not (case.said_verdict or (case.before and case.before.lean)):
        case.draft.say(OPENING, None if case.is_promised else promise_sentence(case))
        case.said_verdict = True


def _tell_grounds(case: Case) -> None:
    """The birth chart's part, after the timing, unless the conversation has had it."""
    if case.said_verdict:
        tell_reasons(case, brief=True)


def _what(case: Case) -> None:
    assert case.style.describe is not None
    if case.style.describe in OF_A_COURSE:
        tell_verdict(case)
        tell_reasons(case, brief=True)
    tell_description(case, case.style.describe)


def _how(case: Case) -> None:
    if case.style.counsel:
        advice.tell_counsel(case)
        if len(case.draft.claims) < case.frame.rules.claims.fewest:
            tell_in_order(case, [r for r in unheard(case)[1:] if r.side][:1], ())
    else:
        case.draft.say(OPENING, None if case.style.first else advice.practical(case))
        tell_verdict(case)
        tell_reasons(case, brief=True)
        if case.style.weak_points:
            tell_weak_points(case, "care")
    timing.tell_next_window(case)


def _keep_verdict(case: Case) -> None:
    """The lean, its score and its working. The badge gives it only if the prose did."""
    verdict, draft = case.verdict, case.draft
    if case.query.aspect == "what" and not (case.said_verdict or case.fields.get("windows")):
        return
    if case.is_overall and not case.said_verdict:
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
