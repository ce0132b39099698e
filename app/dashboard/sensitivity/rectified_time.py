"""What is done with a rectification: "Use this time", and its PDF."""

import datetime as dt
from dataclasses import replace

import streamlit as st

from horalens.app.dashboard.language import say, tr
from horalens.app.dashboard.pdf_buttons import offer_pdf
from horalens.app.dashboard.people import own
from horalens.app.dashboard.saving import saving
from horalens.app.dashboard.sidebar.client_picker import pick_client
from horalens.app.dashboard.sidebar.sidebar import FORM
from horalens.app.dashboard.visit import Visit, visitor_store
from horalens.app.pdf.rectification import rectification_report
from horalens.app.today import today
from horalens.engine.birth.clocks.stepping import stepped
from horalens.engine.clients.client import LONGEST_NAME, Client
from horalens.engine.clients.rectified import LONGEST_REASON
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import msg
from horalens.engine.readings.rectification import RectificationReading
from horalens.engine.readings.rectification_words import reason_for
from horalens.engine.sensitivity.rectification.fit import Candidate


def use_button(
    visit: Visit, client: Client | None, reading: RectificationReading, chosen: Candidate, name: str
) -> None:
    """A birth that is not saved yet is first given a name, and is saved with its events."""
    key = own(f"{name}.use {chosen.rank}")
    with st.popover(tr("Use this time"), icon=":material/check:", key=key):
        if not reading.is_notable:
            st.warning(tr("Random dates often fit as well, so these events alone are weak ground."))
        second = _pick_second(reading, chosen, key)
        minutes = st.number_input(
            tr("Uncertainty, in minutes either way"),
            0.0,
            float(MINUTES_PER_DAY),
            float(reading.uncertainty_at(second)),
            0.5,
            key=f"{key}.minutes {second}",
            help=tr("It reaches over the intervals that the events cannot tell apart."),
        )
        reason = say(reason_for(reading, chosen))[:LONGEST_REASON]
        reason = st.text_area(tr("Reason"), reason, "content", LONGEST_REASON, f"{key}.reason")
        whose = ""
        if client is None:
            label = tr("Whose birth is this?")
            whose = st.text_input(
                label, max_chars=LONGEST_NAME, key=f"{key}.name", autocomplete="off"
            )
        st.caption(tr("The recorded time is kept beside it, and you can go back to it."))
        save = tr("Save {time}", time=reading.clock(second))
        if st.button(save, key=f"{key}.save", type="primary"):
            with saving(msg("The rectified time is saved.")):
                owner = client or Client(" ".join(whose.split()), visit.birth)
                # The sidebar's time may have been moved since the client was opened.
                later = reading.fit.sweep.moment(second) - owner.birth.moment
                birth = replace(
                    stepped(owner.birth, later.total_seconds()), uncertainty_minutes=minutes
                )
                typed = st.session_state[own("rectify.events")]
                saved = visitor_store().rectify(owner, birth, reason, today(), typed)
                typed.clear()
                pick_client(FORM, saved.id, just_saved=client is None)


@st.fragment
def pdf_button(visit: Visit, reading: RectificationReading, chosen: Candidate) -> None:
    """The working is that of the chosen interval, against the leader."""
    if st.button(tr("Make the PDF"), icon=":material/picture_as_pdf:"):
        if chosen != reading.leader:
            reading = reading.comparing(chosen.rank, reading.leader.rank)
        with st.spinner(tr("Typesetting")):
            words = visit.name or visit.birth.date, "rectification"
            offer_pdf(rectification_report(reading, visit.name), words)


def _pick_second(reading: RectificationReading, chosen: Candidate, key: str) -> int:
    if chosen.first == chosen.last:
        return chosen.first
    sweep = reading.fit.sweep
    first, last, usual = (
        sweep.moment(second).replace(tzinfo=None)
        for second in (chosen.first, chosen.last, reading.second_for(chosen))
    )
    step = dt.timedelta(seconds=1)
    time = st.slider(tr("Birth time"), first, last, usual, step, "HH:mm:ss", f"{key}.time")
    return sweep.second(time.replace(tzinfo=sweep.birth.clock))
