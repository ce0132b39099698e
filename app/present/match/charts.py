"""The two whole charts in a match: malefics, dasha junctions, and D1 and D9."""

import datetime as dt
from collections.abc import Iterator

from horalens.app.figures.kundali import Style
from horalens.app.present.blocks import (
    Block,
    Column,
    Heading,
    Note,
    Paragraph,
    SideBySide,
    Table,
    Together,
)
from horalens.app.present.common import limit, provisional_if, sources, withheld
from horalens.app.present.kundalis import kundali, kundali_key
from horalens.app.present.match.words import as_scored, subject_name
from horalens.engine.core.messages import about, msg
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.words import long_date, number, ordinal, sentences, series
from horalens.engine.core.zodiac import GRAHAS
from horalens.engine.matching.words import (
    REFERENCES,
    malefics_rule,
    span,
)
from horalens.engine.readings import provisional
from horalens.engine.readings.match import MatchReading
from horalens.engine.readings.match_charts import (
    EVEN_COUNTS,
    HEAVIER,
    Junctions,
    heavier,
    malefic_totals,
    malefics_of,
)
from horalens.engine.rules.schema.poruthams import Reference
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.labels import LAGNA
from horalens.engine.vedic.vargas import varga

_MALEFICS = msg("Malefics on each side (papasamya)")
_JUNCTIONS = msg("Dasha junctions (dasha sandhi)")
_FOUND = {True: msg("A junction."), False: msg("A possible junction.")}
# By varga, and by whether the birth has a time.
_TITLES = {
    (1, True): msg("{side}: D1"),
    (1, False): msg("{side}: D1, from the Moon at noon"),
    (9, True): msg("{side}: D9"),
    (9, False): msg("{side}: D9, from the Moon at noon"),
}


def malefics(reading: MatchReading) -> Iterator[Block]:
    rule = reading.rulebook.poruthams.malefics
    yield Heading(_MALEFICS)
    totals = {key: malefic_totals(each) for key, each in reading.subjects.items()}
    if side := heavier(reading.a, reading.b):
        yield Paragraph(EVEN_COUNTS, HEAVIER[side])
    for key, total in totals.items():
        if isinstance(total, Withheld):
            yield withheld(msg("{side}'s total", side=key.upper()), total)
    if not reading.charts:
        return
    columns = [Column(msg("Counted from"))]
    for key in reading.charts:
        side_name = key.upper()
        columns += [Column(side_name), Column(msg("{side}'s malefics", side=side_name), 1)]
    # A row tells of both sides, so it lights no graha in either chart.
    rows = [
        [
            about(label),
            *(cell for key in reading.charts for cell in _count(reading, key, reference)),
        ]
        for reference, label in REFERENCES.items()
    ]
    sums = (totals[key] for key in reading.charts)
    cells = (cell for s in sums for cell in (s if isinstance(s, Withheld) else span(s), ""))
    yield Table("Malefics", columns, [*rows, [msg("Total"), *cells]], [len(rows)])
    yield Note(sentences(malefics_rule(rule), sources(rule.source)))
    for key, hold in reading.malefic_holds.items():
        yield limit(hold, whose=msg("Subject {side}.", side=key.upper()))


def _count(reading: MatchReading, key: str, reference: Reference) -> tuple[object, object]:
    own = malefics_of(reading.subjects[key])
    counts = own if isinstance(own, Withheld) else own.counts(reference)
    if isinstance(counts, Withheld):
        return counts, ""
    found = series(
        msg("{graha} in the {house}", graha=graha, house=ordinal(house))
        for graha, house in counts[0].found
    )
    said = as_scored(reading, [key] * (len(counts) > 1), found or msg("none"))
    return span([count.points for count in counts]), about(said)


def junctions(reading: MatchReading, on: dt.date | None) -> Iterator[Block]:
    """Those that are past by `on` are left out."""
    yield Heading(_JUNCTIONS)
    if isinstance(reading.junctions, Withheld):
        yield withheld(msg("Dasha junctions"), reading.junctions)
        return
    rule, coming = reading.rulebook.poruthams.junctions, reading.junctions.after(on)
    if coming.found:
        yield from (Paragraph(each.says, _FOUND[each.certain]) for each in coming.found)
    else:
        yield Paragraph(msg("None is to come before {date}.", date=long_date(coming.until)))
    yield _handovers(coming)
    says = msg(
        "A junction is where both change their Vimshottari Mahadasha within {days} days. They "
        "are sought until the elder is {age}.",
        days=number(rule.within_days),
        age=rule.to_age,
    )
    yield Note(sentences(says, sources(rule.source)))


def _handovers(coming: Junctions) -> Table:
    changes = [(key, each) for key, own in coming.handovers.items() for each in own]
    changes.sort(key=lambda change: change[1].date.stated)
    rows = [[each.date.span, key.upper(), each.ending, each.beginning] for key, each in changes]
    marked = [
        at
        for at, (key, each) in enumerate(changes)
        if any(getattr(junction, key) == each for junction in coming.found)
    ]
    titles = (msg("Date"), msg("Whose"), msg("Mahadasha that ends"), msg("Mahadasha that begins"))
    return Table("Changes of Mahadasha", [*map(Column, titles)], rows, marked)


def kundalis(reading: MatchReading, style: Style) -> Iterator[Block]:
    if not reading.charts:
        return

    def row(division: int) -> SideBySide:
        columns: list[list[Block]] = [[], []]
        for column, (key, chart) in zip(columns, reading.charts.items(), strict=False):
            title = _TITLES[division, chart.birth.has_time].fill(side=key.upper())
            column.append(kundali(chart, division, style, title=title))
        return SideBySide(columns)

    key = kundali_key(style, reading.charts.values())
    yield Together([Heading(msg("The charts")), row(1), row(9), key])


def navamshas(reading: MatchReading) -> Iterator[Block]:
    """The two D9s as a table, for an output that has no pictures."""
    if not reading.charts:
        return
    labels = [LAGNA, *GRAHAS]
    rows = zip(labels, *map(_navamsha_signs, reading.charts.values()), strict=True)
    yield Heading(msg("The navamshas (D9)"))
    yield Table(
        "Navamshas", [Column(""), *(Column(subject_name(k)) for k in reading.charts)], [*rows]
    )


def _navamsha_signs(chart: Chart) -> list[object]:
    (lagna, signs), doubts = varga(chart, 9), provisional.in_doubt(chart, 9)
    return [
        NO_BIRTH_TIME
        if lagna is None
        else provisional_if(provisional.LAGNA in doubts, lagna.label),
        *(provisional_if(graha in doubts, signs[graha].label) for graha in GRAHAS),
    ]
