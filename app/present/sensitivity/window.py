"""A whole window: the strip chart, the shares of a day, and the flips with their causes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from horalens.app.present.blocks import (
    Block,
    Column,
    Folded,
    Heading,
    Note,
    Paragraph,
    Plot,
    SideBySide,
    Table,
)
from horalens.app.present.sensitivity.times import time_text
from horalens.engine.core.messages import Language, Message, msg, plural
from horalens.engine.core.words import sentences, series
from horalens.engine.readings.flips import FlipsReading
from horalens.engine.sensitivity.holds import duration, share_text
from horalens.engine.sensitivity.topic import Flip

TITLE = Heading(msg("Across the window"))
_LISTED = 20
_MOST_WRAPPED_ROWS = 200
_ABSENT = "absent"


def facts_in(study: FlipsReading, topics: Sequence[str]) -> list[str]:
    """A yoga or dosha that is absent throughout has no row."""
    steady = study.steady
    facts = (fact for fact in study.facts if study.topics[fact].name in topics)
    return [fact for fact in facts if steady.get(fact) != _ABSENT]


def strips(study: FlipsReading, facts: Sequence[str]) -> Iterator[Block]:
    def figure(language: Language) -> Any:
        from horalens.app.figures.sensitivity import strip_chart

        return strip_chart(study, facts, language)

    if facts:
        birth = study.chart.birth
        is_boxed = birth.has_time and birth.uncertainty_minutes
        boxed = msg("The dashed box is the birth's uncertainty.") if is_boxed else None
        yield Plot(figure)
        yield Note(sentences(msg("Drag along the rows to zoom."), boxed))


def counts(study: FlipsReading) -> Block:
    count = len(study.flips_among(study.facts))
    start, end = (time_text(study, second) for second in (study.first, study.last))
    flips = plural(
        "{number} flip from {start} to {end}, found to the second.",
        "{number} flips from {start} to {end}, each found to the second.",
        count=count,
        number=f"{count:,}",
        start=start,
        end=end,
    )
    steady = msg(
        "{some} of {all} conclusions hold throughout.",
        some=len(study.steady.keys() & study.facts),
        all=len(study.facts),
    )
    return Paragraph(sentences(flips, steady))


def day_shares(study: FlipsReading, facts: Sequence[str]) -> Iterator[Block]:
    if not study.is_whole_day:
        return
    steady, name = study.steady, Column(msg("Conclusion"))
    always = [
        (study.title(fact), study.shown(fact, steady[fact]))
        for fact in study.facts
        if steady.get(fact) not in (None, _ABSENT)
    ]
    changing = [(study.title(f), _outcomes(study, f)) for f in facts if f not in steady]
    tables = (
        (
            msg("True all day"),
            Table("true all day", (name, Column(msg("Value"))), always, grid=True),
        ),
        (
            msg("Share of the day"),
            Table("share of the day", (name, Column(msg("Outcomes"))), changing),
        ),
    )
    if columns := [(Heading(title), table) for title, table in tables if table.rows]:
        yield SideBySide(columns)


def causes(study: FlipsReading, facts: Sequence[str], near: int | None = None) -> Iterator[Block]:
    """A long list shows those `near` a second, if one is given, and folds the whole."""
    flips = study.flips_among(facts)
    yield Heading(msg("Each flip and its cause"))
    if not flips:
        yield Paragraph(msg("None of these conclusions changes in this window."))
    elif near is None or len(flips) <= _LISTED:
        yield _with_causes(study, flips, "flips")
    else:
        nearest = sorted(flips, key=lambda flip: abs(flip.second - near))[:_LISTED]
        yield Note(msg("The {some} nearest to {time}.", some=_LISTED, time=time_text(study, near)))
        yield _with_causes(study, sorted(nearest, key=lambda flip: flip.second), "flips")
        yield Folded(
            "all flips",
            msg("All {number}", number=f"{len(flips):,}"),
            lambda: [_with_causes(study, flips, "all flips", grid=True)],
        )


def other_flips(study: FlipsReading, told: Sequence[str]) -> Iterator[Block]:
    """Those of the facts that were not `told`, with a row for each second."""
    flips = study.flips_among(set(study.facts).difference(told))

    def listed() -> Iterator[Block]:
        rows = [
            (*_when(study, second), series((_named_change(study, flip) for flip in same), "; "))
            for second, same in groupby(flips, key=lambda flip: flip.second)
        ]
        columns = (*_when_columns(study), Column(msg("Changes")))
        yield Table("other flips", columns, rows, grid=len(rows) > _MOST_WRAPPED_ROWS)

    if flips:
        yield Folded("other flips", msg("Every other flip"), listed, printed=True)


def _with_causes(
    study: FlipsReading, flips: Sequence[Flip], name: str, *, grid: bool = False
) -> Table:
    columns = (
        *_when_columns(study),
        *map(Column, (msg("Conclusion"), msg("Change"), msg("Cause"))),
        Column(msg("Source"), printed=False),
    )
    rows = [
        (
            *_when(study, flip.second),
            study.title(flip.fact),
            series(flip.shown, " → "),
            flip.because,
            series(dict.fromkeys(link.source for link in flip.cause), "; ") or None,
        )
        for flip in flips
    ]
    return Table(name, columns, rows, grid=grid)


def _when_columns(study: FlipsReading) -> list[Column]:
    at = Column(msg("At"))
    return [at, Column(msg("Born"))] if study.chart.birth.has_time else [at]


def _when(study: FlipsReading, second: int) -> list[str]:
    at = time_text(study, second, in_full=True)
    if not study.chart.birth.has_time:
        return [at]
    if not second:
        return [at, msg("as stated")]
    way = msg("{time} later") if second > 0 else msg("{time} earlier")
    return [at, way.fill(time=duration(abs(second)))]


def _named_change(study: FlipsReading, flip: Flip) -> Message:
    return series((study.title(flip.fact), series(flip.shown, " → ")), ": ")


def _outcomes(study: FlipsReading, fact: str) -> Message:
    return series(
        msg("{value} ({share})", value=study.shown(fact, value), share=share_text(share))
        for value, share in study.shares(fact).items()
    )
