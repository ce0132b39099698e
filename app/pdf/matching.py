"""The match report: the reading, with the two births and their kundalis."""

from collections.abc import Iterator

from horalens.app.figures.kundali import Style
from horalens.app.pdf.document import Document
from horalens.app.present.birth import CLAIM, birth_facts
from horalens.app.present.blocks import WITHHELD, Block, Facts, Heading, Note, SideBySide, Together
from horalens.app.present.common import provisional_if
from horalens.app.present.kundalis import kundali, kundali_key
from horalens.app.present.match import grid, ledger, limits, whole
from horalens.app.present.match.words import subject_name
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, series
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.words import moon_padas, moon_signs
from horalens.engine.readings import provisional
from horalens.engine.readings.match import MatchReading
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.labels import LAGNA
from horalens.engine.vedic.provenance import rulebook_line


def match_report(
    reading: MatchReading, names: tuple[str, str] = ("", ""), style: Style = "north"
) -> Document:
    """`names` are those of A and B."""
    named = {key: name.strip() for key, name in zip("ab", names, strict=True)}
    return Document(
        msg("Match report"),
        joined(name or subject_name(key) for key, name in named.items()),
        msg("Ashtakoota matching, with Nadi, Bhakoot and Mangal dosha"),
        series(("Horalens", rulebook_line(reading.rulebook)), " · "),
        (
            ledger.headline(reading),
            SideBySide([list(_subject(k, named[k], s)) for k, s in reading.subjects.items()]),
            *limits.caveats(reading),
            *whole.details(reading),
            *grid.both_windows(reading),
            *_kundalis(reading, style),
            CLAIM,
        ),
    )


def _subject(key: str, name: str, subject: ChartOrMoon) -> Iterator[Block]:
    yield Heading(series((key.upper(), name), ": ") if name else subject_name(key))
    moon = [(msg("Moon sign"), moon_signs(subject)), (msg("Nakshatra"), moon_padas(subject))]
    if not isinstance(subject, Chart):
        yield Facts(moon)
        return
    lagna: str = WITHHELD
    if subject.lagna is not None:
        moves = provisional.LAGNA in provisional.provisional_in(subject, 1)
        lagna = provisional_if(moves, subject.lagna.label)
    yield Facts([*moon, (LAGNA, lagna), *birth_facts(subject.birth).rows])
    yield from map(Note, subject.birth.notices)


def _kundalis(reading: MatchReading, style: Style) -> Iterator[Block]:
    charts = {key: each for key, each in reading.subjects.items() if isinstance(each, Chart)}
    if not charts:
        return
    columns: list[list[Block]] = [[], []]
    for column, (key, chart) in zip(columns, charts.items(), strict=False):
        timed = chart.birth.has_time
        title = msg("{side}: D1") if timed else msg("{side}: D1, from the Moon at noon")
        column.append(kundali(chart, 1, style, title=title.fill(side=key.upper())))
    heading = Heading(msg("The charts"))
    yield Together([heading, SideBySide(columns), kundali_key(style, charts.values())])
