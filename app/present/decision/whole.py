"""The whole decision reading, as the terminal and the PDF draw it."""

from collections.abc import Iterator

from horalens.app.present import paths
from horalens.app.present.blocks import Block, Heading
from horalens.app.present.decision import question, risks, signals, verdict, what_if
from horalens.engine.core.messages import msg
from horalens.engine.readings.decision import DecisionReading


def is_read(reading: DecisionReading) -> bool:
    """Whether there is anything to give beyond the opening."""
    return not reading.in_crisis and not reading.unborn


def opening(reading: DecisionReading) -> Iterator[Block]:
    """The answer and its working; or the helplines, which stand alone."""
    if reading.in_crisis:
        yield from question.support(reading.screened)
        return
    yield from verdict.answer(reading)
    if is_read(reading):
        yield from verdict.score_working(reading.decision)
        yield from signals.signals(reading)


def kind_line(reading: DecisionReading) -> Iterator[Block]:
    """For possible distress. A page puts it beneath the question, where the asker is looking."""
    if not reading.in_crisis:
        yield from question.support(reading.screened)


def present(reading: DecisionReading) -> Iterator[Block]:
    yield from opening(reading)
    yield from kind_line(reading)
    if not is_read(reading):
        return
    if reading.decision.sentence or reading.decision.conflict:
        yield Heading(msg("Your question"))
        yield from question.findings(reading)
    yield from risks.kinds_of_risk(reading)
    yield from risks.figures(reading.decision)
    yield what_if.TITLE
    yield from what_if.other_dates(reading.decision)
    if reading.decision.what_if.listed["better"]:
        yield from what_if.time_to_begin(reading)
    yield what_if.handovers(reading.decision)
    yield Heading(msg("Two paths"))
    yield from paths.comparison(reading.paths)
    if reading.options:
        yield paths.OPTIONS_TITLE
        yield from paths.options(reading.options)
