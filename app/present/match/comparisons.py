"""The pair under other schools' tables, and one subject against every pada."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from horalens.app.present.blocks import Block, Column, Folded, Heading, Note, Paragraph, Plot, Table
from horalens.app.present.common import withheld
from horalens.app.present.match.words import depends_on
from horalens.engine.core.messages import Language, Message, msg, term, written
from horalens.engine.core.plain import plain
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, sentences, series
from horalens.engine.matching.comparisons import SchoolReading, against_all_padas
from horalens.engine.matching.labels import DOSHAS, KOOTAS, STATUSES
from horalens.engine.matching.ledger import Ledger, evaluate
from horalens.engine.matching.match import possible_moons
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.matching.validation import Direction
from horalens.engine.matching.words import choices, span
from horalens.engine.readings.match import PARTNER_OF, MatchReading, threshold_result
from horalens.engine.rules.rulebook import Rulebook

MAP_HEADING = Heading(msg("One subject against all 108 padas"))
THRESHOLD_RESULTS = {
    "meets": term("threshold", "meets"),
    "below": term("threshold", "below"),
    "open": term("threshold", "may or may not meet"),
}


def schools(reading: MatchReading, others: Iterable[Rulebook]) -> Iterator[Block]:
    totals, rows, same, left_out = [*reading.totals.values], [], [], []
    for readings in map(list, reading.under(others)):
        first = readings[0]
        if isinstance(first.ledger, Withheld):
            reason = first.ledger.reason
            left_out.append(sentences(msg("Left out: {name}.", name=first.name), reason))
        elif any(each.differing_kootas or each.differing_doshas for each in readings):
            totals += [each.total for each in readings if each.total is not None]
            rows.append(_school_row(reading, readings))
        else:
            same.append(first.name)
    yield Heading(msg("Where schools differ"))
    if rows:
        if len(set(totals)) == 1:
            spread = msg("For the same two Moons under other tables, the total stays at {total}.")
        else:
            spread = msg("For the same two Moons under other tables, the total runs from {total}.")
        yield Paragraph(spread.fill(total=span(totals)))
        titles = (msg("Rulebook"), msg("Total"), msg("Threshold"), msg("What differs"))
        yield Table("Koota schools", [*map(Column, (*titles, msg("Its tables")))], rows)
    agreeing = msg("No row or dosha differs under {names}.", names=joined(same, "or"))
    yield Note(sentences(agreeing if same else None, *left_out))


def pada_map(reading: MatchReading, key: str) -> tuple[list[Block], Plot | None, list[Block]]:
    """Subject `key` with every partner: what stands above the map, the map, and what is beneath."""
    ledger, partner = reading.ledger, PARTNER_OF[key]
    own, other, direction = ledger.a, ledger.b, ledger.direction
    if key == "b":
        # The map varies the second subject. Reversing both keeps each in their own role.
        own, other, direction = other, own, direction.reverse
    pair = (own, other, reading.rulebook, direction)
    if isinstance(ledgers := _ledgers(*pair), Withheld):
        return [withheld(msg("The map"), ledgers)], None, []
    doubt = None
    if len(possible_moons(reading.subjects[key])) > 1:
        drawn_for = msg("The map is for {side}'s Moon in {pada}.", side=key.upper(), pada=own)
        doubt = sentences(drawn_for, depends_on(reading, [key]))
    legend = msg(
        "{count} of them meet the threshold, and are in bold. N and B mark Nadi and Bhakoot "
        "dosha, n and b a cancelled one. An outline marks where {side}'s Moon may be. Any other "
        "pada that lies across 15° is scored as its sign's first half.",
        count=sum(each.meets_traditional_threshold for each in ledgers),
        side=partner.upper(),
    )
    outlined = possible_moons(reading.subjects[partner])
    plot = Plot(lambda language: _figure(pair, outlined, language))
    table = Folded("koota by pada", msg("The 108 ledgers as a table"), lambda: [_table(ledgers)])
    return [Note(sentences(doubt, legend))], plot, [table]


def _school_row(ours: MatchReading, readings: Sequence[SchoolReading]) -> list[object]:
    ledgers = [each.ledger for each in readings if isinstance(each.ledger, Ledger)]
    kootas = {row.name for each in readings for row in each.differing_kootas}
    doshas = {name for each in readings for name in each.differing_doshas}
    changes: list[Message] = []
    for at, (name, title) in enumerate(KOOTAS.items()):
        if name in kootas:
            here = choices(ours.points(at).values)
            there = choices([ledger.kootas[at].points for ledger in ledgers])
            changes.append(series((title, here, "→", there), " "))
    for name, title in DOSHAS.items():
        if name in doshas:
            statuses = dict.fromkeys(getattr(ledger.doshas, name).status for ledger in ledgers)
            changes.append(series((title, joined(map(STATUSES.get, statuses), "or")), " "))
    return [
        readings[0].name,
        span([ledger.total for ledger in ledgers]),
        THRESHOLD_RESULTS[threshold_result(ledgers)],
        series(changes, "; "),
        written(readings[0].description),
    ]


# A Moon stays in its pada for hours, so a change of birth time seldom changes the map.
@lru_cache(maxsize=16)
def _ledgers(
    a: MoonFacts, b: MoonFacts, rulebook: Rulebook, direction: Direction
) -> tuple[Ledger, ...] | Withheld:
    return against_all_padas(evaluate(a, b, rulebook, direction), rulebook)


@lru_cache(maxsize=16)
def _figure(
    pair: tuple[MoonFacts, MoonFacts, Rulebook, Direction],
    outlined: tuple[MoonFacts, ...],
    language: Language,
) -> object:
    from horalens.app.figures.koota import pada_heatmap

    ledgers = _ledgers(*pair)
    assert not isinstance(ledgers, Withheld), "a map that is withheld has no plot"
    return pada_heatmap(ledgers, outlined, language)


def _table(ledgers: Sequence[Ledger]) -> Table:
    titles = (msg("Pada"), msg("Sign"), msg("Total"), *KOOTAS.values(), *DOSHAS.values())
    rows = [
        [
            ledger.b,
            ledger.b.sign,
            plain(ledger.total),
            *(plain(row.points) for row in ledger.kootas),
            *(STATUSES[dosha.status] for dosha in ledger.doshas),
        ]
        for ledger in ledgers
    ]
    return Table("Koota by pada", [*map(Column, titles)], rows, grid=True)
