"""Windows as sentences, suited to the person's age and to the period asked about."""

import datetime as dt
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.results import Span, Window
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.windows import (
    DAY,
    Month,
    lasting_transits,
    peaks,
    score_months,
    ties,
)
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.words import joined, month_and_year, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic.dashas.periods import Period, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari

LAST_DAY = dt.date(LAST_YEAR, 12, 31)
_HINDI_MONTHS = (
    "जनवरी", "फ़रवरी", "मार्च", "अप्रैल", "मई", "जून",
    "जुलाई", "अगस्त", "सितंबर", "अक्टूबर", "नवंबर", "दिसंबर",
)  # fmt: skip


class Timing(NamedTuple):
    """`asked` are the months of the period asked about; `in_period`, the best window is one."""

    windows: list[Window]
    months: list[Month]
    asked: list[Month]
    in_period: bool
    too_young: bool


def years_on(date: dt.date, years: int) -> dt.date:
    """The last day of the same month, so many years later."""
    return min(date + relativedelta(years=years, day=31), LAST_DAY)


def _running(draft: Draft) -> Period[Graha]:
    return running(vimshottari(draft.chart), draft.jd, 2)[-1]


def tell_running(draft: Draft) -> None:
    if draft.timed:
        period = _running(draft)
        end = draft.date_of(period.end_jd)
        lords = draft.period(period.lords)
        if not draft.told.running_period:
            draft.told.running_period = True
            draft.say("timing", "when.running", lords=lords, end=draft.day(end, "dasha"))
        start = max(draft.date_of(period.start_jd), draft.chart.birth.date)
        draft.spans.append(Span(lords, start, end))


def find_windows(draft: Draft) -> Timing:
    """The best of the period asked about leads, and a far better one of later years follows.

    If every window is distant, the best of the nearer months is added.
    """
    born, (youngest, oldest) = draft.chart.birth.date, _ages(draft)
    earliest = years_on(born, youngest) + DAY if youngest else born
    latest, first = years_on(born, oldest + 1), max(draft.on, earliest)
    horizon = min(years_on(first, draft.style.years), latest)
    # The end of the search must not pass for the end of a window.
    months = score_months(draft, first, min(years_on(horizon, 1), latest))
    asked = _asked_months(draft, earliest, latest)
    wider, within = peaks(draft, months, horizon), peaks(draft, asked)[:1]
    last = max([horizon, *(window.end for window in wider)])
    months = [month for month in months if month.start <= last]
    if not within:
        near = draft.on + draft.method.timing.distant_days * DAY
        if wider and min(window.start for window in wider) > near:
            sooner = peaks(draft, [month for month in months if month.end <= near])
            wider = wider[: draft.method.timing.most_windows - 1] + sooner[:1] if sooner else wider
        return Timing(wider, months, asked, False, first > draft.on)
    ahead = wider and within[0].end >= draft.on
    if ahead and within[0].score < draft.method.timing.plateau * wider[0].score:
        within.append(wider[0])
    months = sorted({m.start.replace(day=1): m for m in (*months, *asked)}.values())
    return Timing(within, months, asked, True, first > draft.on)


