"""The Vimshottari periods that a life can reach."""

from collections.abc import Collection
from itertools import takewhile

from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari


def lifetime(chart: Chart, jd: float, level: int = 1) -> list[Period[Graha]]:
    """From the birth to a great age, and always as far as the Mahadasha after that of `jd`."""
    born = chart.positions.jd
    old = born + chart.rulebook.parts.periods.oldest * YEAR_DAYS
    last = max(old, running(vimshottari(chart), jd)[0].end_jd)
    periods = list(takewhile(lambda period: period.start_jd <= last, vimshottari(chart)))
    for _ in range(level - 1):
        periods = [sub for period in periods for sub in period.children() if sub.end_jd > born]
    return periods


def periods_of(chart: Chart, grahas: Collection[Graha], jd: float) -> tuple[Period[Graha], ...]:
    """The first Mahadasha and the first Antardasha of any of these that are not over.

    A Mahadasha that is decades off is left out, and so is an Antardasha that comes after it.
    """
    horizon = jd + chart.rulebook.parts.periods.horizon_years * YEAR_DAYS
    major, sub = (
        next((p for p in lifetime(chart, jd, level) if p.lord in grahas and p.end_jd > jd), None)
        for level in (1, 2)
    )
    if major is None or major.start_jd >= horizon:
        return (sub,) if sub else ()
    return (major, sub) if sub and sub.start_jd < major.end_jd else (major,)
