"""The dates of seasons, festivals and the months of other calendars."""

import datetime as dt
from functools import lru_cache

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.calendar import DAY, Days, When
from horalens.engine.birth.input.lunar import gregorian_of_lunar
from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.rules.lexicon import grammar_file
from horalens.engine.rules.schema.lexicon import LunarDays
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.vedic.lunar_calendar import lunar_month, lunar_months, tithis_over

_INDIA = dt.timezone(dt.timedelta(hours=5.5))
_TITHIS = 30
# Chaitra begins within so many days of 1 March, Vaishakha of 1 April, and so on.
_SOUGHT_DAYS = 50


def season(name: str, profile: Profile) -> When:
    return calendar.yearly(lambda year: _in_year(name, year, profile))


@lru_cache(maxsize=1024)
def _in_year(name: str, year: int, profile: Profile) -> Days | None:
    seasons = grammar_file().seasons
    if not FIRST_YEAR < year < LAST_YEAR - 1:
        return None
    if name in seasons.fixed:
        first, last = seasons.fixed[name][:2], seasons.fixed[name][2:]
        return Days(dt.date(year, *first), dt.date(year + (last < first), *last))
    if name in seasons.lunar:
        return _lunar(seasons.lunar[name], year, profile)
    return calendar.whole(gregorian_of_lunar(year, 1, 1), "day")


def _lunar(days: LunarDays, year: int, profile: Profile) -> Days | None:
    """In the Hindu year that begins in this one. None if that year drops the month."""
    near = julian_day(dt.datetime(year, 3, 1, tzinfo=_INDIA) + relativedelta(months=days.month - 1))
    months = lunar_months(near, near + _SOUGHT_DAYS, profile)
    month = next((each for each in months if each.name + 1 == days.month and not each.adhika), None)
    if not month:
        return None
    first, last = days.tithis
    # An added month falls between the two halves of the month whose name it bears.
    if first < 1 and lunar_month(month.number - 1, profile).adhika:
        first -= _TITHIS
    start, end = (_day_of(month.number, tithi, days.hour, profile) for tithi in (first, last))
    return Days(start, end)


def _day_of(month: int, tithi: int, hour: float, profile: Profile) -> dt.date:
    """The first day on which the tithi holds at that hour, or else the day of its middle."""
    begins, ends = (
        moment_of(tithis_over(month, over, profile), _INDIA) for over in (tithi - 1, tithi)
    )
    first, last = ((each - dt.timedelta(hours=hour)).date() for each in (begins, ends))
    return first + DAY if first < last else (begins + (ends - begins) / 2).date()
