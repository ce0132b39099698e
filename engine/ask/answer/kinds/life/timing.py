"""Windows and the periods asked about, as sentences with their reasons."""

import datetime as dt
from collections.abc import Sequence

from horalens.engine.ask.answer.judging.fitting import Fit
from horalens.engine.ask.answer.judging.months import DAY, Month, ties, years_on
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.windows import Grade, Rated, Search, rate
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.results import OPENING, Span, Window
from horalens.engine.ask.query.periods import Period
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import SIGNIFICATOR, Body
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.wording.terms import words_for

_OPEN_ENDED_YEARS = 6
_TIES = {
    "rules": msg("{graha} rules {place}"),
    "in": msg("{graha} stands in {place}"),
    "with": msg("{graha} sits with {place}"),
    "among": msg("{graha} is {place}"),
    "aspects": msg("{graha} aspects {place}"),
}
_BADGES: dict[Grade, Message] = {
    "good": msg("well supported in that time"),
    "fair": msg("moderately supported in that time"),
    "weak": msg("little support in that time"),
}
_AHEAD: dict[Grade, Message] = {
    "good": msg("{time} is well supported for {goal}, above all {span}."),
    "fair": msg(
        "{time} gives moderate support for {goal}: it is possible then, but not at its best."
    ),
    "weak": msg("{time} gives little support for {goal}."),
}
_PAST: dict[Grade, Message] = {
    "good": msg("{time} is already past; it was well supported for {goal}, above all {span}."),
    "fair": msg("{time} is already past; it gave moderate support for {goal}."),
    "weak": msg("{time} is already past; it gave little support for {goal}."),
}


def span(case: Case, window: Window) -> Message:
    return case.draft.months(window.start, window.end)


def keep(case: Case, windows: Sequence[Window], months: Sequence[Month] = ()) -> None:
    """Put windows in the reading, with the scores of the months around them."""
    scores = {month.start.replace(day=1): month for month in (*case.found.months, *months)}
    case.fields["windows"] = tuple(dict.fromkeys((*case.fields.get("windows", ()), *windows)))
    case.fields["months"] = tuple((m.start, m.score) for _, m in sorted(scores.items()))


def open_with_window(case: Case) -> None:
    """The best window. Nearness counts in the ranking, so a far stronger one is named too."""
    windows, draft = case.found.windows, case.draft
    keep(case, windows)
    if not windows:
        case.open(msg("no stretch of the coming years stands out for {goal}.", goal=case.when))
        return
    best, strongest = windows[0], max(windows, key=lambda window: window.score)
    values = {"goal": case.when, "span": span(case, best)}
    if best.score < case.frame.rules.timing.plateau * strongest.score:
        said = msg("a good window for {goal} is {span}, and a stronger one follows {later}.")
        case.open(said.fill(**values, later=span(case, strongest)))
        case.spoken += [best, strongest]
    else:
        case.open(msg("the best-supported time for {goal} is {span}.", **values))
        case.spoken.append(best)
    draft.say(OPENING, _earlier(case))
    soonest = min(window.start for window in windows)
    if (soonest - case.fit.first).days > case.frame.rules.timing.distant_days:
        draft.say(
            OPENING, msg("Until then it is not ruled out, but has less help from the timing.")
        )
    if case.fit.first > years_on(case.on, 1) and case.fit.kin is None:
        age = case.fit.first.year - case.frame.chart.birth.date.year
        draft.say(OPENING, msg("It is not looked for before the age of {age}.", age=age))


def _earlier(case: Case) -> Message | None:
    """Someone who is waiting wants the first opening as well as the best."""
    first = min(case.found.windows, key=lambda window: window.start)
    if first in case.spoken:
        return None
    case.spoken.append(first)
    return msg("There is an earlier, lesser opening {span}.", span=span(case, first))


def tell_best_window(case: Case) -> None:
    """Briefly, for a question that asked no time. One on a trouble or a way is given the next."""
    if not case.is_timed or case.voice not in ("hope", "relief") or not case.found.windows:
        return
    if (case.before and case.before.windows) or (
        case.asked.merged and case.query.aspect == "whether"
    ):
        return
    keep(case, windows := case.found.windows)
    window, said = windows[0], msg("The best-supported time for {goal} is {span}.")
    if case.query.aspect != "whether":
        window = min(windows, key=lambda each: each.start)
        said = msg("The next good window for {goal} is {span}.")
    elif case.when == case.goal:
        said = msg("The best-supported time is {span}.")
    case.draft.say("timing", said.fill(goal=case.when, span=span(case, window)))
    case.spoken.append(window)
    if not case.asked.merged:
        tell_why(case, run_of(window, case.found.months), transits=not case.frame.timed)
    case.draft.say("timing", _earlier(case))


