"""A time that is asked about: a yes or a no for it, which agrees with the windows of a "when"."""

import datetime as dt
from collections.abc import Callable, Sequence

from horalens.engine.ask.answer.judging.fitting import Fit
from horalens.engine.ask.answer.judging.months import DAY, years_on
from horalens.engine.ask.answer.judging.windows import Grade, Rated, Search, rate
from horalens.engine.ask.answer.kinds.life import tides, timing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import Pressure, hard_period, saturn_pressure
from horalens.engine.ask.answer.kinds.life.verdicts import is_guarded
from horalens.engine.ask.answer.results import OPENING, Window
from horalens.engine.ask.query.periods import Period
from horalens.engine.core.messages import Message, msg

_OPEN_ENDED_YEARS = 6
_BADGES: dict[Grade, Message] = {
    "good": msg("well supported in that time"),
    "fair": msg("moderately supported in that time"),
    "weak": msg("little support in that time"),
}
_OF_THE_TIME: dict[Grade, Message] = {
    "good": msg("{time} is favourable for {goal}"),
    "fair": msg("{time} is fairly good for {goal}, though not the best time"),
    "weak": msg("{time} gives little help for {goal}"),
}
_OF_THE_EVENT: dict[Grade, Message] = {
    "good": msg("the chances are good that {who} will {will} {during}"),
    "fair": msg("there is a fair chance that {who} will {will} {during}"),
    "weak": msg("it is not very likely that {who} will {will} {during}"),
}
_PAST: dict[Grade, Message] = {
    "good": msg("{time} is already past; it was a good time for {goal}"),
    "fair": msg("{time} is already past; it was a fair time for {goal}"),
    "weak": msg("{time} is already past; it was a slow time for {goal}"),
}


def rated(fit: Fit, found: Search, period: Period, on: dt.date) -> Rated:
    """What is left of a period, or all of it if it is over."""
    start = period.start if period.end < on else max(period.start, on)
    return rate(fit.frame, fit.matter, start, period.end, found)


def _is_open_ended(period: Period) -> bool:
    return period.end > years_on(period.start, _OPEN_ENDED_YEARS)


def _names(case: Case, period: Period) -> tuple[Message, Message]:
    """The period as the asker would name it, and as the time of an event."""
    draft, start, end = case.draft, period.start, period.end
    values: dict[str, object] = {
        "start": draft.month(start, "asked"),
        "end": draft.month(end, "asked"),
        "day": draft.day(start, "asked"),
        "year": end.year,
    }
    if (start, end) == (dt.date(end.year, 1, 1), dt.date(end.year, 12, 31)):
        names = msg("{year}"), msg("in {year}")
        if start + 31 * DAY < case.on <= end:
            names = msg("what is left of {year}"), msg("in what is left of {year}")
    elif start == end:
        names = msg("the time around {day}"), msg("around {day}")
    elif (start.year, start.month) == (end.year, end.month):
        names = msg("{start}"), msg("in {start}")
    elif _is_open_ended(period) and start > case.on:
        names = msg("the time from {start} onward"), msg("from {start} onward")
    elif start <= case.on <= end:
        names = msg("the time up to {end}"), msg("between now and {end}")
    elif start <= case.frame.chart.birth.date:
        names = msg("the time up to {end}"), msg("up to {end}")
    else:
        names = msg("the time from {start} to {end}"), msg("between {start} and {end}")
    return names[0].fill(**values), names[1].fill(**values)


def time_words(case: Case, period: Period) -> Message:
    return _names(case, period)[0]


def during(case: Case, period: Period) -> Message:
    return _names(case, period)[1]


