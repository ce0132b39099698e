"""Searching the clients by a condition, and tagging or exporting those who are found."""

from collections.abc import Callable

import streamlit as st

from horalens.app.dashboard.clients.builder import pick_condition
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import say, tr
from horalens.app.dashboard.saving import saving, say_saved
from horalens.app.dashboard.visit import Visit, visitor_store
from horalens.app.dashboard.widgets import escape_markdown, show_error
from horalens.app.present.client_flags import DEPENDS_ON_THE_TIME, retagged
from horalens.app.present.client_search import (
    search_headline,
    why_found,
)
from horalens.app.store.client_files import clients_csv, jhd_archive
from horalens.engine.clients.client import Client, tags_in
from horalens.engine.core.errors import InputError
from horalens.engine.core.words import long_date, series
from horalens.engine.readings.client_search import ClientSearch, search_clients, typed_condition

_PER_PAGE = 12
_LAST = "research.last search"


def show_research(visit: Visit, on_open: Callable[[str], None]) -> None:
    """`on_open` is a callback for the id of a client who is clicked."""
    store = visitor_store()
    if not store.count():
        st.caption(tr("Save or import some clients, and search their charts here."))
        return
    text, tag = pick_condition(), None
    if tags := store.tags():
        among, everyone = tr("Among those tagged"), tr("Any")
        tag = st.selectbox(among, tags, None, key="research.among", placeholder=everyone, width=250)
    if not text:
        st.caption(tr("Give a condition, and the clients whose charts meet it are listed here."))
        return
    try:
        with st.container(), st.spinner(tr("Reading every chart…")):
            search = _searched(text, tag or "", visit)
    except InputError as error:
        show_error(error)
        return
    draw([search_headline(search)])
    if search.found:
        _show_actions(search.found)
        _show_found(search, on_open)


def _searched(text: str, tag: str, visit: Visit) -> ClientSearch:
    """The last search is kept for as long as all that it rests on is the same."""
    clients = visitor_store().clients(tag=tag, notices=False)
    asked = (clients, typed_condition(text), visit.rulebook, visit.on)
    if st.session_state.get(_LAST, [None])[0] != asked:
        st.session_state[_LAST] = asked, search_clients(*asked)
    search: ClientSearch = st.session_state[_LAST][1]
    return search


def _show_actions(found: list[Client]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        with st.form("research.tagging", border=False, width="content"):
            row = st.container(horizontal=True, vertical_alignment="bottom")
            typed = row.text_input(tr("A tag for all of them"), autocomplete="off", width=200)
            add = row.form_submit_button(tr("Add the tag"), icon=":material/sell:")
            remove = row.form_submit_button(tr("Take it off"))
        for label, name, data in (
            (tr("These as CSV"), "found-clients.csv", lambda: clients_csv(found)),
            (tr("These as .jhd files"), "found-clients-jhd.zip", lambda: jhd_archive(found)),
        ):
            st.download_button(label, data, name, on_click="ignore", icon=":material/download:")
    if not all(client.birth.has_time for client in found):
        st.caption(tr("The .jhd files leave out the clients with no birth time."))
    if add or remove:
        with saving():
            ids = [client.id for client in found]
            count = visitor_store().retag(ids, tags_in([typed]), remove=remove)
            say_saved(retagged(count, removed=remove))


def _show_found(search: ClientSearch, on_open: Callable[[str], None]) -> None:
    rows, count = st.container(gap="xsmall"), len(search.found)
    pages = -(-count // _PER_PAGE)
    page = (
        st.pagination(pages, key=f"research.page.{count}", max_visible_pages=5) if pages > 1 else 1
    )
    for client in search.found[(page - 1) * _PER_PAGE :][:_PER_PAGE]:
        name, why = rows.columns([1, 2], vertical_alignment="center")
        label = f"**{escape_markdown(client.name)}** · {say(long_date(client.birth.date))}"
        key = f"found {client.id}"
        name.button(label, key=key, on_click=on_open, args=(client.id,), width="stretch")
        doubt = f" :orange-badge[{say(DEPENDS_ON_THE_TIME)}]" * search.is_provisional(client)
        tags = client.tags and tr("Tags: {tags}", tags=series(client.tags))
        why.caption(escape_markdown(series((why_found(search, client), tags or None), " ")) + doubt)
