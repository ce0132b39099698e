"""Choosing the two subjects of the Koota ledger."""

import datetime as dt
from dataclasses import replace
from typing import Any, get_args

import streamlit as st

from horalens.app.birth_form import birth_form
from horalens.app.visit import Visit, chart_of
from horalens.app.widgets import as_typed
from horalens.engine.core.birth import Birth
from horalens.engine.core.zodiac import NAKSHATRAS, Nakshatra
from horalens.engine.matching.facade import Subject, moon_of
from horalens.engine.matching.kootas import koota_tables
from horalens.engine.matching.moon import PADAS, MoonFacts, SignHalf, TemporalRelation
from horalens.engine.rules.rulebook import Rulebook

SIDEBAR, BIRTH, PADA = KINDS = ("Sidebar birth", "Client or other birth", "Nakshatra and pada")

_MADE_UP_BIRTH = Birth(
    dt.date(1992, 3, 9),
    dt.time(14, 20),
    latitude=18.5196,
    longitude=73.8553,
    utc_offset_seconds=19800,
    zone="Asia/Kolkata",
    place="Pune, Maharashtra, India",
)
_STARTING_STAR = Nakshatra.SWATI


def subject_form(label: str, role: str, kind: str, visit: Visit) -> Subject | None:
    """Draw one subject's card, which opens on `kind`. A fault is shown in it, and gives None."""
    key = f"koota.{label.lower()}"
    with st.container(border=True, height="stretch"):
        title = st.empty()
        chosen = st.radio(
            f"Subject {label}",
            KINDS,
            KINDS.index(kind),
            key=f"{key}.kind",
            horizontal=True,
            label_visibility="collapsed",
            persist_state="session",
        )
        subject: Subject | None
        if chosen == SIDEBAR:
            subject = visit.chart
            st.caption(as_typed(f"{visit.name or 'The birth'} in the sidebar."))
        elif chosen == BIRTH:
            birth = birth_form(key, _MADE_UP_BIRTH)
            subject = chart_of(birth, visit.rulebook) if isinstance(birth, Birth) else None
        else:
            subject = _moon_form(key, label, visit.rulebook)
        moon = "" if subject is None else f": Moon in {moon_of(subject)}, {moon_of(subject).sign}"
        title.markdown(f"**{label}{moon}** · {role}")
    return subject


def _moon_form(key: str, label: str, rulebook: Rulebook) -> MoonFacts:
    left, right = st.columns([3, 2], gap="small")
    with left:
        names = [str(star) for star in NAKSHATRAS]
        star = _select(
            f"Nakshatra of {label}", names, f"{key}.nakshatra", index=int(_STARTING_STAR)
        )
    with right:
        pada = _select(f"Pada of {label}", PADAS, f"{key}.pada")
    moon = MoonFacts.of_pada(Nakshatra.parse(star), pada)
    if koota_tables(rulebook).half_is_assumed(moon):
        half = _select(f"Half of {moon.sign}", get_args(SignHalf), f"{key}.half.{moon}", index=None)
        moon = replace(moon, sign_half=half)
    if rulebook.matching.graha_maitri.friendship == "compound":
        question = f"In {label}'s chart, the other Moon's lord is {label}'s Moon lord's temporal"
        relation = _select(question, get_args(TemporalRelation), f"{key}.relation", index=None)
        moon = replace(moon, temporal_relation=relation)
    return moon


def _select(label: str, options: Any, key: str, index: int | None = 0) -> Any:
    return st.selectbox(
        label, options, index, key=key, placeholder="not known", persist_state="session"
    )
