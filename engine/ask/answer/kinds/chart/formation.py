"""Whether a named yoga or dosha holds: what forms it, what cancels it, or what it lacks."""

from collections.abc import Iterator, Sequence

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.judging.testimony import Testimony, summary_of
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import place
from horalens.engine.ask.answer.rule_frequency import share
from horalens.engine.ask.answer.writing.rules import rule_claim
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding, holds
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, series, the
from horalens.engine.core.zodiac import KETU, RAHU, SEVEN_GRAHAS, Graha
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.canon import Cancellation, CanonRule, Effect
from horalens.engine.wording.clauses import listed

_SIDES = {"favourable": 1, "unfavourable": -1, "mixed": 0}
_MOST_CLAUSES = 3


def facts_words(sheet: Sheet, facts: Sequence[Fact], rule: CanonRule) -> Message:
    sheet.draft.note(*facts)
    clauses = clauses_of(facts, summary_of(rule.when).houses)
    if rule.when.tree.op == "any" and len(clauses) > 2:
        return listed(clauses[:2])  # The rest are further cases of the same.
    words = listed(clauses[:_MOST_CLAUSES])
    if len(clauses) > _MOST_CLAUSES:
        return msg("{facts}, with other conditions met", facts=words)
    return words


def sayable(sheet: Sheet, rule: CanonRule) -> list[Effect]:
    record = sheet.record
    return [
        effect
        for effect in rule.effects
        if effect.may_be_said(record.age, record.standing, minor=record.minor, dated=False)
    ]


def claimed(sheet: Sheet, finding: Finding, sentence: Message) -> Message:
    """A yoga that is cancelled, or has nothing that may be said, is told, and makes no claim."""
    for effect in () if finding.cancelled else sayable(sheet, finding.rule)[:1]:
        often = share(finding.rule.when, sheet.chart.rulebook)
        side = _SIDES[effect.tone]
        rule = Testimony(finding, effect, next(iter(effect.sides)), side, 1 - often, often)
        return rule_claim(sheet.draft, rule, sentence)
    return sentence


def formed(sheet: Sheet, finding: Finding) -> Message:
    """ "Jupiter is in the 4th and is aspected by Venus"."""
    if _is_of_the_axis(finding.rule):
        return msg("all seven planets lie on one side of the axis of Rahu and Ketu")
    return facts_words(sheet, finding.facts, finding.rule)


def gives(sheet: Sheet, rule: CanonRule) -> Message | None:
    return next((effect.says for effect in sayable(sheet, rule)), None)


def definition(sheet: Sheet, rule: CanonRule) -> Message | None:
    """A statement is held back if any of its effects may never be said."""
    if any(effect.never for effect in rule.effects):
        return None
    source = sheet.draft.cite(rule.source)
    if rule.source.citation is None:
        said = msg("{name} comes from later practice, not from the classics. {rule}")
    else:
        said = msg("{name} is defined in {source}. {rule}")
    return said.fill(name=rule.name, source=source, rule=rule.statement)


def cancellation(sheet: Sheet, rule_id: str, rule: Cancellation) -> Message:
    facts = supporting_facts(rule.when, DatedChart(sheet.chart))
    why, source = (
        listed(clauses_of(facts)[: 1 if rule.when.tree.op == "any" else 2]),
        sheet.draft.cite(rule.source),
    )
    said = (
        msg("The cancellation holds because {why} ({source}).")
        if rule.source.citation
        else msg("By the usual exception, that is because {why}.")
    ).fill(why=why, source=source)
    cited = Rule.model_construct(id=rule_id, source=rule.source)
    return sheet.draft.claim(said, cited, facts, statement=rule.statement)


def cancelled(sheet: Sheet, finding: Finding) -> Message:
    key = finding.cancelled_by[0]
    return cancellation(sheet, f"{finding.id}.{key}", finding.rule.cancellations[key])


def lacking(sheet: Sheet, rule: CanonRule) -> Message | None:
    """The conditions that fail, and where the grahas concerned are instead."""
    if _is_of_the_axis(rule):
        return _sides(sheet)
    facts = supporting_facts(rule.when, DatedChart(sheet.chart, sheet.asked.on))
    clauses = clauses_of(facts)
    if not clauses or len(clauses) > _MOST_CLAUSES + 1:
        return None
    sheet.draft.note(*facts)
    return listed(clauses[:_MOST_CLAUSES])


def whereabouts(sheet: Sheet, rule: CanonRule) -> Iterator[Message]:
    """Where the one or two grahas of a rule that fails do stand."""
    facts = supporting_facts(rule.when, DatedChart(sheet.chart, sheet.asked.on))
    failed = [f for f in facts if f.denied and f.frame == 1 and isinstance(f.subject, Body)]
    grahas: list[Graha] = list(
        dict.fromkeys(g for f in failed for g in (*Fact(f.subject, "is").grahas, *sorted(f.grahas)))
    )
    placed = {fact.body for fact in facts}
    if 0 < len(grahas) <= 2 and not _is_of_the_axis(rule) and placed.isdisjoint(grahas):
        places = (msg("{graha} is {place}", graha=the(g), place=place(sheet, g)) for g in grahas)
        yield msg("In your chart {places}.", places=series(places, "; "))


def other_definition(sheet: Sheet, key: str) -> Iterator[Message]:
    """The wider rule that some follow, if it holds, and its fact if that is brief."""
    rules, dated = sheet.rules.other_definitions, DatedChart(sheet.chart)
    if (looser := rules.rules.get(key)) and holds(looser.when, dated) is True:
        yield looser.statement
        facts = supporting_facts(looser.when, dated)
        if len(clauses := clauses_of(facts)) == 1:
            said = msg("In your chart {facts}.", facts=listed(clauses))
            yield sheet.draft.claim(said, rules, facts, statement=looser.statement)


def _is_of_the_axis(rule: CanonRule) -> bool:
    summary = summary_of(rule.when)
    return summary.grahas == (RAHU, KETU) and "degrees" in summary.quantities


def _sides(sheet: Sheet) -> Message:
    longitudes, signs = sheet.chart.longitudes, sheet.chart.signs
    ahead = [g for g in SEVEN_GRAHAS if (longitudes[g] - longitudes[RAHU]) % 360 < 180]
    fewer = min(ahead, [graha for graha in SEVEN_GRAHAS if graha not in ahead], key=len)
    sheet.draft.note(*map(sheet.frame.seat, (RAHU, KETU, *fewer)))
    return msg(
        "the planets are not all on one side of Rahu in {rahu} and Ketu in {ketu}, with {grahas} "
        "standing apart",
        rahu=signs[RAHU],
        ketu=signs[KETU],
        grahas=joined(map(the, fewer)),
    )
