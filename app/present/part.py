"""The reading of one graha, house, varga or dasha."""

from collections.abc import Iterator

from horalens.app.present.answer import present_claims, present_tables
from horalens.app.present.blocks import Block, Folded, Heading, Paragraph, working
from horalens.app.present.common import limit, provisional_if
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, series
from horalens.engine.readings.part import PartReading


def present_part(part: PartReading, name: str = "") -> Iterator[Block]:
    """`name` tells apart several on one page."""
    reading, (first, *rest) = part.reading, part.paragraphs
    own = {conclusion.fact for conclusion in reading.conclusions}
    is_provisional = any(hold.provisional for hold in part.holds if hold.fact in own)
    badge = reading.headline and provisional_if(is_provisional, reading.headline)
    yield Heading(series((capital(reading.title), badge), ": "))
    yield Paragraph(first)
    yield from map(Paragraph, rest)
    yield from present_tables(reading, name)
    yield from map(limit, part.holds)
    yield from present_claims(part.claims, name)
    if reading.steps:
        steps = working(f"working {name}", reading.steps)
        yield Folded(f"weighing {name}", msg("How this was weighed"), lambda: [steps], printed=True)
