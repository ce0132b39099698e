"""Windows as sentences, suited to the person's age and to the period asked about."""

import datetime as dt
from collections.abc import Sequence

from horalens.engine.ask.answer.inquiry import Inquiry
from horalens.engine.ask.answer.results import Span, Window
from horalens.engine.ask.answer.settings import method, phrase
from horalens.engine.ask.answer.telling import as_one
from horalens.engine.ask.answer.windows import (
    DAY,
    Month,
    lasting_transits,
    peaks,
    score_months,
    ties,
)
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic.periods import running
from horalens.engine.vedic.vimshottari import vimshottari

LAST_DAY = dt.date(LAST_YEAR, 12, 31)
_CHECKS = ("Yogini", "Chara")
_HINDI_MONTHS = (
    "जनवरी", "फ़रवरी", "मार्च", "अप्रैल", "मई", "जून",
    "जुलाई", "अगस्त", "सितंबर", "अक्टूबर", "नवंबर", "दिसंबर",
)  # fmt: skip


def years_on(date: dt.date, years: int) -> dt.date:
    """The last day of the same month, so many years later."""
    following = (dt.date(date.year + years, date.month, 1) + 32 * DAY).replace(day=1)
    return min(following - DAY, LAST_DAY)


def pair(lords: Sequence[Graha]) -> str:
    return "–".join(map(str, lords))


def tell_running(inquiry: Inquiry) -> None:
    if inquiry.timed:
        period = running(vimshottari(inquiry.chart), inquiry.jd, 2)[-1]
        end = inquiry.date_of(period.end_jd)
        lords = pair(period.lords)
        inquiry.state(f"the {lords} period")
        inquiry.say("timing", "when.running", lords=lords, end=inquiry.day(end, "dasha"))
        start = max(inquiry.date_of(period.start_jd), inquiry.chart.birth.date)
        inquiry.spans.append(Span(lords, start, end))


def tell_windows(inquiry: Inquiry, *, leading: bool) -> None:
    """`leading` puts the best window first in the answer, and gives its reasons in full."""
    part, goal = "claim" if leading else "timing", inquiry.style.when or inquiry.goal
    born, (youngest, oldest) = inquiry.chart.birth.date, _ages(inquiry)
    earliest = years_on(born, youngest) + DAY if youngest else born
    latest = years_on(born, oldest + 1)
    first = max(inquiry.on, earliest)
    months = score_months(inquiry, first, min(years_on(first, inquiry.style.years), latest))
    windows, asked = peaks(inquiry, months), _asked_months(inquiry, earliest, latest)
    within = peaks(inquiry, asked)
    if within:
        windows = _tell_period(inquiry, within, windows, goal)
        months = sorted({m.start.replace(day=1): m for m in (*months, *asked)}.values())
    elif windows:
        inquiry.say(part, "when.best", goal=goal, span=_span(inquiry, windows[0]))
        if asked:
            inquiry.say(part, "when.not_then")
    else:
        ages = {"first": youngest, "last": oldest}
        inquiry.say(part, "when.none" if months else "when.too_old", goal=goal, **ages)
        return
    if inquiry.on < earliest:
        inquiry.say("timing", "when.too_young", first=youngest)
    _tell_reasons(inquiry, windows[0], asked if within else months, fully=leading)
    if leading and not within and (others := sorted(windows[1:], key=lambda w: w.start)):
        spans = joined(_span(inquiry, window) for window in others)
        inquiry.say("timing", "when.others" if len(others) > 1 else "when.other", spans=spans)
    elif not within and (sooner := [w for w in windows if w.start < windows[0].start]):
        inquiry.say("timing", "when.sooner", span=_span(inquiry, sooner[0]))
    _keep(inquiry, windows, months)


def tell_best_months(inquiry: Inquiry, first: dt.date, last: dt.date) -> None:
    """The best stretch of a year, for the affairs of life in general."""
    months = score_months(inquiry, first, min(last, years_on(first, method().timing.longest_years)))
    if windows := peaks(inquiry, months)[:1]:
        inquiry.say("claim", "outlook.best", span=_span(inquiry, windows[0]))
        _keep(inquiry, windows, months)


