"""The parts of a chart reading that look at the passing sky: Sade Sati and a muhurta."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.readings.chart import ChartReading
from horalens.engine.sensitivity.holds import Hold, topic_hold
from horalens.engine.sensitivity.muhurta import FACT, BestWindow
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.vedic.muhurta import Window, find_muhurtas
from horalens.engine.vedic.sade_sati import SadeSatiPhase, sade_sati

MUHURTA_DAYS = 30
# One round of Saturn, so that a Sade Sati is always in view.
SADE_SATI_YEARS = 30
# One passage, with its re-entries, is over within this.
_PASSAGE_DAYS = 10 * YEAR_DAYS
_MOON_IN_DOUBT = Withheld(msg("The Moon changed sign that day, so it needs the birth time."))


class SadeSati(NamedTuple):
    """`coming` starts with the running phase, or the next. `over_jd` ends that one's passage."""

    coming: list[SadeSatiPhase]
    is_running: bool
    over_jd: float
    provisional: bool


class Muhurta(NamedTuple):
    """`hold` is None with no birth time, when nothing is read from the birth chart."""

    place: Birth
    on: dt.date
    window: Window | Withheld
    hold: Hold | None


def read_sade_sati(reading: ChartReading) -> SadeSati | Withheld:
    chart, jd, in_doubt = reading.chart, reading.jd, len(reading.moon_signs) > 1
    if in_doubt and not chart.birth.has_time:
        return _MOON_IN_DOUBT
    last = jd + SADE_SATI_YEARS * YEAR_DAYS
    phases = sade_sati(chart, jd, last + _PASSAGE_DAYS / 2)
    passage = [each for each in phases if each.start_jd < phases[0].start_jd + _PASSAGE_DAYS]
    coming = [phase for phase in phases if phase.start_jd < last]
    return SadeSati(coming, phases[0].start_jd <= jd, passage[-1].end_jd, in_doubt)


def read_muhurta(reading: ChartReading, rule_set: str, place: Birth) -> Muhurta:
    """The best window from the as-of date. `place` is noon of that date where it is to begin."""
    chart, key = reading.chart, (read_muhurta, reading.on, rule_set, place)
    if key not in chart.facts:
        last = reading.on + dt.timedelta(MUHURTA_DAYS - 1)
        best = find_muhurtas(chart, rule_set, reading.on, last, place, limit=1)
        window, hold = best.none or best.windows[0], None
        if chart.birth.has_time and isinstance(window, Window):
            sweep = Sweep(chart.birth, chart.rulebook, reading.on)
            hold = topic_hold(BestWindow(sweep, best.search, best.natives, 0), FACT)
        chart.facts[key] = Muhurta(place, reading.on, window, hold)
    found: Muhurta = chart.facts[key]
    return found
