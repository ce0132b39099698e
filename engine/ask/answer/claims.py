"""Which of the rules that hold on a chart best answer a question."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from horalens.engine.ask.answer.evidence import condition
from horalens.engine.ask.answer.inquiry import Inquiry
from horalens.engine.ask.answer.rarity import share
from horalens.engine.ask.answer.settings import method
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.canon.witnesses import Fact
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.schema.canon import CanonRule, Effect

Admit = Callable[[Finding], bool]
_TIE = re.compile(r" (?:with|aspect\w*|holds|hemmed|exchange) ")
_OTHER_THAN = re.compile(rf"is not (?:the )?(?:{'|'.join(map(str, Graha))})\b")
summary_of = lru_cache(maxsize=4096)(summarise)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A rule that holds, with its effect on the matter. `side` is 1, 0 or -1."""

    finding: Finding
    effect: Effect
    facts: tuple[Fact, ...]
    side: int
    share: float
    weight: float
    background: bool = False
    rival: "Candidate | None" = None

    @property
    def dated(self) -> bool:
        return summary_of(self.finding.rule.when).needs_date

    @property
    def houses(self) -> tuple[int, ...]:
        return summary_of(self.finding.rule.when).houses

    def in_background(self) -> "Candidate":
        return replace(self, background=True)


def matters_of(inquiry: Inquiry) -> dict[str, float]:
    matters, weights = inquiry.style.matters or inquiry.agent.matters, method().claims.matter
    return {matter: weights[min(at, len(weights) - 1)] for at, matter in enumerate(matters)}


def gather(
    inquiry: Inquiry, matters: Mapping[str, float], admit: Admit, on: dt.date | None = None
) -> list[Candidate]:
    """The agent's rules that hold, uncancelled, and speak of these matters; best first.

    When they are too few, any other rule on these matters follows, and then those on the
    topic's background.
    """
    rules, fewest = inquiry.asked.rules, method().claims.fewest
    own = {key: rules[key] for key in inquiry.agent.rules}
    found = _holding(inquiry, own, matters, admit, on)
    inquiry.found |= {"rules_tested": len(own), "rules_holding": len(found)}
    if _distinct(found) < (fewest if inquiry.style.kind == "matter" else method().claims.most):
        others = {key: rule for key, rule in rules.items() if key not in own}
        found += _holding(inquiry, others, matters, admit, on)
    if _distinct(found) < fewest:
        told = {candidate.finding.id for candidate in found}
        rest = {key: rule for key, rule in rules.items() if key not in told}
        wider = {matter: 1 / at for at, matter in enumerate(inquiry.style.background, 1)}
        found += [c.in_background() for c in _holding(inquiry, rest, wider, admit, on)]
    return _settled(found)


def _distinct(candidates: Iterable[Candidate]) -> int:
    return len({candidate.effect.says for candidate in candidates})


def _holding(
    inquiry: Inquiry,
    rules: Mapping[str, CanonRule],
    matters: Mapping[str, float],
    admit: Admit,
    on: dt.date | None,
) -> list[Candidate]:
    touching = {k: r for k, r in rules.items() if any(e.about in matters for e in r.effects)}
    found = []
    for finding in findings(touching, inquiry.chart, on or inquiry.on).active:
        effects = [e for e in finding.rule.effects if e.about in matters]
        effects = [effect for effect in effects if _fit(inquiry, finding, effect)]
        if effects and not finding.undecided and admit(finding):
            effect = max(effects, key=lambda effect: matters[effect.about])
            found.append(_candidate(inquiry, finding, effect, matters[effect.about]))
    return sorted(found, key=lambda candidate: -candidate.weight)


def _fit(inquiry: Inquiry, finding: Finding, effect: Effect) -> bool:
    """Whether an effect is about this topic, and may be put to this person."""
    rule, style = method().claims, inquiry.style
    wedded_now = effect.domain == "marriage" and summary_of(finding.rule.when).needs_date
    return not (
        rule.never.search(effect.says)
        or (style.avoid and style.avoid.search(effect.says))
        or (style.only and not style.only.search(effect.says))
        or (inquiry.age < rule.adult_age and (wedded_now or effect.about in rule.adult_matters))
        or inquiry.asked.memory.contradiction(effect.says)
    )


def _candidate(inquiry: Inquiry, finding: Finding, effect: Effect, weight: float) -> Candidate:
    rule, agent, facts = method().claims, inquiry.agent, finding.facts
    side = {"favourable": 1, "unfavourable": -1}.get(effect.tone, effect.about in rule.indicating)
    often, summary = share(finding.rule.when, inquiry.chart.rulebook), summary_of(finding.rule.when)
    weight *= rule.tier[finding.rule.tier] * max((1 - often) ** 2, rule.least_rarity)
    if {*agent.houses[:1]} & {*summary.houses} or {*agent.karakas[:1]} & {*summary.grahas}:
        weight *= rule.significator
    if finding.id in agent.yogas:
        weight *= rule.named_yoga
    grahas = {fact.body for fact in facts if isinstance(fact.body, Graha) and fact.varga == "D1"}
    if grahas:
        # A strong graha gives more of its good, and less of its harm.
        mean = sum(condition(inquiry, graha) for graha in sorted(grahas)) / len(grahas)
        weight *= 1 + rule.condition * side * mean
    return Candidate(finding, effect, facts, int(side), often, weight)


