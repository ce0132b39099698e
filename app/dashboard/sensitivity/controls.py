"""The controls of the page: the window, the partner, the varga and what is listed."""

import threading

import streamlit as st
from cachetools import LRUCache, cached

from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.koota.subjects import PADA, sidebar_is_b, subject_form
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit
from horalens.app.present.sensitivity.window import facts_in
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import msg, term
from horalens.engine.readings.flips import FlipsReading, find_flips
from horalens.engine.sensitivity.koota import Partner
from horalens.engine.sensitivity.roles import direction_from
from horalens.engine.vedic.vargas import DIVISIONS

_WHOLE_DAY = MINUTES_PER_DAY
_WINDOWS = {
    **{minutes: msg("±{minutes} min", minutes=minutes) for minutes in (1, 5, 30)},
    120: msg("±{hours} h", hours=2),
    _WHOLE_DAY: msg("Whole day"),
}
_MAIN = "main"
# Each key but the first names its topics.
_GROUPS = {
    _MAIN: term("conclusions", "Main"),
    "decision": msg("Decisions"),
    "lagna": msg("Vargas"),
    "graha dasha": msg("Grahas and dashas"),
    "canon": msg("Yogas and doshas"),
    "bazi": msg("BaZi"),
}


study_of = cached(LRUCache(maxsize=8), lock=threading.Lock())(find_flips)


def pick_window(visit: Visit) -> int | None:
    """It opens on the narrowest window of five minutes or more that covers the uncertainty."""
    timed, least = visit.birth.has_time, max(5, visit.birth.uncertainty_minutes)
    opening = next((n for n in _WINDOWS if timed and n >= least), _WHOLE_DAY)
    name = f"sensitivity.window.{opening}" if timed else "sensitivity.day"
    chosen = st.segmented_control(
        tr("Window"),
        list(_WINDOWS),
        format_func=labels(_WINDOWS),
        required=True,
        disabled=not timed,
        key=own(name, list(_WINDOWS), opening),
        label_visibility="collapsed",
        persist_state="session",
    )
    return None if chosen == _WHOLE_DAY else chosen


def pick_partner(visit: Visit) -> Partner | None:
    """The ledger's partner, scored in the ledger's direction."""
    key = own("sensitivity.partner", bool, False)
    if not st.toggle(
        tr("Follow the koota total against a partner"), key=key, persist_state="session"
    ):
        return None
    is_b = sidebar_is_b(visit)
    subject = subject_form("A" if is_b else "B", msg("the partner"), PADA, visit)
    return None if subject is None else Partner(subject, direction_from(is_b=is_b))


def pick_varga() -> int:
    """The one beside the rashi chart."""
    return st.selectbox(
        tr("Varga"),
        DIVISIONS[1:],
        format_func="D{}".format,
        key=kept("sensitivity.varga", list(DIVISIONS[1:]), 9),
        label_visibility="collapsed",
        width=100,
        persist_state="session",
    )


def pick_facts(study: FlipsReading, area: str) -> list[str]:
    group = st.segmented_control(
        tr("Conclusions"),
        list(_GROUPS),
        format_func=labels(_GROUPS),
        required=True,
        key=kept("sensitivity.group", list(_GROUPS), _MAIN),
        label_visibility="collapsed",
        persist_state="session",
    )
    return study.leading(area) if group == _MAIN else facts_in(study, str(group).split())
