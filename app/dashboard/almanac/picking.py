"""A click on a calendar's day fills a date field, which the keyboard can reach too."""

import datetime as dt
from contextlib import suppress
from pathlib import Path

import streamlit as st

from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR

FIRST_DAY, LAST_DAY = dt.date(FIRST_YEAR, 1, 1), dt.date(LAST_YEAR, 12, 31)
_listener = st.components.v2.component(
    "day_picking", js=Path(__file__).with_suffix(".js").read_text("utf-8"), isolate_styles=False
)


def pick_into(key: str, calendar: str) -> None:
    name = f"unseen-picked-{calendar}"

    def picked() -> None:
        with suppress(ValueError):
            day = dt.date.fromisoformat(str(st.session_state[name].get("day")))
            st.session_state[key] = min(max(day, FIRST_DAY), LAST_DAY)

    _listener(key=name, data={}, on_day_change=picked)


def date_field(label: str, key: str) -> dt.date | None:
    """It may be left empty."""
    return st.date_input(
        label, None, FIRST_DAY, LAST_DAY, key=key, format="DD/MM/YYYY", persist_state="session"
    )
