"""A prashna: its answer, its chart and its working."""

from collections.abc import Iterator

from horalens.app.figures.kundali import Style
from horalens.app.present.answer import present_claims
from horalens.app.present.blocks import (
    Block,
    Card,
    Cards,
    Folded,
    Headline,
    Note,
    Notice,
    Paragraph,
    SideBySide,
    working,
)
from horalens.app.present.common import provisional_if
from horalens.app.present.kundalis import kundali, kundali_key
from horalens.app.theme import BAD, GOOD, MIXED
from horalens.engine.ask.answer.kinds.horary.counts import DIRECTIONS, Bearing, rising
from horalens.engine.ask.answer.kinds.horary.limits import hours
from horalens.engine.ask.answer.kinds.horary.prashna import Prashna, cast_for
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, ordinal, series
from horalens.engine.core.zodiac import Graha
from horalens.engine.readings.prashna import PrashnaReading
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.provenance import rulebook_line

_COLOURS = {"favourable": GOOD, "mixed": MIXED, "difficult": BAD}


def present(result: PrashnaReading, style: Style | None = None) -> Iterator[Block]:
    """With a `style`, the kundali stands beside the text."""
    reading, prashna = result.reading, result.prashna
    if reading is None or prashna is None:
        yield Notice(result.text)
        return
    answer = provisional_if(prashna.hold.provisional, capital(reading.headline))
    yield Headline(answer, capital(reading.title), colour=_COLOURS[prashna.judgement.verdict])
    yield Cards(list(_cards(prashna)))
    text: list[Block] = list(map(Paragraph, result.paragraphs))
    if style is None:
        yield from text
    else:
        lord = prashna.chart.lord(rising(prashna.chart).step(prashna.question.house - 1))
        yield SideBySide([text, list(present_chart(prashna.chart, style, lord))])
    yield from present_claims(result.claims, "prashna")
    title = msg(
        "How this was weighed: {holding} of {tested} rules hold",
        holding=reading.rules_holding,
        tested=reading.rules_tested,
    )
    steps = working("prashna working", reading.steps)
    yield Folded("prashna weighing", title, lambda: [steps], printed=True)
    yield Note(rulebook_line(prashna.chart.rulebook))


def present_chart(chart: Chart, style: Style, *boxed: Graha) -> Iterator[Block]:
    title = series((msg("Prashna"), cast_for(chart.birth)), ": ")
    yield kundali(chart, 1, style, highlight=boxed, title=title)
    yield kundali_key(style, [chart], msg("The matter's lord is boxed.") if boxed else None)


def _cards(prashna: Prashna) -> Iterator[Card]:
    chart, house = prashna.chart, prashna.question.house
    yield Card(msg("House of the matter"), ordinal(house), rising(chart).step(house - 1).label)
    if isinstance(prashna.bearing, Bearing):
        yield Card(msg("Direction"), capital(DIRECTIONS[prashna.bearing.direction]))
    if prashna.wait:
        yield Card(msg("Time shown"), prashna.wait.words)
    yield Card(msg("Same answer if asked"), hours(prashna.hold, chart.birth.moment))
