"""The conversation. The tab keeps its questions over a reload, and they are answered again."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import streamlit as st
from pydantic import Field

from horalens.app.cli.route_options import assigned_in
from horalens.app.dashboard.ask.setup import Indexes, visitor_queue
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import say, tr
from horalens.app.dashboard.launcher import is_demo
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present.answer import present_answer
from horalens.engine.ask.models.endpoint import Endpoint
from horalens.engine.ask.retrieval.search import related_passages
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import HoralensError
from horalens.engine.core.folders import data_folder
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.readings.answers.asking import answer, chosen
from horalens.engine.rules.schema.canon import as_written

EXAMPLES = (
    msg("When will I get a promotion?"),
    msg("What will my spouse be like?"),
    msg("How are my career and health next year?"),
    msg("Am I in Sade Sati?"),
    "Mera karz kab utrega?",
    "क्या मैं विदेश में बस पाऊँगा?",
)
_FOLLOW_UPS = {
    "whether": msg("Is it likely?"),
    "when": msg("And when?"),
    "why": msg("Why?"),
    "how": msg("What can I do?"),
}
_MOST_TURNS = 12
# The number makes each turn's script a new one, which the browser then runs.
_SCROLL = '<script>document.querySelector(".st-key-latest-turn").scrollIntoView() // {}</script>'


class Asked(NamedTuple):
    """`agent` is the one that a button chose, and `after` the one that this follows up."""

    words: str
    agent: str | None
    after: str | None


_Kept = Annotated[list[Asked], Field(max_length=_MOST_TURNS)]


@dataclass
class Turn:
    """`shown` stands for the question: a button's words, or the choice that clarified it."""

    number: int
    question: str
    shown: str
    answer: AnswerReading
    queued: bool = False


@dataclass
class Conversation:
    """`again` is the last answered turn before the birth time, date, rules or events changed."""

    visit: Visit
    turns: list[Turn] = field(default_factory=list)
    again: Turn | None = None


def conversation(visit: Visit) -> Conversation:
    """That of the person in the sidebar. It starts afresh when what it was read from changes."""
    key = own("ask.conversation")
    held: Conversation = st.session_state.setdefault(key, Conversation(visit))
    if held.visit != visit:
        answered = [turn for turn in held.turns if turn.answer.readings]
        held = Conversation(visit, again=answered[-1] if answered else held.again)
        st.session_state[key] = held
        _asked().clear()
    return held


def clear() -> None:
    st.session_state.pop(own("ask.conversation"), None)
    _asked().clear()


def request(question: str, agent: str | None = None) -> None:
    st.session_state["ask.request"] = question, agent


def reply(
    words: str,
    agent: str | None,
    turns: list[Turn],
    visit: Visit,
    indexes: Indexes,
    endpoint: Endpoint | None,
    where: Birth | None,
) -> None:
    last = turns[-1].answer if turns else None
    # A follow-up to a guarded question would otherwise date what was refused.
    after = last.readings[0].agent if last and last.readings and not last.routing.guards else None
    asked = Asked(words, agent, after)
    turns.append(_turn(asked, turns, visit, indexes, endpoint, where))
    _asked().append(asked)
    del turns[:-_MOST_TURNS], _asked()[:-_MOST_TURNS]


def answer_again(turns: list[Turn], visit: Visit, indexes: Indexes, where: Birth | None) -> None:
    """Answer the questions that were kept over a reload. No language model is sent them again."""
    while len(turns) < len(_asked()):
        try:
            with st.spinner(tr("Reading the chart…")):
                turns.append(_turn(_asked()[len(turns)], turns, visit, indexes, None, where))
        except HoralensError:
            del _asked()[len(turns) :]
            raise


def _asked() -> list[Asked]:
    asked: list[Asked] = st.session_state[own("ask.asked", _Kept, [])]
    return asked


