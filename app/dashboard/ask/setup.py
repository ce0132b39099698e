"""Around the question box: its index, the optional endpoint, and the review queue."""

import os
import threading
from concurrent.futures import Future, wait
from functools import lru_cache

import streamlit as st

from horalens.app.dashboard.language import say, tr
from horalens.app.dashboard.launcher import is_demo
from horalens.app.dashboard.undertaking_place import moment_there, place_field
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import escape_markdown, show_error
from horalens.app.language_model import MODEL_VARIABLE, URL_VARIABLE, endpoint_from
from horalens.engine.ask.models.endpoint import Endpoint
from horalens.engine.ask.models.index_building import Progress
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.ask.routing.review_queue import Queued, ReviewQueue, open_queue
from horalens.engine.ask.routing.router import Router, load_router
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import HoralensError
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.rules.routing import load_taxonomy
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of

_POLL_SECONDS = 1
_ENDPOINT_FIELDS = {
    "url": term("endpoint", "Address"),
    "model": term("endpoint", "Model"),
    "key": term("endpoint", "Key"),
}


class Preparation:
    """Opens or builds the index in a thread of its own, which outlives a change of page."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.result = Future[Router]()
        self.stage, self.share = msg("Loading the models…"), 0.0
        threading.Thread(target=self._work, args=(rulebook,), daemon=True).start()

    def _progress(self, stage: Message) -> Progress:
        def report(done: int, total: int) -> None:
            self.stage, self.share = stage, done / max(total, 1)

        return report

    def _work(self, rulebook: Rulebook) -> None:
        try:
            router = load_router(
                self._progress(msg("Indexing the questions…")), taxonomy_of(rulebook)
            )
            load_agents(rulebook)  # It reads the corpus, which the first question would wait for.
            self.result.set_result(router)
        except Exception as error:
            self.result.set_exception(error)


prepare = lru_cache(maxsize=4)(Preparation)


def ready_router(rulebook: Rulebook) -> Router | None:
    """None, with the progress on show, until it is ready."""
    preparation = prepare(rulebook)
    if wait([preparation.result], _POLL_SECONDS / 4).done:
        if preparation.result.exception():
            prepare.cache_clear()  # The next visit tries again.
        return preparation.result.result()

    @st.fragment(run_every=_POLL_SECONDS)
    def progress() -> None:
        if preparation.result.done():
            st.rerun()
        st.progress(preparation.share, say(preparation.stage))

    progress()
    st.caption(tr("The first use takes a few minutes. The other pages can be used meanwhile."))
    return None


def choose_endpoint() -> Endpoint | None:
    """A visitor to a demo cannot set one, and none is used for them."""
    if is_demo():
        return None
    usual = {"url": os.environ.get(URL_VARIABLE, ""), "model": os.environ.get(MODEL_VARIABLE, "")}
    # Widgets lose their state when their page is left, so the values are kept apart.
    kept = st.session_state.setdefault("ask.endpoint", usual | {"key": ""})
    with st.popover(tr("Language model"), icon=":material/edit_note:"):
        st.caption(
            tr(
                "Optional. An OpenAI-compatible server rewrites the middle of each answer. "
                "It is sent the evidence, and never your question, name or birth details."
            )
        )
        for name, label in _ENDPOINT_FIELDS.items():
            st.session_state.setdefault(f"ask.{name}", kept[name])
            kept[name] = st.text_input(
                say(label), key=f"ask.{name}", type="password" if name == "key" else "default"
            )
        try:
            return endpoint_from(**kept) if kept["url"].strip() else None
        except HoralensError as error:
            show_error(error)
            return None


def choose_place(visit: Visit) -> Birth | None:
    """The place of an undertaking, if one other than the birthplace is named."""
    with st.popover(tr("Where"), icon=":material/place:"):
        st.caption(tr("A wedding date, or another time to begin, is chosen for this place."))
        return moment_there(visit) if place_field("ask") else None


def visitor_queue() -> ReviewQueue:
    """In a demo each visitor has their own, in memory."""
    if "ask.queue" not in st.session_state:
        st.session_state["ask.queue"] = ReviewQueue(None) if is_demo() else open_queue()
    queue: ReviewQueue = st.session_state["ask.queue"]
    return queue


def show_queue(queue: ReviewQueue) -> None:
    try:
        questions = queue.questions()
        waiting = sum(item.agent is None for item in questions)
        with st.popover(tr("Review queue ({count})", count=waiting), icon=":material/inbox:"):
            st.caption(tr("Questions that found no agent, kept when the asker chose to send them."))
            for item in questions:
                _show_queued(queue, item)
    except HoralensError as error:
        show_error(error)


def _show_queued(queue: ReviewQueue, item: Queued) -> None:
    agents = list(dict.fromkeys([*item.candidates, *load_taxonomy().agents]))
    with st.container(border=True, width=460):
        st.markdown(escape_markdown(item.text))
        at = agents.index(item.agent) if item.agent in agents else None
        agent = st.selectbox(tr("Agent"), agents, index=at, key=f"ask.agent {item.id}")
        with st.container(horizontal=True):
            changed = agent not in (None, item.agent)
            if st.button(tr("Assign"), key=f"ask.assign {item.id}", disabled=not changed) and agent:
                queue.assign(item.id, agent)
                st.rerun()
            if st.button(tr("Remove"), key=f"ask.remove {item.id}"):
                queue.remove(item.id)
                st.rerun()
