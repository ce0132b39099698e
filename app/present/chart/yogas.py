"""The yogas and doshas: each with why it holds, what cancels it and how firm it is."""

from collections.abc import Iterator, Sequence

from horalens.app.present.blocks import (
    Block,
    Bullets,
    Column,
    Folded,
    Note,
    Pair,
    Paragraph,
    Table,
)
from horalens.app.present.common import limit, provisional_if
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, joined, sentences, series
from horalens.engine.readings.yogas import Kind, YogaReading
from horalens.engine.rules.schema.canon import TIER_LABELS, TONE_LABELS

TITLES: dict[Kind, Message] = {"yoga": msg("Yogas"), "dosha": msg("Doshas")}
_CANCELLED = term("yoga", "cancelled")
_WHY = msg("Why it holds here")
_READ_AS = msg("Tradition reads it as")


def counts(yogas: YogaReading, doshas: YogaReading) -> Paragraph:
    both = (yogas, doshas)
    rules = sum(len(each.rules) for each in both)
    tested = rules - sum(len(each.findings.unknown) for each in both)
    cancelled = sum(finding.cancelled for each in both for finding in each.findings.found)
    return Paragraph(
        msg(
            "Cancelled: {cancelled}. Rules tested: {tested} of {rules}.",
            cancelled=cancelled,
            tested=tested,
            rules=rules,
        ),
        msg(
            "Yogas: {yogas} in force. Doshas: {doshas} in force.",
            yogas=len(yogas.findings.active),
            doshas=len(doshas.findings.active),
        ),
    )


def in_order(reading: YogaReading, ranked: Sequence[str] = ()) -> list[Finding]:
    """Those whose ids are `ranked` come first, and the cancelled last."""
    ranks = {rule_id: rank for rank, rule_id in enumerate(ranked)}
    return sorted(reading.findings.found, key=lambda f: (f.cancelled, ranks.get(f.id, len(ranks))))


def found(reading: YogaReading, ranked: Sequence[str] = ()) -> Iterator[Block]:
    columns = [
        Column(msg("Name and source"), 2.8),
        Column(msg("Standing"), printed=False),
        Column(_WHY, 6),
        Column(_READ_AS, 3.4),
    ]
    rows = [_row(reading, finding) for finding in in_order(reading, ranked)]
    yield Table(f"{reading.kind}s", columns, rows) if rows else Paragraph(msg("None holds."))
    if reading.at_other_times:
        says = msg("Absent here, but present at another possible birth time: {names}.")
        yield Note(says.fill(names=joined(map(reading.name, reading.at_other_times))))
    if unknown := reading.findings.unknown:
        reasons = dict.fromkeys(unknown.values())
        count = msg("Not tested: {count}.", count=len(unknown))
        yield Note(sentences(count, *(why.reason for why in reasons)))
        names = [
            Paragraph(
                series(reading.name(key) for key in unknown if unknown[key] == why), why.reason
            )
            for why in reasons
        ]
        yield Folded(f"untested {reading.kind}s", msg("Those that cannot be tested"), lambda: names)


def _row(reading: YogaReading, finding: Finding) -> list[object]:
    rule = finding.rule
    read_as = capital(series((effect.says for effect in rule.effects), "; "))
    if finding.cancelled:
        read_as = sentences(msg("Cancelled."), next(_cancellations(finding)))
    return [
        Pair(provisional_if(reading.is_provisional(finding), finding.name), rule.source.label),
        _CANCELLED if finding.cancelled else TONE_LABELS[rule.tone],
        sentences(*_told(finding.facts)) or rule.statement,
        read_as,
    ]


def option(finding: Finding) -> str:
    return msg("{name} (cancelled)", name=finding.name) if finding.cancelled else finding.name


def in_full(reading: YogaReading, finding: Finding) -> Iterator[Block]:
    rule = finding.rule
    effects = [
        msg("{effect} ({tone})", effect=e.says, tone=TONE_LABELS[e.tone]) for e in rule.effects
    ]
    undecided = [rule.cancellations[key].statement for key in finding.undecided]
    yield limit(reading.hold(finding))
    for title, lines in (
        (msg("Rule ({source})", source=rule.source), [rule.statement]),
        (_WHY, _told(finding.facts)),
        (_READ_AS, effects),
        (capital(_CANCELLED), list(_cancellations(finding))),
        (msg("Cancellations that cannot be tested"), undecided),
    ):
        if lines:
            yield from (Paragraph("", title), Bullets(lines))
    says = msg("Rule id: `{id}` ({tier}). Condition: `{condition}`")
    yield Note(says.fill(id=finding.id, tier=TIER_LABELS[rule.tier], condition=rule.when.text))


def _told(facts: tuple[Fact, ...]) -> list[str]:
    return list(dict.fromkeys(fact.text for fact in facts))


def _cancellations(finding: Finding) -> Iterator[Message]:
    for key in finding.cancelled_by:
        rule = finding.rule.cancellations[key]
        why = sentences(rule.statement, *_told(finding.cancelling_facts(key)))
        yield msg("{why} ({source})", why=why, source=rule.source)
