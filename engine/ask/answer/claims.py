"""The rules that hold on a chart and speak of a matter, each with its weight."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property, lru_cache

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import condition
from horalens.engine.ask.answer.rule_frequency import share
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.core.facts import Body, Clause
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.schema.canon import Effect

Admit = Callable[[Finding], bool]
_YOUNG = re.compile("early (first )?marriage|marrying young")
summary_of = lru_cache(maxsize=4096)(summarise)


class Relevance(IntEnum):
    """How near an effect is to what was asked."""

    POINT = 0
    SUBJECT = 1
    BACKGROUND = 2


@dataclass(frozen=True)
class Candidate:
    """A rule that holds, with its effect on the matter. `side` is 1, 0 or -1."""

    finding: Finding
    effect: Effect
    facts: tuple[Fact, ...]
    side: int
    share: float
    weight: float
    relevance: Relevance
    rival: "Candidate | None" = None

    @property
    def dated(self) -> bool:
        return is_dated(self.finding)

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses_of(self.facts, summary_of(self.finding.rule.when).houses)

    @property
    def needless(self) -> bool:
        """An adverse rule off the point would only alarm."""
        return self.unwelcome and self.relevance > Relevance.POINT

    @property
    def unwelcome(self) -> bool:
        """It is bad news, whichever side it is on."""
        return self.side < 0 or self.effect.tone == "unfavourable"

    def in_background(self) -> "Candidate":
        return replace(self, relevance=Relevance.BACKGROUND)


def is_dated(finding: Finding) -> bool:
    return summary_of(finding.rule.when).needs_date


def is_natal(finding: Finding) -> bool:
    return not is_dated(finding)


def is_passing(draft: Draft, finding: Finding) -> bool:
    """A dasha or a slow transit. A quick one is over before it can bear on a matter of life."""
    if "transits" not in summary_of(finding.rule.when).quantities:
        return is_dated(finding)
    named = (term for fact in finding.facts for term in fact.terms())
    movers = {term.graha for term in named if isinstance(term, Body) and term.transiting}
    return movers.issubset(draft.method.timing.slow)


def matters_of(draft: Draft) -> dict[str, float]:
    matters, weights = draft.style.tells or draft.agent.matters, draft.method.claims.matter
    return {matter: weights[min(at, len(weights) - 1)] for at, matter in enumerate(matters)}


def gather(
    draft: Draft, matters: Mapping[str, float], admit: Admit, on: dt.date | None = None
) -> list[Candidate]:
    """The rules on these matters; or, when they are too few, on the topic's background too."""
    found = declared(draft, matters, admit, on)
    if distinct(found) < draft.method.claims.most:
        found += undeclared(draft, matters, admit, on)
    return with_background(draft, found, admit, on)


def declared(
    draft: Draft, matters: Mapping[str, float], admit: Admit, on: dt.date | None = None
) -> list[Candidate]:
    """The agent's rules that hold, uncancelled, and speak of these matters."""
    found = _holding(draft, draft.agent.rules, matters, admit, on)
    draft.found |= {"rules_tested": len(draft.agent.rules)}
    draft.holding |= {candidate.finding.id for candidate in found}
    return found


def undeclared(
    draft: Draft, matters: Mapping[str, float], admit: Admit, on: dt.date | None = None
) -> list[Candidate]:
    own = set(draft.agent.rules)
    return _holding(draft, (k for k in draft.asked.rules if k not in own), matters, admit, on)


def with_background(
    draft: Draft, found: list[Candidate], admit: Admit, on: dt.date | None = None
) -> list[Candidate]:
    if distinct(c for c in found if not c.needless) < draft.method.claims.fewest:
        told = {candidate.finding.id for candidate in found}
        rest = (key for key in draft.asked.rules if key not in told)
        wider = {matter: 1 / at for at, matter in enumerate(draft.style.background, 1)}
        found = found + [c.in_background() for c in _holding(draft, rest, wider, admit, on)]
    return settled(draft, found)


def distinct(candidates: Iterable[Candidate]) -> int:
    return len({candidate.effect.written for candidate in candidates})


def _holding(
    draft: Draft,
    keys: Iterable[str],
    matters: Mapping[str, float],
    admit: Admit,
    on: dt.date | None,
) -> list[Candidate]:
    rules = ((key, draft.asked.rules[key]) for key in keys)
    touching = {key: rule for key, rule in rules if any(e.about in matters for e in rule.effects)}
    found = []
    for finding in findings(touching, draft.chart, on or draft.on).active:
        effects = [e for e in finding.rule.effects if e.about in matters]
        effects = [effect for effect in effects if _fit(draft, finding, effect)]
        if effects and not finding.undecided and admit(finding):
            effect = min(effects, key=lambda e: (_relevance(draft, e), -matters[e.about]))
            found.append(_candidate(draft, finding, effect, matters[effect.about]))
    return found