def _settled(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Where two texts conflict, the higher tier stays and carries the other as its rival."""
    tiers, kept = method().claims.tier, list[Candidate]()
    for candidate in sorted(candidates, key=lambda c: -tiers[c.finding.rule.tier]):
        at = next((at for at, other in enumerate(kept) if _conflict(other, candidate)), None)
        if at is None:
            kept.append(candidate)
        elif kept[at].rival is None:
            kept[at] = replace(kept[at], rival=candidate)
    return sorted(kept, key=lambda candidate: (candidate.background, -candidate.weight))


def _conflict(first: Candidate, second: Candidate) -> bool:
    one, other = first.finding, second.finding
    declared = one.id in other.rule.disagrees or other.id in one.rule.disagrees
    same = one.rule.when.text == other.rule.when.text and first.effect.about == second.effect.about
    return (declared or same) and first.side * second.side < 0


def balance(candidates: Iterable[Candidate]) -> float:
    """From -1 to 1. It never depends on the wording of the question."""
    weighed = [(c.side, c.weight) for c in candidates if not c.background]
    total = sum(weight for _, weight in weighed) + method().lean.damping
    return sum(side * weight for side, weight in weighed) / total


def choose(inquiry: Inquiry, candidates: Sequence[Candidate], lead: int) -> list[Candidate]:
    """A few claims, the `lead` side first, with the other side heard if it has a case."""
    rule, asked = method().claims, inquiry.asked
    order = asked.rank(asked.question, [c.finding.id for c in candidates]) if candidates else ()
    places = {key: at for at, key in enumerate(order)}
    waiting = [
        replace(c, weight=c.weight * (1 + rule.retrieval / (1 + places.get(c.finding.id, 99) / 3)))
        for c in candidates
    ]
    most = rule.most_when_merged if asked.merged else rule.most
    gentle = "fear" in asked.drivers or inquiry.style.voice == "care"
    chosen: list[Candidate] = []
    while len(chosen) < most:
        enough = len(chosen) >= rule.fewest
        against = sum(c.side < 0 for c in chosen)
        open_ = [
            c
            for c in waiting
            if all(c.effect.says != other.effect.says for other in chosen)
            and not (enough and (c.background or (c.side < 0 and against > (not gentle))))
            and not (enough and lead and c.side == 0)
        ]
        wanted = {0: lead, 1: -lead}.get(len(chosen), 0)
        if not open_:
            break
        least = rule.repeated * max(_worth(c, chosen) for c in open_)
        fair = [c for c in open_ if not c.background and _worth(c, chosen) >= least]
        sided = [c for c in fair if wanted and c.side == wanted]
        chosen.append(max(sided or open_, key=lambda c: (not c.background, _worth(c, chosen))))
        if enough and _worth(chosen[-1], chosen[:-1]) < rule.repeated * chosen[0].weight:
            chosen.pop()
            break
    sides = (lead or 1, 0, -(lead or 1))
    return sorted(chosen, key=lambda c: (c.background, sides.index(c.side)))


def _worth(candidate: Candidate, chosen: Sequence[Candidate]) -> float:
    """Less for a rule that takes long to tell, or that rests on a fact already told."""
    rule, facts = method().claims, told_facts(candidate.facts, candidate.houses)
    seen = {_key(fact) for other in chosen for fact in told_facts(other.facts, other.houses)}
    repeated = rule.repeated if seen.issuperset(map(_key, facts)) else 1
    return candidate.weight * repeated * rule.each_further_fact ** (len(facts) - 1)


def _key(fact: Fact) -> object:
    return (fact.body, fact.varga) if fact.body else fact.text


def told_facts(facts: Sequence[Fact], houses: Sequence[int] = ()) -> list[Fact]:
    """Without "Mars is not Venus", or placements that only locate the grahas of a tie.

    `houses` are those that the rule names: a placement in one of them is part of the rule.
    """
    told: list[Fact] = []
    for fact in [fact for fact in facts if not _OTHER_THAN.search(fact.text)] or facts:
        tied = any(str(fact.body) in f.text for f in told if not f.body and _TIE.search(f.text))
        noted = fact.text.count(",") > (fact.house is not None)
        if not (fact.body and tied) or noted or (fact.varga == "D1" and fact.house in houses):
            told.append(fact)
    return told
