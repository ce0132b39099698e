"""Choosing the two subjects of the Koota ledger. A partner goes with the person in the sidebar."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import streamlit as st

from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.language import labels, say, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.sidebar.birth_form import birth_form, person_in
from horalens.app.dashboard.sidebar.client_picker import pick_client, picked_client
from horalens.app.dashboard.sidebar.form_state import is_empty
from horalens.app.dashboard.visit import Visit, chart_of
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present.match.words import moon_line
from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import series
from horalens.engine.core.zodiac import NAKSHATRAS, Nakshatra
from horalens.engine.matching.kootas import koota_tables
from horalens.engine.matching.labels import HALVES
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.moon import PADAS, MoonFacts
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sensitivity.roles import stands_as_b
from horalens.engine.vedic.provenance import birth_line

SIDEBAR, BIRTH, PADA = "sidebar", "birth", "pada"
_KINDS = {
    SIDEBAR: msg("Sidebar birth"),
    BIRTH: msg("Client or other birth"),
    PADA: msg("Nakshatra and pada"),
}
_MADE_UP_BIRTH = Birth(
    dt.date(1992, 3, 9),
    dt.time(14, 20),
    latitude=18.5196,
    longitude=73.8553,
    utc_offset_seconds=19800,
    zone="Asia/Kolkata",
    place="Pune, Maharashtra, India",
)
_EXAMPLE_STAR = Nakshatra.SWATI
_ROLES = {"A": msg("by tradition the groom"), "B": msg("by tradition the bride")}
_RELATIONS = {"friend": term("temporal", "friend"), "enemy": term("temporal", "enemy")}


def pair_form(visit: Visit) -> tuple[ChartOrMoon | None, ChartOrMoon | None, list[str]]:
    """A, B, and the labels of those that are still examples."""
    columns = st.columns(2)
    swap_toggle(visit)
    subjects, examples = [], []
    for column, label, (card, kind) in zip(columns, _ROLES, _cards(visit), strict=True):
        with column:
            subjects.append(subject_form(label, _ROLES[label], kind, visit, card))
        examples += [label] * _is_example(own(card))
    return subjects[0], subjects[1], examples


def swap_toggle(visit: Visit) -> None:
    st.toggle(tr("Swap A and B"), key=_swap_key(visit), persist_state="session")


def choose_partner(client_id: str) -> None:
    """A callback that sets the sidebar's person against a saved client."""
    for card, kind in (("koota.a", SIDEBAR), ("koota.b", BIRTH)):
        st.session_state[f"{own(card)}.kind"] = kind
    pick_client(own("koota.b"), client_id)


def sidebar_is_b(visit: Visit) -> bool:
    """A woman in the sidebar opens as B, since the tables' direction is by role."""
    return bool(st.session_state[_swap_key(visit)])


def own_name_key(visit: Visit) -> str:
    """The key of the name that the sidebar's person has on a report."""
    return own(f"report name {visit.name}", str, visit.name)


def name_keys(visit: Visit) -> list[str]:
    """The keys of the names of A and B on a report. Each is a person's, and not a side's."""
    keys: list[str] = []
    for card, opening in _cards(visit):
        key = own(card)
        kind = st.session_state[_kind_key(key, opening)]
        if kind == SIDEBAR and own_name_key(visit) not in keys:
            keys.append(own_name_key(visit))
        elif kind == BIRTH:
            name = client.name if (client := picked_client(key)) else ""
            keys.append(kept(f"{key}.name {person_in(key)} {name}", str, name))
        else:
            star, pada = (st.session_state.get(f"{key}.{part}") for part in ("nakshatra", "pada"))
            keys.append(kept(f"{key}.name {kind} {star} {pada}", str, ""))
    return keys


