"""A condition, built from lists or typed."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import streamlit as st
from pydantic import Field

from horalens.app.dashboard.kept import forget, kept
from horalens.app.dashboard.language import labels, tr
from horalens.app.present.condition_builder import (
    SUBJECTS,
    VERBS,
    Clause,
    charts_for,
    condition_text,
    verbs_for,
)
from horalens.engine.core.messages import msg

_MOST_ROWS = 8
_Rows = Annotated[set[Annotated[int, Field(ge=0)]], Field(max_length=_MOST_ROWS)]
_JOINS = {"and": msg("All must hold"), "or": msg("Any may hold")}
_EXAMPLES = (
    "Saturn in 7 and dasha is Venus",
    "lord(7) in (6, 8, 12) and lord(7) not aspected_by Jupiter",
    "transit(Saturn) in (12, 1, 2) from Moon",
    "female and age >= 25 and D9(Venus) is (exalted, own)",
    "count(planets is retrograde) >= 3",
)


def pick_condition() -> str:
    """Its text, which is empty until something is chosen."""
    state, typed = st.session_state, kept("research.typed", str, "")
    built = kept("research.built", str, "")

    def take_over() -> None:
        state[typed] = state.pop(built, "") or state[typed]

    key = kept("research.typing", bool, False)
    if not st.toggle(
        tr("Type the condition"), key=key, on_change=take_over, persist_state="session"
    ):
        state[built] = text = _build()
        if text:
            st.code(text, language=None, wrap_lines=True)
        return text
    text = st.text_input(
        tr("Condition"),
        key=typed,
        placeholder=_EXAMPLES[0],
        autocomplete="off",
        persist_state="session",
    )
    with st.expander(tr("Examples")):
        st.code("\n".join(_EXAMPLES), language=None, wrap_lines=True)
    return text.strip()


def _build() -> str:
    rows: set[int] = st.session_state[kept("research.rows", _Rows, {0})]

    def remove(row: int) -> None:
        rows.discard(row)
        forget(lambda key: key.startswith(f"research.row {row} "))

    clauses = []
    for row in sorted(rows):
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            clauses.append(_clause(f"research.row {row}"))
            st.button(
                tr("Remove"),
                key=f"research.remove {row}",
                on_click=remove,
                args=(row,),
                disabled=len(rows) == 1,
                type="tertiary",
            )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            tr("Add a condition"),
            on_click=rows.add,
            args=(max(rows, default=0) + 1,),
            disabled=len(rows) >= _MOST_ROWS,
            icon=":material/add:",
        )
        joined_by = _one(tr("Joined by"), "research.join", _JOINS, 180) if len(rows) > 1 else "and"
    return condition_text(clauses, joined_by)


def _clause(key: str) -> Clause:
    """A list's key names its options, so that a choice is kept only among those it was made in."""
    subject = _one(tr("Graha or lagna"), f"{key} subject", SUBJECTS, 170)
    verbs = {verb: VERBS[verb].label for verb in verbs_for(subject)}
    verb = _one(tr("Test"), f"{key} verb {' '.join(verbs)}", verbs, 230)
    choices = VERBS[verb].targets
    literal: Any = Literal
    several: Any = list
    targets = st.multiselect(
        tr("Any of"),
        list(choices),
        format_func=labels(choices),
        key=kept(f"{key} targets {verb}", several[literal[tuple(choices)]], []),
        placeholder=tr("Choose one or more"),
        label_visibility="collapsed",
        width=250,
        persist_state="session",
    )
    charts = charts_for(subject, verb)
    chart = _one(tr("In the chart"), f"{key} chart {len(charts)}", charts, 115)
    denied = st.checkbox(
        tr("Not so"), key=kept(f"{key} denied", bool, False), persist_state="session"
    )
    return Clause(subject, verb, targets, chart, denied)


def _one(label: str, key: str, choices: Mapping[str, str], width: int) -> str:
    options = list(choices)
    return st.selectbox(
        label,
        options,
        format_func=labels(choices),
        key=kept(key, options, options[0]),
        disabled=len(options) == 1,
        label_visibility="collapsed",
        width=width,
        persist_state="session",
    )
