"""One person's conversation. The tab keeps its questions over a reload, to be answered again."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import streamlit as st
from pydantic import AwareDatetime, Field

from horalens.app.cli.route_options import assigned_in
from horalens.app.dashboard.ask.setup import visitor_queue
from horalens.app.dashboard.launcher import is_demo
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit
from horalens.app.today import now
from horalens.engine.ask.models.endpoint import Endpoint
from horalens.engine.ask.query.correction import Correction
from horalens.engine.ask.retrieval.search import related_passages
from horalens.engine.ask.routing.router import Router
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import HoralensError
from horalens.engine.core.folders import data_folder
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.readings.answers.asking import answer
from horalens.engine.readings.answers.conversation import route_turn
from horalens.engine.rules.schema.canon import as_written

_MOST_TURNS = 12
_REQUESTS = "ask.requests"


class Request(NamedTuple):
    """A question, and any correction of how it was understood, which `replaces` the last turn.

    `at` is when it was first answered, which is the moment of its prashna.
    """

    words: str
    correction: Correction | None = None
    replaces: bool = False
    at: AwareDatetime | None = None

    def corrected(self, later: Correction) -> "Request":
        correction = (self.correction or Correction()).followed_by(later)
        return Request(self.words, correction, True, self.at)


_Kept = Annotated[list[Request], Field(max_length=_MOST_TURNS)]


@dataclass
class Turn:
    """`thread` has its request, after those that it follows up. `number` is never used twice."""

    number: int
    thread: tuple[Request, ...]
    answer: AnswerReading
    queued: bool = False

    @property
    def request(self) -> Request:
        return self.thread[-1]

    @property
    def shown(self) -> str:
        return self.request.words


@dataclass
class Conversation:
    """`again` is the last answered turn before the birth time, date, rules or events changed."""

    visit: Visit
    turns: list[Turn] = field(default_factory=list)
    again: Turn | None = None

    @property
    def waiting(self) -> list[Request]:
        """Questions that were kept over a reload."""
        return _kept()[len(self.turns) :]

    def resume(self, router: Router, where: Birth | None) -> None:
        """Answer them. No language model is sent them again."""
        try:
            for asked in self.waiting:
                self.turns.append(self._turn(asked, self.turns, router, None, where))
        except HoralensError:
            del _kept()[len(self.turns) :]
            raise

    def reply(
        self,
        requests: Iterable[Request],
        router: Router,
        endpoint: Endpoint | None,
        where: Birth | None,
    ) -> None:
        for asked in requests:
            before = self.turns[:-1] if asked.replaces else self.turns
            turn = self._turn(asked._replace(replaces=False), before, router, endpoint, where)
            self.turns[:] = [*before, turn][-_MOST_TURNS:]
            _kept()[:] = [each.request for each in self.turns]

    def _turn(
        self,
        asked: Request,
        before: list[Turn],
        router: Router,
        endpoint: Endpoint | None,
        where: Birth | None,
    ) -> Turn:
        # The router reads a button's question as we wrote it, whatever language it was shown in.
        visit, question = self.visit, as_written(asked.words)
        routing = route_turn(
            router,
            question,
            visit.on,
            visit.rulebook,
            birth=visit.chart.birth,
            earlier=[turn.answer.routing for turn in before],
            assigned=assigned_in(visitor_queue())[0],
            correction=asked.correction,
        )
        answered = [turn for turn in before if turn.answer.readings]
        follows = answered and routing.query and routing.query.follow_up
        at: dt.datetime = asked.at or (answered[-1].request.at if follows else None) or now()
        asked = asked._replace(at=at)
        own_texts = None if is_demo() or routing.status != "routed" else data_folder()
        result = answer(
            routing,
            visit.chart,
            visit.on,
            life_events=visit.life_events,
            earlier=[turn.answer for turn in before],
            related=related_passages(own_texts, question),
            endpoint=endpoint,
            where=where,
            at=at,
        )
        reading = AnswerReading.of(result, visit.chart, visit.on)
        _ = reading.holds  # They are searched for now, while the page shows that it is busy.
        thread = (*answered[-1].thread, asked) if follows else (asked,)
        return Turn(self.turns[-1].number + 1 if self.turns else 1, thread[-_MOST_TURNS:], reading)


def conversation(visit: Visit) -> Conversation:
    """That of the person in the sidebar. It starts afresh when what it was read from changes."""
    key = own("ask.conversation")
    held: Conversation = st.session_state.setdefault(key, Conversation(visit))
    if held.visit != visit:
        answered = [turn for turn in held.turns if turn.answer.readings]
        held = Conversation(visit, again=answered[-1] if answered else held.again)
        st.session_state[key] = held
        _kept().clear()
    return held


def clear() -> None:
    st.session_state.pop(own("ask.conversation"), None)
    _kept().clear()


def request(*asked: Request) -> None:
    """A control's callback. The page answers them as it is drawn."""
    st.session_state[_REQUESTS] = asked


def requested(typed: str | None) -> tuple[Request, ...]:
    asked: tuple[Request, ...] = st.session_state.pop(_REQUESTS, (Request(typed),) if typed else ())
    return asked


def _kept() -> list[Request]:
    asked: list[Request] = st.session_state[own("ask.asked", _Kept, [])]
    return asked
