"""The texts' rules beside a conclusion: those that bear it out, and the one that does not."""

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
    most: int = 2,
) -> list[Message]:
    """With no side, any may be told. A child is told none that is adverse.

    `about` names a period or a transit, whose rules are told without their facts. So are those
    that rest only on a place that has been given.
    """
    if sheet.query.follow_up == "more":
        found, most = [each for each in found if each.finding.id not in sheet.heard], most + 2
    if sheet.record.minor:
        found = [each for each in found if each.side >= 0 and _suits_a_child(sheet, each)]
    most = 1 if sheet.asked.merged else most
    subjects = {id(each): about or _placed(sheet, each) for each in found}
    plain = [each for each in found if subjects[id(each)]]
    contrary = strongest(sheet.chart.rulebook, plain, 1, -side) if side and most > 1 else []
    chosen = _agreeing(sheet, found, side, contrary, most)
    groups: dict[Message | None, list[Testimony]] = {}
    for each in chosen:
        groups.setdefault(subjects[id(each)], []).append(each)
    said = [_together(sheet, subject, rules) for subject, rules in groups.items() if subject]
    said += [
        rule_sentence(sheet.draft, each, "also" if said or at else "plain")
        for at, each in enumerate(groups.get(None, ()))
    ]
    return said + [_outweighed(sheet, subjects[id(each)], each) for each in contrary]


def _agreeing(
    sheet: Sheet,
    found: Sequence[Testimony],
    side: int | None,
    contrary: Sequence[Testimony],
    most: int,
) -> list[Testimony]:
    """No two pull opposite ways in one domain, and a mixed conclusion has one warning at most."""
    chosen: list[Testimony] = []
    fit = [each for each in found if not side or each.side != -side]
    for each in strongest(sheet.chart.rulebook, fit, len(fit)):
        others = [o for o in (*chosen, *contrary) if o.effect.domain == each.effect.domain]
        warned = not side and each.side < 0 and any(other.side < 0 for other in chosen)
        if not warned and all(o.side == each.side and o.matter != each.matter for o in others):
            chosen.append(each)
    return chosen[:most]


def _suits_a_child(sheet: Sheet, rule: Testimony) -> bool:
    record = sheet.record
    return rule.effect.may_be_said(record.age, record.standing, minor=True, dated=True)


def _placed(sheet: Sheet, rule: Testimony) -> Message | None:
    """ "Saturn so placed", if the rule asks only for a place that has been given."""
    clauses = rule.clauses
    if len(clauses) != 1 or rule.finding.rule.name or not is_told(sheet.draft, clauses[0]):
        return None
    graha = graha_of(clauses[0])
    return None if graha is None else msg("{graha} so placed", graha=the(graha))


def _cited(sheet: Sheet, rules: Iterable[Testimony]) -> Message:
    cite = sheet.draft.cite
    return joined(
        msg("{says} ({source})", says=rule.effect.says, source=cite(rule.finding.rule.source))
        for rule in rules
    )


def _together(sheet: Sheet, subject: Message, rules: Sequence[Testimony]) -> Message:
    good, bad = [r for r in rules if r.side >= 0], [r for r in rules if r.side < 0]
    sentence = {
        (True, False): msg("For {subject}, the texts give {good}."),
        (False, True): msg("For {subject}, the texts warn of {bad}."),
        (True, True): msg("For {subject}, the texts give {good}, with a caution about {bad}."),
    }[bool(good), bool(bad)].fill(subject=subject, good=_cited(sheet, good), bad=_cited(sheet, bad))
    return [rule_claim(sheet.draft, rule, sentence) for rule in rules][-1]


def _outweighed(sheet: Sheet, subject: Message | None, rule: Testimony) -> Message:
    template = (
        msg(
            "There is a classical warning of {says} for {subject}, but the support "
            "here keeps it mild."
        )
        if rule.side < 0
        else msg(
            "There is a classical promise of {says} for {subject}, but under this strain "
            "it comes only in part."
        )
    )
    return rule_claim(sheet.draft, rule, template.fill(says=_cited(sheet, [rule]), subject=subject))
