"""Reading conditions and rules on a chart."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field

from horalens.engine.canon.compiler import compiled
from horalens.engine.canon.dated_chart import DatedChart, Unknown
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.vedic.chart import Chart


def holds(condition: Condition, dated: DatedChart) -> bool | Withheld:
    """True, False, or Withheld with what is missing. Test the result with `is True`."""
    try:
        return bool(compiled(condition.tree)(dated))
    except Unknown as unknown:
        return unknown.withheld


@dataclass(frozen=True, slots=True)
class Finding:
    """A rule whose condition holds. Its facts are worked out only when asked for.

    `cancelled_by` has the ids of the cancellations that hold, and `undecided` those that
    need something unknown.
    """

    id: str
    rule: CanonRule
    cancelled_by: tuple[str, ...]
    undecided: tuple[str, ...]
    chart: Chart = field(repr=False, compare=False)
    on: dt.date | None = field(repr=False)

    @property
    def name(self) -> str:
        return self.rule.name or self.id

    @property
    def cancelled(self) -> bool:
        return bool(self.cancelled_by)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return supporting_facts(self.rule.when, DatedChart(self.chart, self.on))

    def cancelling_facts(self, cancellation: str) -> tuple[Fact, ...]:
        return supporting_facts(
            self.rule.cancellations[cancellation].when, DatedChart(self.chart, self.on)
        )

    def as_json(self) -> JsonObject:
        rule = self.rule
        return {
            "id": self.id,
            "name": rule.name,
            "statement": rule.statement,
            "when": rule.when.text,
            "source": str(rule.source),
            "tier": rule.tier,
            "tone": rule.tone,
            "effects": [effect.as_json() for effect in rule.effects],
            "facts": plain(self.facts),
            "cancelled": self.cancelled,
            "cancelled_by": [
                {
                    "id": key,
                    "statement": rule.cancellations[key].statement,
                    "source": str(rule.cancellations[key].source),
                    "facts": plain(self.cancelling_facts(key)),
                }
                for key in self.cancelled_by
            ],
            "undecided": list(self.undecided),
        }


@dataclass(frozen=True, slots=True)
class Findings:
    """The rules that hold, cancelled ones included, and apart from them the unknown ones."""

    found: tuple[Finding, ...]
    unknown: Mapping[str, Withheld]

    @property
    def active(self) -> tuple[Finding, ...]:
        return tuple([finding for finding in self.found if not finding.cancelled_by])

    def get(self, rule_id: str) -> Finding | None:
        return next((finding for finding in self.found if finding.id == rule_id), None)

    def as_json(self) -> JsonObject:
        return {
            "found": [finding.as_json() for finding in self.found],
            "unknown": {key: withheld.reason for key, withheld in self.unknown.items()},
        }


def findings(rules: Mapping[str, CanonRule], chart: Chart, on: dt.date | None = None) -> Findings:
    """Read some rules on a chart, in their order. Dashas, transits and age need `on`."""
    dated, found, unknown = DatedChart(chart, on), [], {}
    for rule_id, rule in rules.items():
        try:
            if not compiled(rule.when.tree)(dated):
                continue
        except Unknown as missing:
            unknown[rule_id] = missing.withheld
            continue
        read = {key: holds(item.when, dated) for key, item in rule.cancellations.items()}
        cancelled_by = tuple([key for key, truth in read.items() if truth is True])
        undecided = tuple([key for key, truth in read.items() if isinstance(truth, Withheld)])
        found.append(Finding(rule_id, rule, cancelled_by, undecided, chart, on))
    return Findings(tuple(found), unknown)
