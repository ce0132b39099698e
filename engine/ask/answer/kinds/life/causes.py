"""Why a matter goes badly: what stands in the birth chart, and what pressed on a given time."""

import datetime as dt

from horalens.engine.ask.answer.judging.months import ties, years_on
from horalens.engine.ask.answer.judging.testimony import rules_that_hold
from horalens.engine.ask.answer.kinds.life import timing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.hindrances import hindrances, tell_hindrance
from horalens.engine.ask.answer.kinds.life.pressures import (
    Pressure,
    dasha_pressures,
    hard_period,
    hardness,
    is_pressed,
    saturn_pressure,
)
from horalens.engine.ask.answer.kinds.life.reasons import (
    on_point,
    reason_sentence,
    rules_to_tell,
    unheard,
)
from horalens.engine.ask.answer.kinds.life.stretches import during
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
    (True, False): msg("{time} comes down chiefly to {causes}."),
    (True, True): msg("{time} began with {causes}, and has been kept up by {since}."),
    (False, True): msg("what prolongs {time} is {since}."),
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
    if not (period and period.end < case.on):
        timing.tell_next_window(case)


def _time_asked(case: Case) -> Period | None:
    query, on, topic = case.query, case.on, case.fit.declared
    if period := next((each for each in query.periods if each.start <= on), None):
        return period
    if query.since and query.since <= on:
        return Period(query.since, on, "")
    if topic.nature != "feared" and not case.style.overall:
        return None
    if topic.event and not case.fit.kin and (event := case.fit.record.events.get(topic.event)):
        return Period(event.date.replace(day=1), min(years_on(event.last_day, 0), on), "")
    return Period(on, on, "") if case.style.overall else None


def _of_the_chart(case: Case) -> None:
    draft, found = case.draft, hindrances(case)
    told = case.before.windows if case.before else ()
    if told and (told[0].start - case.on).days > case.frame.rules.timing.distant_days // 2:
        said = msg("it is mainly a matter of timing: the period that can deliver comes only then.")
        case.open(said)
        tell_present(case, helps=False)
        tell_hindrance(case, found[:1], msg("in the birth chart, too, {reason}"))
        return
    is_pressing = is_pressed(case) or saturn_pressure(case, case.on)
    if is_pressing and all(each.slight for each in found) and case.is_timed:
        case.open(
            msg("the birth chart is largely sound on this; the cause lies in the present time.")
        )
        tell_present(case, helps=False)
        _tell_comfort(case)
        return
    if found:
        said = msg("{ill}, chiefly because {reason}")
        said = said if case.style.ill else msg("the chief reason is that {reason}")
        tell_hindrance(case, found[:1], said, OPENING)
    else:
        said = msg(
            "the birth chart sets no real obstacle to {goal}, so the cause lies in timing or "
            "circumstance, and can change."
        )
        case.open(said.fill(goal=case.goal))
    rules = rules_to_tell(case, 1, -1, on_point(case))
    others = [each for each in found[1:] if each.graha is not found[0].graha]
    tell_hindrance(case, others[:1], msg("on top of that, {reason}"))
    draft.say("reasons", *(rule_sentence(draft, rule) for rule in rules))
    _tell_comfort(case)
    if not case.fit.topic.startswith("personality."):
        tell_present(case, helps=False)


def _tell_comfort(case: Case) -> None:
    blamed = {graha for c in case.draft.claims if c.side < 0 for f in c.facts for graha in f.grahas}
    helps = [r for r in unheard(case) if r.side > 0 and r.first.graha not in blamed]
    helps = [reason for reason in helps if reason.first.principle != "growing"]
    for at, reason in enumerate(helps[: 1 if case.draft.claims else 2]):
        said = msg("it also helps that {reason}") if at else msg("the good news is that {reason}")
        case.draft.say("reasons", reason_sentence(case, reason, said))


def _tell(
    case: Case,
    part: str,
    found: list[Pressure],
    day: dt.date,
    lead: Message | None = None,
    **values: Message,
) -> None:
    for each in found:
        words = lead.fill(fact=each.words, **values) if lead and each is found[0] else each.words
        case.draft.say(part, case.reason(words, each.principle, each.facts, -1, on=day))


def tell_present(case: Case, *, helps: bool = True) -> None:
    """The running period, whether it presses, `helps` or is idle, and Saturn's transit."""
    frame, draft = case.frame, case.draft
    if pressure := hard_period(case, case.on):
        said = msg("{period} is a hard one for this: {fact}")
        _tell(case, "timing", [pressure], case.on, said, period=timing.running(case))
    elif frame.timed and case.is_timed and not case.is_overall:
        lords, tied = frame.lords_on(case.on), ties(frame, case.matter)
        close = [lord for lord in dict.fromkeys(lords[::-1]) if lord in tied]
        is_open = any(window.lords == lords for window in case.found.windows)
        if not (is_open or lords[-1] in tied):
            said = msg("{period} gives it no push, as {graha} has no tie to {house}")
            fact = Fact(Body(lords[-1]), "untied", frame.house(case.matter.house))
            house = draft.house(case.matter.house)
            words = said.fill(period=timing.running(case), graha=the(lords[-1]), house=house)
            draft.say("timing", case.reason(words, "dasha", [fact], -1))
        elif helps and close and not is_open:
            said = msg("{period} is helpful here, since {ties}")
            words = said.fill(
                period=timing.running(case), ties=case.grounds.ties(case.matter, close[:1])
            )
            draft.say("timing", case.reason(words, "dasha", [tied[close[0]].fact], 1))
    if (case.is_troubled or not helps) and (saturn := saturn_pressure(case, case.on)):
        said = msg("besides, {fact}") if pressure else msg("at present {fact}")
        _tell(case, "timing", [saturn], case.on, said)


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
    if any(each.principle == "hard_period" for each in found) and not (
        case.fit.kin or case.is_overall
    ):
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
    if len(found + later) < 2 + (not case.is_overall):
        natal = [each for each in hindrances(case) if each.graha not in draft.placed]
        tell_hindrance(
            case,
            natal[:1],
            msg("the birth chart adds to it, since {reason}")
            if found or later
            else msg("in the birth chart, {reason}"),
            "causes",
        )
    if len(draft.claims) < frame.rules.claims.fewest:
        _tell_comfort(case)
    is_marked = found or later
    case.fields["headline"] = msg("a testing time") if is_marked else msg("no marked affliction")


def _tell_pressures(case: Case, day: dt.date, told: list[Pressure]) -> list[Pressure]:
    """Those of a day that go by other names than the ones already told."""
    names, facts = {each.name for each in told}, [each.facts for each in told]
    dashas = dasha_pressures(case, day, 1 if told else 2)
    dashas = [each for each in dashas if each.name not in names and each.facts not in facts]
    saturn = [each for each in [saturn_pressure(case, day)] if each and each.name not in names]
    if dashas:
        case.draft.say("causes", _dasha_dates(case, day))
    _tell(case, "causes", dashas, day)
    _tell(case, "causes", saturn, day, msg("at the same time {fact}") if dashas else None)
    return [*dashas, *saturn]


def _verdict_on_time(
    case: Case, period: Period, found: list[Pressure], later: list[Pressure]
) -> Message:
    causes, since = (joined(dict.fromkeys(each.name for each in of)) for of in (found, later))
    if period.start >= case.on:
        time = msg("the present difficulty")
    elif period.end < case.on:
        time = msg("the difficulty {during}", during=during(case, period))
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
