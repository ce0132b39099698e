"""A stretch of time, by the shortest name that is exact enough."""

import datetime as dt

from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import MONTHS, date_range, series

_DAY = dt.timedelta(days=1)


def span_name(draft: Draft, first: dt.date, last: dt.date) -> Message:
    """ "2027", "2027–2029", "May 2027", "April to May 2027" or "6 June – 21 July 2028"."""
    for day in (first, last):
        draft.day(day, "asked")
    if first.day != 1 or (last + _DAY).day != 1:
        return date_range(first, last)
    if (first.month, last.month) == (1, 12):
        return series(dict.fromkeys((first.year, last.year)), "–")
    start, end = draft.month(first, "asked"), draft.month(last, "asked")
    if start == end:
        return end
    start = MONTHS[first.month - 1] if first.year == last.year else start
    return msg("{start} to {end}", start=start, end=end)


def within(draft: Draft, first: dt.date, last: dt.date) -> Message:
    """ "in May 2027", "on 6 June 2028" or "between 6 June 2028 and 21 July 2028"."""
    start, end = draft.day(first, "asked"), draft.day(last, "asked")
    if first == last:
        return msg("on {day}", day=start)
    if first.day != 1 or (last + _DAY).day != 1:
        return msg("between {first} and {last}", first=start, last=end)
    if (first.month, last.month) == (1, 12):
        return msg("in {years}", years=span_name(draft, first, last))
    return draft.months(first, last, "asked")