def tell_windows(draft: Draft, timing: Timing, *, leading: bool) -> None:
    """`leading` puts the best window first in the answer, and gives its reasons in full."""
    part, goal = "claim" if leading else "timing", draft.style.when or draft.goal
    youngest, oldest = _ages(draft)
    if not timing.windows:
        if timing.months:
            draft.say(part, "when.none", goal=goal)
        else:
            said = phrase("when.too_old", goal=goal, first=youngest, last=oldest)
            draft.parts["claim"].insert(draft.style.first not in (None, "relative"), said)
            draft.say("caveat", "caveat.another")
        return
    (best, *others), merged = timing.windows, draft.asked.merged
    soonest, fully = min(timing.windows, key=lambda window: window.start), leading and not merged
    # The reasons follow the best window directly, or else name it again.
    adjoins = fully and draft.agent.contract[1] == "timing"
    follows = adjoins or not (leading or (timing.in_period and not merged))
    if timing.in_period:
        untied = draft.timed and ties(draft).keys().isdisjoint(best.lords)
        _tell_period(draft, best, goal, modest=bool(others) or untied, leading=leading)
        for window in others:
            draft.say("timing" if merged else "claim", "when.stronger", span=_span(draft, window))
        follows, others = follows and not others, []
    else:
        # Nearness counts in the ranking, so the first window need not be the strongest.
        strongest = max(timing.windows, key=lambda window: window.score)
        outdone = best.score < draft.method.timing.plateau * strongest.score
        draft.say(part, "when.near" if outdone else "when.best", goal=goal, span=_span(draft, best))
        if outdone:
            draft.say(part, "when.stronger", span=_span(draft, strongest))
            follows, others = False, [window for window in others if window is not strongest]
        if timing.asked:
            draft.say(part, "when.not_then")
        distant = (best.start - draft.on).days > draft.method.timing.distant_days
        if fully and distant and soonest is not best:
            draft.say(part, "when.sooner", span=_span(draft, soonest))
            follows, others = False, [window for window in others if window is not soonest]
    which = phrase("when.that" if follows else "when.named", span=_span(draft, best))
    _tell_reasons(
        draft, best, timing.asked if timing.in_period else timing.months, which, fully=fully
    )
    if timing.too_young:
        draft.say("timing", "when.too_young", first=youngest)
    _tell_others(draft, best, sorted(others, key=lambda w: w.start), fully=fully)
    _keep(draft, timing.windows, timing.months)


def _tell_others(draft: Draft, best: Window, others: list[Window], *, fully: bool) -> None:
    if fully and others:
        spans = joined(_span(draft, window) for window in others)
        draft.say("timing", "when.others" if len(others) > 1 else "when.other", spans=spans)
    elif others and others[0].start < best.start:
        draft.say("timing", "when.sooner", span=_span(draft, others[0]))


def tell_best_months(draft: Draft, first: dt.date, last: dt.date) -> None:
    """The best stretch of a year, for the affairs of life in general."""
    months = score_months(
        draft, first, min(last, years_on(first, draft.method.timing.longest_years))
    )
    if windows := peaks(draft, months)[:1]:
        draft.say("claim", "outlook.best", span=_span(draft, windows[0]))
        _keep(draft, windows, months)


def _keep(draft: Draft, windows: list[Window], months: list[Month]) -> None:
    scores = tuple((month.start, month.score) for month in months)
    draft.found |= {"windows": tuple(windows), "months": scores}


def _ages(draft: Draft) -> tuple[int, int]:
    youngest, oldest = draft.agent.ages or (0, draft.age + draft.method.timing.longest_years)
    minor = draft.age < draft.method.claims.adult_age <= youngest
    if draft.agent.domain == "marriage" and (minor or draft.agent.event == "marriage"):
        youngest = max(youngest, draft.method.timing.minors_wait_until)
    if draft.style.any_age:
        oldest = max(oldest, draft.method.timing.oldest)
    return youngest, oldest


def _asked_months(draft: Draft, earliest: dt.date, latest: dt.date) -> list[Month]:
    """The period asked about: what is left of it, or all of it if it is over."""
    if (period := draft.asked.period) is None:
        return []
    first = max(period.start, earliest, draft.on if period.end >= draft.on else earliest)
    last = min(period.end, latest, years_on(first, draft.method.timing.longest_years))
    return score_months(draft, first, last)


def _tell_period(draft: Draft, best: Window, goal: str, *, modest: bool, leading: bool) -> None:
    """How the time asked about compares with the best of the coming years."""
    key = "best_past" if best.end < draft.on else "period.modest" if modest else "period.good"
    part = "timing" if draft.asked.merged and not leading else "claim"
    # After the verdict, the goal has just been named.
    key += "" if leading or draft.style.when else ".again"
    draft.say(part, f"when.{key}", time=_asked_time(draft), goal=goal, span=_span(draft, best))


