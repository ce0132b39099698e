"""Windows, as sentences with their reasons."""

from collections.abc import Sequence

from horalens.engine.ask.answer.judging.months import Month, ties, years_on
from horalens.engine.ask.answer.judging.windows import peaks
from horalens.engine.ask.answer.kinds.life import tides
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.results import OPENING, Span, Window
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import the
from horalens.engine.wording.terms import words_for


def span(case: Case, window: Window) -> Message:
    return case.draft.months(window.start, window.end)


def keep(case: Case, windows: Sequence[Window], months: Sequence[Month] = ()) -> None:
    """Put windows in the reading, with the scores of the months around them."""
    scores = {month.start.replace(day=1): month for month in (*case.found.months, *months)}
    case.fields["windows"] = tuple(dict.fromkeys((*case.fields.get("windows", ()), *windows)))
    case.fields["months"] = tuple((m.start, m.score) for _, m in sorted(scores.items()))


def _name_windows(case: Case, aim: Message, *, both: bool = True) -> Message:
    """Someone who is waiting wants the first opening, and then any that is clearly stronger."""
    windows, first = case.found.windows, case.soonest
    assert first is not None
    keep(case, windows)
    later = windows[0] if windows[0] is not first else max(windows, key=lambda each: each.score)
    is_best = windows[0] is first and first.score >= case.frame.rules.timing.plateau * later.score
    values = {"goal": aim, "span": span(case, first)}
    case.spoken.append(first)
    if is_best:
        return msg("the most favourable time for {goal} is {span}.", **values)
    if not both:
        return msg("the next good window for {goal} is {span}.", **values)
    case.spoken.append(later)
    said = msg("the first good window for {goal} is {span}, and a stronger one follows {later}.")
    return said.fill(**values, later=span(case, later))


def open_with_window(case: Case) -> None:
    draft, first = case.draft, case.soonest
    if first is None:
        keep(case, ())
        case.open(msg("no stretch of the coming years stands out for {goal}.", goal=case.when))
        return
    case.open(_name_windows(case, case.aim), names_them=not case.style.when)
    if case.fit.first > years_on(case.on, 1) and case.fit.kin is None:
        age = case.fit.first.year - case.frame.chart.birth.date.year
        draft.say(OPENING, msg("It is not looked for before the age of {age}.", age=age))
    elif _is_of_health(case) and not case.opens_within(case.frame.rules.timing.soon_days):
        said = msg("That is only the best stretch, and improvement need not wait for it.")
        draft.say(OPENING, said)
    else:
        draft.say(OPENING, _meanwhile(case, first))


def _is_of_health(case: Case) -> bool:
    return case.fit.topic.startswith("health.") and case.voice in ("care", "relief")


def _meanwhile(case: Case, first: Window) -> Message | None:
    """The best of the time before a distant window."""
    rule, found = case.frame.rules.timing, case.found
    if (first.start - case.fit.first).days <= rule.distant_days:
        return None
    near = [m for m in found.months if (m.end - case.fit.first).days <= rule.distant_days]
    lasting = [w for w in peaks(case.frame, case.matter, near) if len(run_of(w, near)) > 1]
    for lesser in lasting[:1]:
        said = msg("Before that, the best chance is {span}, though it has much less behind it.")
        return said.fill(span=case.draft.months(lesser.start, lesser.end, "period"))
    return msg("It can come sooner by effort, but with less help from the timing.")


def tell_spoken_windows(case: Case) -> None:
    """Why the opening's windows are what they are, and which follows a lone one."""
    months = case.found.months
    if len(case.spoken) > 1:
        first, later = case.spoken
        tell_why(case, run_of(first, months), msg("the first window"))
        if not case.asked.merged:
            which = msg("the stronger one")
            tell_why(case, run_of(later, months), which, same=later.lords == first.lords)
        return
    for window in case.spoken:
        tell_window(case, window, months)
        others = sorted((w for w in case.found.windows if w != window), key=lambda w: w.start)
        if others and not case.asked.merged:
            case.draft.say(
                "timing", msg("Another window follows {span}.", span=span(case, others[0]))
            )


def tell_next_window(case: Case) -> None:
    """Briefly, for a question that asked no time. A far one is no help to a pending matter."""
    if not case.is_timed or case.voice not in ("hope", "relief"):
        return
    if (case.before and case.before.windows) or (
        case.asked.merged and case.query.aspect == "whether"
    ):
        return
    if case.is_overall:
        tides.tell_turn(case, "timing")
        return
    is_far = not case.opens_within(case.frame.rules.timing.near_days)
    if case.soonest is None or (is_far and case.style.pending and case.voice == "hope"):
        return
    is_named = case.said_verdict and "leaving" not in case.query.stances
    aim = case.style.when or (term("a matter", "this") if is_named else case.aim)
    is_open = case.query.aspect == "whether" and not (case.style.pending or case.is_troubled)
    case.draft.say("timing", _name_windows(case, aim, both=is_open and not case.query.stances))
    if not case.asked.merged:
        which = msg("the first") if len(case.spoken) > 1 else msg("that")
        tell_why(case, run_of(case.soonest, case.found.months), which, transits=False)
        if is_far:
            case.draft.say("timing", _meanwhile(case, case.soonest))


def run_of(window: Window, months: Sequence[Month]) -> list[Month]:
    return [month for month in months if month.start <= window.end and window.start <= month.end]


