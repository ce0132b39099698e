"""`horalens ask`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import typer

from horalens.app.cli.batch import reading_command
from horalens.app.cli.life_events import EventOption, typed_event
from horalens.app.cli.options import Request, WhereOption
from horalens.app.cli.route_options import (
    AfterOption,
    KeepOption,
    PreviousOption,
    QuestionOption,
    queued,
    required_question,
    routed_turns,
)
from horalens.app.language_model import endpoint_from
from horalens.app.present.answer import present_answer, present_understood
from horalens.app.present.blocks import Block, Bullets, Paragraph
from horalens.engine.ask.answer.results import Answer
from horalens.engine.ask.query.correction import Correction, named_kind, written_kind
from horalens.engine.ask.retrieval.search import related_passages
from horalens.engine.core.folders import data_folder
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, series
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.readings.answers.asking import answer, needs_chart, without_chart
from horalens.engine.readings.answers.understood import says


def _model_option(text: str, metavar: str) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Language model")


def _choices(reading: AnswerReading) -> Iterator[tuple[str, str]]:
    for query in reading.routing.other_kinds:
        yield f"--kind {written_kind(query)}", says(query, reading.rulebook)
    for route in reading.routing.candidates:
        yield f"--agent {route.agent}", capital(route.scope)


def _chosen(agent: str | None, kind: str | None) -> Correction | None:
    chosen = Correction(agent=agent) if agent else None
    return (chosen or Correction()).followed_by(named_kind(kind)) if kind else chosen


def _present(reading: AnswerReading) -> Iterator[Block]:
    yield from present_understood(reading)
    yield from present_answer(reading)
    if reading.routing.status == "clarify":
        yield Bullets([series(choice, ": ") for choice in _choices(reading)])
        yield Paragraph(msg("Ask again with one of these options."))
    if reading.queued:
        yield Paragraph(msg("Kept for review as {id}.", id=reading.queued))


@reading_command(_present)
def command(
    request: Request,
    question: QuestionOption = None,
    event: EventOption = None,
    agent: Annotated[
        str | None, typer.Option("--agent", metavar="AGENT", help="Answer with this agent.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option("--kind", metavar="KIND", help="Answer as this kind, such as chart:dasha."),
    ] = None,
    previous: PreviousOption = None,
    after: AfterOption = None,
    where: WhereOption = None,
    keep: KeepOption = False,
    llm_url: Annotated[str | None, _model_option("An OpenAI-compatible address.", "URL")] = None,
    llm_model: Annotated[str | None, _model_option("The model to ask for.", "NAME")] = None,
    llm_timeout: Annotated[float | None, _model_option("For each request.", "SECONDS")] = None,
) -> AnswerReading:
    """Answer a question from the chart, with its rules, verses and dates."""
    question, on = required_question(question), request.on
    *before, routing = routed_turns(request, previous, question, after, _chosen(agent, kind))
    has_birth = any(request.values.get(key) is not None for key in ("date", "client"))
    if routing.query is None or not (has_birth or needs_chart(routing)):
        kept = queued(question, routing, on) if keep else None
        return AnswerReading.of(
            without_chart(routing, request.rulebook, on), request.rulebook, on, kept
        )
    events = [*request.subject.life_events, *(typed_event(request, e) for e in event or ())]
    read = partial(
        answer, chart=request.chart, on=on, life_events=events, where=request.where(where)
    )
    earlier: list[Answer] = []
    for each in before:
        earlier.append(read(each, earlier=earlier))
    given = read(
        routing,
        earlier=earlier,
        related=related_passages(data_folder(), question),
        endpoint=endpoint_from(llm_url, llm_model, seconds=llm_timeout),
    )
    return AnswerReading.of(given, request.chart, on)
