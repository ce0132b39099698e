"""An audit of one rulebook: idle rules, terms that dominate and crowded thresholds."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

import polars as pl

from horalens.engine.core.birth import require_supported
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Source
from horalens.engine.review.answers import Answers
from horalens.engine.review.audit_counts import Census, census, thresholds
from horalens.engine.review.effects import Level
from horalens.engine.review.examples import Check, run_examples
from horalens.engine.review.families import Canon, chosen_families
from horalens.engine.review.family import Family
from horalens.engine.review.parts import Progress, in_parts
from horalens.engine.review.populations import Population
from horalens.engine.review.reading import rulebook_json, run_json
from horalens.engine.review.review import counted
from horalens.engine.rules.rulebook import Rulebook, canon_rules
from horalens.engine.rules.schema.decision import Grade

_MIDDLE_SHARES = (0.2, 0.6)
_NO_VARIANCE = 1e-9


@dataclass(frozen=True, slots=True)
class RuleUse:
    family: str
    id: str
    births: int
    source: Source


@dataclass(frozen=True, slots=True)
class Spread:
    """A family's reads, by label and by number."""

    reads: int
    labels: Mapping[str, int]
    levels: Sequence[Level]


@dataclass(frozen=True, slots=True)
class RulerShare:
    lowest: float
    highest: float
    from_20_to_60: int


@dataclass(frozen=True, slots=True)
class Sweep:
    """How the decision score behaves."""

    reads: int
    verdict_follows_grade: int
    grades: Mapping[str, int]
    node_grades: Mapping[str, int]
    timing_alignment: Mapping[str, int]
    ruler_share: RulerShare


@dataclass(frozen=True, slots=True)
class TermShare:
    total: str
    term: str
    mean: float
    variance_share: float | None

    @property
    def dominates(self) -> bool:
        return (self.variance_share or 0) > 2 / 3


@dataclass(frozen=True, slots=True)
class Crowding:
    """The reads within `margin` of a threshold on each side, and the births that have one."""

    family: str
    key: str
    value: float
    margin: float
    reads: int
    below: int
    above: int
    births: int


@dataclass(frozen=True, eq=False)
class Audit:
    rulebook: Rulebook
    population: Population
    on: dt.date
    checks: Sequence[Check]
    families: Mapping[str, Spread]
    sweep: Sweep | None
    terms: Sequence[TermShare]
    thresholds: Sequence[Crowding]
    rules: Sequence[RuleUse]

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    @property
    def never_fire(self) -> list[RuleUse]:
        return [rule for rule in self.rules if rule.births == 0]

    @property
    def always_fire(self) -> list[RuleUse]:
        return [rule for rule in self.rules if rule.births == self.population.count]

    def as_json(self) -> JsonObject:
        return {
            "rulebook": rulebook_json(self.rulebook),
            **run_json(self.population, self.on),
            "passed": self.passed,
            "examples": plain(self.checks),
            "families": plain(self.families),
            "sweep": plain(self.sweep),
            "terms": plain(self.terms),
            "thresholds": plain(self.thresholds),
            "rules": plain(self.rules),
            "never_fire": [rule.id for rule in self.never_fire],
            "always_fire": [rule.id for rule in self.always_fire],
        }


def run_audit(
    rulebook: Rulebook,
    population: Population,
    on: dt.date,
    *,
    only: Collection[str] = (),
    workers: int | None = None,
    progress: Progress | None = None,
) -> JsonObject:
    """The audit as plain data."""
    audit = read_audit(rulebook, population, on, only=only, workers=workers, progress=progress)
    return audit.as_json()


def read_audit(
    rulebook: Rulebook,
    population: Population,
    on: dt.date,
    *,
    only: Collection[str] = (),
    workers: int | None = None,
    progress: Progress | None = None,
) -> Audit:
    require_supported(on, msg("as-of date"))
    if Answers.name in only:
        raise InputError("UNKNOWN_FAMILY", msg("An audit does not read answers. A review does."))
    families = [family for family in chosen_families(only) if family.name != Answers.name]
    checks, total = run_examples(rulebook), Census()
    names = [family.name for family in families]
    cost = 2 + sum(family.cost for family in families)
    for part in in_parts(partial(census, rulebook, names), population, on, cost, workers, progress):
        total.add(part)
    rules = [
        RuleUse(name, key, total.used[name, key], source)
        for name in names
        for key, source in _rules(name, rulebook).items()
    ]
    spreads = {f.name: _spread(total, f) for f in families if not isinstance(f, Canon)}
    crowded = _thresholds(total, rulebook)
    return Audit(
        rulebook, population, on, checks, spreads, _sweep(total), _terms(total), crowded, rules
    )


def _rules(family: str, rulebook: Rulebook) -> dict[str, Source]:
    """What may or may not apply to a birth: canon rules, cancellations and cells of the grading."""
    if family == "canon":
        return {key: rule.source for key, rule in canon_rules(rulebook).items()}
    if family == "matching":
        pack = rulebook.matching.cancellations
        return {
            key: rule.source for key, rule in (pack.nadi | pack.bhakoot).items() if rule.enabled
        }
    grade = rulebook.decision.grade
    tables = ("by_dignity", "in_difficult_house") if family == "decision" else ()
    return {
        f"decision.grade.{t}.{cell}": grade.source for t in tables for cell in getattr(grade, t)
    }


def _spread(total: Census, family: Family) -> Spread:
    labels = {label: total.labels[family.name, label] for label in family.labels}
    levels = counted(total.levels, family=str, level=int).filter(family=family.name)
    rows = levels.drop("family").iter_rows()
    return Spread(sum(labels.values()), labels, [Level(*row) for row in rows])


def _sweep(total: Census) -> Sweep | None:
    """None if no birth had a decision score."""
    sweep = total.sweep
    shares = {share: count for (kind, share), count in sweep.items() if kind == "ruler_share"}
    if not shares:
        return None
    low, high = _MIDDLE_SHARES
    middle = sum(count for share, count in shares.items() if low <= share <= high)
    return Sweep(
        reads=sum(shares.values()),
        verdict_follows_grade=sweep["follows_grade", True],
        grades={grade: sweep["grade", grade] for grade in get_args(Grade)},
        node_grades={grade: sweep["node_grade", grade] for grade in get_args(Grade)},
        timing_alignment={v: sweep["timing", v] for v in ("settled", "pressured", "shifting")},
        ruler_share=RulerShare(min(shares), max(shares), middle),
    )


def _terms(total: Census) -> list[TermShare]:
    """A term's covariance with its total, over the total's variance. The shares add up to 1."""
    rows = [(*key, total.totals[key[0]], *sums) for key, sums in total.moments.items()]
    schema = {"total": str, "term": str, "reads": int, "sum": float, "by_total": float}
    mean = pl.col("sum") / pl.col("reads")
    covariance = pl.col("by_total") / pl.col("reads") - mean * mean.sum().over("total")
    variance = covariance.sum().over("total")
    share = pl.when(variance > _NO_VARIANCE).then((covariance / variance).round(4))
    frame = pl.DataFrame(rows, schema, orient="row")
    shares = frame.select("total", "term", mean=mean.round(2), variance_share=share)
    return [TermShare(*row) for row in shares.iter_rows()]


def _thresholds(total: Census, rulebook: Rulebook) -> list[Crowding]:
    return [
        Crowding(*limit, reads, *(total.beside[limit.key, s] for s in ("below", "above", "births")))
        for limit in thresholds(rulebook)
        if (reads := sum(n for (family, _), n in total.labels.items() if family == limit.family))
    ]