def _relevance(draft: Draft, effect: Effect) -> Relevance:
    """A topic's point is in its `point` words; failing those, in its first `close` matters."""
    style = draft.style
    if style.kind != "matter":
        return Relevance.POINT
    if style.point:
        return Relevance.POINT if style.point.search(effect.written) else Relevance.SUBJECT
    close = (style.tells or draft.agent.matters)[: style.close]
    return Relevance.POINT if effect.about in close else Relevance.SUBJECT


def _fit(draft: Draft, finding: Finding, effect: Effect) -> bool:
    """Whether an effect is about this topic, and may be put to this person."""
    rule, style, age = draft.method.claims, draft.style, draft.age
    wedded_soon = effect.domain == "marriage" and (
        is_dated(finding) or _YOUNG.search(effect.written)
    )
    # A yoga of poverty that speaks of "work under others" is no promise of a job.
    tones = {each.tone for each in finding.rule.effects}
    ill_omened = finding.rule.name and tones == {"unfavourable", "mixed"}
    return not (
        rule.never.search(effect.written)
        or (ill_omened and effect.tone == "mixed")
        or (style.avoid and style.avoid.search(effect.written))
        or (style.only and not style.only.search(effect.written))
        or (age < rule.adult_age and (wedded_soon or effect.about in rule.adult_matters))
        or any(age >= past and says.search(effect.written) for past, says in rule.outgrown.items())
        or draft.asked.known.contradiction(effect.written)
    )


def _candidate(draft: Draft, finding: Finding, effect: Effect, weight: float) -> Candidate:
    rule, agent, facts = draft.method.claims, draft.agent, finding.facts
    side = {"favourable": 1, "unfavourable": -1}.get(effect.tone, effect.about in rule.indicating)
    if effect.about in draft.style.any_tone:
        side = 1
    if draft.style.contrary and draft.style.contrary.search(effect.written):
        side = -1
    often, summary = share(finding.rule.when, draft.chart.rulebook), summary_of(finding.rule.when)
    weight *= rule.tier[finding.rule.tier] * max((1 - often) ** 2, rule.least_rarity)
    if {*agent.houses[:1]} & {*summary.houses} or {*agent.karakas[:1]} & {*summary.grahas}:
        weight *= rule.significator
    if finding.id in agent.yogas:
        weight *= rule.named_yoga
    grahas = {fact.body for fact in facts if isinstance(fact.body, Graha) and fact.varga == "D1"}
    if grahas:
        # A strong graha gives more of its good, and less of its harm.
        mean = sum(condition(draft, graha) for graha in sorted(grahas)) / len(grahas)
        weight *= 1 + rule.condition * side * mean
    return Candidate(finding, effect, facts, int(side), often, weight, _relevance(draft, effect))


def settled(draft: Draft, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Best first. Where two texts conflict, the higher tier stays, with the other as its rival."""
    tiers, kept = draft.method.claims.tier, list[Candidate]()
    for candidate in sorted(candidates, key=lambda c: (-tiers[c.finding.rule.tier], -c.weight)):
        at = next((at for at, other in enumerate(kept) if _conflict(draft, other, candidate)), None)
        if at is None:
            kept.append(candidate)
        elif kept[at].rival is None:
            kept[at] = replace(kept[at], rival=candidate)
    return sorted(kept, key=lambda candidate: (candidate.relevance, -candidate.weight))


def _conflict(draft: Draft, first: Candidate, second: Candidate) -> bool:
    one, other = first.finding, second.finding
    stated = one.id in other.rule.disagrees or other.id in one.rule.disagrees
    same = one.rule.when.text == other.rule.when.text and first.effect.about == second.effect.about
    says = first.effect.written, second.effect.written
    opposed = any(
        this.search(a) and that.search(b)
        for this, that in draft.method.claims.opposed
        for a, b in (says, says[::-1])
    )
    return opposed or ((stated or same) and first.side * second.side < 0)


def balance(draft: Draft, candidates: Iterable[Candidate]) -> float:
    """From -1 to 1. It never depends on the wording of the question."""
    weighed = [(c.side, c.weight) for c in candidates if c.relevance < Relevance.BACKGROUND]
    total = sum(weight for _, weight in weighed) + draft.method.lean.damping
    return sum(side * weight for side, weight in weighed) / total
