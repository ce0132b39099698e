"""A rectification with its working, as a report."""

from horalens.app.pdf.document import Document
from horalens.app.present.blocks import Note
from horalens.app.present.rectification import TITLE, present
from horalens.engine.core.messages import msg
from horalens.engine.core.words import long_date, series
from horalens.engine.readings.rectification import RectificationReading
from horalens.engine.vedic.provenance import birth_line, notices, rulebook_line


def rectification_report(reading: RectificationReading, name: str = "") -> Document:
    fit, birth = reading.fit, reading.birth
    searched = msg(
        "Birth times from {times}, against events up to {date}",
        times=reading.span(fit.first, fit.last),
        date=long_date(fit.sweep.on),
    )
    return Document(
        TITLE,
        name.strip() or long_date(birth.date),
        searched,
        series(("Horalens", rulebook_line(fit.sweep.rulebook)), " · "),
        (Note(birth_line(birth)), *map(Note, notices(birth)), *present(reading, pictured=True)),
    )