def tell_window(case: Case, window: Window, months: Sequence[Month]) -> None:
    """Its reasons in full, after the opening has named it."""
    which = msg("the window")
    if case.before:
        which = msg("the window that opens in {month}", month=case.draft.month(window.start))
    tell_why(case, run_of(window, months), which, transits=not case.asked.merged)
    if case.asked.merged:
        return
    if len(window.agreeing) > 1:
        case.draft.say("timing", msg("The Yogini and Chara dashas both point to the same time."))
    case.draft.say("timing", tides.against_the_tide(case, window))


def running(case: Case) -> Message:
    """ "the running Venus–Saturn period, to April 2029,"."""
    period = case.frame.period_on(case.on)
    end = case.draft.month(case.frame.date_of(period.end_jd), "dasha")
    said = msg("the running {lords} period, to {end},")
    return said.fill(lords=case.draft.period(period.lords), end=end)


def tell_why(
    case: Case,
    run: Sequence[Month],
    which: Message,
    *,
    transits: bool = True,
    good: bool = True,
    same: bool = False,
) -> None:
    """The dasha lords and the transits of some months, read at the best of them.

    A good time is told only by what makes it good. Its period may be the `same` as was just told.
    """
    peak, tied = max(run, key=lambda month: month.score), ties(case.frame, case.matter)
    has_tie = not same and any(lord in tied for lord in peak.lords)
    if has_tie or (peak.lords and not good):
        _tell_lords(case, peak, which, good=good)
    if not good or (has_tie and not transits):
        return
    facts, words, lasts = _transits(case, run, peak, on_house_only=has_tie and len(case.spoken) > 1)
    if words and not any(claim.facts == tuple(facts) for claim in case.draft.claims):
        said = msg("at the same time {fact}") if lasts else msg("for part of it, {fact}")
        said = said if has_tie else msg("{which} comes when {fact}")
        said = msg("in {which}, {fact}") if peak.end < case.on else said
        said = msg("{which} comes in the same period, when {fact}") if same and peak.lords else said
        words = said.fill(which=which, fact=words)
        case.draft.say("timing", case.reason(words, "transit", facts, 1, on=peak.middle))
        return
    minor = next((each.graha for each in peak.dashas[2:] if each.points), None)
    if minor is not None and not has_tie:
        said = msg("{which} gains from a Pratyantardasha of {graha}, since {tie}")
        words = said.fill(
            which=which, graha=the(minor), tie=case.grounds.ties(case.matter, [minor])
        )
        case.draft.say("timing", case.reason(words, "dasha", [tied[minor].fact], 1, on=peak.middle))


def _transits(
    case: Case, run: Sequence[Month], peak: Month, *, on_house_only: bool
) -> tuple[list[Fact], Message | None, bool]:
    """Their facts, their words, and whether they last through the run."""
    on_house = [each for each in peak.transits if each.house]
    if not (told := on_house or (() if on_house_only else peak.transits)):
        return [], None, False
    if peak.end < case.on:
        place = case.grounds.house(case.matter.house) if on_house else msg("the Moon")
        words = msg("Jupiter's transit supported {place}", place=place)
    elif not on_house:
        place = words_for(told[0].fact.object or case.frame.house(1))
        words = msg("Jupiter makes a favourable transit through {place}", place=place)
    else:
        said = msg("transiting Jupiter aspects {house}")
        if len(on_house) > 1:
            said = msg("Jupiter and Saturn both activate {house} by transit")
        elif on_house[0].fact.relation == "in":
            said = msg("Jupiter transits {house}")
        words = said.fill(house=case.grounds.house(case.matter.house))
    lasts = all(each in month.transits for month in run for each in told)
    return [each.fact for each in told], words, lasts


def _tell_lords(case: Case, peak: Month, which: Message, *, good: bool) -> None:
    draft, frame, tied = case.draft, case.frame, ties(case.frame, case.matter)
    period = frame.period_on(peak.middle)
    start = max(frame.date_of(period.start_jd), frame.chart.birth.date)
    draft.spans.append(Span(lords := draft.period(peak.lords), start, frame.date_of(period.end_jd)))
    if peak.lords == frame.lords_on(case.on):
        said = msg("{which} falls in the running {lords} period")
    elif peak.end < case.on:
        said = msg("{which} fell in the {lords} period")
    else:
        said = msg("{which} falls in the {lords} period")
    when = said.fill(which=which, lords=lords)
    close = [lord for lord in dict.fromkeys(peak.lords[::-1]) if lord in tied]
    least = frame.rules.timing.other_lord
    close = [lord for lord in close if tied[lord].points >= least] or close
    facts = [tied[lord].fact for lord in close]
    if not close:
        facts = [Fact(Body(g), "untied", frame.house(case.matter.house)) for g in peak.lords]
        said = msg("{period}, which has no tie to {house} and so gives it no push")
        words = said.fill(period=when, house=case.grounds.house(case.matter.house))
    elif good:
        said = msg("{period}, which favours it because {ties}")
        if any(claim.side > 0 and claim.on > case.on for claim in draft.claims):
            said = msg("{period}: {ties}")
        if any(c.side < 0 and c.facts and c.facts[0].body is close[0] for c in draft.claims):
            said = msg("{period}, which can deliver, though not smoothly, because {ties}")
        words = said.fill(period=when, ties=case.grounds.ties(case.matter, close))
    else:
        said = msg("{period}, which helps only a little, in that {ties}")
        words = said.fill(period=when, ties=case.grounds.ties(case.matter, close))
    draft.say("timing", case.reason(words, "dasha", facts, int(bool(close)), on=peak.middle))
