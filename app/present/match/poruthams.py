"""The ten poruthams, each with every way in which it may stand."""

from collections.abc import Iterator

from horalens.app.present.blocks import Block, Column, Heading, Note, Paragraph, Table
from horalens.app.present.match.limits import birth_limit
from horalens.app.present.match.words import as_scored, depends_on
from horalens.engine.core.messages import Message, about, msg, term
from horalens.engine.core.trace import Source
from horalens.engine.core.words import capital, joined, sentences, series
from horalens.engine.core.zodiac import MOON
from horalens.engine.matching.porutham_words import AGREES, MEANINGS, TITLES, porutham_step
from horalens.engine.matching.poruthams import FLAGGED, NAMES
from horalens.engine.matching.words import out_of, span
from horalens.engine.readings.match import MatchReading
from horalens.engine.rules.schema.poruthams import Porutham

_ROLES = msg("They are counted from the bride, B, to the groom, A.")
_REVERSED = msg(
    "A is saved as a woman and B as a man. Swap them to count from the bride, as tradition does."
)


def tally(reading: MatchReading) -> Message:
    total = out_of(span(reading.porutham_totals.values), len(NAMES))
    return msg("{total} poruthams agree.", total=total)


def working(reading: MatchReading) -> Iterator[Block]:
    totals = reading.porutham_totals
    yield Heading(msg("The ten poruthams"))
    said = (depends_on(reading, totals.depends_on), _ROLES, _minimum(reading))
    yield Paragraph(sentences(*said, _REVERSED if reading.is_reversed else None), tally(reading))
    columns = [
        Column(msg("Porutham")),
        Column(msg("Result"), 2),
        Column(msg("Read for"), 3),
        Column(msg("Basis"), 6),
        Column(msg("Rule"), 5),
    ]
    flagged = [NAMES.index(name) for name in FLAGGED if False in reading.porutham(name).values]
    yield Table("Poruthams", columns, [_row(reading, name) for name in NAMES], flagged)
    apart = msg("Tradition weighs Rajju and Vedha apart from the count.")
    yield Note(sentences(apart, _sources(reading)))
    agreeing = reading.poruthams.possible(lambda ten: tuple(ten.agree.values()))
    for key, hold in reading.porutham_holds.items():
        yield birth_limit(reading, key, hold, agreeing)


def _minimum(reading: MatchReading) -> Message | None:
    if (rule := reading.rulebook.poruthams.minimum).count is None:
        return None
    return msg("This rulebook asks for {count} ({source}).", count=rule.count, source=rule.source)


def _row(reading: MatchReading, name: Porutham) -> list[object]:
    agrees = reading.porutham(name)
    steps = reading.poruthams.possible(lambda ten: porutham_step(ten, name))
    fact = as_scored(reading, steps.depends_on, steps.values[0].fact)
    result = joined((word for truth, word in AGREES.items() if truth in agrees.values), "or")
    if name in FLAGGED and agrees.values == (False,):
        result = term("porutham", "fails: a dosha")
    basis = sentences(depends_on(reading, agrees.depends_on), about(fact, fact, MOON))
    return [TITLES[name], result, capital(MEANINGS[name]), basis, steps.values[0].rule]


def _sources(reading: MatchReading) -> Message:
    titles: dict[Source, list[Message]] = {}
    for name in NAMES:
        source = porutham_step(reading.poruthams.rows[0][0], name).source
        titles.setdefault(source, []).append(TITLES[name])
    credits = (series((joined(names), source), ": ") for source, names in titles.items())
    return msg("Sources. {credits}.", credits=series(credits, "; "))