def run_of(window: Window, months: Sequence[Month]) -> list[Month]:
    return [month for month in months if month.start <= window.end and window.start <= month.end]


def tell_window(case: Case, window: Window, months: Sequence[Month]) -> None:
    """Its reasons in full, after the opening has named it."""
    which = msg("that window")
    if len(case.spoken) > 1:
        which = msg("the window that opens in {month}", month=case.draft.month(window.start))
    tell_why(case, run_of(window, months), which, transits=not (case.asked.merged and window.lords))
    if not case.asked.merged:
        case.draft.say("timing", seconded(window))


def seconded(window: Window) -> Message | None:
    if len(window.agreeing) > 1:
        return msg("The Yogini and Chara dashas both point to the same time.")
    if "Yogini" in window.agreeing:
        return msg("The Yogini dasha points to the same time.")
    return msg("The Chara dasha points to the same time.") if window.agreeing else None


def tell_other_windows(case: Case) -> None:
    others = sorted((w for w in case.found.windows if w not in case.spoken), key=lambda w: w.start)
    if not others or case.asked.merged or len(case.spoken) > 1:
        return
    keep(case, case.found.windows)
    spans = joined(span(case, window) for window in others)
    case.draft.say("timing", msg("Support also comes {spans}.", spans=spans))


def tell_why(
    case: Case,
    run: Sequence[Month],
    which: Message | None = None,
    *,
    transits: bool = True,
    good: bool = True,
) -> None:
    """The dasha lords and the lasting transits of some months, read at the best of them."""
    peak = max(run, key=lambda month: month.score)
    if peak.lords:
        transits |= not _tell_lords(case, peak, which or msg("it"), good=good) and good
    lasting = [t for t in peak.transits if all(t in month.transits for month in run)]
    transits &= good or peak.end >= case.on
    if not transits or not (told := lasting or list(peak.transits)):
        return
    on_house = [t for t in told if t.house]
    values = {
        "house": case.draft.house(case.matter.house),
        "place": words_for(told[0].fact.object or case.frame.house(1)),
    }
    if len(on_house) > 1:
        said = msg("Jupiter and Saturn both touch {house} by transit, the classic trigger")
    elif not on_house:
        said = msg("transiting Jupiter is in {place}, one of its good places")
    elif on_house[0].fact.relation == "in":
        said = msg("transiting Jupiter passes through {house}")
    else:
        said = msg("transiting Jupiter aspects {house}")
    frame = msg("all through it, {fact}") if lasting else msg("for part of it, {fact}")
    frame = frame if good else msg("it has some help in that {fact}")
    frame = frame if peak.lords else msg("that rests on transits alone: {fact}")
    facts = [t.fact for t in on_house or told]
    said = case.reason(frame.fill(fact=said.fill(**values)), "transit", facts, 1, on=peak.middle)
    case.draft.say("timing", said)


def _tell_lords(case: Case, peak: Month, which: Message, *, good: bool) -> bool:
    """Whether either is tied to the matter."""
    draft, frame, tied = case.draft, case.frame, ties(case.frame, case.matter)
    period = frame.period_on(peak.middle)
    start, end = (
        max(frame.date_of(period.start_jd), frame.chart.birth.date),
        frame.date_of(period.end_jd),
    )
    draft.spans.append(Span(lords := draft.period(peak.lords), start, end))
    if peak.lords == frame.lords_on(case.on):
        said = msg("{which} falls in the running {lords} period, which lasts to {end}")
    elif peak.end < case.on:
        said = msg("{which} fell in the {lords} period")
    else:
        said = msg("{which} falls in the {lords} period")
    when = said.fill(which=which, lords=lords, end=draft.day(end, "dasha"))
    close = [lord for lord in dict.fromkeys(peak.lords[::-1]) if lord in tied]
    facts = [tied[lord].fact for lord in close]
    if close and good:
        said = msg("{period}; that counts because {ties}", period=when, ties=tie_words(case, close))
    elif close:
        said = msg(
            "{period}, with only slight support: {ties}",
            period=when,
            ties=tie_words(case, close),
        )
    else:
        facts = [Fact(Body(g), "untied", frame.house(case.matter.house)) for g in peak.lords]
        said = msg("{period}, and neither lord has a direct tie to this matter")
        said = (
            msg("{period}, but owes more to transits than to those lords")
            if good and peak.transits
            else said
        )
        said = said.fill(period=when)
    draft.say("timing", case.reason(said, "dasha", facts, int(bool(close)), on=peak.middle))
    weak = [g for g in close[:1] if standing(frame, g, case.matter.houses).side < 0]
    if weak and weak[0] in draft.placed and peak.end >= case.on:
        said = msg("As {graha} is under strain, it brings the matter forward with effort.")
        draft.say("timing", said.fill(graha=the(weak[0])))
    return bool(close)


