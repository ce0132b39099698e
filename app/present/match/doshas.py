"""Nadi, Bhakoot and Mangal dosha, each with every way in which it may stand."""

from collections.abc import Iterator

from horalens.app.present.blocks import (
    Block,
    Column,
    Heading,
    Note,
    Paragraph,
    SideBySide,
    Table,
)
from horalens.app.present.common import withheld
from horalens.app.present.match.limits import birth_limit
from horalens.app.present.match.words import (
    MANGAL,
    as_scored,
    birth_times,
    subject_name,
)
from horalens.engine.core.messages import Message, about, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, ordinal, sentences
from horalens.engine.core.zodiac import MARS, MOON
from horalens.engine.matching.labels import DOSHAS, STATUSES
from horalens.engine.matching.mangal import BY_PARTNER, RULE, MangalCount
from horalens.engine.matching.porutham_words import FLAGS
from horalens.engine.matching.validation import Direction
from horalens.engine.readings.match import PARTNER_OF, MatchReading, Standing
from horalens.engine.rules.schema.matching import KOOTAS
from horalens.engine.vedic.chart import Chart

_STATES = STATUSES | {
    "present": term("dosha", "present, not cancelled"),
    "cancelled": term("dosha", "present, cancelled"),
}
_HAS_DOSHA = {True: term("answer", "yes"), False: term("answer", "no")}


def state(standing: Standing) -> Message:
    if len(standing.statuses) > 1:
        return term("dosha", "depends on the birth time")
    return _STATES[standing.statuses[0]]


def summary(reading: MatchReading) -> Message:
    a, b = (state(reading.mangal(key)) for key in "ab")
    return sentences(
        *(_stated(title, reading.dosha(name)) for name, title in DOSHAS.items()),
        *(_stated(title, reading.dosha(name)) for name, title in FLAGS.items()),
        msg("Mangal dosha of A: {a}; of B: {b}.", a=a, b=b),
    )


def koota_doshas(reading: MatchReading) -> Iterator[Block]:
    for name, title in DOSHAS.items():
        at = KOOTAS.index(name)
        yield from _dosha(reading, title, reading.dosha(name), basis(reading, at))


def basis(reading: MatchReading, row: int, *, handout: bool = False) -> str:
    """What a koota's points rest on. Varna's classes are caste words, which a handout omits."""
    ledger = reading.ledger
    bases = reading.ledgers.possible(lambda each: each.kootas[row].grounds)
    words = ledger.kootas[row].basis
    if handout and ledger.kootas[row].name == "varna":
        signs = [ledger.a.sign, ledger.b.sign]
        first, second = signs if ledger.direction is Direction.A_TO_B else signs[::-1]
        words = msg("By the Moon signs: {first} against {second}.", first=first, second=second)
    said = as_scored(reading, bases.depends_on, words)
    return about(said, said, MOON)


def mangal(reading: MatchReading) -> Iterator[Block]:
    rule = reading.rulebook.doshas.rules.get(RULE)
    scope = msg("The count from the lagna decides. The dosha never alters the total.")
    yield Heading(MANGAL)
    yield Note(sentences(rule.statement if rule else None, scope))
    columns = [list(_mangal_of(reading, key)) for key in "ab"]
    whose = [(s, MARS) if isinstance(s, Chart) else None for s in reading.subjects.values()]
    yield SideBySide(columns, whose)


def _stated(title: str, standing: Standing) -> Message:
    return msg("{dosha}: {state}.", dosha=title, state=state(standing))


def _dosha(reading: MatchReading, title: str, standing: Standing, why: str = "") -> Iterator[Block]:
    times, is_open = birth_times(reading, standing.depends_on), len(standing.statuses) > 1
    doubt = None
    if is_open:
        ways = joined((label for s, label in STATUSES.items() if s in standing.statuses), "or")
        doubt = msg("Depending on {times}, it is {ways}.", times=times, ways=ways)
    elif standing.depends_on:
        doubt = msg("Which rule cancels it depends on {times}.", times=times)
    yield Paragraph(sentences(doubt, why), _stated(title, standing))
    for each in standing.cancellations:
        reason = each.reason
        if standing.depends_on:
            reason = msg("At some of those times this cancels it: {reason}", reason=reason)
        credit = msg("Source: {source}. Rule id: {rule}", source=each.source, rule=each.rule_id)
        yield Note(sentences(reason, credit))


def _mangal_of(reading: MatchReading, key: str) -> Iterator[Block]:
    doshas, standing = reading.mangal_doshas(key), reading.mangal(key)
    stated = doshas.rows[0][0]
    if isinstance(stated.present, Withheld):
        yield withheld(subject_name(key), stated.present)
    else:
        yield from _dosha(reading, subject_name(key), standing)
        changing = doshas.possible(lambda dosha: dosha.remarks).depends_on
        yield from (Note(as_scored(reading, changing, remark)) for remark in stated.remarks)
    yield from _unchecked(reading, key)
    if hold := reading.mangal_holds.get(key):
        yield birth_limit(reading, key, hold, doshas.possible(lambda dosha: dosha.status))
    columns = [msg("Counted from"), msg("Mars is"), term("column", "Dosha")]
    rows = [_count_row([dosha.counts[at] for dosha in doshas]) for at in range(len(stated.counts))]
    yield Table(
        f"Mangal dosha {key.upper()}", [*map(Column, columns), Column(msg("Source"), 1)], rows
    )
    houses = doshas.possible(lambda dosha: dosha.counts)
    if houses.depends_on:
        times = birth_times(reading, houses.depends_on)
        yield Note(msg("Where a count has several values, it depends on {times}.", times=times))


def _unchecked(reading: MatchReading, key: str) -> Iterator[Block]:
    undecided = dict.fromkeys(r for dosha in reading.mangal_doshas(key) for r in dosha.undecided)
    if BY_PARTNER in undecided:
        words = msg(
            "It is cancelled if {side} has the dosha too, which needs their birth and its time.",
            side=PARTNER_OF[key].upper(),
        )
        yield Note(words)
    if others := [rule for rule in undecided if rule != BY_PARTNER]:
        yield Note(msg("These cancellations cannot be checked: {rules}.", rules=joined(others)))


def _count_row(counts: list[MangalCount]) -> list[object]:
    """One count, from each way in which it may stand."""
    houses = sorted({each.house for each in counts if not isinstance(each.house, Withheld)})
    found = {each.present for each in counts}
    return [
        counts[0].label,
        joined(map(ordinal, houses), "or") or counts[0].house,
        joined((word for truth, word in _HAS_DOSHA.items() if truth in found), "or") or None,
        counts[0].source,
    ]
