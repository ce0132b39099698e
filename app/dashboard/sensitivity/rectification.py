"""A rectification on the page: its grid, the chosen interval's working, and two compared."""

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

import streamlit as st
from cachetools import LRUCache

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kept import worded
from horalens.app.dashboard.language import labels, say, tr
from horalens.app.dashboard.live.component import Component
from horalens.app.dashboard.people import own
from horalens.app.dashboard.sensitivity.rectified_time import pdf_button, use_button
from horalens.app.dashboard.sensitivity.scrubber import move_scrubber
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import opened, show_error
from horalens.app.figures.kundali_state import Data
from horalens.app.present import rectification as present
from horalens.app.present.blocks import Note
from horalens.app.theme import ACCENT
from horalens.engine.clients.client import Client
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import LifeEvent
from horalens.engine.readings.rectification import RectificationReading, rectify
from horalens.engine.sensitivity.rectification.evidence import event_name
from horalens.engine.sensitivity.rectification.fit import Candidate

_pointing = Component(Path(__file__).with_suffix(".js"))
_READINGS: LRUCache[tuple[object, ...], RectificationReading] = LRUCache(maxsize=4)
_LOCK = threading.Lock()


def show_rectification(
    visit: Visit, client: Client | None, events: Sequence[LifeEvent], minutes: int | None
) -> list[list[Data]]:
    """It gives a row for the scrubber's slider, with the leading intervals."""
    try:
        reading = _reading(visit, tuple(events), minutes)
    except InputError as error:
        show_error(error)
        return []
    draw(present.answer(reading))
    with st.container():
        if client and client.rectified and minutes:
            draw([Note(present.ALREADY_FITTED)])
    # A choice of rank means nothing in another reading, so each has keys of its own.
    name = f"rectify {hash((visit.birth, visit.rulebook, visit.on, *events, minutes))}"
    names = {each.rank: present.interval_name(reading, each) for each in reading.fit.ranking}
    picture = st.container(key="fit-grid")
    draw([present.grid_key(reading), present.HOW_TO_POINT])
    chosen, event = _pick_cell(reading, name, names)
    with picture:
        draw([present.grid(reading, chosen, event)])
    with st.container(horizontal=True):
        use_button(visit, client, reading, chosen, name)
        pdf_button(visit, reading, chosen)
    draw(present.cell(reading, chosen, event))
    if panel := opened(tr("The Gulika test and pranapada"), "rectify checks"):
        with panel:
            draw(present.checks(reading, chosen))
    draw([*present.leaders(reading), *present.leaving_out(reading)])
    if len(names) > 1:
        draw([present.COMPARISON])
        draw(present.comparison(reading, chosen, _pick_other(reading, chosen, name, names)))
    draw(present.ask_next(reading))
    return [[_band(reading, leader) for leader in reading.leaders]]


def _reading(
    visit: Visit, events: tuple[LifeEvent, ...], minutes: int | None
) -> RectificationReading:
    key, bar = (
        (visit.birth, visit.rulebook, visit.rulebook.name, visit.on, events, minutes),
        st.empty(),
    )
    with _LOCK:
        reading = _READINGS.get(key)
    if reading is None:
        bar.progress(0.0, tr("Scoring each interval…"))
        try:
            reading = rectify(
                visit.birth,
                visit.rulebook,
                visit.on,
                events,
                minutes,
                progress=lambda done, of: bar.progress(done / of, tr("Trying random dates…")),
            )
        finally:
            bar.empty()
        with _LOCK:
            _READINGS[key] = reading
    return reading


def _pick_cell(
    reading: RectificationReading, name: str, names: Mapping[int, str]
) -> tuple[Candidate, int]:
    """A click on the grid sets the two lists, which the keyboard can reach too."""
    state, events = st.session_state, dict(enumerate(map(event_name, reading.fit.events)))
    rank_key, event_key = (worded(own(f"{name}.{part}")) for part in ("rank", "event"))

    def listed() -> None:
        move_scrubber(reading.window, reading.second_for(reading.ranked(state[rank_key])))

    def clicked(sent: object) -> None:
        match sent:
            case {"second": int(second), "event": int(event)}:
                state[rank_key] = reading.fit.at(second).rank
                if event in events:
                    state[event_key] = event

    _pointing("unseen-fit", {}, clicked)
    left, right = st.columns(2)
    rank = left.selectbox(tr("Interval"), list(names), 0, labels(names), rank_key, on_change=listed)
    event = right.selectbox(tr("Event in view"), list(events), 0, labels(events), event_key)
    return reading.ranked(rank), event


def _pick_other(
    reading: RectificationReading, chosen: Candidate, name: str, names: Mapping[int, str]
) -> Candidate:
    others = [rank for rank in names if rank != chosen.rank]
    label = tr("Compare rank {rank} with", rank=chosen.rank)
    key = worded(own(f"{name}.against {chosen.rank}"))
    return reading.ranked(st.selectbox(label, others, 0, labels(names), key))


def _band(reading: RectificationReading, leader: Candidate) -> Data:
    tip = say(present.interval_name(reading, leader))
    ends = {"from": leader.first, "to": leader.last + 1}
    return {**ends, "label": str(leader.rank), "tip": tip, "colour": ACCENT}
