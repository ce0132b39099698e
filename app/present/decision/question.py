"""What the sentence reader finds in a question."""

from collections.abc import Iterator

from horalens.app.present.blocks import (
    Block,
    Card,
    Cards,
    Column,
    Folded,
    Note,
    Notice,
    Paragraph,
    SideBySide,
    Table,
    working,
)
from horalens.app.present.common import provisional_if
from horalens.engine.core.messages import msg
from horalens.engine.core.words import sentences, series
from horalens.engine.decision.labels import area_label
from horalens.engine.decision.reader import Sentence, in_quotes
from horalens.engine.readings.decision import DecisionReading
from horalens.engine.readings.support import Support


def support(screened: Support) -> Iterator[Block]:
    if screened.distress == "clear":
        yield Notice(series(screened.lines, "\n\n"), kind="warning")
    else:
        yield from map(Paragraph, screened.lines)


def findings(reading: DecisionReading) -> Iterator[Block]:
    conflict, sentence = reading.decision.conflict, reading.decision.sentence
    if conflict:
        yield Notice(
            sentences(conflict.step.fact, conflict.way_through), msg("A conflict."), "warning"
        )
    if sentence is None:
        return
    clarity = sentence.clarity
    card = Card(
        provisional_if(clarity.provisional, msg("Clarity")),
        msg("{points} of {maximum}", points=clarity.score, maximum=100),
        sentences(*clarity.to_add) or msg("Nothing to add."),
        meter=clarity.score,
    )
    yield SideBySide([[Cards([card])], list(_markers(sentence))])
    yield Folded("clarity", msg("How clarity adds up"), lambda: [working("clarity", clarity.steps)])
    if other := reading.other_area:
        yield Notice(
            msg(
                "This reading is for {chosen}, but {words} suggests {other}.",
                chosen=area_label(reading.area),
                words=in_quotes(sentence.areas[other]),
                other=area_label(other),
            )
        )


def _markers(sentence: Sentence) -> Iterator[Block]:
    if rows := [[f.says, in_quotes(f.words)] for f in (*sentence.tags, *sentence.drivers)]:
        yield Table("sentence", (Column(msg("Finding"), 2), Column(msg("Your words"), 1)), rows)
    else:
        yield Paragraph(
            msg("Nothing in the wording marks it as urgent, hard to undo or under strain.")
        )
    if sentence.denied:
        yield Note(msg("Not counted, being denied: {words}.", words=in_quotes(sentence.denied)))
