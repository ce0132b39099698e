"""Why a matter goes badly: what stands in the birth chart, and what pressed on a given time."""

import datetime as dt

from horalens.engine.ask.answer.judging.months import ties, years_on
from horalens.engine.ask.answer.judging.testimony import rules_that_hold
from horalens.engine.ask.answer.kinds.life import timing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import (
    Pressure,
    dasha_pressures,
    hardness,
    saturn_pressure,
)
from horalens.engine.ask.answer.kinds.life.reasons import (
    Reason,
    reason_sentence,
    reason_words,
    reasons_of,
    rules_to_tell,
    unheard,
)
from horalens.engine.ask.answer.results import OPENING, Span
from horalens.engine.ask.answer.writing.rules import rule_sentence
from horalens.engine.ask.query.periods import Period
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the
from horalens.engine.vedic.dashas.periods import between
from horalens.engine.vedic.dashas.vimshottari import vimshottari

_CAUSES = {
    (True, False): msg("the chart puts {time} down chiefly to {causes}."),
    (True, True): msg("the chart traces {time} to {causes}, followed by {since}."),
    (False, True): msg(
        "the dashas show nothing marked at the start of {time}; what prolongs it is {since}."
    ),
    (False, False): msg(
        "the dashas and transits show no marked affliction to account for {time}, "
        "so look first to circumstances."
    ),
}


def tell_causes(case: Case) -> None:
    """A time that is named or on record is read for itself. Otherwise the birth chart leads."""
    period = _time_asked(case)
    if period and period.end >= case.frame.chart.birth.date:
        _of_a_time(case, period)
    else:
        _of_the_chart(case)
    is_over = period and period.end < case.on and case.style.never_dated
    if not is_over:
        timing.tell_best_window(case)


def _time_asked(case: Case) -> Period | None:
    query, on, topic = case.query, case.on, case.fit.declared
    if period := next((each for each in query.periods if each.start <= on), None):
        return period
    if query.since and query.since <= on:
        return Period(query.since, on, "")
    if topic.nature != "feared":
        return None
    if topic.event and not case.fit.kin and (event := case.fit.record.events.get(topic.event)):
        return Period(event.date.replace(day=1), min(years_on(event.last_day, 0), on), "")
    return Period(on, on, "") if case.fit.topic.startswith("timing.") else None


def _on_side(case: Case, reasons: list[Reason], side: int) -> list[Reason]:
    """Those on the matter's own house first. A house of relief is no cause of the trouble."""
    own = (case.matter.house, None, *case.fit.declared.houses)
    found = [each for each in reasons if each.side == side and each.first.house in own]
    return sorted(found, key=lambda r: (r.is_slight, r.first.principle == "navamsa", -r.weight))


def _of_the_chart(case: Case) -> None:
    draft, rules = case.draft, rules_to_tell(case, 1, -1)
    hindrances = _on_side(case, reasons_of(case), -1)
    told = case.before.windows if case.before else ()
    if told and (told[0].start - case.on).days > case.frame.rules.timing.distant_days // 2:
        said = msg(
            "it waits on the timing: until then the dashas and transits give {goal} less support."
        )
        case.open(said.fill(goal=case.when))
    elif hindrances and not (hindrances[0].is_slight and case.verdict.side > 0):
        said = msg("the chief hindrance to {goal} is that {reason}")
        words = said.fill(goal=case.goal, reason=reason_words(case, hindrances[0], plain=True))
        facts = [factor.fact for factor in hindrances[0].factors]
        draft.say(
            OPENING, case.reason(case.addressed(words), hindrances[0].first.principle, facts, -1)
        )
    elif rules or hindrances:
        said = msg(
            "the birth chart is largely sound for {goal}, so the difficulty is not deep-seated, "
            "and only a little counts against it."
        )
        case.open(said.fill(goal=case.goal))
    else:
        said = msg(
            "the birth chart sets no real obstacle to {goal}, so the cause lies in timing or "
            "circumstance, and can change."
        )
        case.open(said.fill(goal=case.goal))
    for reason in _on_side(case, unheard(case), -1)[: 2 - len(rules)]:
        draft.say("reasons", reason_sentence(case, reason))
    draft.say("reasons", *(rule_sentence(draft, rule) for rule in rules))
    _tell_comfort(case)
    if not case.fit.topic.startswith("personality."):
        tell_present(case)


def _tell_comfort(case: Case) -> None:
    helps = _on_side(case, unheard(case), 1)
    is_first = not any(claim.side < 0 for claim in case.draft.claims)
    for reason in helps[: 1 + is_first]:
        turn = None if is_first else msg("on the other side, {reason}")
        case.draft.say("reasons", reason_sentence(case, reason, turn))
    if helps and not is_first:
        said = msg("That eases the difficulty without removing it.")
        if case.verdict.side > 0:
            said = msg("On the whole the support is the stronger, so the difficulty can pass.")
        case.draft.say("reasons", said)


def _tell(
    case: Case, part: str, found: list[Pressure], day: dt.date, lead: Message | None = None
) -> None:
    for each in found:
        words = lead.fill(fact=each.words) if lead and each is found[0] else each.words
        case.draft.say(part, case.reason(words, each.principle, each.facts, -1, on=day))


