"""The part of a chart reading that follows Saturn past the Moon: Sade Sati."""

from typing import NamedTuple

from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.readings.chart import ChartReading
from horalens.engine.vedic.sade_sati import SadeSatiPhase, sade_sati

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


def read_sade_sati(reading: ChartReading) -> SadeSati | Withheld:
    chart, jd, in_doubt = reading.chart, reading.jd, len(reading.moon_signs) > 1
    if in_doubt and not chart.birth.has_time:
        return _MOON_IN_DOUBT
    last = jd + SADE_SATI_YEARS * YEAR_DAYS
    phases = sade_sati(chart, jd, last + _PASSAGE_DAYS / 2)
    passage = [each for each in phases if each.start_jd < phases[0].start_jd + _PASSAGE_DAYS]
    coming = [phase for phase in phases if phase.start_jd < last]
    return SadeSati(coming, phases[0].start_jd <= jd, passage[-1].end_jd, in_doubt)
