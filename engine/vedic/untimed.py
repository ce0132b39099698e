"""What a missing birth time leaves open: the placements that change during the birth date."""

import datetime as dt
from dataclasses import replace

from horalens.engine.core.zodiac import GRAHAS, Graha, signed_arc
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.vargas import varga_sign

# Half the narrowest part of any varga, which is D60's half degree.
_STEP_DEGREES = 0.25


@chart_fact
def day_ends(chart: Chart) -> tuple[Chart, Chart]:
    """The charts of the first and last second of the birth date."""
    first, last = (replace(chart.birth, time=time) for time in (dt.time(), dt.time(23, 59, 59)))
    return Chart(first, chart.rulebook), Chart(last, chart.rulebook)


@chart_fact
def untimed_ends(chart: Chart) -> tuple[Chart, ...]:
    """The skies of `day_ends`, with the birth time still unknown."""
    return tuple(Chart(chart.birth, chart.rulebook, end.positions) for end in day_ends(chart))


def unsettled(chart: Chart, division: int) -> tuple[Graha, ...]:
    """The grahas whose sign in a varga depends on the hour. None when the hour is known."""
    if chart.birth.has_time:
        return ()
    first, last = day_ends(chart)

    def moves(graha: Graha) -> bool:
        start = first.longitudes[graha]
        arc = signed_arc(last.longitudes[graha] - start)
        steps = int(abs(arc) / _STEP_DEGREES) + 1
        path = (start + arc * step / steps for step in range(steps + 1))
        return len({varga_sign(longitude, division, chart.rulebook) for longitude in path}) > 1

    return tuple(filter(moves, GRAHAS))