def tell_present(case: Case) -> None:
    """What presses now, or else that the period does not stir the matter.

    A period that holds one of the matter's windows is not blamed.
    """
    frame, draft, saturn = case.frame, case.draft, saturn_pressure(case, case.on)
    lords, tied = frame.lords_on(case.on), ties(frame, case.matter)
    is_open = not frame.timed or lords[-1] in tied
    is_open |= case.is_timed and any(window.lords == lords for window in case.found.windows)
    found = [] if is_open else dasha_pressures(case, case.on)[:1]
    _tell(case, "timing", [*found, *filter(None, [saturn])], case.on, msg("at present, {fact}"))
    if not (found or is_open) and case.is_timed:
        said = msg(
            "the running period is {lords}, and {graha} has no direct tie to this matter, "
            "so it moves slowly"
        )
        fact = Fact(Body(lords[-1]), "untied", frame.house(case.matter.house))
        words = said.fill(lords=draft.period(lords), graha=the(lords[-1]))
        draft.say("timing", case.reason(words, "dasha", [fact], -1))


def _of_a_time(case: Case, period: Period) -> None:
    """A trouble that goes on is read at its start, and again now."""
    draft, frame, record = case.draft, case.frame, case.fit.record
    start, end = max(period.start, frame.chart.birth.date), min(period.end, case.on)
    events = [e for e in record.dated if start <= e.last_day and e.date <= end]
    events = [e for e in events if frame.rules.memory.events[e.kind].hard and not case.fit.kin]
    goes_on = end == case.on
    last = min(end, years_on(start, 1)) if goes_on else end
    day = max(events[0].date, start) if events else _hardest_day(case, start, last)
    found, later = _tell_pressures(case, day, []), list[Pressure]()
    if any(each.principle == "hard_period" for each in found) and not case.fit.kin:
        dated = rules_that_hold(frame.chart, case.matter.asks, record, day)
        dated = [each for each in dated if len(each.clauses) == 1]
        for rule in rules_to_tell(case, len(found) < 2, -1, dated):
            draft.say("causes", rule_sentence(draft, rule))
    for event in events[:1]:
        said = msg("{event}, which falls in that time.", event=draft.dated_event(event))
        draft.say("causes", said)
    if goes_on:
        later = _tell_pressures(case, case.on, found)
    case.open(_verdict_on_time(case, period, found, later))
    natal = [r for r in _on_side(case, unheard(case), -1) if r.first.graha not in draft.placed]
    if natal and len(found + later) < 2 + (not case.fit.topic.startswith("timing.")):
        draft.say("causes", reason_sentence(case, natal[0], msg("in the birth chart, {reason}")))
    if len(draft.claims) < frame.rules.claims.fewest:
        _tell_comfort(case)
    is_marked = found or later
    case.fields["headline"] = msg("a testing time") if is_marked else msg("no marked affliction")


def _tell_pressures(case: Case, day: dt.date, told: list[Pressure]) -> list[Pressure]:
    """Those of a day that go by other names than the ones already told."""
    names, facts = {each.name for each in told}, [each.facts for each in told]
    dashas = [p for p in dasha_pressures(case, day) if p.name not in names and p.facts not in facts]
    dashas = dashas[: 1 if told else None]
    found = [*dashas, *(p for p in [saturn_pressure(case, day)] if p and p.name not in names)]
    if dashas:
        case.draft.say("causes", _dasha_dates(case, day))
    _tell(case, "causes", found, day)
    return found


def _verdict_on_time(
    case: Case, period: Period, found: list[Pressure], later: list[Pressure]
) -> Message:
    causes, since = (joined(dict.fromkeys(each.name for each in of)) for of in (found, later))
    if period.start >= case.on:
        time = msg("the present difficulty")
    elif period.end < case.on:
        time = msg("the difficulty in {time}", time=timing.time_words(case, period))
    else:
        time = msg("the difficulty since {month}", month=case.draft.month(period.start, "asked"))
    return _CAUSES[bool(found), bool(later)].fill(time=time, causes=causes, since=since)


def _hardest_day(case: Case, start: dt.date, end: dt.date) -> dt.date:
    """The middle of the sub-period with the most against it, for its length."""
    frame, chart, spans = case.frame, case.frame.chart, []
    if frame.timed and start < end:
        periods = between(vimshottari(chart), chart.jd_on(start), chart.jd_on(end), 2)
        spans = [
            (max(start, frame.date_of(each.start_jd)), min(end, frame.date_of(each.end_jd)))
            for each in periods
        ]
    middles = {
        first + (last - first) / 2: (last - first).days + 1
        for first, last in spans or [(start, end)]
    }
    return max(middles, key=lambda day: hardness(case, day) * middles[day])


def _dasha_dates(case: Case, day: dt.date) -> Message:
    draft, frame = case.draft, case.frame
    period = frame.period_on(day)
    start, end = frame.date_of(period.start_jd), frame.date_of(period.end_jd)
    born, lords = frame.chart.birth.date, draft.period(period.lords)
    draft.spans.append(Span(lords, max(start, born), end))
    first = draft.month(start, "dasha") if start > born else draft.month(born, "asked")
    said = msg("The {lords} period ran from {start} to {end}, and is over.")
    if end >= case.on:
        said = msg("The {lords} period began in {start} and lasts to {end}.")
    return said.fill(lords=lords, start=first, end=draft.month(end, "dasha"))
