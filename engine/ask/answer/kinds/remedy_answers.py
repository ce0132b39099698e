"""Remedies, reported as tradition and never prescribed."""

from dataclasses import replace

from horalens.engine.ask.answer.claims import (
    Candidate,
    Relevance,
    gather,
    is_natal,
    is_passing,
    matters_of,
)
from horalens.engine.ask.answer.clauses import graha_of
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import condition, placed
from horalens.engine.ask.answer.rule_choice import choose
from horalens.engine.ask.answer.rule_sentences import tell
from horalens.engine.ask.answer.windows import lords_on
from horalens.engine.canon.findings import Finding
from horalens.engine.core.domains import MATTERS
from horalens.engine.core.facts import Keyword, Term
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.wording.clauses import roles_words

_GEMS, _TEMPERAMENT = "remedies.gems", "personality.temperament"
_FORTUNE = "timing.fortune"
_MOST_ASKED = 2


def read_remedy(draft: Draft) -> None:
    """What tradition gives for the graha asked about, or else for the one that most needs it."""
    agent, rule = draft.agent, draft.method.remedies
    table = draft.style.describe or agent.matters[0]
    stones = [graha for graha, names in rule.stones.items() if names.search(draft.asked.question)]
    named = (stones or draft.named_grahas())[:_MOST_ASKED] or list(draft.style.movers)
    if table == _GEMS:
        grahas = _tell_stones(draft, named)
    else:
        grahas = named or [min(_roles(draft), key=lambda graha: condition(draft, graha))]
    remedies = _remedies(draft, grahas, only=bool(named))
    # Whether a graha helps the lagna is the very point only for a stone, which strengthens it.
    relevance = Relevance.POINT if table == _GEMS else Relevance.SUBJECT
    reasons = [replace(c, relevance=relevance) for graha in grahas for c in _standing(draft, graha)]
    eases = table != _GEMS
    reasons += _workings(
        draft, grahas, troubled=eases and len(remedies) < draft.method.claims.fewest
    )
    chosen = choose(draft, remedies + reasons, 0)
    if eases:
        troubled = any(c.side < 0 or c.effect.domain == "remedies" for c in chosen)
        _tell_observances(draft, grahas, table, asked=bool(named), troubled=troubled)
    if agent.aspect in ("when", "how"):
        draft.say("claim", "remedy.day", day=draft.signifies("weekday", grahas[0]))
    tell(draft, sorted(chosen, key=lambda c: eases and c.effect.domain != "remedies"))


def _remedies(draft: Draft, grahas: list[Graha], *, only: bool) -> list[Candidate]:
    """The texts' remedies, those for these grahas first. No stone that the chart does not allow."""
    asked, rule, weights = matters_of(draft), draft.method.remedies, draft.method.claims.matter
    matters = {m: asked.get(m, weights[-1]) for m in MATTERS if m.startswith("remedies.")}
    allowed = set(map(draft.lord, rule.stone_houses))
    barred = [stone for graha, stone in rule.stones.items() if graha not in allowed]
    found = []
    for each in gather(draft, matters, lambda finding: True):
        theirs = graha_of(each.clauses[0]) in grahas
        lasting = is_natal(each.finding) or is_passing(draft, each.finding)
        if (theirs or (lasting and not only)) and not any(
            stone.search(each.effect.written) for stone in barred
        ):
            of_kind = each.effect.about in asked or draft.style.movers
            relevance = Relevance.POINT if of_kind else Relevance.SUBJECT
            weight = each.weight * (1 if theirs else weights[-1])
            found.append(replace(each, relevance=relevance, weight=weight))
    return found


def _standing(draft: Draft, graha: Graha) -> list[Candidate]:
    """Whether the texts count a graha a help or a hindrance for this lagna."""
    found = gather(draft, {_FORTUNE: 1}, lambda f: is_natal(f) and f.facts[0].body == "Lagna")
    return [
        replace(each, effect=effect, side=1 if effect.tone == "favourable" else -1)
        for each in found
        for effect in each.finding.rule.effects
        if effect.about == _FORTUNE and effect.tone != "mixed" and graha.id in effect.written
    ]


def _workings(draft: Draft, grahas: list[Graha], *, troubled: bool) -> list[Candidate]:
    """What these grahas do, now before at birth. If `troubled`, a present trouble is the point."""

    def admit(finding: Finding) -> bool:
        bodies = {fact.body for fact in finding.facts if fact.body is not None}
        lasting = is_natal(finding) or is_passing(draft, finding)
        return lasting and bool(bodies) and bodies.issubset(grahas)

    matters = dict.fromkeys((*draft.method.claims.outlook, _TEMPERAMENT), 1)
    found = [c for c in gather(draft, matters, admit) if c.effect.domain != "remedies"]
    troubles = [c for c in found if troubled and c.dated and c.side < 0]
    troubles.sort(key=lambda c: c.effect.domain != "timing")
    slight = draft.method.claims.matter[-1]
    return [replace(c, relevance=Relevance.POINT) for c in troubles[:1]] + [
        replace(c.in_background(), weight=c.weight * (1 if c.dated else slight)) for c in found
    ]


def _tell_stones(draft: Draft, asked: list[Graha]) -> list[Graha]:
    """A stone is held to strengthen its graha, so it is given only for the lords of good houses."""
    houses = draft.method.remedies.stone_houses
    for graha in asked:
        ruled = [draft.lord_of(house) for house in houses if draft.lord(house) is graha]
        stone = draft.signifies(_GEMS, graha)
        key = "stone.suits" if ruled else "stone.not_given"
        draft.say("claim", key, stone=stone, graha=the(graha), role=roles_words(ruled))
    first, *others = dict.fromkeys(map(draft.lord, houses))
    if first not in asked:
        stone, role = draft.signifies(_GEMS, first), draft.lord_of(houses[0])
        draft.say("claim", "stone.chief", stone=stone, graha=the(first), role=role)
    if others and not asked:
        stones = joined(draft.signifies(_GEMS, graha) for graha in others)
        draft.say("claim", "stone.others", stones=stones)
    return asked or [first, *others]


def _roles(draft: Draft) -> dict[Graha, Term]:
    roles = {draft.lord(house): draft.lord_of(house) for house in draft.agent.houses[::-1]}
    if draft.timed:
        roles.setdefault(lords_on(draft, draft.on)[0], Keyword("period", "mahadasha"))
    return roles


def _tell_observances(
    draft: Draft, grahas: list[Graha], table: str, *, asked: bool, troubled: bool
) -> None:
    """`troubled`: a rule that is told gives a reason for a remedy, so the need is not denied."""
    roles, sound = _roles(draft), "remedy.partly" if troubled else "remedy.unneeded"
    for graha in grahas:
        remedy = draft.signifies(table, graha)
        key = "remedy.asked" if asked else "remedy.lead"
        draft.say("claim", key, graha=the(graha), role=roles.get(graha), remedy=remedy)
        key = "remedy.needed" if condition(draft, graha) < 0 else sound
        draft.say("claim", key, clause=placed(draft, graha))
