"""The style of every kundali in the dashboard. The browser remembers it in a cookie."""

from typing import cast

import streamlit as st

from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.language import labels, tr
from horalens.app.figures.kundali import Style
from horalens.app.present.kundalis import STYLES

COOKIE = "horalens_style"


def kundali_style() -> Style:
    return cast(Style, st.session_state[_key()])


def pick_style() -> Style:
    """The control, which a page may have once."""
    st.segmented_control(
        tr("Style"),
        list(STYLES),
        required=True,
        format_func=labels(STYLES),
        key=_key(),
        label_visibility="collapsed",
        persist_state="session",
    )
    return kundali_style()


def _key() -> str:
    remembered = st.context.cookies.get(COOKIE)
    return kept("chart.style", list(STYLES), remembered if remembered in STYLES else "north")