def _turn(
    asked: Asked,
    turns: list[Turn],
    visit: Visit,
    indexes: Indexes,
    endpoint: Endpoint | None,
    where: Birth | None,
) -> Turn:
    # The router reads a button's question as we wrote it, whatever language it was shown in.
    question, agent = as_written(asked.words), asked.agent
    last = turns[-1].answer if turns else None
    assigned = assigned_in(visitor_queue())[0]
    routing = indexes.router.route(question, visit.on, assigned=assigned, after=asked.after)
    if agent:
        routing = chosen(routing, question, agent, load_agents(visit.rulebook))
    own_texts = None if is_demo() or not routing.routes else data_folder()
    result = answer(
        routing,
        visit.chart,
        visit.on,
        words=question,
        life_events=visit.life_events,
        earlier=[turn.answer for turn in turns],
        related=related_passages(own_texts, question),
        endpoint=endpoint,
        where=where,
    )
    picked = agent and last and not last.readings and routing.routes
    shown = capital(routing.routes[0].scope) if picked else asked.words
    reading = AnswerReading.of(result, visit.chart, visit.on)
    _ = reading.holds  # They are searched for now, while the page shows that it is busy.
    return Turn(turns[-1].number + 1 if turns else 1, question, shown, reading)


def show_examples(again: Turn | None) -> None:
    if again:
        first, *others = again.answer.readings
        st.button(
            escape_markdown(msg("Ask again, with this change: {question}", question=again.shown)),
            key="ask.again",
            on_click=request,
            args=(again.question, None if others else first.agent),
            type="primary",
            icon=":material/replay:",
        )
    st.markdown(tr("Ask about this chart in English, Hinglish or Hindi, or try one of these."))
    with st.container(horizontal=True):
        for at, example in enumerate(EXAMPLES):
            st.button(say(example), key=f"ask.example {at}", on_click=request, args=(example,))


def show_turn(turn: Turn, visit: Visit, *, latest: bool) -> None:
    both = st.container(key="latest-turn" if latest else None)
    with both.chat_message("user", avatar=":material/person:"):
        st.markdown(escape_markdown(turn.shown))
    with both.chat_message("assistant", avatar=":material/auto_awesome:"):
        draw(present_answer(turn.answer, str(turn.number)))
        if latest and not turn.answer.routing.is_guarded:
            with st.container(horizontal=True):
                (_follow_ups if turn.answer.readings else _choices)(turn, visit)


def scroll_to(latest: Turn) -> None:
    """Bring the question to the top, since an answer leads with its verdict."""
    st.html(_SCROLL.format(latest.number), unsafe_allow_javascript=True)


def _follow_ups(turn: Turn, visit: Visit) -> None:
    topic, _, asked = turn.answer.readings[0].agent.rpartition(".")
    if topic not in visit.rulebook.topics.topics:  # The rulebook was changed since the answer.
        return
    # A fact, such as the running dasha, is neither likely nor unlikely.
    kind = visit.rulebook.topics.style_of(topic).kind
    needless = (asked, "whether") if kind != "matter" else (asked,)
    for aspect, words in _FOLLOW_UPS.items():
        if aspect not in needless and (key := f"{topic}.{aspect}") in load_agents(visit.rulebook):
            st.button(say(words), key=f"ask.follow {aspect}", on_click=request, args=(words, key))


def _choices(turn: Turn, visit: Visit) -> None:
    routing = turn.answer.routing
    for route in routing.candidates:
        label = escape_markdown(capital(route.scope))
        st.button(
            label,
            key=f"ask.choice {route.agent}",
            on_click=request,
            args=(turn.question, route.agent),
        )
    if turn.queued:
        st.caption(tr("Kept in the review queue."))
    elif not routing.flags and st.button(
        tr("Send this question for review"),
        key="ask.send",
        type="tertiary",
        icon=":material/inbox:",
        help=tr("This keeps the question's text, and nothing of the birth."),
    ):
        visitor_queue().add(turn.question, routing, visit.on)
        turn.queued = True
        st.rerun()
