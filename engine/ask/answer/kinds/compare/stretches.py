"""The stretches of time that a comparison sets side by side."""

import datetime as dt
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY, years_on
from horalens.engine.ask.answer.kinds.annual.influences import Stretch
from horalens.engine.ask.answer.kinds.chart.lifetime import lifetime
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha

_MOST = 4


class Candidate(NamedTuple):
    name: Message
    stretch: Stretch


def candidates(draft: Draft, asked: Asked) -> list[Candidate]:
    """The periods named, or else the named grahas' Mahadashas. "Now" is the next few months.

    Of one that is under way only the rest counts, unless that is a few days of a long one.
    Of one that holds another, only what follows that counts.
    """
    on, rule, found = asked.on, draft.rules.timing, []
    periods = [p for p in asked.query.periods if asked.chart.birth.date <= p.end]
    periods = [p for p in periods if p.start <= LAST_DAY]
    for period in periods:
        first, last = max(period.start, asked.chart.birth.date), period.end
        if first == on and (last - on).days < rule.fewest_days:
            following = [p.start - DAY for p in periods if (p.start - on).days > rule.fewest_days]
            last = min([on + relativedelta(months=rule.shortest_months), *following])
            found.append(Candidate(msg("the present"), Stretch(on, min(last, LAST_DAY), False)))
            continue
        inside = [p.end for p in periods if p != period and first <= p.start and p.end < last]
        first, last = _in_months(max(inside) + DAY if inside else first, last, asked)
        past = last < on or (first < on and (last - on).days < rule.fewest_days)
        first = first if past else max(first, on)
        last = min(last, years_on(first, rule.longest_years))
        found.append(Candidate(_name(draft, first, last), Stretch(first, last, past)))
    if len(found) < 2 and draft.frame.timed:
        found += filter(None, (_mahadasha(draft, graha) for graha in asked.query.named.grahas))
    return list(dict.fromkeys(found))[:_MOST]


def _in_months(first: dt.date, last: dt.date, asked: Asked) -> tuple[dt.date, dt.date]:
    """ "Two years later" is not meant to the day."""
    if first <= asked.on or last < first + relativedelta(months=6) or last >= LAST_DAY:
        return first, last
    start, after = ((day + 15 * DAY).replace(day=1) for day in (first, last + DAY))
    return max(start, asked.on), after - DAY


def _name(draft: Draft, first: dt.date, last: dt.date) -> Message:
    """ "After June" has no end worth naming, and "before June" no beginning."""
    if (last - first).days > draft.rules.year.long_days and last > draft.on:
        return msg("the time from {month} onward", month=draft.month(first, "asked"))
    if (
        first == draft.on
        and first.day != 1
        and (last - first).days > draft.rules.timing.fewest_days
    ):
        return msg("the time up to {month}", month=draft.month(last, "asked"))
    return span_name(draft, first, last)


def _mahadasha(draft: Draft, graha: Graha) -> Candidate | None:
    frame = draft.frame
    for period in lifetime(draft.chart, frame.noon(draft.on)):
        if period.lord is graha:
            first = max(frame.date_of(period.start_jd), draft.chart.birth.date)
            last = min(frame.date_of(period.end_jd) - DAY, LAST_DAY)
            name = msg("the {graha} Mahadasha", graha=graha)
            past = last < draft.on
            first = first if past else max(first, draft.on)
            return Candidate(name, Stretch(first, last, past)) if first <= last else None
    return None
