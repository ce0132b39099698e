"""The conversation on the page: its turns, and the buttons that carry it on."""

import streamlit as st

from horalens.app.dashboard.ask.conversation import Request, Turn, request
from horalens.app.dashboard.ask.corrections import show_understood
from horalens.app.dashboard.ask.setup import visitor_queue
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present.answer import present_answer, present_understood
from horalens.engine.ask.query.correction import Correction
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital
from horalens.engine.readings.answers.understood import says
from horalens.engine.rules.rulebook import taxonomy_of

EXAMPLES = (
    msg("When will I get a promotion?"),
    msg("Should I do a job or start a business?"),
    msg("What does my Saturn mean?"),
    msg("Would my verdict change if I was born 5 minutes later?"),
    msg("What is my useful god in BaZi?"),
    "Mera karz kab utrega?",
    "क्या मैं विदेश में बस पाऊँगा?",
)
_BY_ASPECT = {"whether": msg("Is it likely?"), "when": msg("And when?"), "why": msg("Why?")}
_ON_A_WINDOW = (msg("Is that certain?"), msg("And after that?"))
_REMEDY = msg("Is there a remedy for that?")
# The number makes each turn's script a new one, which the browser then runs.
_SCROLL = '<script>document.querySelector(".st-key-latest-turn").scrollIntoView() // {}</script>'


def show_examples(again: Turn | None) -> None:
    if again:
        words = msg("Ask again, with this change: {question}", question=again.shown)
        st.button(
            escape_markdown(words),
            key="ask.again",
            on_click=request,
            args=(*again.thread,),
            type="primary",
            icon=":material/replay:",
        )
    st.markdown(tr("Ask about this chart in English, Hinglish or Hindi, or try one of these."))
    with st.container(horizontal=True):
        for at, example in enumerate(EXAMPLES):
            _offer(f"example {at}", example, Request(example))


def show_turn(turn: Turn, visit: Visit, *, latest: bool) -> None:
    routing, name = turn.answer.routing, str(turn.number)
    is_open = latest and not routing.is_guarded

    def correct(correction: Correction) -> None:
        request(turn.request.corrected(correction))

    both = st.container(key="latest-turn" if latest else None)
    with both.chat_message("user", avatar=":material/person:"):
        st.markdown(escape_markdown(turn.shown))
    with both.chat_message("assistant", avatar=":material/auto_awesome:"):
        if is_open and routing.status == "routed":
            show_understood(routing, visit, name, correct)
        else:
            draw(present_understood(turn.answer))
        draw(present_answer(turn.answer, name))
        if is_open:
            with st.container(horizontal=True):
                (_follow_ups if turn.answer.readings else _choices)(turn, visit)


def scroll_to(latest: Turn) -> None:
    """Bring the question to the top, since an answer leads with its verdict."""
    st.html(_SCROLL.format(latest.number), unsafe_allow_javascript=True)


def _offer(key: str, words: str, asked: Request) -> None:
    st.button(escape_markdown(words), key=f"ask.{key}", on_click=request, args=(asked,))


def _follow_ups(turn: Turn, visit: Visit) -> None:
    reading = turn.answer.readings[0]
    if not (reading.query and reading.lean and reading.query.system == "vedic"):
        return
    topic, _, asked = reading.agent.rpartition(".")
    agents = taxonomy_of(visit.rulebook).agents if reading.query.kind == "life" else {}
    for aspect, words in _BY_ASPECT.items():
        if aspect != asked and (agent := f"{topic}.{aspect}") in agents:
            _offer(f"follow {aspect}", words, Request(words, Correction(agent=agent)))
    for at, words in enumerate(_ON_A_WINDOW if reading.windows else ()):
        _offer(f"follow {at}", words, Request(words))
    if reading.query.follow_up != "remedy" and not topic.startswith("remedies."):
        _offer("follow remedy", _REMEDY, Request(_REMEDY))


def _choices(turn: Turn, visit: Visit) -> None:
    routing = turn.answer.routing
    for at, other in enumerate(routing.other_kinds):
        choice = Correction(kind=other.kind, focus=other.focus, system=other.system)
        _offer(f"kind {at}", says(other, visit.rulebook), turn.request.corrected(choice))
    for route in routing.candidates:
        choice = Correction(agent=route.agent)
        _offer(f"choice {route.agent}", capital(route.scope), turn.request.corrected(choice))
    if turn.queued:
        st.caption(tr("Kept in the review queue."))
    elif not routing.flags and st.button(
        tr("Send this question for review"),
        key="ask.send",
        type="tertiary",
        icon=":material/inbox:",
        help=tr("This keeps the question's text, and nothing of the birth."),
    ):
        visitor_queue().add(turn.request.words, routing, visit.on)
        turn.queued = True
        st.rerun()
