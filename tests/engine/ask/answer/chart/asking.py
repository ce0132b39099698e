"""Chart questions as queries, which need no model."""

import datetime as dt

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Query
from tests.engine.ask.answer.asked import ask

ON = dt.date(2026, 12, 31)


def query(focus, aspect="what", *, own=None, **named):
    return Query(kind="chart", focus=focus, aspect=aspect, named=Named(**named), **(own or {}))


def read(focus, aspect="what", *, own=None, given=None, **named):
    """`own` has further fields of the query, and `given` further arguments of `ask`."""
    return ask(query(focus, aspect, own=own, **named), on=ON, **(given or {}))


def during(first, last):
    return {"periods": (Period(dt.date.fromisoformat(first), dt.date.fromisoformat(last), ""),)}
