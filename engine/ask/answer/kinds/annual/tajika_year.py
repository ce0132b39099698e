"""Which Tajika year a question is about, if any."""

import datetime as dt

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import NOON
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.tajika.year import (
    LAST_TAJIKA_YEAR,
    TajikaYear,
    tajika_year,
    year_holding,
)

TAJIKA_TERMS = frozenset({"varshaphala", "muntha", "year_lord", "saham", "mudda", "tajika_yoga"})
_HALF_A_YEAR = dt.timedelta(days=183)
# The return drifts from the birthday by a day in seventy years, and by another with leap years.
_DRIFT = dt.timedelta(days=3)


def year_ahead(chart: Chart, on: dt.date) -> int:
    """The year that is running, or the next if this one is all but over."""
    ahead = dt.timedelta(days=chart.rulebook.answers.timing.fewest_days)
    return min(year_holding(chart, on + ahead), LAST_TAJIKA_YEAR)


def year_asked(asked: Asked, first: dt.date, last: dt.date) -> TajikaYear | None:
    """The one that runs from the birthday asked about, or that a Tajika term is asked of.

    A calendar year stands for the Tajika year that begins in it.
    """
    chart, query = asked.chart, asked.query
    if last < chart.birth.date:
        return None
    year = year_holding(chart, first + _HALF_A_YEAR)
    if not _is_from_birthday(chart, year, first, last):
        if TAJIKA_TERMS.isdisjoint(query.named.terms):
            return None
        if (first, last) == (dt.date(first.year, 1, 1), dt.date(last.year, 12, 31)):
            year = max(first.year, chart.birth.date.year)
        elif first == last == asked.on:
            year = year_ahead(chart, asked.on)
        else:
            year = year_holding(chart, first + min((last - first) / 2, _HALF_A_YEAR))
    where = make_birth(asked.on, NOON, place=query.place) if query.place else None
    return tajika_year(chart, year, where)


def _is_from_birthday(chart: Chart, year: int, first: dt.date, last: dt.date) -> bool:
    """Whether the days are that whole year, or only its first."""
    if year > LAST_TAJIKA_YEAR:
        return False
    own = tajika_year(chart, year)
    return abs(first - own.first) <= _DRIFT and (first == last or abs(last - own.last) <= _DRIFT)
