"""The grahas of the as-of date against the chart, and Sade Sati."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from horalens.app.figures.kundali import RETROGRADE
from horalens.app.present.blocks import Block, Column, Folded, Heading, Paragraph, Table, working
from horalens.app.present.chart import tables
from horalens.app.present.chart.tables import Field, chart_table, credit, day_of
from horalens.app.present.common import limit, provisional_if, withheld
from horalens.engine.core.messages import Message, about, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, in_transit, joined, long_date, position, series
from horalens.engine.core.zodiac import GRAHAS, MOON, SATURN, Graha
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.chart_timing import (
    SADE_SATI_YEARS,
    SadeSati,
    read_sade_sati,
)
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.sade_sati import PHASE_LABELS, SadeSatiPhase, lifetime_phases
from horalens.engine.vedic.transits import Transit, transits

_STANDINGS = {
    "favourable": term("transit", "favourable"),
    "obstructed": term("transit", "obstructed by {grahas}"),
    "unfavourable": term("transit", "unfavourable"),
}


def favourable(reading: ChartReading) -> Iterator[Block]:
    good = [in_transit(each.graha) for each in reading.transits if each.standing == "favourable"]
    lead = msg("Favourable from the Moon in {sign}:", sign=reading.chart.signs[MOON])
    yield Paragraph(msg("{clause}.", clause=joined(good) or tables.NONE), lead)
    yield limit(reading.hold("D1.Moon"))


def each_graha(reading: ChartReading) -> Iterator[Block]:
    chart, rules, clock = reading.chart, reading.chart.rulebook.transits, reading.chart.birth.clock
    passing = cache(lambda of: reading.transits if of is chart else transits(of, reading.jd))

    def of(read: Callable[[Transit], object]) -> Callable[[Chart, Graha], object]:
        return lambda each, graha: read(passing(each)[graha])

    fields = [
        Field(tables.POSITION, of(lambda t: (t.longitude, t.retrograde)), _position),
        Field(msg("From Moon"), of(lambda t: t.from_moon)),
        Field(msg("From lagna"), of(lambda t: t.from_lagna)),
        Field(msg("Standing"), of(lambda t: (t.standing, t.obstructed_by)), _standing),
        Field(msg("Bindus"), of(lambda t: None if t.graha.is_node else t.bindus)),
        Field(msg("SAV"), of(lambda t: t.sav)),
        Field(msg("In the sign since"), of(lambda t: day_of(t.start_jd, clock))),
        Field(msg("Until"), of(lambda t: day_of(t.end_jd, clock))),
    ]
    yield Heading(msg("Transits on {date}", date=long_date(reading.on)))
    yield from chart_table(
        chart,
        "transits",
        Column(tables.GRAHA),
        {graha: _passing(graha) for graha in GRAHAS},
        fields,
    )
    note = msg(
        "Bindus: the sign's count in the graha's own ashtakavarga. SAV: in all seven together."
    )
    yield credit(rules.favourable, rules.vedha, note=note)
    steps = [step for each in reading.transits for step in each.steps]
    yield Folded(
        "transits", msg("The rule behind each"), lambda: [working("transit working", steps)]
    )


def _passing(graha: Graha) -> Message:
    return about(graha.label, in_transit(graha))


def _position(at: tuple[float, bool]) -> Message:
    return series((position(at[0]), RETROGRADE if at[1] else None), " ")


def _standing(judged: tuple[str, Sequence[Graha]]) -> Message:
    return _STANDINGS[judged[0]].fill(grahas=joined(map(_passing, judged[1])))


def sade_sati(reading: ChartReading, *, lifetime_printed: bool = False) -> Iterator[Block]:
    found = read_sade_sati(reading)
    if isinstance(found, Withheld):
        yield withheld(msg("Sade Sati"), found)
        return
    title = msg("Sade Sati in the next {years} years", years=SADE_SATI_YEARS)
    yield Heading(provisional_if(found.provisional, title))
    yield Paragraph(about(_state(reading, found), in_transit(SATURN), MOON))
    yield _phases(reading, "sade sati", found.coming)
    note = msg("A phase comes again when Saturn re-enters its sign.")
    yield credit(reading.chart.rulebook.transits.sade_sati, note=note)
    yield Folded(
        "every sade sati",
        msg("Every passage in the hundred years from birth"),
        lambda: [_phases(reading, "every sade sati", lifetime_phases(reading.chart))],
        lifetime_printed,
    )


def _state(reading: ChartReading, found: SadeSati) -> Message:
    first, clock = found.coming[0], reading.chart.birth.clock
    if not found.is_running:
        says = msg("Sade Sati is not running; Saturn next enters it on {start}.")
    elif found.over_jd == first.end_jd:
        says = msg("Sade Sati is in its {phase} phase until {end}.")
    else:
        says = msg("Sade Sati is in its {phase} phase until {end}, and is over on {over}.")
    start, end, over = (
        long_date(day_of(jd, clock)) for jd in (first.start_jd, first.end_jd, found.over_jd)
    )
    return says.fill(phase=PHASE_LABELS[first.phase], start=start, end=end, over=over)


def _phases(reading: ChartReading, name: str, phases: Sequence[SadeSatiPhase]) -> Table:
    titles, clock = (
        (msg("Phase"), msg("Saturn in"), tables.FROM, tables.TO),
        reading.chart.birth.clock,
    )
    rows = [
        [
            capital(PHASE_LABELS[each.phase]),
            msg("{sign} (retrograde)", sign=each.sign) if each.retrograde else each.sign,
            day_of(each.start_jd, clock),
            day_of(each.end_jd, clock),
        ]
        for each in phases
    ]
    marked = [at for at, each in enumerate(phases) if each.start_jd <= reading.jd < each.end_jd]
    return Table(name, [Column(title, 1) for title in titles], rows, marked)
