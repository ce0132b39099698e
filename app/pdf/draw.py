"""Blocks as the plain data that `report.typ` draws."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from horalens.app.figures.calendar import SHORT_WEEKDAYS
from horalens.app.pdf.pictures import picture
from horalens.app.present import blocks
from horalens.engine.core.messages import Language
from horalens.engine.core.plain import JsonObject, translated
from horalens.engine.core.words import series


def drawn(given: Iterable[blocks.Block], language: Language) -> list[JsonObject]:
    parts = (part for block in given for part in _drawn(block, language))
    return [translated(part, language) for part in parts]


def _drawn(block: blocks.Block, language: Language) -> Iterator[JsonObject]:
    match block:
        case blocks.Heading():
            kind = "heading" if block.level == 1 else "subheading"
            yield {"kind": kind, "text": block.text, "new_page": block.new_page}
        case blocks.Headline():
            texts = [block.answer, block.beside, block.beneath]
            yield {"kind": "banner", "texts": texts, "colour": block.colour}
        case blocks.Paragraph() | blocks.Notice():
            yield {"kind": "paragraph", "text": block.text, "lead": block.lead}
        case blocks.Note():
            yield {"kind": "note", "text": series((block.lead, block.text), " ")}
        case blocks.Limit():
            lead = series((blocks.PROVISIONAL, ":"), "") if block.provisional else ""
            yield {"kind": "paragraph", "text": block.text, "lead": lead}
        case blocks.Bullets():
            yield {"kind": "bullets", "items": list(block.items)}
        case blocks.Chain():
            yield {"kind": "paragraph", "text": block.sentence, "lead": ""}
        case blocks.Cards():
            items = [[card.label, card.value, card.says, card.note] for card in block.items]
            yield {"kind": "cards", "items": items}
        case blocks.Facts():
            rows = [[label, _cell(value, language)] for label, value in block.rows]
            yield {"kind": "facts", "rows": rows}
        case blocks.Table():
            if block.rows:
                yield _table(block.only(printed=True, bars=True), language)
        case blocks.Picture():
            yield {"kind": "picture", "width": block.width, **picture(block.svg(language))}
        case blocks.Calendar():
            yield _calendar(block)
        case blocks.Illustrated():
            yield from drawn(block.blocks, language)
        case blocks.Folded():
            if block.printed:
                yield from drawn((blocks.Heading(block.title), *block.blocks()), language)
        case blocks.SideBySide():
            yield {"kind": "columns", "columns": [drawn(each, language) for each in block.columns]}
        case blocks.Together():
            yield {"kind": "together", "blocks": drawn(block.blocks, language)}
        case blocks.Plot():
            pass
        case _:
            assert_never(block)


def _table(table: blocks.Table, language: Language) -> JsonObject:
    return {
        "kind": "table",
        "titles": [column.title for column in table.columns],
        "widths": [column.width for column in table.columns],
        "rows": [[_cell(value, language) for value in row] for row in table.rows],
        "marked": list(table.marked),
    }


def _calendar(calendar: blocks.Calendar) -> JsonObject:
    def cell(day: blocks.CalendarDay) -> JsonObject:
        return {"day": day.date.day, "lines": day.lines, "marks": day.marks, "tone": day.tone}

    months = [
        {"title": title, "days": [day and cell(day) for day in days]}
        for title, days in calendar.months()
    ]
    return {"kind": "months", "small": calendar.small, "week": SHORT_WEEKDAYS, "months": months}


def _cell(value: object, language: Language) -> object:
    if isinstance(value, blocks.Bar | blocks.Pair):
        return value._asdict()
    return blocks.cell_text(value, language)
