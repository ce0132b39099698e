"""When life as a whole turns for the better, by the same months that a year is read from."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY, slow_signs, years_on
from horalens.engine.ask.answer.kinds.annual.spells import (
    Spell,
    best_run,
    is_even,
    lean_of_time,
    mean_score,
    months_in,
    spells,
)
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import hard_period, saturn_pressure
from horalens.engine.ask.answer.results import OPENING, Lean, Window
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import MOON_SIGN, TRANSIT, Body, House, Several
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import the
from horalens.engine.core.zodiac import JUPITER, MOON, SATURN, Graha, house_from
from horalens.engine.wording.terms import words_for

_YEAR = relativedelta(years=1)
_OF_A_TIME: dict[Lean, Message] = {
    "favourable": msg("taken as a whole, {time} is favourable."),
    "mixed": msg("taken as a whole, {time} is mixed, with gains as well as setbacks."),
    "difficult": msg("taken as a whole, {time} is demanding."),
}


class Turn(NamedTuple):
    """The coming `year`, its first months, and the first that are clearly `better`, or good."""

    year: Sequence[Spell]
    present: Sequence[Spell]
    better: Sequence[Spell]
    window: Window


def _years(frame: Frame, first: dt.date) -> Iterator[list[Spell]]:
    for count in range(frame.rules.timing.turn_years):
        start = first + count * _YEAR
        if start > LAST_DAY:
            return
        yield spells(frame, start, min(start + _YEAR - DAY, LAST_DAY))


def turn_of(frame: Frame, on: dt.date) -> Turn | None:
    """A time that is favourable, or else no longer demanding and clearly above the present."""
    width, months = frame.rules.timing.turn_months, list[Spell]()

    def is_better(spell: Spell) -> bool:
        lean, rise = lean_of_time(frame, spell.score), spell.score - mean_score(months[:width])
        return lean == "favourable" or (lean == "mixed" and rise >= frame.rules.year.turn)

    turn = None
    for year in _years(frame, years_on(on, 0) + DAY):
        months += year
        good = [is_better(spell) for spell in months] + [False]
        starts = (at for at in range(len(months) - width + 1) if all(good[at : at + width]))
        if (first := next(starts, None)) is not None:
            run = months[first : min(good.index(False, first), first + len(year))]
            start, end = run[0].start, run[-1].end
            lords = frame.lords_on(start + (end - start) / 2) if frame.timed else ()
            window = Window(start, end, round(mean_score(run), 3), lords, (), None, ())
            turn = Turn(months[: len(year)], months[:width], run, window)
            if run[-1] is not months[-1] or len(run) == len(year):
                break
    return turn


def is_demanding(case: Case, start: dt.date, end: dt.date) -> bool:
    """Whether the asker's own life is so then, as the reading of that year would say."""
    if case.fit.kin:
        return False
    return lean_of_time(case.frame, mean_score(spells(case.frame, start, end))) == "difficult"


def against_the_tide(case: Case, window: Window) -> Message | None:
    if case.voice == "care" or not is_demanding(case, window.start, window.end):
        return None
    return msg("Life in general is demanding then, so expect to have to work for it.")


def tell_tide(case: Case) -> None:
    """The time that is asked about, or else the turn."""
    born, follow_up = case.frame.chart.birth.date, case.query.follow_up
    told = case.before.windows[:1] if case.before else ()
    if told and follow_up == "sooner":
        case.open(
            msg("that is the first clear turn; before it, relief comes only in short spells.")
        )
        return
    after = told[0].end if told and follow_up == "after" else case.on
    for period in [p for p in case.query.periods if born <= p.end and p.start <= LAST_DAY][:1]:
        start = max(period.start, born if period.end < case.on else case.on)
        end = min(period.end, years_on(start, case.frame.rules.timing.turn_years))
        lean = lean_of_time(case.frame, mean_score(spells(case.frame, start, end)))
        case.open(_OF_A_TIME[lean].fill(time=span_name(case.draft, start, end)))
        after = max(after, start - DAY)
    tell_turn(case, OPENING, after)
    if case.before is None:
        _tell_present(case)


