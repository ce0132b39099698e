"""The rules that hold on a chart and speak on a point, each with its side and weight."""

import datetime as dt
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from horalens.engine.ask.answer.clauses import clauses_of, subject_key
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.rule_frequency import share
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.core.facts import Body, Clause
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.summary import Summary, summarise
from horalens.engine.rules.rulebook import Rulebook, canon_rules
from horalens.engine.rules.schema.canon import CanonRule, Effect
from horalens.engine.vedic.chart import Chart

Keep = Callable[[CanonRule, Summary], bool]
summary_of = lru_cache(maxsize=8192)(summarise)
_BY_TONE = {"favourable": 1, "unfavourable": -1, "mixed": 0}


@dataclass(frozen=True)
class Testimony:
    """One effect of a rule that holds, on the fine `matter`. `side` is 1, 0 or -1.

    `share` is how often the rule holds on other charts.
    """

    __test__ = False  # Its name would have pytest collect it.

    finding: Finding
    effect: Effect
    matter: str
    side: int
    weight: float
    share: float

    @property
    def summary(self) -> Summary:
        return summary_of(self.finding.rule.when)

    @property
    def dated(self) -> bool:
        return self.summary.needs_date

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        return self.finding.facts

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses_of(self.facts, self.summary.houses)

    @property
    def grahas(self) -> set[Graha]:
        return {graha for fact in self.facts for graha in fact.grahas}


@lru_cache(maxsize=4)
def _by_matter(rulebook: Rulebook) -> Mapping[str, Sequence[str]]:
    index = defaultdict(list)
    for key, rule in canon_rules(rulebook).items():
        for matter in {name for effect in rule.effects for name in effect.sides}:
            index[matter].append(key)
    return dict(index)


@lru_cache(maxsize=2048)
def rules_on(
    rulebook: Rulebook, asks: tuple[str, ...] | None, *, dated: bool
) -> Mapping[str, CanonRule]:
    """Those of the birth chart, or those that need a date, with an effect on these matters."""
    rules, index = canon_rules(rulebook), _by_matter(rulebook)
    keys = rules if asks is None else (k for a in asks for k in index.get(a.lstrip("-"), ()))
    return {key: rules[key] for key in keys if summary_of(rules[key].when).needs_date == dated}


def rules_that_hold(
    chart: Chart,
    asks: Sequence[str] | None,
    record: Record,
    on: dt.date | None = None,
    keep: Keep | None = None,
    *,
    quick: bool = False,
) -> list[Testimony]:
    """What may be said to this person on these fine matters, or on any, the weightiest first.

    With no date they are the birth chart's; with one, its dashas' and transits'. A `quick`
    transit is over before it can bear on a matter of life, and is left out unless wanted.
    """
    rules = rules_on(chart.rulebook, None if asks is None else tuple(asks), dated=on is not None)
    if keep:
        rules = {key: rule for key, rule in rules.items() if keep(rule, summary_of(rule.when))}
    found = []
    for finding in findings(rules, chart, on).active:
        if finding.undecided or (on and not quick and _is_quick(finding)):
            continue
        effects = [
            effect
            for effect in finding.rule.effects
            if effect.may_be_said(record.age, record.standing, minor=record.minor, dated=bool(on))
        ]
        found += _on_any(finding, effects) if asks is None else _on_point(finding, effects, asks)
    return sorted(found, key=lambda each: -each.weight)


def _is_quick(finding: Finding) -> bool:
    if "transits" not in summary_of(finding.rule.when).quantities:
        return False
    named = (term for fact in finding.facts for term in fact.terms())
    movers = {term.graha for term in named if isinstance(term, Body) and term.transiting}
    return not movers.issubset(finding.chart.rulebook.answers.timing.slow)


def _on_any(finding: Finding, effects: Iterable[Effect]) -> list[Testimony]:
    return [_weighed(finding, e, next(iter(e.sides)), _BY_TONE[e.tone], 0) for e in effects]


def _on_point(finding: Finding, effects: Sequence[Effect], asks: Sequence[str]) -> list[Testimony]:
    """A rule speaks once, by its effect on the earliest of the matters."""
    for rank, asked in enumerate(asks):
        matter, turn = asked.lstrip("-"), -1 if asked.startswith("-") else 1
        for effect in effects:
            if (side := effect.sides.get(matter)) is not None:
                return [_weighed(finding, effect, matter, side * turn, rank)]
    return []


def _weighed(finding: Finding, effect: Effect, matter: str, side: int, rank: int) -> Testimony:
    rulebook = finding.chart.rulebook
    rule, often = rulebook.answers.claims, share(finding.rule.when, rulebook)
    weight = rule.rank[min(rank, len(rule.rank) - 1)] * rule.tier[finding.rule.tier]
    weight *= max((1 - often) ** 2, rule.least_rarity)
    return Testimony(finding, effect, matter, side, weight, often)


def balance(rulebook: Rulebook, found: Sequence[Testimony]) -> float:
    """Those for, less those against, from -1 to 1. A few rules count for less than many."""
    total = sum(each.weight for each in found) + rulebook.answers.lean.damping
    return sum(each.side * each.weight for each in found) / total


def strongest(
    rulebook: Rulebook, found: Iterable[Testimony], most: int, side: int | None = None
) -> list[Testimony]:
    """Those fit to tell together: rare, cited and brief, and none an echo or denial of another."""
    rule = rulebook.answers.claims

    def worth(each: Testimony) -> float:
        length = sum(max(len(clause.says), 1) for clause in each.clauses)
        length += 2 * any(said.denied for clause in each.clauses for said in clause.says)
        return each.weight * rule.each_further_fact ** (length - 1)

    fit = [t for t in found if t.share <= rule.commonest_told and side in (None, t.side)]
    fit = [t for t in fit[: rule.considered] if 0 < len(t.clauses) <= rule.facts_told]
    chosen: list[Testimony] = []
    for each in sorted(fit, key=worth, reverse=True):
        if len(chosen) < most and not any(_clash(each, other) for other in chosen):
            chosen.append(each)
    return chosen


def _clash(one: Testimony, other: Testimony) -> bool:
    subjects = [[subject_key(clause) for clause in each.clauses] for each in (one, other)]
    return (
        one.finding.id == other.finding.id
        or one.effect.says == other.effect.says
        or one.effect.contradicts(other.effect)
        or (one.matter == other.matter and (one.side != other.side or subjects[0] == subjects[1]))
    )
