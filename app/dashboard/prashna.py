"""The controls of a prashna: the question, its matter, and the moment and place of asking."""

import datetime as dt
from typing import NamedTuple

import streamlit as st
from pydantic import AwareDatetime

from horalens.app.dashboard.almanac.picking import date_field
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.undertaking_place import named_place, place_field
from horalens.app.dashboard.visit import Visit
from horalens.app.today import now
from horalens.engine.ask.answer.kinds.horary.prashna import moment_at
from horalens.engine.birth.clocks.zones import is_zone
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, ordinal


class Typed(NamedTuple):
    question: str
    topic: str | None
    house: int | None


def ask_question(visit: Visit) -> Typed:
    """A new question is asked at a new moment. Choosing its matter or house keeps the moment."""
    question = st.text_input(
        tr("Question"),
        key=own("prashna.question", str, ""),
        placeholder=tr("Will I find my ring?"),
        on_change=_ask_now,
        persist_state="session",
    )
    matters = {"": msg("From the question")} | {
        name: capital(matter.label) for name, matter in visit.rulebook.prashna.matters.items()
    }
    houses = {0: msg("From the matter")} | {house: ordinal(house) for house in range(1, 13)}
    with st.container(horizontal=True):
        topic = st.selectbox(
            tr("Matter"),
            list(matters),
            format_func=labels(matters),
            key=own("prashna.matter", list(matters), ""),
            persist_state="session",
        )
        house = st.selectbox(
            tr("House"),
            list(houses),
            format_func=labels(houses),
            key=own("prashna.house", list(houses), 0),
            persist_state="session",
        )
    return Typed(question.strip(), topic or None, house or None)


def moment_fields() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        place_field("prashna")
        date_field(tr("Day, if not today"), _day_key())
        st.text_input(
            tr("Time, if not now"), key=_time_key(), placeholder="14:35", persist_state="session"
        )
        st.button(tr("Now"), key="prashna.now", icon=":material/schedule:", on_click=_reset)


def moment_asked(visit: Visit, *, is_asked: bool = True) -> Birth:
    """The moment that was typed, or else that at which the question was. A fault is raised."""
    state, place = st.session_state, named_place(visit) or visit.birth
    key = _asked_key()
    state[key] = (state[key] or now()) if is_asked else None
    asked = moment_at(place, state[key] or now())
    day, time = state[_day_key()], state[_time_key()].strip()
    if not (day or time):
        return asked
    zone = place.zone if is_zone(place.zone) else None
    return make_birth(
        day or asked.date, time, place=place.place, lat=place.latitude, lon=place.longitude, tz=zone
    )


def _asked_key() -> str:
    return own("prashna.asked", AwareDatetime | None, None)


def _day_key() -> str:
    return own("prashna.day", dt.date | None, None)


def _time_key() -> str:
    return own("prashna.time", str, "")


def _ask_now() -> None:
    st.session_state[_asked_key()] = now()


def _reset() -> None:
    _ask_now()
    st.session_state[_day_key()], st.session_state[_time_key()] = None, ""