def tell_turn(case: Case, part: str, after: dt.date | None = None) -> None:
    draft, frame = case.draft, case.frame
    if (turn := turn_of(frame, after or case.on)) is None:
        said = msg(
            "The coming years show no sharp turn, so expect things to improve only by degrees."
        )
        draft.say(part, said)
        return
    window, is_good = turn.window, lean_of_time(frame, turn.window.score) == "favourable"
    said = msg("Things begin to ease in {start}, and the time up to {end} is clearly lighter.")
    if turn.better[0] is turn.present[0]:
        said = msg("A good spell opens in {start} itself, and runs at least to {end}.")
    elif is_good:
        said = msg("Things turn for the better in {start}, and stay good at least to {end}.")
    draft.say(part, said.fill(start=draft.month(window.start), end=draft.month(window.end)))
    if case.voice == "hope" and case.query.aspect == "when":
        age = relativedelta(window.start, frame.chart.birth.date).years
        draft.say(part, msg("You will be {age} then.", age=age))
    case.spoken.append(window)
    case.fields["windows"] = (window,)
    if part == OPENING:
        case.fields["headline"] = msg("better from {month}", month=draft.month(window.start))
    if window.start > turn.year[-1].end and not is_even(frame, turn.year):
        said = msg("Meanwhile the time is mixed and not bad, and is easiest {span}.")
        if lean_of_time(frame, mean_score(turn.year)) == "difficult":
            said = msg("Well before that, there is some breathing space {span}.")
        easiest = months_in(best_run(frame, turn.year))
        draft.say(part, said.fill(span=draft.months(*easiest, "period")))
    _tell_changes(case, turn)


def _tell_changes(case: Case, turn: Turn) -> None:
    """What gains most on the present; or what helps most, if the present is good already."""
    before = () if turn.better[0] is turn.present[0] else turn.present
    first = turn.better[: len(turn.present)]

    def points(found: Sequence[Spell], mover: Graha | None) -> float:
        influences = (each for spell in found for each in spell.influences)
        return sum(i.points for i in influences if (i.graha if i.house else None) is mover)

    gains = {g: points(first, g) - points(before, g) for g in (None, JUPITER, SATURN)}
    movers = sorted(gains, key=lambda mover: -gains[mover])
    day = (middle := first[len(first) // 2]).start + (middle.end - middle.start) / 2
    frames = (msg("the turn comes mainly because {reason}"), msg("it also helps that {reason}"))
    for mover, frame in zip((m for m in movers if gains[m] > 0), frames, strict=False):
        words, fact = _change(case, mover, day)
        principle = "period_lord" if mover is None else "transit"
        case.draft.say(
            "timing", case.reason(frame.fill(reason=words), principle, [fact], 1, on=day)
        )


def _change(case: Case, mover: Graha | None, day: dt.date) -> tuple[Message, Fact]:
    frame, chart = case.frame, case.frame.chart
    if mover is None:
        lords = frame.lords_on(day)
        said = msg("you are then in the {lords} period, whose lords stand better in your chart")
        if lords == frame.lords_on(case.on):
            said = msg("the running {lords} period is a helpful one")
        return said.fill(lords=case.draft.period(lords)), Fact(
            Several(tuple(map(Body, lords))), "period"
        )
    house = house_from(
        chart.signs[MOON], slow_signs(frame.noon(day), chart.rulebook.profile)[mover]
    )
    place = MOON_SIGN if house == 1 else House((house,), Body(MOON))
    said = msg("{graha} is then transiting {place}, where it is more helpful")
    if mover is SATURN:
        said = msg("{graha} is then transiting {place}, where it presses less")
    fact = Fact(Body(mover, True), "in", place, TRANSIT)
    return said.fill(graha=the(mover), place=words_for(place)), fact


def _tell_present(case: Case) -> None:
    if case.voice != "relief":
        return
    for each in filter(None, (hard_period(case, case.on), saturn_pressure(case, case.on))):
        said = msg("the present strain comes from {name}: {fact}")
        if each.principle == "saturn":
            said = msg("for now {fact}")
        words = said.fill(name=each.name, fact=each.words)
        case.draft.say("causes", case.reason(words, each.principle, each.facts, -1))