def _keep(inquiry: Inquiry, windows: list[Window], months: list[Month]) -> None:
    scores = tuple((month.start, month.score) for month in months)
    inquiry.found |= {"windows": tuple(windows), "months": scores}


def _ages(inquiry: Inquiry) -> tuple[int, int]:
    youngest, oldest = inquiry.agent.ages or (0, inquiry.age + method().timing.longest_years)
    if inquiry.style.any_age:
        oldest = max(oldest, method().timing.oldest)
    return youngest, oldest


def _asked_months(inquiry: Inquiry, earliest: dt.date, latest: dt.date) -> list[Month]:
    """The period asked about: what is left of it, or all of it if it is over."""
    if (period := inquiry.asked.period) is None:
        return []
    first = max(period.start, earliest, inquiry.on if period.end >= inquiry.on else earliest)
    last = min(period.end, latest, years_on(first, method().timing.longest_years))
    return score_months(inquiry, first, last)


def _tell_period(
    inquiry: Inquiry, within: list[Window], wider: list[Window], goal: str
) -> list[Window]:
    """How the time asked about compares with the best of the coming years."""
    best, span = within[0], _span(inquiry, within[0])
    if best.end < inquiry.on:
        inquiry.say("claim", "when.best_past", goal=goal, span=span)
        return within[:1]
    if not wider or best.score >= method().timing.plateau * wider[0].score:
        inquiry.say("claim", "when.period.good", goal=goal, span=span)
        return within[:1]
    inquiry.say("claim", "when.period.modest", goal=goal, span=span)
    inquiry.say("claim", "when.stronger", span=_span(inquiry, wider[0]))
    return [best, wider[0]]


def _span(inquiry: Inquiry, window: Window) -> str:
    start, end = inquiry.month(window.start), inquiry.month(window.end)
    key = "month" if start == end else "now" if window.start == inquiry.on else "months"
    return phrase(f"span.{key}", start=start, end=end)


def _tell_reasons(inquiry: Inquiry, window: Window, months: list[Month], *, fully: bool) -> None:
    kind = "asked" if inquiry.asked.period else "named" if inquiry.asked.merged else "that"
    tied, which = ties(inquiry), phrase(f"when.{kind}", goal=inquiry.style.when or inquiry.goal)
    lasting = lasting_transits(window, months)
    # Read from the Moon, Jupiter's house and its good place can be one fact.
    distinct = [c for c in lasting if not any(other.startswith(f"{c},") for other in lasting)]
    transits = [inquiry.state(clause) for clause in distinct[:2]]
    if window.lords:
        clauses = [
            inquiry.state(f"{the(lord)} {tied[lord].clause}")
            for lord in dict.fromkeys(window.lords)
            if lord in tied
        ]
        inquiry.state(f"the {pair(window.lords)} period")
        key = "when.reason" if clauses else "when.period_only"
        inquiry.say("timing", key, which=which, lords=pair(window.lords), ties=joined(clauses))
    if transits and (fully or not window.lords):
        inquiry.say(
            "timing",
            "when.transit" if window.lords else "when.transit_only",
            which=which,
            clause=as_one(transits),
        )
    if window.confidence and fully:
        other = joined(name for name in _CHECKS if name not in window.agreeing)
        key = f"when.agreed.{len(window.agreeing)}"
        inquiry.say("timing", key, agreeing=joined(window.agreeing), other=other)


def tell_gist(inquiry: Inquiry) -> None:
    """The verdict or the best window again, in the language of a Hindi or Hinglish question."""
    language, windows = inquiry.asked.language, inquiry.found.get("windows")
    if language == "en" or inquiry.style.voice in ("risk", "witness") or inquiry.style.options:
        return
    if inquiry.agent.aspect == "when" and windows:
        start, end = (
            f"{_HINDI_MONTHS[date.month - 1]} {date.year}"
            if language == "hi"
            else inquiry.month(date)
            for date in (windows[0].start, windows[0].end)
        )
        kind = "month" if start == end else "window"
        inquiry.say("claim", f"gist.{language}.{kind}", start=start, end=end)
    elif inquiry.agent.aspect == "whether":
        inquiry.say("claim", f"gist.{language}.{inquiry.found['lean']}")
