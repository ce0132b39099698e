"""The sidebar's person against many saved clients."""

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.koota.subjects import choose_partner, sidebar_is_b, swap_toggle
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit, visitor_store
from horalens.app.present.match import many
from horalens.engine.clients.client import Client
from horalens.engine.core.messages import msg
from horalens.engine.core.words import long_date, series
from horalens.engine.matching.poruthams import NAMES
from horalens.engine.readings.match_list import SEX_OF_SIDE, MatchList, Order, Wanted, match_many
from horalens.engine.rules.schema.matching import MAXIMUM

PAIR, MANY = "pair", "many"
_MODE, _LAST = "koota.mode", "koota.last list"
_MODES = {PAIR: msg("One pair"), MANY: msg("Against many clients")}
_ORDERS: dict[Order, str] = {
    "name": msg("Name"),
    "points": msg("Points"),
    "poruthams": msg("Poruthams"),
}
_LEAVE_OUT = {"a": msg("Leave out the women"), "b": msg("Leave out the men")}


def chosen_mode() -> str:
    mode = st.segmented_control(
        tr("What to match"),
        list(_MODES),
        required=True,
        format_func=labels(_MODES),
        key=kept(_MODE, list(_MODES), PAIR),
        label_visibility="collapsed",
        persist_state="session",
    )
    return mode or PAIR


def show_many(visit: Visit) -> None:
    everyone = [c for c in visitor_store().clients(notices=False) if c.id != visit.client_id]
    if not everyone:
        st.caption(tr("Save or import some clients, and match this birth against them here."))
        return
    with st.container(border=True):
        clients, side = _among(everyone, visit)
        wanted, order = _filters()
    with st.container(), st.spinner(tr("Reading every chart…")):
        shown = _matched(clients, side, visit).filtered(wanted).ordered(order)
        blocks = list(many.present(shown))
    draw(blocks)
    if shown.candidates:
        names = _names([each.client for each in shown.candidates])
        st.selectbox(
            tr("Open the whole match with"),
            list(names),
            None,
            labels(names),
            key="koota.open",
            on_change=_open,
            placeholder=tr("Choose a client"),
            width=400,
        )


def _among(everyone: list[Client], visit: Visit) -> tuple[list[Client], str]:
    tags, names = visitor_store().tags(), _names(everyone)
    left, right = st.columns([1, 2])
    tag = left.selectbox(
        tr("Those tagged"),
        tags,
        None,
        key=own("koota.tag", str | None),
        placeholder=tr("Any"),
        persist_state="session",
    )
    picked = right.multiselect(
        tr("Or these clients"),
        list(names),
        format_func=labels(names),
        key=own("koota.list", list[str]),
        placeholder=tr("Choose by name"),
        persist_state="session",
    )
    with st.container(horizontal=True):
        swap_toggle(visit)
        side = "a" if sidebar_is_b(visit) else "b"
        by_sex = st.toggle(
            labels(_LEAVE_OUT)(side), key=own("koota.by sex", bool, True), persist_state="session"
        )
    sexes = (None, SEX_OF_SIDE[side])

    def is_among(client: Client) -> bool:
        is_tagged = tag in client.tags if tag else not picked
        return client.id in picked or (is_tagged and (not by_sex or client.birth.sex in sexes))

    return list(filter(is_among, everyone)), side


def _filters() -> tuple[Wanted, Order]:
    first, second, third, fourth = st.columns([2, 2, 3, 2])
    points = first.number_input(
        tr("Points, at least"),
        0,
        MAXIMUM,
        key=kept("koota.least points", [*range(MAXIMUM + 1)], 0),
        persist_state="session",
    )
    poruthams = second.number_input(
        tr("Poruthams, at least"),
        0,
        len(NAMES),
        key=kept("koota.least poruthams", [*range(len(NAMES) + 1)], 0),
        persist_state="session",
    )
    without = third.multiselect(
        tr("Without an uncancelled"),
        list(many.FILTERED_DOSHAS),
        format_func=labels(many.FILTERED_DOSHAS),
        key=kept("koota.without", list[str]),
        placeholder=tr("Choose doshas"),
        persist_state="session",
    )
    order = fourth.selectbox(
        tr("Sort by"),
        list(_ORDERS),
        format_func=labels(_ORDERS),
        key=kept("koota.order", list(_ORDERS), "name"),
        persist_state="session",
    )
    return Wanted(points, poruthams, without), order


def _names(clients: list[Client]) -> dict[str, str]:
    """With the birth date, which tells namesakes apart."""
    return {c.id: series((c.name, long_date(c.birth.date)), " · ") for c in clients}


def _matched(clients: list[Client], side: str, visit: Visit) -> MatchList:
    """The last list is kept for as long as all that it rests on is the same."""
    asked = (visit.birth, clients, side, visit.rulebook)
    if st.session_state.get(_LAST, [None])[0] != asked:
        st.session_state[_LAST] = asked, match_many(visit.chart, clients, side, visit.rulebook)
    found: MatchList = st.session_state[_LAST][1]
    return found


def _open() -> None:
    if client_id := st.session_state["koota.open"]:
        choose_partner(client_id)
        st.session_state[_MODE] = PAIR
