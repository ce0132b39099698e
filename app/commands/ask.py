"""`horalens ask`."""

import textwrap
from typing import Annotated, Any, get_args

import typer

from horalens.app.answering import assigned_in, endpoint_from, held_facts
from horalens.app.batch import reading_command
from horalens.app.options import Request
from horalens.app.output import heading, print_table, say, warn
from horalens.app.routing import ready_router
from horalens.app.store.lookup import saved_client
from horalens.app.store.store import open_store
from horalens.engine.ask.agents import load_agents
from horalens.engine.ask.answer.asking import answer, chosen, unanswered
from horalens.engine.ask.retrieval.search import related_passages, rule_index
from horalens.engine.ask.review_queue import open_queue
from horalens.engine.birth.client import Client
from horalens.engine.core.errors import InputError, quoted, suggestion
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.folders import data_folder
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import joined
from horalens.engine.sensitivity.holds import how_long
from horalens.engine.vedic.chart import Chart

_WIDTH = 100


def _model_option(text: str, metavar: str) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Language model")


def _show(result: JsonObject) -> None:
    say("\n\n".join(textwrap.fill(part, _WIDTH) for part in result["answer"].split("\n\n")))
    if result["claims"]:
        say()
        rows = ([c["rule_id"], c["statement"], c["source"]] for c in result["claims"])
        print_table(["Rule", "Says", "Source"], rows)
    for hold in result["holds"]:
        heading(textwrap.fill(hold["says"], _WIDTH))
    for passage in result["related"]:
        heading(textwrap.fill(f"Related reading ({passage['source']}): {passage['text']}", _WIDTH))
    if result["status"] == "clarify":
        agents = joined((route["agent"] for route in result["candidates"]), "or")
        heading(f"Choose one with --agent: {agents}.")
    if result["queued"]:
        heading(f"Kept for review as {result['queued']}.")
    for notice in result["notices"]:
        warn(notice)


def _event(request: Request, written: str) -> LifeEvent:
    kind, _, date = (part.strip() for part in written.partition(":"))
    kinds: dict[str, EventKind] = {name: name for name in get_args(EventKind)}
    if kind.lower() not in kinds or not date:
        hint = suggestion(kind, kinds) if date else ""
        raise InputError(
            "INVALID_EVENT",
            f"{quoted(written)} is not an event.{hint} Write KIND:DATE, such as "
            f"marriage:2019-02-14. The kinds are {joined(kinds)}.",
        )
    return LifeEvent(kinds[kind.lower()], request.date(date, "event's date"))


def _client(request: Request, wanted: str) -> Client:
    if request.values.get("date") is not None:
        raise InputError("INVALID_OPTION", "Give either --client or a birth, and not both.")
    return saved_client(open_store(), wanted)


@reading_command(_show)
def command(
    request: Request,
    question: Annotated[str | None, typer.Option(help="In English, Hinglish or Hindi.")] = None,
    event: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND:DATE", help="A life event that has happened. Repeat it."),
    ] = None,
    client: Annotated[
        str | None, typer.Option(metavar="NAME|ID", help="A saved client's birth and life events.")
    ] = None,
    agent: Annotated[
        str | None, typer.Option("--agent", metavar="AGENT", help="Answer with this agent.")
    ] = None,
    after: Annotated[
        str | None, typer.Option(metavar="AGENT", help="The last agent, for a follow-up.")
    ] = None,
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep the question for review if it finds no agent.")
    ] = False,
    llm_url: Annotated[str | None, _model_option("An OpenAI-compatible address.", "URL")] = None,
    llm_model: Annotated[str | None, _model_option("The model to ask for.", "NAME")] = None,
    llm_timeout: Annotated[float | None, _model_option("For each request.", "SECONDS")] = None,
) -> JsonObject:
    """Answer a question from the chart, with its rules, verses and dates."""
    if not (question and question.strip()):
        raise InputError("MISSING_QUESTION", "The question is missing. Give it with --question.")
    on, queue = request.on, open_queue()
    assigned, warning = assigned_in(queue)
    if warning:
        warn(warning)
    # The guards come first: someone in distress needs no birth.
    routing = ready_router().route(question, on, assigned=assigned, after=after)
    if agent:
        routing = chosen(routing, question, agent, load_agents(request.rulebook))
    if not routing.routes:
        kept = queue.add(question, routing, on).id if keep and not routing.flags else None
        return unanswered(routing).as_json() | {"holds": [], "queued": kept}
    saved = _client(request, client) if client else None
    chart = Chart(saved.birth, request.rulebook) if saved else request.chart
    result = answer(
        question,
        routing,
        chart,
        on,
        index=rule_index(request.rulebook),
        life_events=[
            *(saved.life_events if saved else ()),
            *(_event(request, e) for e in event or ()),
        ],
        related=related_passages(data_folder(), question),
        endpoint=endpoint_from(llm_url, llm_model, seconds=llm_timeout),
    )
    holds = [how_long(chart.birth, chart.rulebook, on, f) for f in held_facts(result, chart.birth)]
    return result.as_json() | {"holds": [hold.as_json() for hold in holds], "queued": None}
