"""Gems, after common practice: a stone strengthens its graha, for good or ill."""

from dataclasses import replace

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.testimony import rules_that_hold
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.remedies import MOST_NAMED
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.rules import rule_claim
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha
from horalens.engine.wording.clauses import roles_words

GEMS, _HELPFUL = "remedies.gems", "helpful_graha"
_JUDGED = {
    1: msg("{stone} suits you, since it strengthens {graha}, {role}"),
    0: msg(
        "{stone} is not the stone for you, since its graha, {graha}, is {role} and rules no trine"
    ),
    -1: msg("{stone} is best avoided, since it would strengthen {graha}, {role}"),
}
_BADGES = {1: msg("{stone} suits"), 0: msg("{stone} is not recommended"), -1: msg("avoid {stone}")}


def tell_stones(case: Case) -> None:
    draft, frame = case.draft, case.frame
    if case.fit.kin:
        said = msg(
            "A stone is chosen from the wearer's own lagna, so enter the birth of {person} to ask "
            "this."
        )
        draft.say(OPENING, said.fill(person=case.fit.kin.name))
        return
    if not frame.timed:
        draft.say(
            OPENING,
            msg("With no birth time this goes by the Moon sign, so take it as provisional."),
        )
    asked = list(dict.fromkeys((*case.query.named.stones, *case.named_grahas)))[: MOST_NAMED + 1]
    good = list(dict.fromkeys(map(frame.lord, frame.rules.remedies.stone_houses)))
    suited = [graha for graha in good if graha in asked]
    chosen = (suited or good)[0]
    if len(asked) > 1 and suited:
        case.open(msg("of these, choose {stone}.", stone=_stone(case, chosen)))
    draft.say(
        OPENING, *(_judged(case, graha) for graha in sorted(asked, key=lambda g: g is not chosen))
    )
    if not suited:
        said = msg("the stone for you is {stone}, the gem of {graha}, {role}")
        draft.say(OPENING, _claim(case, said, chosen, 1))
    said = msg("{stone} is worn {wearing}.")
    part = OPENING if case.query.aspect in ("how", "when") else "wearing"
    draft.say(
        part, said.fill(stone=_stone(case, chosen), wearing=draft.signifies("wearing", chosen))
    )
    if standing(frame, chosen).by_house < 0:
        draft.note(frame.seat(chosen))
        said = msg("As {graha} stands in {house}, try it for a few weeks before keeping it on.")
        draft.say(
            "wearing", said.fill(graha=the(chosen), house=draft.house(frame.house_of(chosen)))
        )
    rest = [graha for graha in good if graha is not chosen and graha not in asked]
    _tell_list(
        case,
        msg("you could also wear {stones}"),
        rest,
        1,
    )
    bad = [graha for graha in SEVEN_GRAHAS if _side(case, graha) < 0 and graha not in asked]
    _tell_list(
        case,
        msg("avoid {stones}, as the lords of the 6th, 8th and 12th are not to be strengthened"),
        bad,
        -1,
    )
    _tell_text(case, asked[0] if len(asked) == 1 else chosen)
    first = asked[0] if len(asked) == 1 else chosen
    case.fields["headline"] = _BADGES[_side(case, first)].fill(stone=_stone(case, first))


def _stone(case: Case, graha: Graha) -> Message:
    return case.draft.signifies(GEMS, graha)


def _side(case: Case, graha: Graha) -> int:
    rules, ruled = case.frame.rules, set(case.frame.ruled_by(graha))
    if ruled & set(rules.remedies.stone_houses):
        return 1
    return -bool(ruled & set(rules.condition.hard_houses))


def _lordships(case: Case, graha: Graha) -> list[Fact]:
    return [Fact(Body(graha), "rules", case.frame.house(h)) for h in case.frame.ruled_by(graha)]


def _judged(case: Case, graha: Graha) -> Message:
    if case.frame.ruled_by(graha):
        return _claim(case, _JUDGED[_side(case, graha)], graha, _side(case, graha))
    said = msg(
        "{stone} is not a lifelong stone for any chart, since {graha} rules no house; it is tried "
        "only in that graha's own period"
    )
    words = said.fill(stone=_stone(case, graha), graha=the(graha))
    return case.reason(words, "stone", [case.frame.seat(graha)])


def _claim(case: Case, said: Message, graha: Graha, side: int) -> Message:
    roles = roles_words([case.frame.lord_role(house) for house in case.frame.ruled_by(graha)])
    words = said.fill(stone=_stone(case, graha), graha=the(graha), role=roles)
    return case.reason(words, "stone", _lordships(case, graha), side)


def _tell_list(case: Case, said: Message, grahas: list[Graha], side: int) -> None:
    if grahas:
        stones = joined(msg("{stone} ({graha})", stone=_stone(case, g), graha=g) for g in grahas)
        facts = [fact for graha in grahas for fact in _lordships(case, graha)]
        case.draft.say("wearing", case.reason(said.fill(stones=stones), "stone", facts, side))


def _tell_text(case: Case, graha: Graha) -> None:
    """What the texts make of that graha for this lagna, where it bears the judgement out."""
    chart, side = case.frame.chart, _side(case, graha) or -1
    agreeing = (
        replace(rule, effect=effect, side=side)
        for rule in rules_that_hold(chart, (_HELPFUL,), case.fit.record)
        for effect in rule.finding.rule.effects
        if graha in effect.grahas and effect.sides.get(_HELPFUL) == side
    )
    if rule := next(agreeing, None):
        said = msg("{source} likewise counts {graha} a help to this lagna.")
        if side < 0:
            said = msg("{source} likewise counts {graha} a hindrance to this lagna.")
        words = said.fill(source=case.draft.cite(rule.finding.rule.source), graha=the(graha))
        case.draft.say("wearing", rule_claim(case.draft, rule, words))
