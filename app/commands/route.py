"""`horalens route`."""

from typing import Annotated

import typer

from horalens.app.batch import reading_command
from horalens.app.options import Request
from horalens.app.output import heading, print_table, say, warn
from horalens.app.routing import ready_router
from horalens.engine.ask.review_queue import open_queue
from horalens.engine.core.errors import InputError
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import capital, percent


def _show(result: JsonObject) -> None:
    say(capital(result["status"].replace("_", " ")))
    if result["reply"]:
        heading(result["reply"])
    for line in result["helplines"]:
        say(f"  {line['name']} ({line['where']}): {line['contact']}, {line['note']}")
    if shown := result["routes"] or result["candidates"]:
        say()
        print_table(
            ["Agent", "Answers", "Houses", "Share"],
            (
                [
                    r["agent"],
                    r["scope"],
                    ", ".join(map(str, r["houses"])) or None,
                    percent(r["score"]),
                ]
                for r in shown
            ),
        )
    if period := result["period"]:
        heading(f"Period: {period['start']} to {period['end']} (“{period['phrase']}”)")
    if result["queued"]:
        heading(f"Kept for review as {result['queued']}.")


@reading_command(_show, birth=False)
def command(
    request: Request,
    question: Annotated[str | None, typer.Option(help="In English, Hinglish or Hindi.")] = None,
    after: Annotated[
        str | None, typer.Option(metavar="AGENT", help="The last agent, for a follow-up.")
    ] = None,
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep the question for review if it finds no agent.")
    ] = False,
) -> JsonObject:
    """Screen a question and find the agents that would answer it."""
    if not (question and question.strip()):
        raise InputError("MISSING_QUESTION", "The question is missing. Give it with --question.")
    on, queue = request.on, open_queue()
    try:
        assigned = queue.assigned()
    except InputError as error:
        # Someone in distress must get the helplines whatever the state of the queue.
        warn(error.message)
        assigned = {}
    routing = ready_router(request.rulebook).route(question, on, assigned=assigned, after=after)
    kept = keep and not routing.routes and not routing.flags
    result: JsonObject = plain(routing)
    return result | {"queued": queue.add(question, routing, on).id if kept else None}
