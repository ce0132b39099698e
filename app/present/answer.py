"""An answer: its prose, its birth-time limits and windows, its claims and how it was reached."""

import datetime as dt
from collections.abc import Iterable, Iterator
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
from horalens.engine.ask.answer.kinds.life.conclusions import months_of
from horalens.engine.ask.answer.results import Claim, Reading
from horalens.engine.core.messages import Language, Message, about, msg, plural, term, written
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


def present_understood(answer: AnswerReading) -> Iterator[Block]:
    """A page shows its latest answer's as controls."""
    if answer.routing.status == "routed":
        yield Note(answer.understood, msg("Understood as:"))


def present_answer(answer: AnswerReading, name: str = "") -> Iterator[Block]:
    """`name` tells apart several on one page. The choices of a request to clarify are controls."""
    first, *rest = answer.paragraphs
    if answer.routing.status == "crisis":
        yield Notice(series(answer.paragraphs, "\n\n"))
        return
    yield Paragraph(first)
    if answer.routing.status != "clarify":
        for at, reading in enumerate(answer.readings):
            yield from _at_a_glance(answer, reading, f"{name}.{at}")
        yield from map(Paragraph, rest)
    if answer.routing.support:
        yield Paragraph(answer.routing.support)
    yield from _limits(answer, name)
    yield from map(Note, answer.notices)
    yield from present_claims(answer.claims, name)
    if answer.related:
        title = msg("Related reading from your own texts")
        yield Folded(f"related {name}", title, partial(_related, answer), printed=True)
    if answer.readings:
        yield Folded(f"stages {name}", msg("How this was answered"), partial(_stages, answer, name))


def present_claims(claims: Iterable[Claim], name: str) -> Iterator[Block]:
    """Each opens into its fact, rule and source."""
    for at, claim in enumerate(claims):
        yield Folded(f"claim {name}.{at}", _title(claim), partial(_claim, claim), printed=True)


def present_tables(reading: Reading, name: str) -> Iterator[Block]:
    for at, table in enumerate(reading.tables):
        columns = [Column(title, 1) for title in table.columns]
        yield Note("", table.title)
        yield Table(f"answer {name}.{at}", columns, table.rows, table.marked)


def _at_a_glance(answer: AnswerReading, reading: Reading, name: str) -> Iterator[Block]:
    if cards := list(_cards(answer, reading)):
        yield Cards(cards)
    yield from present_tables(reading, name)
    if reading.windows or reading.spans:
        yield Plot(partial(_timeline, reading, answer.on, name))


def _cards(answer: AnswerReading, reading: Reading) -> Iterator[Card]:
    if reading.headline:
        shown = provisional_if(answer.is_provisional(reading, "lean"), capital(reading.headline))
        yield Card(capital(reading.title), shown, colour=_COLOURS.get(reading.lean or ""))
    for best in reading.windows[:1]:
        shown = provisional_if(answer.is_provisional(reading, "window"), months_of(best))
        level = _CONFIDENCE.get(best.confidence or "")
        sure = msg("Timing confidence: {level}", level=level) if level else ""
        yield Card(msg("Best window"), shown, sure)


def _limits(answer: AnswerReading, name: str) -> Iterator[Block]:
    yield from map(limit, (*answer.conclusion_holds, *answer.lagna_holds[:1]))
    if others := answer.lagna_holds[1:]:
        title = msg("What else the birth time can change")
        yield Folded(f"limits {name}", title, lambda: map(limit, others), printed=True)
    for area, verdict in answer.decisions.items():
        yield Note(
            msg(
                "Decision breakdown gives {verdict} for {area} on the as-of date. It scores the "
                "running Mahadasha, while this weighs the birth chart's promise and its windows, "
                "so the two can differ.",
                verdict=VERDICTS[verdict],
                area=area_label(area),
            )
        )


def _timeline(reading: Reading, on: dt.date, name: str, language: Language) -> object:
    from horalens.app.figures.answer import timeline  # Plotly is slow to import.

    # Two turns may have the same figure, and a page cannot tell equal figures apart.
    return timeline(reading, on, language).update_layout(meta=name)


def _title(claim: Claim) -> Message:
    side = term("claim", "Background") if claim.background else _SIDES[claim.side]
    return about(series((side, capital(claim.says), claim.source), " · "), claim.facts)


def _claim(claim: Claim) -> Iterator[Block]:
    if facts := sentences(*(fact.text for fact in claim.facts), claim.worded):
        yield Paragraph(facts, msg("Fact."))
    yield Paragraph(claim.statement, msg("Rule."))
    source = msg("{source} ({tier}).", source=claim.source, tier=TIER_LABELS[claim.tier])
    yield Paragraph(source, msg("Source."))
    held = claim.share and msg("holds on {share} of sample charts", share=percent(claim.share))
    yield Note(
        series(
            (claim.rule_id, held or None, msg("read as of {date}", date=long_date(claim.on))), " · "
        )
    )


def _related(answer: AnswerReading) -> Iterator[Block]:
    yield Note(msg("These passages were not tested on the chart, and support no claim."))
    for passage in answer.related:
        yield Paragraph(passage.text, msg("{source}.", source=passage.source))


def _stages(answer: AnswerReading, name: str) -> Iterator[Block]:
    yield from routing_steps(answer.routing, name)
    rows: list[tuple[str, object]] = [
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
