"""The Vimshottari dasha."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import cycle

from horalens.engine.core.zodiac import MOON, Graha, Nakshatra, nakshatra_fraction, nakshatra_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.periods import Period, cumulative_shares


def nakshatra_lord(nakshatra: Nakshatra, rulebook: Rulebook) -> Graha:
    return rulebook.grahas.vimshottari.order[nakshatra % 9]


def vimshottari(chart: Chart) -> Iterator[Period[Graha]]:
    """The Mahadashas without end, from the one running at birth, at its full length.

    The balance comes from the Moon's longitude, not from the time it took to get there.
    """
    rulebook, moon = chart.rulebook, chart.longitudes[MOON]
    rules, year_days = rulebook.grahas.vimshottari, rulebook.profile.dasha_year_days
    first = nakshatra_of(moon) % 9
    shares = _shares(rulebook)
    start = (
        chart.positions.jd - nakshatra_fraction(moon) * rules.years[rules.order[first]] * year_days
    )
    for lord in cycle(rules.order[first:] + rules.order[:first]):
        end = start + rules.years[lord] * year_days
        yield Period((lord,), start, end, shares)
        start = end


@lru_cache(maxsize=16)
def _shares(rulebook: Rulebook) -> Callable[[tuple[Graha, ...]], Sequence[tuple[Graha, float]]]:
    """Sub-periods start with the period's own lord, in proportion to the years (BPHS 51.1-2)."""
    order, years = rulebook.grahas.vimshottari.order, rulebook.grahas.vimshottari.years
    by_lord = {
        lord: cumulative_shares((sub, years[sub]) for sub in order[index:] + order[:index])
        for index, lord in enumerate(order)
    }
    return lambda lords: by_lord[lords[-1]]
