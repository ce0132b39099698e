"""Draws blocks in the terminal. Pictures are left out."""

from collections.abc import Iterable
from typing import assert_never

from horalens.app.cli.output import current_language, heading, print_table, say
from horalens.app.present import blocks
from horalens.engine.core.words import sentences, series


def draw(drawn: Iterable[blocks.Block]) -> None:
    for block in drawn:
        _draw(block)


def _draw(block: blocks.Block) -> None:
    match block:
        case blocks.Heading():
            heading(block.text)
        case blocks.Headline():
            heading(series((block.answer, block.beside), " · "))
            if block.beneath:
                say(block.beneath)
        case blocks.Paragraph() | blocks.Note() | blocks.Notice():
            say(sentences(block.lead, block.text))
        case blocks.Limit():
            say(series((blocks.PROVISIONAL if block.provisional else None, block.text), ": "))
        case blocks.Bullets():
            for item in block.items:
                say(series(("  -", item), " "))
        case blocks.Chain():
            say(block.sentence)
        case blocks.Cards():
            for card in block.items:
                say(series((card.label, card.value), ": "))
                lines = (current_language().say(words) for words in (card.says, card.note))
                for line in filter(None, "\n".join(lines).splitlines()):
                    say(f"  {line}")
        case blocks.Facts():
            for label, value in block.rows:
                say(series((label, blocks.cell_text(value, current_language())), ": "))
        case blocks.Table():
            _table(block.only(printed=True, bars=False))
        case blocks.Folded():
            if block.printed:
                heading(block.title)
                draw(block.blocks())
        case blocks.SideBySide():
            draw(part for column in block.columns for part in column)
        case blocks.Together() | blocks.Illustrated():
            draw(block.blocks)
        case blocks.Picture() | blocks.Plot() | blocks.Calendar():
            pass
        case _:
            assert_never(block)


def _table(table: blocks.Table) -> None:
    if table.rows:
        language = current_language()
        rows = ([blocks.cell_text(value, language) for value in row] for row in table.rows)
        say()
        print_table([column.title for column in table.columns], rows)