def tie_words(case: Case, grahas: Sequence[Graha], name: Message | None = None) -> Message:
    """ "Venus rules the 7th house and Jupiter aspects it". `name` stands for a graha just named."""
    tied, said = ties(case.frame, case.matter), []
    houses = {case.frame.house(house): house for house in case.matter.houses[1:]}
    for graha in grahas:
        case.draft.note(fact := tied[graha].fact)
        assert fact.object is not None
        place = words_for(fact.object, nested=True)
        if fact.object == SIGNIFICATOR:
            place = msg("the matter's natural significator")
        elif fact.object in houses:
            place = msg(
                "{house} ({meaning})", house=place, meaning=case.style.meanings[houses[fact.object]]
            )
        said.append(_TIES[fact.relation].fill(graha=name or the(graha), place=place))
    return joined(said)


def rated(fit: Fit, found: Search, period: Period, on: dt.date) -> Rated:
    """What is left of a period, or all of it if it is over."""
    start = period.start if period.end < on else max(period.start, on)
    return rate(fit.frame, fit.matter, start, period.end, found)


def is_open_ended(period: Period) -> bool:
    return period.end > years_on(period.start, _OPEN_ENDED_YEARS)


def time_words(case: Case, period: Period) -> Message:
    """The period as the asker would name it."""
    draft, start, end = case.draft, period.start, period.end
    first, last = draft.month(start, "asked"), draft.month(end, "asked")
    if (start, end) == (dt.date(end.year, 1, 1), dt.date(end.year, 12, 31)):
        is_begun = start + 31 * DAY < case.on <= end
        said = msg("what is left of {year}") if is_begun else msg("the year {year}")
        return said.fill(year=end.year)
    if start == end:
        return msg("the time around {day}", day=draft.day(start, "asked"))
    if first == last:
        return first
    if is_open_ended(period) and start > case.on:
        return msg("the time from {start} onward", start=first)
    if start <= case.on <= end or start <= case.frame.chart.birth.date:
        return msg("the time up to {end}", end=last)
    return msg("the time from {start} to {end}", start=first, end=last)


def open_with_period(case: Case, period: Period) -> Rated:
    """A yes or a no for that time, which agrees with the windows that a "when" is given."""
    found, is_past = rated(case.fit, case.found, period, case.on), period.end < case.on
    window, time = found.window, time_words(case, period)
    said = (_PAST if is_past else _AHEAD)[found.grade]
    if window and (window.start, window.end) == (found.months[0].start, found.months[-1].end):
        said = msg("{time} is well supported for {goal}.")
        said = msg("{time} is already past; it was well supported for {goal}.") if is_past else said
    elif window and is_open_ended(period) and not is_past:
        said = msg("in {time}, the best window for {goal} is {span}.")
    elif found.grade == "weak" and not is_past and (case.style.fear or case.voice == "care"):
        said = msg("{time} brings no special help for {goal}, which calls for care and not alarm.")
    case.open(said.fill(time=time, goal=case.when, span=window and span(case, window)))
    if not is_open_ended(period):
        case.fields.setdefault("headline", _BADGES[found.grade])
    case.grade = case.grade or found.grade
    keep(case, [window] if window else [], found.months)
    return found


def tell_better_time(case: Case, period: Period, found: Rated) -> None:
    """Where to look if not then. Treatment is never put off for a window."""
    windows = [
        w for w in case.found.windows if not (w.start <= period.end and period.start <= w.end)
    ]
    if case.style.watch or not windows or (found.window and period.end >= case.on):
        return
    keep(case, case.found.windows)
    later = sorted((w for w in windows if w.start > period.end), key=lambda w: w.start)
    if period.end < case.on:
        said = msg("Looking ahead, the best window is {span}.", span=span(case, windows[0]))
    elif later:
        said = msg("The next good window is {span}.", span=span(case, later[0]))
    else:
        said = msg("The stronger window comes earlier, {span}.", span=span(case, windows[0]))
    case.draft.say(OPENING, said)


def tell_period(case: Case, period: Period, found: Rated) -> None:
    """Why the time asked about is as it is."""
    run = run_of(found.window, found.months) if found.window else found.months
    whole = len({month.lords for month in run}) == 1 and len(run) == len(found.months)
    time = time_words(case, period)
    which = time if whole else msg("the best part of {time}", time=time)
    which = msg("that window") if found.window and is_open_ended(period) else which
    tell_why(case, run, which, good=found.grade != "weak")
    tied = ties(case.frame, case.matter)
    is_stirred = any(lord in tied for lord in found.peak.lords) or not found.peak.lords
    if found.grade != "good" and is_stirred and not any(month.transits for month in run):
        house = case.draft.house(case.matter.house)
        case.draft.say("timing", msg("What it lacks is Jupiter's transit on {house}.", house=house))
