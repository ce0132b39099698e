"""A client's life events: listing, adding and removing them."""

import datetime as dt
from collections.abc import Callable
from functools import partial

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kept import worded
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.saving import saving
from horalens.app.dashboard.visit import visitor_store
from horalens.app.dashboard.widgets import escape_markdown, facts, show_error
from horalens.app.present.client import event_blocks
from horalens.app.today import today
from horalens.engine.birth.input.event_dates import parse_event_date
from horalens.engine.birth.unlikely_dates import unlikely_event
from horalens.engine.clients.client import Client
from horalens.engine.core.errors import HoralensError, InputError
from horalens.engine.core.events import EVENT_LABELS, LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.words import series
from horalens.engine.vedic.chart import Chart

_FAULT = "event.fault"


def show_events(client: Client, chart: Chart) -> None:
    st.subheader(tr("Life events"), anchor=False)
    st.caption(tr("What has really happened, with its date. Events raise system confidence."))
    with st.container():
        draw(event_blocks(client.life_events, chart, today()))
    key = f"event.{client.id}"
    event_form(key, client.birth.date, partial(visitor_store().add_event, client.id))
    if client.life_events:
        with st.popover(tr("Remove an event")):
            for event in client.life_events:
                if remove_button(event, key):
                    with saving():
                        visitor_store().delete_event(client.id, event)


def event_form(key: str, born: dt.date, keep: Callable[[LifeEvent], None]) -> None:
    """`keep` is given each event that is added."""
    with st.form(key, border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        row.selectbox(
            tr("Event"),
            list(EVENT_LABELS),
            format_func=labels(EVENT_LABELS),
            key=worded(f"{key}.kind"),
        )
        row.text_input(
            tr("Date of the event"),
            key=f"{key}.date",
            placeholder=tr("20 Nov 2016, or 2016"),
            help=tr("A day, a month with its year, or a year alone."),
        )
        row.text_input(tr("Note"), key=f"{key}.note", autocomplete="off")
        row.form_submit_button(tr("Add event"), on_click=_add, args=(key, born, keep))
    if fault := st.session_state.pop(_FAULT, None):
        show_error(fault[0])


def remove_button(event: LifeEvent, key: str) -> bool:
    label = escape_markdown(series((EVENT_LABELS[event.kind], event.when, event.note)))
    return st.button(label, key=f"{key}.remove.{event}", icon=":material/close:")


def show_unsaved_event() -> None:
    """An event whose form has gone, since another tab has deleted the client."""
    if fault := st.session_state.pop(_FAULT, None):
        show_error(fault[0])
        facts([(msg("The event, not saved"), fault[1])])


def _add(key: str, born: dt.date, keep: Callable[[LifeEvent], None]) -> None:
    kind, text, note = (st.session_state[f"{key}.{field}"] for field in ("kind", "date", "note"))
    try:
        date, precision = parse_event_date(text)
        event = LifeEvent(kind, date, " ".join(note.split()), precision)
        if event.last_day < born:
            cause = unlikely_event(event, born, today())
            raise InputError("DATE_BEFORE_BIRTH", series([cause]))
        keep(event)
    except HoralensError as error:
        st.session_state[_FAULT] = error, series((EVENT_LABELS[kind], text, note))
    else:
        st.session_state.update({f"{key}.date": "", f"{key}.note": ""})
