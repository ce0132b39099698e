"""The total against the threshold, and the eight rows that make it."""

from collections.abc import Collection, Iterator

from horalens.app.present.blocks import Block, Column, Heading, Headline, Note, Plot, Table
from horalens.app.present.match import doshas, poruthams
from horalens.app.present.match.words import as_scored, depends_on
from horalens.app.theme import ACCENT, MUTED
from horalens.engine.core.messages import Language, Message, msg, term
from horalens.engine.core.trace import Source
from horalens.engine.core.words import joined, number, sentences, series
from horalens.engine.matching.labels import DOSHAS, STATUSES, VERDICTS
from horalens.engine.matching.validation import Direction
from horalens.engine.matching.words import choices, out_of, span
from horalens.engine.readings.match import MatchReading

_AGAINST_THRESHOLD = {
    "meets": msg("{direction} meets the traditional threshold of {points}"),
    "below": msg("{direction} is below the traditional threshold of {points}"),
    "open": msg("{direction} may or may not meet the traditional threshold of {points}"),
}
_SHORT_DIRECTIONS = {Direction.A_TO_B: msg("A to B"), Direction.B_TO_A: msg("B to A")}


def headline(reading: MatchReading, examples: Collection[str] = ()) -> Headline:
    """`examples` are the sides that nobody has entered yet."""
    ledger = reading.ledger
    total = out_of(span(reading.totals.values), ledger.max)
    beside = _AGAINST_THRESHOLD[reading.threshold_result].fill(
        direction=ledger.direction.label, points=number(ledger.threshold)
    )
    beneath = sentences(
        depends_on(reading, reading.totals.depends_on),
        poruthams.tally(reading),
        doshas.summary(reading),
        msg("A threshold is not a verdict on two people."),
    )
    if not examples:
        return Headline(total, beside, beneath, ACCENT)
    prompt = msg("Enter {sides} above for a real total and its PDF.", sides=joined(examples))
    return Headline(msg("Example: {total}", total=total), beside, sentences(prompt, beneath), MUTED)


def working(reading: MatchReading, *, handout: bool = False) -> Iterator[Block]:
    ledger = reading.ledger
    rows = [*(_row(reading, at, handout) for at in range(len(ledger.kootas))), _total_row(reading)]
    columns = [
        Column(msg("Koota")),
        Column(_SHORT_DIRECTIONS[ledger.direction]),
        Column(_SHORT_DIRECTIONS[ledger.direction.reverse]),
        Column(term("maximum", "Of")),
        Column(term("koota's points", "Verdict"), 2),
        Column(msg("Basis"), 7),
        Column(msg("Source"), 3),
    ]
    yield Heading(msg("The ledger"))
    yield Table("Koota ledger", columns, rows, marked=[len(rows) - 1])
    yield Note(
        sentences(
            msg("By tradition the groom is scored against the bride, so he is A."),
            msg("The rows change together, so their extremes need not add up to the total's.")
            if reading.totals.depends_on
            else None,
            _points_sources(reading),
        )
    )


def koota_plot(reading: MatchReading) -> Plot:
    def figure(language: Language) -> object:
        from horalens.app.figures.koota import Points, koota_bars

        bars = []
        for at, row in enumerate(reading.ledger.kootas):
            points = reading.points(at).values
            lines = (out_of(choices(points), row.max), _dosha_mark(reading, row.name))
            bars.append(Points(row.title, points, row.max, lines, doshas.basis(reading, at)))
        return koota_bars(bars, language)

    return Plot(figure)


def totals_plot(reading: MatchReading) -> Plot:
    def figure(language: Language) -> object:
        from horalens.app.figures.koota import Points, total_bars

        ledger = reading.ledger
        ways = {ledger.direction: reading.totals, ledger.direction.reverse: reading.reverse_totals}
        bars = [
            Points(way.label, totals.values, ledger.max, (span(totals.values),))
            for way, totals in ways.items()
        ]
        return total_bars(bars, ledger.threshold, language)

    return Plot(figure)


def _row(reading: MatchReading, at: int, handout: bool) -> list[object]:
    row, points, back = (
        reading.ledger.kootas[at],
        reading.points(at),
        reading.points(at, reverse=True),
    )
    verdicts = {ledger.kootas[at].verdict for ledger in reading.ledgers}
    doubt = depends_on(reading, sorted({*points.depends_on, *back.depends_on}))
    return [
        row.title,
        choices(points.values),
        choices(back.values),
        number(row.max),
        joined((VERDICTS[verdict] for verdict in reversed(VERDICTS) if verdict in verdicts), "or"),
        sentences(doubt, doshas.basis(reading, at, handout=handout)),
        row.source,
    ]


def _total_row(reading: MatchReading) -> list[object]:
    totals, back = reading.totals, reading.reverse_totals
    doubt = None
    if keys := sorted({*totals.depends_on, *back.depends_on}):
        stated = msg(
            "{total}, and {reverse} the other way.",
            total=number(totals.values[0]),
            reverse=number(back.values[0]),
        )
        doubt = sentences(depends_on(reading, keys), as_scored(reading, keys, stated))
    maximum = number(reading.ledger.max)
    return [msg("Total"), span(totals.values), span(back.values), maximum, "", doubt or "", ""]


def _points_sources(reading: MatchReading) -> Message:
    kootas: dict[Source, list[Message]] = {}
    for row in reading.ledger.kootas:
        kootas.setdefault(row.points_source, []).append(row.title)
    credits = (series((joined(titles), source), ": ") for source, titles in kootas.items())
    return msg("Source of the points. {credits}.", credits=series(credits, "; "))


def _dosha_mark(reading: MatchReading, koota: str) -> Message | None:
    if koota not in DOSHAS or (statuses := reading.dosha(koota).statuses) == ("absent",):
        return None
    if len(statuses) > 1:
        return msg("dosha in doubt")
    return msg("dosha {status}", status=STATUSES[statuses[0]])
