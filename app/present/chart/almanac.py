"""The panchanga at birth and at any moment."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial

from horalens.app.present.blocks import (
    WITHHELD,
    Block,
    Column,
    Heading,
    Note,
    Paragraph,
    Table,
)
from horalens.app.present.chart import tables
from horalens.app.present.common import withheld
from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.provisional import possible
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.labels import LIMBS
from horalens.engine.vedic.panchanga import LIMB_PARTS, LimbKind, Panchanga, panchanga, panchanga_at
from horalens.engine.vedic.provenance import birth_line

AT_BIRTH = Heading(msg("Panchanga at birth"))
_VARA, _HORA = msg("Vara"), msg("Hora")


def limbs_at_birth(reading: ChartReading) -> Table:
    """Each with every name that the birth may have had."""

    def vara(chart: Chart) -> object:
        day = panchanga(chart).day
        return WITHHELD if isinstance(day, Withheld) else day.weekday

    def part(kind: LimbKind, chart: Chart) -> object:
        return panchanga(chart).part(kind)

    kinds: tuple[LimbKind, ...] = ("tithi", "yoga", "karana")
    reads: dict[str, Callable[[Chart], object]] = {_VARA: vara}
    reads |= {LIMBS[kind]: partial(part, kind) for kind in kinds}
    row = [tables.either(possible(reading.chart, read)) for read in reads.values()]
    return Table("limbs at birth", [Column(title, 1) for title in reads], [row])


def at_birth(reading: ChartReading) -> Iterator[Block]:
    chart, birth = reading.chart, reading.chart.birth
    yield AT_BIRTH
    if birth.uncertainty_minutes or not birth.has_time:
        yield limbs_at_birth(reading)
        yield Paragraph(msg("At the stated time:") if birth.has_time else msg("At noon:"))
    yield from _spans(panchanga(chart), birth, birth.clock, "panchanga at birth")
    note = msg("Rahu kala is an eighth of the daylight.")
    yield tables.credit(chart.rulebook.panchanga.rahu_kala, note=note)


def at_moment(reading: ChartReading, moment: Birth) -> Iterator[Block]:
    almanac = panchanga_at(julian_day(moment.moment), moment, reading.chart.rulebook)
    yield from _spans(almanac, moment, wall_clock(moment), "panchanga")


def _spans(almanac: Panchanga, place: Birth, clock: dt.tzinfo, name: str) -> Iterator[Block]:
    day, hora, rahu = almanac.day, almanac.hora, almanac.rahu_kala
    spans: list[tuple[str, object, float, float | None]] = [
        (LIMBS[kind], almanac.part(kind), limb.start_jd, limb.end_jd)
        for kind in LIMB_PARTS
        for limb in [getattr(almanac, kind)]
    ]
    if not isinstance(day, Withheld):
        spans.insert(1, (_VARA, day.weekday, day.sunrise_jd, day.next_sunrise_jd))
        spans.append((msg("Daylight"), "", day.sunrise_jd, day.sunset_jd))
    if not isinstance(hora, Withheld):
        spans.append((_HORA, *hora))
    if not isinstance(rahu, Withheld):
        spans.append((msg("Rahu kala"), "", *rahu))

    def when(jd: float | None, since: float | None = None) -> str | None:
        """A bare time after a dated one would be taken for the same day."""
        if jd is None:
            return None
        bare = all(tables.day_of(each, clock) == place.date for each in (jd, since or jd))
        return f"{moment_of(jd, clock):%H:%M}" if bare else tables.instant(jd, clock)

    columns = [*map(Column, (msg("Limb"), msg("Name"), tables.FROM, msg("Until")))]
    rows = [[limb, what, when(start), when(end, start)] for limb, what, start, end in spans]
    yield Table(name, columns, rows)
    yield Note(birth_line(place))
    if isinstance(day, Withheld):
        yield withheld(msg("Vara, hora and Rahu kala"), day)
    elif isinstance(hora, Withheld):
        yield withheld(_HORA, hora)
