"""`horalens route`."""

from horalens.app.cli.batch import reading_command
from horalens.app.cli.options import Request
from horalens.app.cli.route_options import (
    AfterOption,
    KeepOption,
    PreviousOption,
    QuestionOption,
    queued,
    required_question,
    routed_turns,
)
from horalens.app.present.routing import present_routing
from horalens.engine.readings.routing import RoutingReading


@reading_command(present_routing, birth=False)
def command(
    request: Request,
    question: QuestionOption = None,
    previous: PreviousOption = None,
    after: AfterOption = None,
    keep: KeepOption = False,
) -> RoutingReading:
    """Screen a question and find the agents that would answer it."""
    question = required_question(question)
    routing = routed_turns(request, previous, question, after)[-1]
    kept = queued(question, routing, request.on) if keep else None
    return RoutingReading(routing, request.rulebook, kept)
