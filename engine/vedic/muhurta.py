"""The best times to begin something, by a rule set of the rulebook."""

import datetime as dt
import re
from dataclasses import dataclass
from itertools import islice

from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, long_date
from horalens.engine.rules.schema.muhurta import MuhurtaRules
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta_bars import Barred
from horalens.engine.vedic.muhurta_natal import Native, native_of
from horalens.engine.vedic.muhurta_search import Search, Window
from horalens.engine.vedic.muhurta_sky import span_of

__all__ = ["MAX_DAYS", "Muhurtas", "Window", "best_window", "find_muhurtas", "rule_set_for"]

MAX_DAYS = 731


@dataclass(frozen=True, slots=True)
class Muhurtas:
    """The windows that a search found for these `natives`, best first."""

    search: Search
    natives: tuple[Native, ...]
    windows: tuple[Window, ...]

    @property
    def rule_set(self) -> str:
        return self.search.rule_set

    @property
    def title(self) -> Message:
        return self.search.rules.title

    @property
    def barred(self) -> tuple[Barred, ...]:
        return self.search.barred

    @property
    def none(self) -> Withheld | None:
        """Why there is no window, if there is none."""
        return None if self.windows else self.search.why_none()

    def obstacles(self, date: dt.date) -> tuple[Message, ...]:
        return self.search.obstacles(date, self.natives)


def find_muhurtas(
    chart: Chart,
    undertaking: str,
    first: dt.date,
    last: dt.date,
    place: Birth | None = None,
    partner: Chart | Native | None = None,
    limit: int | None = 10,
    by_night: bool | None = None,
    not_before_jd: float = 0,
    personal: bool = True,
) -> Muhurtas:
    """The best windows from one date to another, both included, on the clock of the place.

    `place` is where it begins, by default the birthplace, and `by_night` overrules the rule set.
    What needs an unknown birth time is left out, and the other criteria share the 100 points.
    Unless it is `personal`, as for another's rite, nothing is counted from a chart.
    """
    require_range(first, last)
    if limit is not None and limit < 1:
        raise InputError("INVALID_OPTION", msg("Ask for at least one window."))
    rulebook, place = chart.rulebook, place or chart.birth
    rule_set, span = rule_set_for(rulebook.muhurta, undertaking), span_of(first, last, place)
    given = [each for each in (chart, partner) if each and personal]
    born = max((each.positions.jd for each in given if isinstance(each, Chart)), default=0)
    search = Search(rulebook, rule_set, span, place, born, by_night, not_before_jd)
    natives = tuple(native_of(each) if isinstance(each, Chart) else each for each in given)
    windows = islice(search.windows(natives), limit and min(limit, MAX_DAYS + 1))
    return Muhurtas(search, natives, tuple(windows))


def best_window(
    chart: Chart, rule_set: str, start_jd: float, days: float, place: Birth | None = None
) -> Window | Withheld:
    """The first window of a search over so many days from an instant."""
    if not 0 < days <= MAX_DAYS:
        message = msg("Search from 1 to {most} days, not {days}.", most=MAX_DAYS, days=days)
        raise InputError("INVALID_OPTION", message)
    key = rule_set_for(chart.rulebook.muhurta, rule_set)
    span = (start_jd, start_jd + days)
    search = Search(chart.rulebook, key, span, place or chart.birth, chart.positions.jd)
    return next(search.windows([native_of(chart)]), None) or search.why_none()


def require_range(first: dt.date, last: dt.date) -> None:
    for date in (first, last):
        require_supported(date, msg("date"))
    dates = {"first": long_date(first), "last": long_date(last)}
    if last < first:
        message = msg("The last day, {last}, is before the first, {first}.", **dates)
        raise InputError("INVALID_RANGE", message)
    if (last - first).days > MAX_DAYS:
        message = msg("{first} to {last} is over two years. Search a shorter range.", **dates)
        raise InputError("INVALID_RANGE", message)


def rule_set_for(rules: MuhurtaRules, undertaking: str) -> str:
    """The key of the set that has this key, or this among its other names, however spelt."""
    if undertaking in rules.sets:
        return undertaking
    known = {name: key for key, each in rules.sets.items() for name in each.also}
    known |= {key: key for key in rules.sets}
    wanted = _bare(undertaking)
    for name, key in known.items():
        if _bare(name) == wanted:
            return key
    if wanted in map(_bare, rules.left_to_the_doctor):
        message = msg("The time of surgery, treatment or a birth is for the doctor to choose.")
        raise InputError("LEFT_TO_THE_DOCTOR", message)
    message = msg(
        "{name} is not a rule set. Use {choices}.",
        name=quoted(undertaking),
        choices=joined(rules.sets, "or"),
    )
    raise InputError("UNKNOWN_NAME", with_suggestion(message, undertaking, known))


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()