def _asked_time(draft: Draft) -> str:
    """A calendar year is named."""
    period = draft.asked.period
    assert period is not None
    year = period.start.year
    if (period.start, period.end) != (dt.date(year, 1, 1), dt.date(year, 12, 31)):
        return phrase("when.time")
    draft.day(period.end, "asked")
    return phrase("when.year.rest" if year == draft.on.year else "when.year", year=year)


def _is_one_month(window: Window) -> bool:
    return window.start.replace(day=1) == window.end.replace(day=1)


def _span(draft: Draft, window: Window) -> str:
    start, end = draft.month(window.start), draft.month(window.end)
    key = "month" if _is_one_month(window) else "now" if window.start == draft.on else "months"
    return phrase(f"span.{key}", start=start, end=end)


def _tell_reasons(
    draft: Draft, window: Window, months: list[Month], which: str, *, fully: bool
) -> None:
    if window.lords:
        _tell_lords(draft, window, which)
    lasting = lasting_transits(draft, window, months)
    # Read from the Moon, Jupiter's house and its good place can be one fact.
    noted = [(fact.subject, fact.relation, fact.object) for fact in lasting if fact.notes]
    distinct = [f for f in lasting if f.notes or (f.subject, f.relation, f.object) not in noted]
    if distinct and (fully or not window.lords):
        draft.note(*distinct[:2])
        clause = draft.tell(clauses_of(distinct[:2]))
        key = "when.transit" if window.lords else "when.transit_only"
        draft.say("timing", key, which=which, clause=clause)
    elif not window.lords:
        draft.say("timing", "when.transits_pass", which=which)
    if window.confidence and fully:
        checks = window.agreeing[0].lower() if len(window.agreeing) == 1 else len(window.agreeing)
        draft.say("timing", f"when.agreed.{checks}")


def _tell_lords(draft: Draft, window: Window, which: str) -> None:
    """A lord that was told as a hindrance is not left to stand as a plain reason for hope."""
    tied, lords = ties(draft), draft.period(window.lords)
    close = [lord for lord in dict.fromkeys(window.lords) if lord in tied]
    facts = [tied[lord].fact for lord in close]
    draft.note(*facts)
    clauses = draft.tell(clauses_of(facts))
    key = "when.reason" if close else "when.period_only"
    now, period = _running(draft), phrase("when.period", lords=lords)
    if now.lords == window.lords and draft.told.running_period:
        period = phrase("when.period_same")
    elif now.lords == window.lords:
        draft.told.running_period = True
        end = draft.day(draft.date_of(now.end_jd), "dasha")
        period = phrase("when.period_now", lords=lords, end=end)
    draft.say("timing", key, which=which, period=period, ties=clauses)
    for lord in [lord for lord in close if lord in draft.hindrances][:1]:
        if lord not in draft.told.hindrances:
            draft.say("timing", "when.hindered", graha=the(lord))


def own_month(draft: Draft, date: dt.date) -> str:
    """A month and year in the script of the question."""
    if draft.asked.language == "hi":
        return f"{_HINDI_MONTHS[date.month - 1]} {date.year}"
    return month_and_year(date)


def tell_gist(draft: Draft) -> None:
    """The verdict or the best window again, in the language of a Hindi or Hinglish question."""
    language, windows = draft.asked.language, draft.found.get("windows")
    if language == "en" or draft.style.voice in ("risk", "witness"):
        return
    aspect = draft.agent.aspect
    if aspect == "whether" or (
        draft.style.kind == "outlook" and not (aspect == "when" and windows)
    ):
        draft.say("claim", f"gist.{language}.{draft.found['lean']}")
    if windows and (aspect == "when" or draft.asked.period):
        start, end = (own_month(draft, date) for date in (windows[0].start, windows[0].end))
        kind = "month" if _is_one_month(windows[0]) else "window"
        draft.say("claim", f"gist.{language}.{kind}", start=start, end=end)
