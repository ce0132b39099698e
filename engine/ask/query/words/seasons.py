"""The dates of seasons, festivals and the months of other calendars."""

import datetime as dt
from functools import lru_cache

from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.calendar import Days, When
from horalens.engine.birth.input.lunar import gregorian_of_lunar
from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR
from horalens.engine.rules.lexicon import grammar_file
from horalens.engine.rules.schema.profile import Profile


def season(name: str, profile: Profile) -> When:
    return calendar.yearly(lambda year: _in_year(name, year, profile))


@lru_cache(maxsize=1024)
def _in_year(name: str, year: int, profile: Profile) -> Days | None:
    seasons = grammar_file().seasons
    if not FIRST_YEAR < year < LAST_YEAR:
        return None
    if name in seasons.fixed:
        first, last = seasons.fixed[name][:2], seasons.fixed[name][2:]
        return Days(dt.date(year, *first), dt.date(year + (last < first), *last))
    if name in seasons.lunar:
        return None
    return calendar.whole(gregorian_of_lunar(year, 1, 1), "day")
