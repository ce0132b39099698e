"""The list of saved clients, and the card of the one who is open."""

import streamlit as st

from horalens.app.dashboard.clients.editing import start_editing
from horalens.app.dashboard.clients.life_events import show_events
from horalens.app.dashboard.clients.rectified import show_rectified
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import say, tr
from horalens.app.dashboard.live.kundalis import show_kundalis
from horalens.app.dashboard.navigation import PAGES, page_path
from horalens.app.dashboard.saving import saving
from horalens.app.dashboard.sidebar.client_picker import pick_client
from horalens.app.dashboard.sidebar.sidebar import FORM
from horalens.app.dashboard.visit import Visit, chart_of, visitor_store
from horalens.app.dashboard.widgets import escape_markdown, facts
from horalens.app.present.backups import alternative_subject, alternative_words
from horalens.app.present.client import client_headline
from horalens.app.present.client_flags import client_flags, offered_correction
from horalens.app.present.kundalis import view_of
from horalens.app.store.rows import Alternative, OtherAnswer, OtherBirth, OtherName
from horalens.app.today import today
from horalens.engine.birth.clocks.doubts import OtherClock, keep_offset
from horalens.engine.clients.client import Client
from horalens.engine.core.messages import msg
from horalens.engine.core.words import long_date, series, utc_offset
from horalens.engine.decision.record import Entry

_PER_PAGE = 12
_LONG_NOTES = 600
_NEXT_PAGES = ("chart", "decision", "record")


def show_heading(client: Client, visit: Visit) -> None:
    entries = [entry for _, entry in visitor_store().entries(client.id)]
    draw([client_headline(client.name, chart_of(client.birth, visit.rulebook), visit.on, entries)])


def show_list(visit: Visit) -> None:
    store = visitor_store()
    if not store.count():
        st.caption(tr("Saved clients are listed here."))
        return
    search = st.text_input(
        tr("Search"),
        key="clients.search",
        placeholder=tr("Name, place, date or note"),
        autocomplete="off",
    )
    tag = ""
    if tags := store.tags():
        tag = st.selectbox(tr("Tag"), tags, None, key="clients.tag", placeholder=tr("Any")) or ""
    count = store.count(search, tag)
    st.caption(tr("{count:,} found", count=count) if count else tr("Nobody matches."))
    names = st.container(gap="xxsmall", key="client-list")
    pages = -(-count // _PER_PAGE)
    page = (
        st.pagination(pages, key=f"clients.page.{count}", max_visible_pages=5) if pages > 1 else 1
    )
    unsettled = {owner for owner, _ in store.alternatives()}
    for client in store.clients(search, tag, _PER_PAGE, (page - 1) * _PER_PAGE):
        names.button(
            _list_label(client, client.id in unsettled),
            key=f"open {client.id}",
            on_click=pick_client,
            args=(FORM, client.id),
            type="primary" if client.id == visit.client_id else "secondary",
            width="stretch",
        )


def _list_label(client: Client, unsettled: bool) -> str:
    flags = [*client_flags(client, today()), *[msg("Backup differs")] * unsettled]
    badges = "".join(f" :orange-badge[{say(flag)}]" for flag in flags)
    return f"**{escape_markdown(client.name)}** · {say(long_date(client.birth.date))}{badges}"


def show_card(client: Client, visit: Visit) -> None:
    with st.container():
        show_rectified(client)
        if clock := offered_correction(client):
            _offer_correction(client, clock)
        for at, (_, other) in enumerate(visitor_store().alternatives(client.id)):
            _offer_alternative(client, other, f"alternative.{client.id}.{at}")
    chart = chart_of(client.birth, visit.rulebook)
    left, right = st.columns(2)
    with right:
        show_kundalis([view_of(chart)])
    if client.tags:
        left.text(tr("Tags: {tags}", tags=series(client.tags)))
    if client.notes:
        is_long = len(client.notes) > _LONG_NOTES
        left.container(height=240 if is_long else "content", border=False).text(client.notes)
    with left.container(gap="xsmall"):
        for page in _NEXT_PAGES:
            title, icon = PAGES[page]
            st.page_link(page_path(page), label=say(title), icon=f":material/{icon}:")
    with left.container(horizontal=True):
        st.button(tr("Edit"), on_click=start_editing, args=(client,), icon=":material/edit:")
        with st.popover(tr("Delete"), icon=":material/delete:", key=f"delete? {client.id}"):
            st.write(
                tr("Their life events, logged decisions and alerts go too. It cannot be undone.")
            )
            if st.button(tr("Delete for good"), key=f"delete {client.id}", type="primary"):
                with saving(msg("The client is deleted, with all that was theirs.")):
                    visitor_store().delete(client.id)
    show_events(client, chart)


def _offer_correction(client: Client, clock: OtherClock) -> None:
    with st.container(border=True):
        st.warning(escape_markdown(clock.reason), icon=":material/schedule:")
        if clock.utc_offset_seconds == client.birth.utc_offset_seconds:
            label = tr("Correct the summer time")
        else:
            label = tr(
                "Correct the offset to {offset}", offset=utc_offset(clock.utc_offset_seconds)
            )
        row = st.container(horizontal=True)
        if row.button(label, key=f"correct {client.id}", type="primary"):
            with saving(msg("The birth is corrected. Logged decisions stay as they were given.")):
                visitor_store().correct([(client, clock.birth)])
        if row.button(tr("The saved offset is right"), key=f"keep offset {client.id}"):
            with saving(msg("The saved offset is kept.")):
                visitor_store().correct([(client, keep_offset(client.birth))])


def _offer_alternative(client: Client, other: Alternative, key: str) -> None:
    used, entry = _in_use(client, other)
    with st.container(border=True):
        subject = alternative_subject(other, entry)
        differs = msg("{subject}: a restored backup and the saved data differed.", subject=subject)
        st.warning(escape_markdown(differs), icon=":material/difference:")
        facts(
            [
                (msg("In use"), alternative_words(used)),
                (msg("Kept aside"), alternative_words(other)),
            ]
        )
        row = st.container(horizontal=True)
        for take, label in ((False, tr("Keep the one in use")), (True, tr("Use the other"))):
            if row.button(label, key=f"{key}.{take}"):
                with saving():
                    visitor_store().settle(client.id, other, take=take)


def _in_use(client: Client, other: Alternative) -> tuple[Alternative, Entry | None]:
    match other:
        case OtherName():
            return OtherName(client.name), None
        case OtherBirth():
            return OtherBirth(client.birth, client.rectified), None
    for _, entry in visitor_store().entries(client.id):
        if entry.id == other.entry_id:
            return OtherAnswer(entry.id, entry.outcome, entry.followed), entry
    return OtherAnswer(other.entry_id, None, None), None
