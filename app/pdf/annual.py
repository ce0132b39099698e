"""The year's report."""

from horalens.app.figures.kundali import Style
from horalens.app.pdf.document import Document
from horalens.app.present import annual
from horalens.app.present.birth import CLAIM, birth_facts, conventions, rulebook_name
from horalens.app.present.blocks import Block, Heading, Note, SideBySide, Together
from horalens.engine.core.messages import msg
from horalens.engine.core.words import long_date, series
from horalens.engine.readings.annual import YearReading
from horalens.engine.vedic.provenance import notices


def year_report(reading: YearReading, name: str = "", style: Style = "north") -> Document:
    chart = reading.chart
    facts: tuple[tuple[Block, ...], ...] = (
        (Heading(msg("Birth")), birth_facts(chart.birth), *map(Note, notices(chart.birth))),
        (Heading(msg("Conventions")), conventions(chart)),
    )
    kundalis = SideBySide(
        [annual.birth_kundali(reading, style), annual.annual_kundali(reading, style)]
    )
    return Document(
        msg("Year report"),
        name.strip() or msg("Born {date}", date=long_date(chart.birth.date)),
        msg("Read as of {date}", date=long_date(reading.on)),
        series(("Horalens", rulebook_name(chart.rulebook)), " · "),
        (
            *annual.answer(reading),
            Together([*annual.picture(reading, 0.72)]),
            *annual.verdict(reading),
            *(Together([paragraph]) for paragraph in annual.prose(reading)),
            *annual.months(reading),
            Together(
                [Heading(annual.ANNUAL_CHART, 1), kundalis, annual.key_to_kundalis(reading, style)]
            ),
            *annual.annual_chart(reading),
            Heading(msg("The working"), 1),
            SideBySide(facts),
            *annual.all_working(reading),
            CLAIM,
        ),
    )
