"""`horalens prashna`: a question judged on the chart of the moment of asking."""

from collections.abc import Iterator
from typing import Annotated

from horalens.app.cli.batch import reading_command
from horalens.app.cli.options import BIRTH_OPTIONS, Request, birth_from, option, text_options
from horalens.app.cli.route_options import QuestionOption, ready_router, required_question
from horalens.app.present.blocks import Block
from horalens.app.today import now
from horalens.engine.ask.answer.kinds.horary.prashna import moment_at
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.readings.prashna import PrashnaReading, hear
from horalens.engine.vedic.chart import Chart

_MOMENT = BIRTH_OPTIONS | {
    "date": ("DATE", "The day of asking. Default: the as-of date."),
    "time": ("TIME", "Local clock time. With no date either, the present moment."),
    "sex": ("male|female", "No shipped rule reads it."),
}


def _present(result: PrashnaReading) -> Iterator[Block]:
    from horalens.app.present.prashna import present  # JSON does not wait for it.

    return present(result)


def _moment(request: Request) -> Birth:
    values = request.values
    if all(values[key] in (None, "") for key in ("place", "lat", "lon")):
        message = msg("The place of asking is missing. Give --place, or --lat and --lon.")
        raise InputError("MISSING_PLACE", message)
    given = birth_from({**values, "date": values["date"] or request.on.isoformat()})
    if any(values[key] is not None for key in ("date", "time", "on")):
        return given
    return moment_at(given, now())


@reading_command(_present, birth=False, more=text_options(_MOMENT, "Moment of asking"))
def command(
    request: Request,
    question: QuestionOption = None,
    topic: Annotated[
        str | None,
        option("TOPIC", "The matter, such as lost_thing or career.promotion.", "--topic"),
    ] = None,
    house: Annotated[int | None, option("N", "Judge from this house, 1 to 12.", "--house")] = None,
    **_moment_options: str | None,
) -> PrashnaReading:
    """Judge a question on the chart of the moment and place of asking."""
    if not topic and house is None:
        question = required_question(question)
    # The guards come first: someone in distress needs no chart.
    heard = hear(
        question, request.rulebook, request.on, topic=topic, house=house, load=ready_router
    )
    return heard.on_chart(Chart(_moment(request), request.rulebook)) if heard.question else heard
