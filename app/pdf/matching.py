"""The match report: the reading, with the two births and their kundalis."""

import datetime as dt
from collections.abc import Iterator

from horalens.app.figures.kundali import Style
from horalens.app.pdf.document import Document
from horalens.app.present.birth import CLAIM, birth_facts
from horalens.app.present.blocks import WITHHELD, Block, Facts, Heading, Note, SideBySide
from horalens.app.present.common import provisional_if
from horalens.app.present.match import charts, grid, ledger, limits, whole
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
    reading: MatchReading,
    names: tuple[str, str] = ("", ""),
    style: Style = "north",
    on: dt.date | None = None,
) -> Document:
    """`names` are those of A and B. Dasha junctions before `on` are left out."""
    named = {key: name.strip() for key, name in zip("ab", names, strict=True)}
    return Document(
        msg("Match report"),
        joined(name or subject_name(key) for key, name in named.items()),
        msg("The eight kootas and the ten poruthams, with their doshas"),
        series(("Horalens", rulebook_line(reading.rulebook)), " · "),
        (
            ledger.headline(reading),
            SideBySide([list(_subject(k, named[k], s)) for k, s in reading.subjects.items()]),
            *limits.caveats(reading),
            *whole.details(reading, on, handout=True),
            *grid.both_windows(reading),
            *charts.kundalis(reading, style),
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
