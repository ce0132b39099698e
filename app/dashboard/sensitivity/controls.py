"""The controls of the page: the window, the partner, the two times and what is listed."""

import datetime as dt
import threading
from bisect import bisect_left, bisect_right
from typing import Annotated

import streamlit as st
from cachetools import LRUCache, cached
from pydantic import Field, NaiveDatetime

from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.koota.subjects import PADA, sidebar_is_b, subject_form
from horalens.app.dashboard.kundali_style import pick_style
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit
from horalens.app.figures.kundali import Style
from horalens.app.present.sensitivity.window import facts_in
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import msg, term
from horalens.engine.readings.flips import FlipsReading, Times, find_flips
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


def pick_times(study: FlipsReading, stops: list[int]) -> Times:
    """A slider with two handles. The buttons put them either side of one of the `stops`."""
    sweep = study.sweep

    def wall(second: int) -> dt.datetime:
        return sweep.moment(max(study.first, min(study.last, second))).replace(tzinfo=None)

    def straddle(second: int) -> None:
        st.session_state[key] = wall(second - 1), wall(second)

    first, last = wall(study.first), wall(study.last)
    handle = Annotated[NaiveDatetime, Field(ge=first, le=last)]
    key = own(
        f"sensitivity.times {sweep.birth.time} {first.isoformat()} {last.isoformat()}",
        tuple[handle, handle],
        tuple(map(wall, study.opening)),
    )
    handles = (time.replace(tzinfo=sweep.birth.clock) for time in st.session_state[key])
    early, late = sorted(map(sweep.second, handles))
    earlier, later = stops[: bisect_left(stops, late)], stops[bisect_right(stops, late) :]
    with st.container(horizontal=True, vertical_alignment="center", gap="medium", key="two-times"):
        st.button(tr("Earlier flip"), on_click=straddle, args=earlier[-1:], disabled=not earlier)
        st.slider(
            tr("The two birth times"),
            first,
            last,
            step=dt.timedelta(seconds=1),
            format="HH:mm:ss",
            key=key,
            label_visibility="collapsed",
            persist_state="session",
        )
        st.button(tr("Later flip"), on_click=straddle, args=later[:1], disabled=not later)
    return early, late


def pick_kundali() -> tuple[int, Style]:
    with st.container(horizontal=True, vertical_alignment="center"):
        division = st.selectbox(
            tr("Varga"),
            DIVISIONS,
            format_func="D{}".format,
            key=kept("sensitivity.varga", list(DIVISIONS), DIVISIONS[0]),
            label_visibility="collapsed",
            width=100,
            persist_state="session",
        )
        return division, pick_style()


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
