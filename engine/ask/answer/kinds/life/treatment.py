"""Health: its weak points, and a time for treatment, which is never put off for a window."""

import datetime as dt

from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import saturn_pressure
from horalens.engine.ask.answer.kinds.life.reasons import reasons_of, tell_in_order, unheard
from horalens.engine.ask.answer.kinds.life.stretches import time_words
from horalens.engine.ask.query.periods import Period
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, the


def tell_treatment(case: Case, period: Period) -> None:
    start = period.start if period.end < case.on else max(period.start, case.on)
    day, time = min(start + dt.timedelta(14), period.end), time_words(case, period)
    if period.end < case.on:
        case.open(msg("{time} is already past.", time=time))
    elif _touching(case, day) or saturn_pressure(case, day):
        said = msg(
            "the chart gives no reason to avoid {time}, but suggests allowing a full, unhurried "
            "recovery."
        )
        case.open(said.fill(time=time))
        case.fields["headline"] = msg("no bar; allow time to recover")
    else:
        case.open(msg("the chart raises no objection to {time}.", time=time))
        case.fields["headline"] = msg("no objection")
    _tell_watched(case, day)
    lord, reasons = reasons_of(case)[0], unheard(case)
    helps = [reason for reason in reasons if reason.side > 0 and reason != lord]
    tell_in_order(case, [*(reason for reason in reasons if reason == lord), *helps[:1]], ())


def _touching(case: Case, day: dt.date) -> list[Fact]:
    frame = case.frame
    return [
        Fact(Body(lord), "rules" if frame.lord(house) is lord else "in", frame.house(house))
        for lord in dict.fromkeys(frame.lords_on(day)[::-1])
        for house in case.style.watch
        if frame.lord(house) is lord or frame.house_of(lord) == house
    ]


def _tell_watched(case: Case, day: dt.date) -> None:
    """Whether that time's lords rule or occupy the houses of illness and surgery."""
    frame, draft, watched = case.frame, case.draft, case.style.watch
    lords, houses = frame.lords_on(day), joined(map(draft.house, watched))
    values = {"houses": houses, "lords": draft.period(lords)}
    if facts := _touching(case, day):
        said = msg(
            "illness and surgery are read from {houses}; the period then is {lords}, and {facts}, "
            "so treatment is in keeping with the time"
        )
        words = said.fill(**values, facts=draft.clause(*facts))
    else:
        facts = [Fact(Body(lord), "untied", frame.house(h)) for lord in lords for h in watched]
        said = msg(
            "illness and surgery are read from {houses}; the period then is {lords}, whose lords "
            "neither rule nor occupy them, which tradition counts a good sign"
        )
        words = said.fill(**values)
    draft.say("timing", case.reason(words, "hard_period", facts, on=day))
    if saturn := saturn_pressure(case, day):
        draft.say("timing", case.reason(saturn.words, "saturn", saturn.facts, -1, on=day))


def tell_weak_points(case: Case, part: str) -> None:
    """The parts of the body that belong to the lord of the house of illness."""
    frame, draft, house = case.frame, case.draft, case.matter.trouble
    if house is None:
        return
    lord, role = frame.lord(house), frame.lord_role(house)
    said = msg("the areas to keep an eye on are {parts}, since {graha} rules the house of illness")
    words = said.fill(graha=the(lord), parts=draft.signifies("weak_points", lord))
    draft.say(part, case.reason(words, "describes", [Fact(Body(lord), "among", role)]))
