"""What presses on a matter on a given day: afflicted dasha lords, and Saturn's transit."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.ask.answer.judging.months import slow_signs
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.verdict import influences
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import MOON_SIGN, TRANSIT, Body, House, Term
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import MOON, SATURN, Graha, house_from
from horalens.engine.wording.terms import words_for

OF_HARD_HOUSES = {
    6: msg("conflict and obstruction"),
    8: msg("sudden setbacks"),
    12: msg("expense and wasted effort"),
}
_CROSSING = msg("Saturn's transit")
# By whether it only crosses the matter's house, and whether it is over.
_OF_SATURN = {
    (False, False): msg(
        "Saturn is transiting {place} ({name}), which slows results and adds burdens"
    ),
    (False, True): msg(
        "Saturn was transiting {place} ({name}), which slowed results and added burdens"
    ),
    (True, False): msg("Saturn is transiting {place}, which holds these matters back"),
    (True, True): msg("Saturn was transiting {place}, which held these matters back"),
}


class Pressure(NamedTuple):
    """A statement without its full stop, and the `name` by which an opening calls it."""

    name: Message
    words: Message
    principle: str
    facts: list[Fact]


def _ruled(case: Case, lord: Graha) -> list[int]:
    """The hard houses that it rules, unless it rules the lagna too."""
    ruled, hard = case.frame.ruled_by(lord), case.frame.rules.condition.hard_houses
    return [h for h in ruled if h in hard and h not in case.matter.houses and 1 not in ruled]


def marks(case: Case, lord: Graha) -> list[Fact]:
    """What makes a graha's period hard on this matter."""
    frame, matter = case.frame, case.matter
    facts = [Fact(Body(lord), "rules", frame.house(house)) for house in _ruled(case, lord)]
    if (stands := standing(frame, lord, matter.houses)).side < 0 or stands.by_house < 0:
        facts.append(stands.fact())
    return facts + [f.fact for f in influences(frame, matter) if f.graha is lord and f.side < 0]


def hardness(case: Case, day: dt.date) -> int:
    """How many things press on that day. The sub-period's lord counts twice."""
    lords = case.frame.lords_on(day) if case.frame.timed else ()
    counts = (level * len(marks(case, lord)) for level, lord in enumerate(lords, 1))
    return sum(counts) + (saturn_pressure(case, day) is not None)


def dasha_pressures(case: Case, day: dt.date, most: int = 2) -> list[Pressure]:
    """The lords of that day's period that are afflicted or ill-matched, the sub-period's first."""
    frame = case.frame
    if not frame.timed:
        return []
    lords = frame.lords_on(day)
    name = msg("the {lords} period", lords=case.draft.period(lords))
    marked = [(lord, facts) for lord in dict.fromkeys(lords[::-1]) if (facts := marks(case, lord))]
    found = [
        Pressure(name, _lord_words(case, lord, facts), "hard_period", facts)
        for lord, facts in marked[:most]
    ]
    apart = house_from(frame.chart.signs[lords[0]], frame.chart.signs[lords[1]])
    if apart in (6, 8) and len(found) < most:
        fact = Fact(Body(lords[1]), "in", House((apart,), Body(lords[0])))
        said = msg("the period's two lords stand 6th and 8th from each other, and so pull apart")
        found.append(Pressure(name, said, "hard_period", [fact]))
    return found


def hard_period(case: Case, day: dt.date) -> Pressure | None:
    """What makes that day's period hard, unless it holds a window or is good in itself."""
    if not case.frame.timed:
        return None
    lords = case.frame.lords_on(day)
    if not (marks(case, lords[-1]) or case.is_overall):
        return None
    if case.is_timed and not case.is_overall and any(w.lords == lords for w in case.found.windows):
        return None
    if case.fit.kin is None and judge_period(case.frame.chart, lords).side > 0:
        return None
    return next(iter(dasha_pressures(case, day, 1)), None)


def is_pressed(case: Case) -> bool:
    """Whether the running period is a hard one. It is read aside, so that nothing is told."""
    aside = Case(case.asked, case.fit)
    aside.found = case.found
    return hard_period(aside, case.on) is not None


def _lord_words(case: Case, lord: Graha, facts: list[Fact]) -> Message:
    draft, stands = case.draft, standing(case.frame, lord, case.matter.houses)
    houses = _ruled(case, lord)
    name = case.grounds.house if case.fit.kin else draft.house
    says = [msg("rules {house}", house=name(house)) for house in houses]
    if any(fact.relation == "placed" for fact in facts):
        houses += [stands.house] * (stands.by_house < 0)
        is_told = lord in draft.placed
        says.append(
            msg("is itself ill placed")
            if is_told
            else msg("is {place}", place=placement(draft, stands))
        )
    effect = next(
        (OF_HARD_HOUSES[h] for h in houses if h in OF_HARD_HOUSES), msg("poor returns for effort")
    )
    if any(fact.relation in ("in", "aspects") for fact in facts):
        says.append(msg("afflicts {house}", house=draft.house(case.matter.house)))
        effect = effect if houses else draft.signifies(f"troubles.{case.style.effects}", lord)
    said = msg("{graha} {says}, so its periods tend to bring {effect}")
    return said.fill(graha=the(lord), says=joined(says), effect=effect)


def saturn_pressure(case: Case, day: dt.date) -> Pressure | None:
    """Sade Sati, a dhaiya, or its crossing of the house. A relative has only the last."""
    frame, chart, house = case.frame, case.frame.chart, case.matter.house
    sign, now = (slow_signs(frame.noon(d), chart.rulebook.profile)[SATURN] for d in (day, case.on))
    from_moon = house_from(chart.signs[MOON], sign) if case.fit.kin is None else 0
    place: Term = MOON_SIGN if from_moon == 1 else House((from_moon,), Body(MOON))
    if from_moon in chart.rulebook.transits.sade_sati.phases:
        name = msg("Sade Sati")
    elif from_moon in frame.rules.timing.dhaiya:
        name = msg("the dhaiya")
    elif sign is frame.sign(house) and house not in frame.rules.house.growing_houses:
        name, place = _CROSSING, frame.house(house)
    else:
        return None
    is_over = day < case.on and sign is not now
    said = _OF_SATURN[name is _CROSSING, is_over]
    words = said.fill(name=name, place=words_for(place))
    return Pressure(name, words, "saturn", [Fact(Body(SATURN, True), "in", place, TRANSIT)])
