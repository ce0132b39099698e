"""The list of saved clients, and the card of the one who is open."""

import datetime as dt
from dataclasses import replace
from typing import get_args

import streamlit as st

from horalens.app.birth_form import birth_fields, fill_form
from horalens.app.client_picker import pick_client
from horalens.app.figures.kundali import kundali_svg
from horalens.app.sidebar import FORM
from horalens.app.theme import ACCENT
from horalens.app.views.chart_placements import kundali_style
from horalens.app.views.saving import saving, say_saved
from horalens.app.visit import Visit, chart_of, visitor_store
from horalens.app.widgets import as_typed, headline, svg, table
from horalens.engine.birth.client import LONGEST_NAME, Client, tags_in
from horalens.engine.birth.dates import parse_date
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.words import capital, long_date, number
from horalens.engine.core.zodiac import MOON
from horalens.engine.vedic.provenance import birth_line

_PER_PAGE = 12
_NEW, _EDIT = "new client", "edited client"


def show_list(visit: Visit) -> None:
    store = visitor_store()
    search = st.text_input(
        "Search", key="clients.search", placeholder="Name, place, date or note", autocomplete="off"
    )
    tags = store.tags()
    tag = st.selectbox("Tag", tags, None, key="clients.tag", placeholder="Any") if tags else None
    count = store.count(search, tag or "")
    st.caption(f"{count:,} found" if count else "Nobody matches.")
    names = st.container(gap="xxsmall")
    pages = -(-count // _PER_PAGE)
    page = (
        st.pagination(pages, key=f"clients.page.{count}", max_visible_pages=5) if pages > 1 else 1
    )
    for client in store.clients(search, tag or "", _PER_PAGE, (page - 1) * _PER_PAGE):
        names.button(
            f"**{as_typed(client.name)}** · {long_date(client.birth.date)}",
            key=f"open {client.id}",
            on_click=pick_client,
            args=(FORM, client.id),
            type="primary" if client.id == visit.client_id else "secondary",
            width="stretch",
        )


def show_card(client: Client, visit: Visit) -> None:
    before: Client | None = st.session_state.get(f"{_EDIT}.before")
    if before and before.id == client.id:
        _edit(before)
        return
    chart, minutes = chart_of(client.birth, visit.rulebook), client.birth.uncertainty_minutes
    lagna = "" if chart.lagna is None else f"{chart.lagna} lagna, "
    doubt = f" · the time may be out by {number(minutes)} min" if minutes else ""
    signs = f"{lagna}Moon in {chart.signs[MOON]}{'' if lagna else ' at noon'}"
    headline(client.name, signs, f"{birth_line(client.birth)}{doubt}", ACCENT)
    left, right = st.columns(2)
    with right:
        svg(kundali_svg(chart, style=kundali_style()))
    if client.tags:
        left.text(f"Tags: {', '.join(client.tags)}")
    if client.notes:
        left.text(client.notes)
    with left.container(horizontal=True):
        st.button("Edit", on_click=_fill, args=(_EDIT, client), icon=":material/edit:")
        with st.popover("Delete", icon=":material/delete:", key=f"delete? {client.id}"):
            st.write("Their life events, logged decisions and alerts go too. It cannot be undone.")
            if st.button("Delete for good", key=f"delete {client.id}", type="primary"):
                with saving("The client is deleted, with all that was theirs."):
                    visitor_store().delete(client.id)
    _show_events(client)


def add_client(visit: Visit) -> None:
    if f"{_NEW}.before" not in st.session_state or st.session_state.pop(f"{_NEW}.done", False):
        _fill(_NEW, None)
    st.button(
        "Copy the birth in the sidebar",
        on_click=fill_form,
        args=(_NEW, visit.birth),
        icon=":material/content_copy:",
    )
    typed = _client_fields(_NEW)
    if st.button("Save client", type="primary"):
        with saving():
            [(client, new)] = visitor_store().add([_valid(typed)])
            if not new:
                raise InputError("DUPLICATE_CLIENT", f"{client.name} is already saved. Edit them.")
            say_saved(f"{client.name} is saved, and open in the sidebar.")
            pick_client(FORM, client.id)
            st.session_state[f"{_NEW}.done"] = True


def _edit(before: Client) -> None:
    typed = _client_fields(_EDIT)
    row = st.container(horizontal=True)
    save = row.button("Save changes", type="primary")
    row.button("Cancel", on_click=st.session_state.pop, args=(f"{_EDIT}.before",))
    if save:
        with saving("The changes are saved."):
            visitor_store().edit(before, _valid(typed))
            del st.session_state[f"{_EDIT}.before"]


def _fill(key: str, client: Client | None) -> None:
    fill_form(key, client.birth if client else None)
    texts = (client.name, ", ".join(client.tags), client.notes) if client else ("", "", "")
    for field, value in zip(("name", "tags", "notes", "before"), (*texts, client), strict=True):
        st.session_state[f"{key}.{field}"] = value


def _client_fields(key: str) -> Client | InputError:
    left, right = st.columns(2, gap="medium")
    name = left.text_input(
        "Name",
        key=f"{key}.name",
        max_chars=LONGEST_NAME,
        autocomplete="off",
        persist_state="session",
    )
    tags = left.text_input(
        "Tags", key=f"{key}.tags", placeholder="family, matching", persist_state="session"
    )
    notes = left.text_area("Notes", key=f"{key}.notes", persist_state="session")
    with right:
        birth = birth_fields(key, expanded=True)
    if isinstance(birth, InputError):
        return birth
    right.caption(as_typed(birth_line(birth)))
    try:
        birth = replace(birth, notices=())
        return Client(" ".join(name.split()), birth, tags_in([tags]), notes.strip())
    except InputError as error:
        return error


def _valid(typed: Client | InputError) -> Client:
    if isinstance(typed, InputError):
        raise typed
    return typed


def _show_events(client: Client) -> None:
    st.subheader("Life events")
    st.caption("What has really happened, with its date. Events raise system confidence.")
    events = client.life_events
    table(
        [{"Date": long_date(e.date), "Event": _kind(e.kind), "Note": e.note} for e in events],
        "life events",
    )
    # A new key empties the fields once the event is saved, and only then.
    key = f"event.{client.id}.{len(events)}"
    with st.form(key, border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        kind = row.selectbox("Event", get_args(EventKind), format_func=_kind, key=f"{key}.kind")
        date = row.text_input("Date of the event", key=f"{key}.date", placeholder="20 Nov 2016")
        note = row.text_input("Note", key=f"{key}.note", autocomplete="off")
        if row.form_submit_button("Add event"):
            with saving():
                event = LifeEvent(kind, _event_date(date, client), " ".join(note.split()))
                visitor_store().add_event(client.id, event)
    if events:
        with st.popover("Remove an event"):
            for index, event in enumerate(events):
                label = f"{_kind(event.kind)}, {long_date(event.date)}"
                if st.button(label, key=f"{key}.remove.{index}", icon=":material/close:"):
                    with saving():
                        visitor_store().delete_event(client.id, event)


def _event_date(text: str, client: Client) -> dt.date:
    date = parse_date(text)
    if date < client.birth.date:
        raise InputError(
            "DATE_BEFORE_BIRTH", f"{long_date(date)} is before the birth. Check the event's date."
        )
    return date


def _kind(kind: str) -> str:
    return capital(kind.replace("_", " "))