def tell_stretches(
    case: Case, periods: Sequence[Period], tell_promise: Callable[[Case], None]
) -> None:
    """Each gets its answer, and the first its reasons."""
    period, found = periods[0], rated(case.fit, case.found, periods[0], case.on)
    if _is_a_state(case, period, found):
        pressures = _open_with_state(case, period, found)
        if case.voice == "hope":
            _tell_better_time(case, period, found)
        tell_promise(case)
        _tell_state(case, period, found, pressures)
    else:
        _open(case, period, found)
        if len(periods) == 1:
            _tell_better_time(case, period, found)
        tell_promise(case)
        _tell_why(case, period, found)
    for other in periods[1:]:
        _open(case, other, rated(case.fit, case.found, other, case.on))


def _is_a_state(case: Case, period: Period, found: Rated) -> bool:
    """Whether the time is judged by what presses on it, and not by a window."""
    if period.end < case.on or _is_open_ended(period):
        return False
    if case.voice == "care" or case.fear:
        return case.fear is not None or found.grade != "good" or _is_demanding(case, found)
    return case.query.aspect == "what" and case.voice == "hope" and found.grade == "weak"


def _is_demanding(case: Case, found: Rated) -> bool:
    return tides.is_demanding(case, found.months[0].start, found.months[-1].end)


def _is_a_step(case: Case) -> bool:
    """Whether the time is one for doing a thing, and not for its coming about."""
    is_done = case.style.step and not (case.fit.declared.event or case.style.pending)
    return "deciding" in case.query.stances or bool(is_done and case.query.aspect != "what")


def _subject(case: Case) -> Message:
    """What a time is said to be good for."""
    if case.style.step and _is_a_step(case):
        return case.style.step
    return _field(case) if case.query.aspect == "what" else case.when


def _field(case: Case) -> Message:
    """The part of life that a time is steady for."""
    if case.fit.declared.nature == "feared":
        return case.when
    return case.style.meanings[case.matter.house] if case.fit.kin else case.fit.declared.title


def _at_the_edge(case: Case, found: Rated) -> tuple[Window, Message] | None:
    """A window that only touches a long time is named whole."""
    inside, least = found.window, case.frame.rules.timing.shortest_months
    if (
        inside is None
        or len(timing.run_of(inside, found.months)) >= least
        or len(found.months) < 2 * least
    ):
        return None
    for window in case.found.windows:
        if window.start == inside.start and window.end > inside.end:
            return window, msg(
                "most of {time} is quiet for {goal}, but a good window opens at its close, {span}."
            )
        if window.end == inside.end and window.start < inside.start:
            return window, msg(
                "{time} is at its best for {goal} at the very start, in a window that runs {span}."
            )
    return None


def _open(case: Case, period: Period, found: Rated) -> None:
    window, is_past = found.window, period.end < case.on
    days = (found.months[-1].end - found.months[0].start).days
    is_part = (
        window and (window.end - window.start).days + case.frame.rules.timing.fewest_days < days
    )
    values = {
        "time": time_words(case, period),
        "during": during(case, period),
        "goal": _subject(case),
    }
    edge = None if is_past else _at_the_edge(case, found)
    window = edge[0] if edge else window
    span = window and timing.span(case, window)
    if edge:
        case.open(edge[1].fill(**values, span=span))
        case.fields.setdefault("headline", msg("well supported in part of that time"))
        case.grade = case.grade or "fair"
    elif window and _is_open_ended(period) and not is_past:
        case.open(msg("{during}, the best window for {goal} is {span}.", **values, span=span))
    else:
        said, names_them = _wording(case, found.grade, is_past=is_past)
        answer = said.fill(**values, who=case.who, will=case.will)
        whole = msg("{answer}, above all {span}.") if is_part else msg("{answer}.")
        case.open(whole.fill(answer=answer, span=span), names_them=names_them)
        case.fields.setdefault("headline", _BADGES[found.grade])
        case.is_promised = names_them and found.grade == "good"
    case.grade = case.grade or found.grade
    case.spoken += [window] if window and is_part else []
    timing.keep(case, [window] if window else [], found.months)


