"""`horalens route`."""

from horalens.app.cli.batch import reading_command
from horalens.app.cli.options import Request
from horalens.app.cli.route_options import (
    AfterOption,
    KeepOption,
    QuestionOption,
    queued,
    required_question,
    routed,
)
from horalens.app.present.routing import present_routing
from horalens.engine.readings.routing import RoutingReading


@reading_command(present_routing, birth=False)
def command(
    request: Request,
    question: QuestionOption = None,
    after: AfterOption = None,
    keep: KeepOption = False,
) -> RoutingReading:
    """Screen a question and find the agents that would answer it."""
    question = required_question(question)
    routing = routed(question, request.on, after, request.rulebook)
    kept = queued(question, routing, request.on) if keep else None
    return RoutingReading(routing, request.rulebook, kept)
