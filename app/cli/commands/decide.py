"""`horalens decide`."""

from collections.abc import Iterator
from typing import Annotated

from horalens.app.cli.batch import reading_command
from horalens.app.cli.decision_options import (
    DecisionOptions,
    FeelingOption,
    QuestionOption,
    SizeOption,
    StageOption,
    VersusOption,
    WaitUntilOption,
)
from horalens.app.cli.options import Request, WhereOption, option
from horalens.app.present.blocks import Block
from horalens.app.present.common import read_from
from horalens.app.present.decision.whole import present
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined
from horalens.engine.readings.decision import DecisionReading
from horalens.engine.readings.decision_json import decision_json


def _present(reading: DecisionReading) -> Iterator[Block]:
    if not reading.in_crisis:
        yield from read_from(reading.chart)
    yield from present(reading)


@reading_command(_present, decision_json)
def command(
    request: Request,
    area: Annotated[
        str | None, option("AREA", "career, money, love, health, business or general.")
    ] = None,
    question: QuestionOption = None,
    stage: StageOption = None,
    size: SizeOption = None,
    feeling: FeelingOption = None,
    wait_until: WaitUntilOption = None,
    versus: VersusOption = None,
    where: WhereOption = None,
) -> DecisionReading:
    """Give YES, WAIT or NO for an area of life, with the working."""
    if area is None:
        areas = joined(request.rulebook.decision.areas, "or")
        message = msg("Say which area to read, with --area: {areas}.", areas=areas)
        raise InputError("MISSING_AREA", message)
    asked = DecisionOptions(question, stage, size, feeling, wait_until, versus, where)
    return asked.read(request, area)
