"""Mudda dasha: the Vimshottari cycle in one year."""

from dataclasses import replace
from itertools import takewhile

from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import MOON, Graha, nakshatra_fraction, nakshatra_of
from horalens.engine.vedic.dashas.periods import Period
from horalens.engine.vedic.dashas.vimshottari import lord_cycle
from horalens.engine.vedic.tajika.year import TajikaYear
from horalens.engine.vedic.untimed import day_ends

_SECOND = 1 / 86400


def first_mudda_lord(year: TajikaYear) -> Graha | Withheld:
    """With no birth time it is known only if every hour of that day gives the same."""
    natal = year.natal
    charts = (natal,) if natal.birth.has_time else day_ends(natal)
    first, *others = (_opening(year.of(chart))[0] for chart in charts)
    if any(other != first for other in others):
        return NO_BIRTH_TIME
    return natal.rulebook.grahas.vimshottari.order[first]


def mudda_periods(year: TajikaYear) -> list[Period[Graha]] | Withheld:
    """They fill the year exactly. With a balance, the first lord also ends it."""
    rulebook, start, end = year.natal.rulebook, year.start_jd, year.end_jd
    if not year.natal.birth.has_time:
        return NO_BIRTH_TIME
    first, passed = _opening(year)
    days = (end - start) / sum(rulebook.grahas.vimshottari.years.values())
    periods = lord_cycle(rulebook).mahadashas(
        start, first, passed if rulebook.tajika.mudda.balance else 0, days
    )
    return [
        replace(period, start_jd=max(period.start_jd, start), end_jd=min(period.end_jd, end))
        for period in takewhile(lambda period: period.start_jd < end - _SECOND, periods)
    ]


def counted_moon(year: TajikaYear) -> tuple[float, int]:
    """The longitude of the Moon that is counted from, and the places to move on from its lord."""
    if year.natal.rulebook.tajika.mudda.starts_from == "birth_star":
        return year.natal.longitudes[MOON], year.completed_years
    assert not isinstance(year.annual, Withheld), "it is asked only of a birth with a time"
    return year.annual.chart.longitudes[MOON], 0


def _opening(year: TajikaYear) -> tuple[int, float]:
    """The first lord's place in the cycle, and the share of its period that has passed."""
    moon, places = counted_moon(year)
    return (nakshatra_of(moon) + places) % 9, nakshatra_fraction(moon)
