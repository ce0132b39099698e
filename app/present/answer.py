"""An answer: its prose, its birth-time limits and windows, its claims and how it was reached."""

import datetime as dt
from collections.abc import Iterator
from functools import partial

from horalens.app.present.blocks import (
    Block,
    Card,
    Cards,
    Column,
    Facts,
    Folded,
    Heading,
    Note,
    Notice,
    Paragraph,
    Plot,
    Table,
    working,
)
from horalens.app.present.common import limit, provisional_if
from horalens.app.present.routing import routing_steps
from horalens.app.theme import GOOD, MIXED, MUTED
from horalens.engine.ask.answer.conclusions import months_of
from horalens.engine.ask.answer.results import Claim, Reading
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.core.messages import Language, Message, msg, plural, term, written
from horalens.engine.core.words import (
    capital,
    joined,
    long_date,
    percent,
    sentences,
    series,
)
from horalens.engine.decision.labels import VERDICTS, area_label
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.rules.schema.canon import TIER_LABELS

_SIDES = {1: term("claim", "In favour"), -1: term("claim", "Caution"), 0: term("claim", "Also")}
_COLOURS = {"strong": GOOD, "favourable": GOOD, "mixed": MIXED, "difficult": MUTED}
_CONFIDENCE = {
    "low": term("confidence", "low"),
    "moderate": term("confidence", "moderate"),
    "high": term("confidence", "high"),
}
_FAULTS = {
    "placement": term("fault", "placement"),
    "citation": term("fault", "citation"),
    "date": term("fault", "date"),
    "event": term("fault", "life event"),
    "forbidden": term("fault", "forbidden word"),
    "unsupported": term("fault", "unsupported"),
}


def present_answer(answer: AnswerReading, name: str = "") -> Iterator[Block]:
    """`name` tells apart several on one page. The choices of a request to clarify are controls."""
    first, *rest = answer.paragraphs
    if answer.routing.status == "crisis":
        yield Notice(series(answer.paragraphs, "\n\n"))
        return
    yield Paragraph(first)
    support = [Paragraph(answer.routing.support)] if answer.routing.support else []
    if answer.routing.status == "clarify":
        yield from support
        return
    for reading in answer.readings:
        if cards := list(_cards(answer, reading)):
            yield Cards(cards)
        if reading.windows or reading.spans:
            yield Plot(partial(_timeline, reading, answer.on, f"{name} {reading.agent}"))
    yield from map(Paragraph, rest)
    yield from support
    yield from map(limit, (*answer.conclusion_holds, *answer.lagna_holds[:1]))
    for area, verdict in answer.decisions.items():
        yield Note(phrase("decision", verdict=VERDICTS[verdict], area=area_label(area)))
    yield from map(Note, answer.notices)
    for at, claim in enumerate(answer.claims):
        yield Folded(f"claim {name}.{at}", _title(claim), partial(_claim, claim), printed=True)
    if answer.related:
        title = msg("Related reading from your own texts")
        yield Folded(f"related {name}", title, partial(_related, answer), printed=True)
    if others := answer.lagna_holds[1:]:
        title = msg("What else the birth time can change")
        yield Folded(f"limits {name}", title, lambda: map(limit, others), printed=True)
    if answer.readings:
        yield Folded(f"stages {name}", msg("How this was answered"), partial(_stages, answer, name))


def _cards(answer: AnswerReading, reading: Reading) -> Iterator[Card]:
    if reading.lean:
        lean = capital(phrase(f"lean.{reading.lean}"))
        shown = provisional_if(answer.is_provisional(reading, "lean"), lean)
        yield Card(capital(reading.title), shown, colour=_COLOURS[reading.lean])
    for best in reading.windows[:1]:
        shown = provisional_if(answer.is_provisional(reading, "window"), months_of(best))
        level = _CONFIDENCE.get(best.confidence or "")
        sure = msg("Timing confidence: {level}", level=level) if level else ""
        yield Card(msg("Best window"), shown, sure)


def _timeline(reading: Reading, on: dt.date, name: str, language: Language) -> object:
    from horalens.app.figures.answer import timeline  # Plotly is slow to import.

    # Two turns may have the same figure, and a page cannot tell equal figures apart.
    return timeline(reading, on, language).update_layout(meta=name)


def _title(claim: Claim) -> Message:
    side = term("claim", "Background") if claim.background else _SIDES[claim.side]
    return series((side, capital(claim.says), claim.source), " · ")


def _claim(claim: Claim) -> Iterator[Block]:
    yield Paragraph(sentences(*(fact.text for fact in claim.facts)), msg("Fact."))
    yield Paragraph(claim.statement, msg("Rule."))
    source = msg("{source} ({tier}).", source=claim.source, tier=TIER_LABELS[claim.tier])
    yield Paragraph(source, msg("Source."))
    held = msg("holds on {share} of sample charts", share=percent(claim.share))
    yield Note(
        series((claim.rule_id, held, msg("read as of {date}", date=long_date(claim.on))), " · ")
    )


def _related(answer: AnswerReading) -> Iterator[Block]:
    yield Note(msg("These passages were not tested on the chart, and support no claim."))
    for passage in answer.related:
        yield Paragraph(passage.text, msg("{source}.", source=passage.source))


def _stages(answer: AnswerReading, name: str) -> Iterator[Block]:
    yield from routing_steps(answer.routing, name)
    rows: list[tuple[str, object]] = [
        (msg("Rules"), series(map(_rule_counts, answer.readings), "; ")),
        (
            msg("Writer"),
            msg("The language model")
            if answer.writer == "endpoint"
            else msg("The built-in composer"),
        ),
    ]
    if count := len(answer.faults):
        removed = plural("{count} sentence removed", "{count} sentences removed", count=count)
        rows.append((msg("Verifier"), removed))
    yield Facts(rows)
    if answer.faults:
        columns = [
            Column(msg("Removed"), 1),
            Column(term("verifier", "Fault")),
            Column(msg("Why"), 1),
        ]
        faults = [[each.sentence, _FAULTS[each.kind], each.detail] for each in answer.faults]
        yield Table(f"faults {name}", columns, faults)
    for at, reading in enumerate(answer.readings):
        yield from _working(reading, f"{name}.{at}")


def _rule_counts(reading: Reading) -> Message:
    return msg(
        "{declared} declared, {holding} hold, {told} told",
        declared=reading.rules_tested,
        holding=reading.rules_holding,
        told=len(reading.claims),
    )


def _working(reading: Reading, name: str) -> Iterator[Block]:
    if reading.score is not None:
        yield Heading(series((capital(reading.title), f"{reading.score:+.2f}"), ": "))
    if reading.steps:
        yield working(f"working {name}", reading.steps)
    columns = [
        Column(term("date", "From")),
        Column(term("date", "To")),
        Column(msg("Score")),
        Column(msg("Why"), 1),
        Column(msg("Agreeing")),
    ]
    rows = [
        [
            long_date(window.start),
            long_date(window.end),
            window.score,
            sentences(*(step.fact for step in window.steps)),
            joined(written(system, "option") for system in window.agreeing) or None,
        ]
        for window in reading.windows
    ]
    if rows:
        yield Table(f"windows {name}", columns, rows)
