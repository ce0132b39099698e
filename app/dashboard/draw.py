"""Draws blocks on a page."""

import datetime as dt
from collections.abc import Iterable
from html import escape
from typing import assert_never

import streamlit as st

from horalens.app.dashboard import widgets
from horalens.app.dashboard.language import current_language, say
from horalens.app.dashboard.live.kundalis import show_kundalis
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present import blocks
from horalens.app.present.kundalis import Kundali

_BOXES = {
    "info": ("info", ":material/info:"),
    "warning": ("warning", ":material/warning:"),
    "withheld": ("info", ":material/visibility_off:"),
}


def draw(drawn: Iterable[blocks.Block]) -> None:
    for block in drawn:
        _draw(block)


def _draw(block: blocks.Block) -> None:
    match block:
        case blocks.Heading():
            st.subheader(escape_markdown(block.text), anchor=False)
        case blocks.Headline():
            widgets.headline(block.answer, block.beside, block.beneath, block.colour)
        case blocks.Paragraph():
            st.markdown(_led(block.lead, block.text))
        case blocks.Note():
            st.caption(_led(block.lead, block.text))
        case blocks.Notice():
            box, icon = _BOXES[block.kind]
            getattr(st, box)(_led(block.lead, block.text), icon=icon)
        case blocks.Limit():
            _limit(block)
        case blocks.Bullets():
            st.markdown("\n".join(f"- {escape_markdown(item)}" for item in block.items))
        case blocks.Chain():
            _chain(block)
        case blocks.Cards():
            widgets.cards(block.items)
        case blocks.Facts():
            widgets.facts(block.rows)
        case blocks.Table():
            _table(block.only(printed=False, bars=False))
        case Kundali():
            show_kundalis([block.view])
        case blocks.Picture():
            widgets.svg(block.svg(current_language()))
        case blocks.Plot():
            widgets.plot(block.figure(current_language()))
        case blocks.Illustrated():
            st.html(block.html(current_language()))
        case blocks.Folded():
            if panel := widgets.opened(escape_markdown(block.title), block.key):
                with panel:
                    draw(block.blocks())
        case blocks.SideBySide():
            for column, parts in zip(st.columns(len(block.columns)), block.columns, strict=True):
                with column:
                    draw(parts)
        case blocks.Together():
            draw(block.blocks)
        case _:
            assert_never(block)


def _led(lead: str, text: str) -> str:
    return f"**{escape_markdown(lead)}** {escape_markdown(text)}" if lead else escape_markdown(text)


def _limit(limit: blocks.Limit) -> None:
    badge = f":orange-badge[:material/warning: {say(blocks.PROVISIONAL)}]"
    st.markdown(
        f"{badge if limit.provisional else ':material/timer:'} {escape_markdown(limit.text)}",
        help=escape_markdown(limit.cause) or None,
    )


def _chain(chain: blocks.Chain) -> None:
    cards = "".join(
        f'<i>{escape(say(clause.after))}</i><span title="{escape(say(clause.source or ""))}">'
        f"{escape(say(clause.says))}</span>"
        for clause in chain.clauses
    )
    st.html(f'<div class="hl-chain">{cards}</div>')


def _table(table: blocks.Table) -> None:
    """Numbers and dates stay as they are, to be sorted and downloaded."""
    language = current_language()
    titles = [language.say(column.title) for column in table.columns]

    def cell(value: object) -> object:
        is_kept = value is None or type(value) in (int, float, dt.date)
        return value if is_kept else blocks.cell_text(value, language)

    rows = [dict(zip(titles, map(cell, row), strict=True)) for row in table.rows]
    widgets.table(rows, table.name, grid=table.grid, marked=table.marked)