def subject_form(
    label: str, role: str, kind: str, visit: Visit, card: str = "koota.b"
) -> ChartOrMoon | None:
    """Draw one subject's card, which opens on `kind`. A fault is shown in it, and gives None."""
    key = own(card)
    with st.container(border=True, height="stretch"):
        title = st.empty()
        chosen = st.radio(
            tr("Subject {side}", side=label),
            list(_KINDS),
            format_func=labels(_KINDS),
            key=_kind_key(key, kind),
            horizontal=True,
            label_visibility="collapsed",
            persist_state="session",
        )
        subject: ChartOrMoon | None
        if chosen == SIDEBAR:
            subject = visit.chart
            _describe(visit.name, visit.birth)
        elif chosen == BIRTH:
            subject = _birth_subject(key, visit.rulebook)
        else:
            subject = _moon_form(key, label, visit.rulebook)
        who = msg("{side} (an example)", side=label) if _is_example(key) else label
        title.markdown(
            f"**{say(who if subject is None else moon_line(who, subject))}** · {say(role)}"
        )
    return subject


def _cards(visit: Visit) -> list[tuple[str, str]]:
    """The names of A's card and B's, each with the kind that it opens on."""
    cards = [("koota.a", SIDEBAR), ("koota.b", PADA)]
    return cards[::-1] if sidebar_is_b(visit) else cards


def _swap_key(visit: Visit) -> str:
    bride = stands_as_b(visit.birth)
    return own(f"koota.swap.{bride}", bool, bride)


def _kind_key(key: str, opening: str) -> str:
    return kept(f"{key}.kind", list(_KINDS), opening)


def _is_example(key: str) -> bool:
    """Whether nothing has been entered on a card that is drawn."""
    kind = st.session_state[f"{key}.kind"]
    if kind == PADA:
        return st.session_state[f"{key}.nakshatra"] is None
    return kind == BIRTH and is_empty(key)


def _birth_subject(key: str, rulebook: Rulebook) -> ChartOrMoon | None:
    """The example is never in the fields, so no part of it can pass for the partner's."""
    birth, client = birth_form(key, None), picked_client(key)
    name = client.name if client else ""
    if is_empty(key):
        birth, name = _MADE_UP_BIRTH, msg("A made-up birth, until you type one")
    if not isinstance(birth, Birth):
        return None
    _describe(name, birth)
    return chart_of(birth, rulebook)


def _describe(name: str, birth: Birth) -> None:
    st.caption(escape_markdown(series((name, birth_line(birth)), " · ")))


def _moon_form(key: str, side: str, rulebook: Rulebook) -> MoonFacts:
    left, right = st.columns([3, 2], gap="small")
    with left:
        stars = {str(star): star for star in NAKSHATRAS}
        example = msg("Example: {nakshatra}", nakshatra=_EXAMPLE_STAR)
        star = _select(msg("Nakshatra of {side}", side=side), stars, f"{key}.nakshatra", example)
    with right:
        pada = st.selectbox(
            tr("Pada of {side}", side=side),
            PADAS,
            key=kept(f"{key}.pada", PADAS, PADAS[0]),
            persist_state="session",
        )
    moon = MoonFacts.of_pada(stars.get(star, _EXAMPLE_STAR), pada)
    unknown = msg("not known")
    if koota_tables(rulebook).half_is_assumed(moon):
        question = msg("Half of {sign}", sign=moon.sign)
        moon = replace(moon, sign_half=_select(question, HALVES, f"{key}.half.{moon}", unknown))
    if rulebook.matching.graha_maitri.friendship == "compound":
        question = msg(
            "In {side}'s chart, the other Moon's lord is {side}'s Moon lord's temporal", side=side
        )
        relation = _select(question, _RELATIONS, f"{key}.relation", unknown)
        moon = replace(moon, temporal_relation=relation)
    return moon


def _select(label: Message, options: Mapping[str, object], key: str, empty: Message) -> Any:
    return st.selectbox(
        say(label),
        list(options),
        None,
        labels(options),
        key=kept(key, list(options), None),
        placeholder=say(empty),
        persist_state="session",
    )
