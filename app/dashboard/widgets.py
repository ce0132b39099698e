"""Pieces that every page uses."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from html import escape
from typing import Any

import streamlit as st

from horalens.app.dashboard.language import current_language, say, tr
from horalens.app.escaping import Rows, csv_bytes, markdown_text
from horalens.app.present.blocks import NO_VALUE, Card, cell_text
from horalens.app.theme import ACCENT, faded
from horalens.engine.core.errors import HoralensError

# Gives the code of the grahas that some words rest on: see live/lighting.py.
Lit = Callable[[object], str]

_SHORT_CELL = 24
_LONG_CELL = 50
# The letters that fit across a phone, and the most columns that still read well as a card.
_PHONE_LETTERS, _CARD_COLUMNS = 52, 10
_NAMED_KEY = re.compile(r"(?<!\S)(`[\w.]+`)(?!`)")
# Streamlit finds addresses, emoji, icons and arrows in text whose escapes it has already read.
_LATE_MARKUP = re.compile(
    r"(?<=www)(?=\.)|(?=\\@)|(?<=\\:)(?=//|material/|\S{1,80}:)"
    r"|(?<=-)(?=-|\\>)|(?<=\\<)(?=-)|(?<=\\[<>~])(?=\\=)",
    re.I,
)


def escape_markdown(text: object) -> str:
    """Text in the visitor's language, for any Streamlit element that reads Markdown.

    Empty spans break up late markup.
    """
    return _LATE_MARKUP.sub(":red[]", markdown_text(say(text)))


def lit_attribute(code: str) -> str:
    return code and f' data-lit="{code}"'


def headline(answer: str, beside: str, beneath: str, colour: str, code: str = "") -> None:
    """The answer that a page leads with."""
    st.html(
        f'<div class="hl-headline"{lit_attribute(code)} '
        f'style="border-color:{colour};background:{faded(colour, 0.12)}">'
        f"<strong>{escape(say(answer))}</strong> <span>{escape(say(beside))}</span>"
        f"<p>{escape(say(beneath))}</p></div>"
    )


def cards(items: Iterable[Card], lit: Lit = lambda _: "") -> None:
    """A row of cards that wraps. It is one element, so it redraws faster than columns."""
    drawn = "".join(_html_card(card, lit(card)) for card in items)
    st.html(f'<div class="hl-cards">{drawn}</div>')


def facts(rows: Iterable[tuple[str, object]], lit: Lit = lambda _: "") -> None:
    """Labels, each with its value."""
    language = current_language()
    body = "".join(
        f"<tr{lit_attribute(lit((label, value)))}><th>{escape(say(label))}</th>"
        f"<td>{escape(cell_text(value, language))}</td></tr>"
        for label, value in rows
    )
    st.html(f'<table class="hl-table"><tbody>{body}</tbody></table>')


def table(
    rows: Rows,
    name: str,
    *,
    grid: bool = False,
    marked: Collection[int] = (),
    codes: Sequence[str] = (),
) -> None:
    """A table with a download button. `name` is the file's name, and is unique on its page.

    Cells wrap, which suits sentences. `grid` scrolls and sorts, which suits many rows.
    A date is shown in words, and downloaded as 2028-06-29.
    """
    if not rows:
        return
    language = current_language()
    rows = [{language.say(head): cell for head, cell in row.items()} for row in rows]
    with st.container(gap=None):
        if grid:
            st.dataframe(list(rows), hide_index=True, placeholder=NO_VALUE)
        else:
            st.html(_html_table(rows, marked, codes))
        st.download_button(
            tr("CSV"),
            lambda: csv_bytes(rows),
            f"{re.sub(r'[^0-9a-z]+', '-', name.lower())}.csv",
            "text/csv",
            key=f"download {name}",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )


def opened(label: str, key: str | None = None, *, expanded: bool = False) -> Any:
    """An expander while it is open, else None: what is not drawn does not slow a redraw."""
    panel = st.expander(say(label), expanded, key=f"opened {key or label}", on_change="rerun")
    return panel if panel.open else None


def plot(figure: Any, *, key: str | None = None, **options: Any) -> Any:
    """Draw a Plotly figure. With `on_select="rerun"` it returns the selection."""
    config = {"displaylogo": False, "modeBarButtonsToRemove": ["select2d", "lasso2d"]}
    return st.plotly_chart(figure, key=key, config=config, **options)


def svg(markup: str) -> None:
    """Draw our own SVG inline, where `currentColor` follows the theme. Escape its text first."""
    one_line = " ".join(markup.splitlines())
    st.markdown(f'<div class="hl-svg">{one_line}</div>', unsafe_allow_html=True)


def show_error(error: HoralensError) -> None:
    parts = _NAMED_KEY.split(say(error.message))
    text = "".join(part if n % 2 else escape_markdown(part) for n, part in enumerate(parts))
    st.error(text.replace("\n", "  \n"), icon=":material/error:")


def _html_card(card: Card, code: str) -> str:
    edge = f' style="border-top:0.25rem solid {card.colour}"' if card.colour else ""
    fill = f"width:{card.meter}%;background:{card.colour or ACCENT}"
    parts = (
        f"<span>{escape(say(card.label))}</span> <strong>{escape(say(card.value))}</strong>",
        card.meter is not None and f'<div class="hl-meter"><div style="{fill}"></div></div>',
        card.says and f"<p>{escape(say(card.says))}</p>",
        card.note and f"<small>{escape(say(card.note))}</small>",
    )
    return f"<div{edge}{lit_attribute(code)}>{''.join(part for part in parts if part)}</div>"


def _needs_cards(names: list[str], cells: list[list[str]]) -> bool:
    """Whether a table is too wide for a phone even with one word to a line."""
    columns = zip(names, *cells, strict=True)
    least = sum(2 + max(map(len, " ".join(column).split()), default=0) for column in columns)
    return least > _PHONE_LETTERS and len(names) <= _CARD_COLUMNS


def _html_cell(column: str, kind: str, text: str) -> str:
    kind = "hl-none" if text == NO_VALUE else kind
    return f'<td class="{kind}" data-label="{escape(column)}">{escape(text)}</td>'


def _html_table(rows: Rows, marked: Collection[int], codes: Sequence[str]) -> str:
    language = current_language()
    columns = list(dict.fromkeys(name for row in rows for name in row))
    cells = [[cell_text(row.get(name), language) for name in columns] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    classes = [
        "hl-short" if w <= _SHORT_CELL else "hl-long" if w > _LONG_CELL else "hl-medium"
        for w in widths
    ]
    if (ids := tr("Rule id")) in columns:
        classes[columns.index(ids)] += " hl-id"
    head = "".join(f"<th>{escape(name)}</th>" for name in columns)
    body = "".join(
        ('<tr class="hl-marked"' if at in marked else "<tr")
        + f"{lit_attribute(code)}>{''.join(map(_html_cell, columns, classes, row))}</tr>"
        for at, (row, code) in enumerate(zip(cells, codes or [""] * len(cells), strict=True))
    )
    stacks = max(widths) > _LONG_CELL or _needs_cards(columns, cells)
    return (
        f'<div class="hl-scroll"><table class="hl-table{" hl-stacks" * stacks}">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )
