"""The what-if's controls: the move that one has in mind, and the place to begin in."""

import datetime as dt
from dataclasses import replace

import streamlit as st

from horalens.app.dashboard.decision.question import offer_support, stop_at_distress
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.undertaking_place import moment_there, place_field
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import opened
from horalens.app.present.blocks import Notice, Paragraph
from horalens.app.present.decision import what_if
from horalens.engine.core.messages import msg
from horalens.engine.decision.labels import area_label
from horalens.engine.decision.what_if import is_repeating
from horalens.engine.readings.decision import DecisionReading


def show_what_if(reading: DecisionReading, visit: Visit) -> None:
    draw([what_if.TITLE])
    _ask_move(reading)
    draw(what_if.other_dates(reading.decision))
    has_better = reading.decision.what_if.listed["better"]
    if has_better and (panel := opened(tr("The best time to begin"), "time to begin")):
        with panel:
            place_field("what-if")
            if place := moment_there(visit):
                draw(what_if.time_to_begin(replace(reading, where=place)))
    draw([what_if.handovers(reading.decision)])


def stop_at_distressed_move() -> None:
    stop_at_distress(_move_key(), _move_box)


def _move_key() -> str:
    return own("move", str, "")


def _move_box() -> tuple[str, bool]:
    """The move, and whether it was just sent."""
    with (
        st.form("what if", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        move = st.text_input(
            tr("The move you have in mind (it changes no figure; for a date, use Two paths)"),
            key=_move_key(),
            placeholder=tr("Resign from my job"),
            max_chars=200,
        ).strip()
        return move, st.form_submit_button(tr("How is it read?"))


def _ask_move(reading: DecisionReading) -> None:
    """Runs of one what-if are counted for this sitting only."""
    chart, (move, pressed) = reading.chart, _move_box()
    offer_support(move)
    if not pressed:
        return
    now = dt.datetime.now(dt.UTC)
    inputs = (chart.fingerprint, chart.rulebook.hash, reading.area, reading.on)
    runs = st.session_state.setdefault("what-if runs", {}).setdefault(inputs, [])
    runs.append(now)
    how = msg(
        "{move} is read as any {area} decision is, so the figures below stand. Its words are not "
        "scored, nor is a date among them. To weigh a particular date, open Two paths in the "
        "Decide menu and enter it under “Wait until”.",
        move=f"“{move}”" if move else msg("The move"),
        area=area_label(reading.area),
    )
    draw([Paragraph(how)])
    if is_repeating(runs, now, chart.rulebook):
        again = msg(
            "You have asked this {count} times. The birth, area and date are the same, so the "
            "answer will be too.",
            count=len(runs),
        )
        draw([Notice(again)])
