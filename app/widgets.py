"""Pieces that every page uses."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any

import streamlit as st

from horalens.app.escaping import Rows, csv_bytes, markdown_text
from horalens.app.theme import faded
from horalens.engine.core.errors import HoralensError
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import number

_SHORT_CELL = 24
_LONG_CELL = 50
# Streamlit finds addresses, emoji, icons and arrows in text whose escapes it has already read.
_LATE_MARKUP = re.compile(
    r"(?<=www)(?=\.)|(?=\\@)|(?<=\\:)(?=//|material/|\S{1,80}:)"
    r"|(?<=-)(?=-|\\>)|(?<=\\<)(?=-)|(?<=\\[<>~])(?=\\=)",
    re.I,
)


def as_typed(text: object) -> str:
    """Text for any Streamlit element that reads Markdown. Empty spans break up late markup."""
    return _LATE_MARKUP.sub(":red[]", markdown_text(text))


def headline(answer: str, beside: str, beneath: str, colour: str) -> None:
    """The answer that a page leads with."""
    st.html(
        f'<div class="hl-headline" style="border-color:{colour};background:{faded(colour, 0.12)}">'
        f"<strong>{escape(answer)}</strong> <span>{escape(beside)}</span>"
        f"<p>{escape(beneath)}</p></div>"
    )


def table(rows: Rows, name: str, *, grid: bool = False) -> None:
    """A table with a download button. `name` is the file's name, and is unique on its page.

    Cells wrap, which suits sentences. `grid` scrolls and sorts, which suits many rows.
    """
    if not rows:
        return
    with st.container(gap=None):
        if grid:
            st.dataframe(list(rows), hide_index=True, placeholder="–")
        else:
            st.html(_html_table(rows))
        st.download_button(
            "CSV",
            lambda: csv_bytes(rows),
            f"{re.sub(r'[^0-9a-z]+', '-', name.lower())}.csv",
            "text/csv",
            key=f"download {name}",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )


def trace(steps: Iterable[Step], name: str) -> None:
    """A result's working: fact, rule, points and source."""
    steps = list(steps)
    scored = any(step.points is not None for step in steps)
    table(
        [
            {"Fact": step.fact, "Rule": step.rule}
            | ({"Points": _points(step)} if scored else {})
            | {"Source": str(step.source), "Rule id": step.rule_id}
            for step in steps
        ],
        name,
    )


def opened(label: str, key: str | None = None) -> Any:
    """An expander while it is open, else None: what is not drawn does not slow a redraw."""
    panel = st.expander(label, key=f"opened {key or label}", on_change="rerun")
    return panel if panel.open else None


def plot(figure: Any, *, key: str | None = None, **options: Any) -> Any:
    """Draw a Plotly figure. With `on_select="rerun"` it returns the selection."""
    config = {"displaylogo": False, "modeBarButtonsToRemove": ["select2d", "lasso2d"]}
    return st.plotly_chart(figure, key=key, config=config, **options)


def svg(markup: str) -> None:
    """Draw our own SVG inline, where `currentColor` follows the theme. Escape its text first."""
    one_line = " ".join(markup.splitlines())
    st.markdown(f'<div class="hl-svg">{one_line}</div>', unsafe_allow_html=True)


def withheld(what: str, value: Withheld) -> None:
    st.info(as_typed(f"{what}: withheld. {value.reason}"), icon=":material/visibility_off:")


def show_error(error: HoralensError) -> None:
    st.error(as_typed(error.message).replace("\n", "  \n"), icon=":material/error:")


def _points(step: Step) -> str:
    if step.points is None:
        return ""
    of = "" if step.maximum is None else f" of {number(step.maximum)}"
    return f"{number(step.points)}{of}"


def _html_table(rows: Rows) -> str:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    cells = [["–" if row.get(name) is None else str(row[name]) for name in columns] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    classes = [
        "hl-short" if w <= _SHORT_CELL else "hl-long" if w > _LONG_CELL else "hl-medium"
        for w in widths
    ]
    head = "".join(f"<th>{escape(name)}</th>" for name in columns)
    body = "".join(
        "<tr>"
        + "".join(
            f'<td class="{c}" data-label="{escape(name)}">{escape(cell)}</td>'
            for name, c, cell in zip(columns, classes, row, strict=True)
        )
        + "</tr>"
        for row in cells
    )
    return (
        '<div class="hl-scroll"><table class="hl-table">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )
