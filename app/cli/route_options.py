"""The router as the command line uses it: the options and steps that `route` and `ask` share."""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Annotated

from horalens.app.cli.options import Request, option
from horalens.app.cli.output import warn
from horalens.engine.ask.query.correction import Correction
from horalens.engine.ask.routing.agents import require_agent
from horalens.engine.ask.routing.result import Routing
from horalens.engine.ask.routing.review_queue import ReviewQueue, open_queue
from horalens.engine.ask.routing.router import Router, load_router
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.questions import refuse_oversized
from horalens.engine.readings.answers.conversation import route_turn
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of

QuestionOption = Annotated[str | None, option("TEXT", "In English, Hinglish or Hindi.")]
AfterOption = Annotated[str | None, option("AGENT", "The last agent, for a follow-up.")]
PreviousOption = Annotated[
    list[str] | None, option("TEXT", "The question before a follow-up. Repeat it, oldest first.")
]
KeepOption = Annotated[
    bool, option("", "Keep the question for review if it finds no agent.", "--keep")
]

MOST_PREVIOUS = 12

_warn_once = cache(warn)


def _report_indexing(done: int, total: int) -> None:
    _warn_once(
        msg(
            "Indexing the questions, for the first use only: {percent}%.",
            percent=done * 10 // total * 10,
        )
    )


def ready_router(rulebook: Rulebook | None = None) -> Router:
    """Waits for the index, and says on standard error if the encoder is missing."""
    router = load_router(_report_indexing, taxonomy_of(rulebook) if rulebook else None)
    if router.notice:
        _warn_once(router.notice)
    return router


def required_question(question: str | None) -> str:
    refuse_oversized(question)
    if not (question and question.strip()):
        raise InputError(
            "MISSING_QUESTION", msg("The question is missing. Give it with --question.")
        )
    return question


def assigned_in(queue: ReviewQueue) -> tuple[dict[str, str], str | None]:
    """A damaged queue gives a warning, so that it can never keep a helpline from anyone."""
    try:
        return queue.assigned(), None
    except InputError as error:
        return {}, error.message


def routed_turns(
    request: Request,
    previous: Sequence[str] | None,
    question: str,
    after: str | None,
    chosen: Correction | None = None,
) -> list[Routing]:
    """The earlier questions and then this one, following the review queue's assignments."""
    previous = _earlier_questions(previous)
    assigned, warning = assigned_in(open_queue())
    if warning:
        warn(warning)
    birth = None
    with suppress(InputError):  # The guards come first: someone in distress needs no birth.
        birth = request.birth
    router, turns = ready_router(request.rulebook), list[Routing]()
    if chosen and chosen.agent:
        require_agent(chosen.agent, router.taxonomy.agents)
    route = partial(route_turn, router, on=request.on, rulebook=request.rulebook, birth=birth)
    for text in previous:
        turns.append(route(text, earlier=turns, assigned=assigned))
    last = route(question, earlier=turns, assigned=assigned, after=after, correction=chosen)
    return [*turns, last]


def _earlier_questions(previous: Sequence[str] | None) -> list[str]:
    given = [text for text in previous or () if text.strip()]
    for text in given:
        refuse_oversized(text)
    if len(given) > MOST_PREVIOUS:
        message = msg("A question can follow at most {most} others.", most=MOST_PREVIOUS)
        raise InputError("INVALID_OPTION", message)
    return given


def queued(question: str, routing: Routing, on: dt.date) -> str | None:
    """Keep a question for review and give its id, unless it found an agent or a guard."""
    return (
        None
        if routing.status == "routed" or routing.flags
        else open_queue().add(question, routing, on).id
    )
