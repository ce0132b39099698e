"""The almanac, and a search for muhurtas, as reports."""

from horalens.app.pdf.document import Document
from horalens.app.present import almanac, muhurta
from horalens.app.present.birth import rulebook_name
from horalens.app.present.blocks import Heading, Note
from horalens.app.present.common import place_name
from horalens.engine.core.messages import msg
from horalens.engine.core.words import date_range, series
from horalens.engine.readings.almanac import AlmanacReading
from horalens.engine.readings.muhurta import MuhurtaReading
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.provenance import birth_line, rulebook_line


def almanac_report(reading: AlmanacReading) -> Document:
    blocks = list(almanac.present(reading))
    if len(reading.days) > 1:
        del blocks[0]  # The title says what the headline would.
    return Document(
        msg("Panchanga"),
        almanac.span_title(reading),
        place_name(reading.place),
        series(("Horalens", rulebook_line(reading.rulebook)), " · "),
        blocks,
    )


def muhurta_report(reading: MuhurtaReading) -> Document:
    births = [Note(birth_line(each.birth)) for each in reading.subjects if isinstance(each, Chart)]
    return Document(
        msg("Muhurta"),
        reading.found.title,
        series((place_name(reading.place), date_range(reading.first, reading.last)), " · "),
        series(("Horalens", rulebook_name(reading.chart.rulebook)), " · "),
        (
            *muhurta.best(reading),
            *muhurta.calendar(reading),
            muhurta.legend(),
            *muhurta.beneath(reading),
            *[Heading(msg("Counted from"))] * bool(births),
            *births,
        ),
    )
