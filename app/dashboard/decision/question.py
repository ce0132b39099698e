"""The question with its three framing answers. They stay with the person whom they are about."""

import datetime as dt
from collections.abc import Callable

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import labels, say, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit
from horalens.app.present.decision.question import support
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital
from horalens.engine.decision.labels import ANSWERS
from horalens.engine.decision.risk_map import FRAMING_CHOICES, Framing
from horalens.engine.readings.decision import DecisionReading, decide
from horalens.engine.readings.support import support_for

_PROMPTS = {
    "stage": msg("Where are you with it?"),
    "size": msg("How big is it?"),
    "feeling": msg("How do you feel?"),
}


def ask_question(visit: Visit) -> str:
    return st.text_input(
        tr("What are you weighing?"),
        key=question_key(),
        placeholder=tr("Should I accept the offer in Pune next month?"),
        max_chars=visit.rulebook.reader.longest_question,
        autocomplete="off",
        persist_state="session",
    )


def ask_framing() -> None:
    shown = labels({answer: capital(label) for answer, label in ANSWERS.items()})
    with st.container(horizontal=True, gap="medium"):
        for name, prompt in _PROMPTS.items():
            st.pills(
                say(prompt),
                FRAMING_CHOICES[name],
                format_func=shown,
                key=_framing_key(name),
                persist_state="session",
            )
    st.caption(
        tr(
            "All optional, in English, Hinglish or Hindi. They colour the risks and never the "
            "verdict. Click an answer again to clear it."
        )
    )


def decision_of(visit: Visit, area: str) -> DecisionReading:
    """The reading with all that was typed about this person, on whichever page it is drawn."""
    state = st.session_state
    versus = state.get(versus_key())
    return decide(
        visit.chart,
        area,
        visit.on,
        question=state.get(question_key()),
        framing=Framing(**{name: state.get(_framing_key(name)) for name in _PROMPTS}),
        life_events=len(visit.subject.life_events),
        wait_until=state.get(wait_until_key()),
        versus=versus if versus in visit.rulebook.decision.areas else None,
    )


def stop_at_distress(key: str, box: Callable[[], object]) -> None:
    """Call it first on a page. Clear distress under `key` leaves only the helplines and its box."""
    screened = support_for(st.session_state.get(key))
    if screened.distress == "clear":
        draw(support(screened))
        box()
        st.stop()


def offer_support(text: str) -> None:
    """The kind line beneath a box whose words may show distress."""
    draw(support(support_for(text)))


def wait_until_key() -> str:
    return own("wait until", dt.date | None)


def versus_key() -> str:
    return own("versus", str | None)


def question_key() -> str:
    return own("decision question", str, "")


def _framing_key(name: str) -> str:
    return own(name, FRAMING_CHOICES[name], None)
