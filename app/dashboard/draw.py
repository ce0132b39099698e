"""Draws blocks on a page."""

import datetime as dt
from collections.abc import Iterable
from functools import partial
from html import escape
from itertools import zip_longest
from typing import assert_never

import streamlit as st

from horalens.app.dashboard import widgets
from horalens.app.dashboard.language import current_language, say
from horalens.app.dashboard.live.kundalis import show_kundalis
from horalens.app.dashboard.live.lighting import code, marked
from horalens.app.dashboard.widgets import Lit, escape_markdown, lit_attribute
from horalens.app.figures.calendar import calendar_html
from horalens.app.present import blocks
from horalens.app.present.kundalis import Kundali

_BOXES = {
    "info": ("info", ":material/info:"),
    "warning": ("warning", ":material/warning:"),
    "withheld": ("info", ":material/visibility_off:"),
}


def draw(drawn: Iterable[blocks.Block], about: object = None) -> None:
    """`about` is what all of them rest on, beside what their own words name."""
    for block in drawn:
        _draw(block, about)


def _draw(block: blocks.Block, about: object) -> None:
    lit = partial(code, about)
    match block:
        case blocks.Heading():
            st.subheader(escape_markdown(block.text), anchor=False)
        case blocks.Headline():
            words = block.answer, block.beside, block.beneath
            widgets.headline(*words, block.colour, lit(words))
        case blocks.Paragraph() | blocks.Note():
            write = st.caption if isinstance(block, blocks.Note) else st.markdown
            with marked(lit(block.lead, block.text)):
                write(_led(block.lead, block.text))
        case blocks.Notice():
            box, icon = _BOXES[block.kind]
            getattr(st, box)(_led(block.lead, block.text), icon=icon)
        case blocks.Limit():
            _limit(block)
        case blocks.Bullets():
            with marked(*map(lit, block.items)):
                st.markdown("\n".join(f"- {escape_markdown(item)}" for item in block.items))
        case blocks.Chain():
            _chain(block, lit)
        case blocks.Cards():
            widgets.cards(block.items, lit)
        case blocks.Facts():
            widgets.facts(block.rows, lit)
        case blocks.Table():
            _table(block.only(printed=False, bars=False), lit)
        case Kundali():
            show_kundalis([block.view])
        case blocks.Picture():
            widgets.svg(block.svg(current_language()))
        case blocks.Calendar():
            st.html(calendar_html(block, current_language()))
        case blocks.Plot():
            widgets.plot(block.figure(current_language()))
        case blocks.Illustrated():
            st.html(block.html(current_language()))
        case blocks.Folded():
            with marked(lit(block.title)):
                panel = widgets.opened(escape_markdown(block.title), block.key)
            if panel:
                with panel:
                    draw(block.blocks(), about)
        case blocks.SideBySide():
            columns = zip_longest(st.columns(len(block.columns)), block.columns, block.about)
            for column, parts, own in columns:
                with column:
                    draw(parts, (about, own))
        case blocks.Together():
            draw(block.blocks, about)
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


def _chain(chain: blocks.Chain, lit: Lit) -> None:
    cards = "".join(
        f'<i>{escape(say(clause.after))}</i><span title="{escape(say(clause.source or ""))}"'
        f"{lit_attribute(lit(clause.says))}>{escape(say(clause.says))}</span>"
        for clause in chain.clauses
    )
    st.html(f'<div class="hl-chain">{cards}</div>')


def _table(table: blocks.Table, lit: Lit) -> None:
    """Numbers and dates stay as they are, to be sorted and downloaded."""
    language = current_language()
    titles = [language.say(column.title) for column in table.columns]

    def cell(value: object) -> object:
        is_kept = value is None or type(value) in (int, float, dt.date)
        return value if is_kept else blocks.cell_text(value, language)

    rows = [dict(zip(titles, map(cell, row), strict=True)) for row in table.rows]
    codes = () if table.grid else [*map(lit, table.rows)]
    widgets.table(rows, table.name, grid=table.grid, marked=table.marked, codes=codes)
