"""The texts' rules that bear a conclusion out."""

from collections.abc import Iterable, Sequence

from horalens.engine.ask.answer.clauses import graha_of
from horalens.engine.ask.answer.judging.testimony import Testimony, strongest
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.writing.rules import is_told, rule_claim, rule_sentence
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the


def on_houses(sheet: Sheet, found: Iterable[Testimony], houses: Iterable[int]) -> list[Testimony]:
    """Those that speak of these houses' own matters."""
    points = {name for house in houses for name in sheet.rules.houses.meanings[house].points}
    return [each for each in found if not points.isdisjoint(each.effect.sides)]


def rules_told(
    sheet: Sheet,
    found: Sequence[Testimony],
    side: int | None,
    about: Message | None = None,
    most: int = 1,
) -> list[Message]:
    """Those on the conclusion's side, or with none, the favourable. A mixed one gets none.

    `about` names a period or a transit, whose rules are told without their facts. So are those
    that rest only on a place that has been given. Beside a conclusion, others wait until more
    is asked for.
    """
    wanted = 1 if side is None or (not side and sheet.query.follow_up == "more") else side
    if not wanted:
        return []
    fit = [each for each in found if each.side == wanted and _may_be_offered(sheet, each)]
    subjects = {id(each): about or _placed(sheet, each) for each in fit}
    if sheet.query.follow_up == "more":
        fit, most = [each for each in fit if each.finding.id not in sheet.heard], most + 2
    elif side is not None:
        fit = [each for each in fit if subjects[id(each)]]
    groups: dict[Message | None, list[Testimony]] = {}
    for each in strongest(sheet.chart.rulebook, fit, most):
        groups.setdefault(subjects[id(each)], []).append(each)
    said = [_together(sheet, subject, rules) for subject, rules in groups.items() if subject]
    return said + [
        rule_sentence(sheet.draft, each, "also" if said or at else "plain")
        for at, each in enumerate(groups.get(None, ()))
    ]


def _may_be_offered(sheet: Sheet, rule: Testimony) -> bool:
    """A child is told nothing adverse, and nobody is on a grave matter that they did not raise."""
    if sheet.record.minor:
        return rule.side > 0 and _suits_a_child(sheet, rule)
    return rule.side > 0 or rule.effect.domain not in sheet.rules.meanings.unasked


def _suits_a_child(sheet: Sheet, rule: Testimony) -> bool:
    record = sheet.record
    return rule.effect.may_be_said(record.age, record.standing, minor=True, dated=True)


def _placed(sheet: Sheet, rule: Testimony) -> Message | None:
    """ "Saturn so placed", if the rule asks only for a place that has been given."""
    clauses = rule.clauses
    if len(clauses) != 1 or rule.finding.rule.name or not is_told(sheet.draft, clauses[0]):
        return None
    graha = graha_of(clauses[0])
    return None if graha is None else msg("this placement of {graha}", graha=the(graha))


def _cited(sheet: Sheet, rules: Iterable[Testimony]) -> Message:
    cite = sheet.draft.cite
    return joined(
        msg("{says} ({source})", says=rule.effect.says, source=cite(rule.finding.rule.source))
        for rule in rules
    )


def _together(sheet: Sheet, subject: Message, rules: Sequence[Testimony]) -> Message:
    sentence = (
        msg("The classics associate {subject} with {says}.")
        if rules[0].side > 0
        else msg("With {subject}, the classics caution about {says}.")
    ).fill(subject=subject, says=_cited(sheet, rules))
    return [rule_claim(sheet.draft, rule, sentence) for rule in rules][-1]