def _wording(case: Case, grade: Grade, *, is_past: bool) -> tuple[Message, bool]:
    """Of the event where one is asked about, and whether that names the person."""
    if is_past:
        return _PAST[grade], False
    is_event = case.query.aspect != "what" and case.voice == "hope" and not case.style.when
    if not is_event or _is_a_step(case) or case.verdict.side < 0:
        return _OF_THE_TIME[grade], False
    if grade == "good" and not case.verdict.side:
        return _OF_THE_EVENT["fair"], True
    if grade == "weak" and case.style.pending:
        return msg("it will take extra effort for {who} to {will} {during}"), True
    if grade == "good" and is_guarded(case):
        return msg("there are good grounds to hope that {who} will {will} {during}"), True
    return _OF_THE_EVENT[grade], True


def _open_with_state(case: Case, period: Period, found: Rated) -> list[Pressure]:
    """Health or security needs no window: a time is steady unless something presses on it."""
    day = found.months[len(found.months) // 2].middle
    saturn = saturn_pressure(case, day) if _is_demanding(case, found) or case.fit.kin else None
    pressures = [each for each in (hard_period(case, day), saturn) if each]
    said = msg("{time} looks steady for {goal}.")
    badge, case.gist = msg("steady in that time"), "fair"
    if pressures:
        said = msg("{time} calls for some extra care over {goal}, though not for alarm.")
        badge, case.gist = msg("calling for care in that time"), "care"
    case.open(said.fill(time=time_words(case, period), goal=_field(case)))
    case.fields.setdefault("headline", badge)
    return pressures


def _tell_state(case: Case, period: Period, found: Rated, pressures: list[Pressure]) -> None:
    day = found.months[len(found.months) // 2].middle
    for each in pressures:
        said = (
            msg("{name} runs then, and {fact}")
            if each.principle != "saturn"
            else msg("in that time {fact}")
        )
        words = said.fill(name=each.name, fact=each.words)
        case.draft.say("timing", case.reason(words, each.principle, each.facts, -1, on=day))
    if not pressures and found.grade != "weak":
        _tell_why(case, period, found)
    elif not pressures and case.frame.timed:
        said = msg("The {lords} period runs then, and puts no special strain on it.")
        case.draft.say("timing", said.fill(lords=case.draft.period(case.frame.lords_on(day))))


def _tell_better_time(case: Case, period: Period, found: Rated) -> None:
    """Where to look if not then. A far window is no help to a matter that is pending."""
    windows = [
        w for w in case.found.windows if not (w.start <= period.end and period.start <= w.end)
    ]
    if not windows or (found.window and period.end >= case.on):
        return
    later = sorted((w for w in windows if w.start > period.end), key=lambda w: w.start)
    if period.end < case.on:
        window, said = later[0], msg("Looking ahead, the next good window is {span}.")
    elif later:
        window, said = later[0], msg("A better window follows {span}.")
        if (
            case.style.pending
            and (window.start - period.end).days > case.frame.rules.timing.near_days
        ):
            return
    else:
        window, said = windows[0], msg("The stronger window comes earlier, {span}.")
    timing.keep(case, case.found.windows)
    case.spoken.append(window)
    case.draft.say(OPENING, said.fill(span=timing.span(case, window)))


def _tell_why(case: Case, period: Period, found: Rated) -> None:
    run = timing.run_of(found.window, found.months) if found.window else found.months
    which = time_words(case, period) if case.spoken else msg("that time")
    if found.window and case.spoken:
        which = msg("that window")
    elif len({month.lords for month in run}) > 1:
        which = msg("the best part of {time}", time=which)
    timing.tell_why(case, run, which, good=found.grade != "weak")
    if found.grade != "good" and not any(month.transits for month in run):
        house = case.draft.house(case.matter.house)
        said = msg("Jupiter's transit, the usual trigger, does not reach {house} then.")
        case.draft.say("timing", said.fill(house=house))
    if found.window and period.end >= case.on:
        case.draft.say("timing", tides.against_the_tide(case, found.window))
