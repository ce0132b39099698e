"""The kinds of result that a review compares, each read by the engine's own functions."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import get_args

from horalens.engine.bazi.domains import DOMAINS
from horalens.engine.bazi.reading import read_bazi
from horalens.engine.bazi.schools import SCHOOLS
from horalens.engine.bazi.terms import TIER_NAMES, Rating
from horalens.engine.bazi.timing import Timing
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.findings import findings, holds
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import joined, number, sentences
from horalens.engine.decision.score import Score, as_of, score_steps, scores
from horalens.engine.decision.strength import strength_steps
from horalens.engine.matching.doshas import Doshas
from horalens.engine.matching.kootas import Rows
from horalens.engine.matching.ledger import Ledger
from horalens.engine.matching.match import match_ledger
from horalens.engine.review.affected_rules import (
    logic,
    placement_basis,
    reads_placements_alone,
    same_canon,
)
from horalens.engine.review.answers import Answers
from horalens.engine.review.birth_batch import Cohort
from horalens.engine.review.family import Family, Outcome, Outcomes
from horalens.engine.rules.rulebook import SUBJECTS, Rulebook, canon_rules
from horalens.engine.rules.schema.canon import Cancellation, CanonRule
from horalens.engine.rules.schema.decision import Verdict
from horalens.engine.vedic.chart import Chart

TOTAL = "total"
_MEETS, _BELOW = "meets threshold", "below threshold"
# Stated by exclusion, so that a new subject counts as lying beneath the conditions.
_NOT_BENEATH_CONDITIONS = (
    "profile", "yogas", "doshas", "decision", "reader",
    "matching", "mangal", "muhurta", "bazi", "sensitivity", "tajika", "cusps",
    "topics", "answers", "significations", "options", "parts", "bazi_extras", "glossary",
)  # fmt: skip
_DOSHA_IS = {
    "absent": msg("{koota} dosha is absent."),
    "present": msg("{koota} dosha is present."),
    "cancelled": msg("{koota} dosha is cancelled."),
}
_FIRES, _CANCELLED = ("fires", None), ("cancelled", None)


def scores_on(chart: Chart, cohort: Cohort) -> dict[str, Score]:
    """Empty with no birth time, or for a birth after the as-of date."""
    scored = scores(chart, as_of(chart, cohort.on)) if chart.birth.date <= cohort.on else {}
    return {} if isinstance(scored, Withheld) else scored


class Decision(Family):
    name, title, cost = "decision", msg("Decision"), 0.35
    labels = get_args(Verdict)
    subjects = ("grahas", "decision")

    def is_verdict_only(self, before: Outcome, after: Outcome) -> bool:
        return before[1] == after[1]

    def items(self, rulebook: Rulebook) -> Collection[str]:
        return rulebook.decision.areas

    def read(self, cohort: Cohort, rulebook: Rulebook) -> list[Outcomes]:
        return [
            {area: (score.verdict, score.total) for area, score in scores_on(chart, cohort).items()}
            for chart in cohort.charts(rulebook)
        ]

    def steps(self, cohort: Cohort, rulebook: Rulebook, item: str) -> list[Step]:
        chart = cohort.charts(rulebook)[0]
        score = scores_on(chart, cohort).get(item)
        return [*score_steps(chart, score), *strength_steps(chart, score.ruler)] if score else []


def ledgers(cohort: Cohort, rulebook: Rulebook) -> list[Ledger | None]:
    return [match_ledger(a, b, rulebook) if b else None for a, b in cohort.pairs(rulebook)]


def total_outcome(ledger: Ledger) -> tuple[str, float]:
    return _MEETS if ledger.meets_traditional_threshold else _BELOW, float(ledger.total)


class Matching(Family):
    name, title, cost = "matching", msg("Matching"), 0.4
    labels = (_MEETS, _BELOW)
    subjects = ("grahas", "matching")
    number_name = "points"

    def is_main(self, item: str) -> bool:
        return item == TOTAL

    def items(self, rulebook: Rulebook) -> Collection[str]:
        return (TOTAL, *Rows._fields, *(f"{name}_dosha" for name in Doshas._fields))

    def read(self, cohort: Cohort, rulebook: Rulebook) -> list[Outcomes]:
        return [self._outcomes(ledger) if ledger else {} for ledger in ledgers(cohort, rulebook)]

    def _outcomes(self, ledger: Ledger) -> Outcomes:
        return {
            TOTAL: total_outcome(ledger),
            **{row.name: (row.verdict, row.halves / 2) for row in ledger.kootas},
            **{f"{name}_dosha": (d.status, None) for name, d in ledger.doshas._asdict().items()},
        }

    def steps(self, cohort: Cohort, rulebook: Rulebook, item: str) -> list[Step]:
        ledger = ledgers(cohort, rulebook)[0]
        if ledger is None:
            return []
        rows = {
            row.name: Step(
                row.basis,
                msg("{koota}.", koota=row.title),
                row.rule_id,
                row.source,
                row.points,
                row.max,
            )
            for row in ledger.kootas
        }
        if item == TOTAL:
            fact = msg(
                "{a} against {b} makes {total}.", a=ledger.a, b=ledger.b, total=number(ledger.total)
            )
            rule = msg("The traditional threshold is {points}.", points=number(ledger.threshold))
            return [*rows.values(), rulebook.matching.threshold.step(fact, rule)]
        if item in rows:
            return [rows[item]]
        koota = item.removesuffix("_dosha")
        row, dosha = rows[koota], getattr(ledger.doshas, koota)
        fact = dosha.reason or (
            msg("No cancellation holds.") if dosha.present else msg("It has its points.")
        )
        rule = _DOSHA_IS[dosha.status].fill(koota=getattr(Rows._make(ledger.kootas), koota).title)
        return [row, Step(fact, rule, dosha.rule_id or row.rule_id, dosha.source or row.source)]


def ratings(birth: Birth, cohort: Cohort, rulebook: Rulebook) -> dict[str, Rating]:
    """By school and domain, as in "strength.career"."""
    return {
        f"{school}.{domain}": rating
        for school, timing in read_bazi(birth, rulebook, cohort.on).timing.items()
        if isinstance(timing, Timing)
        for domain, rating in (("overall", timing.overall), *timing.domains.items())
    }


class Bazi(Family):
    name, title, cost = "bazi", msg("BaZi"), 2.5
    labels = tuple(TIER_NAMES.values())
    subjects = ("bazi",)
    numbers_count = False

    def items(self, rulebook: Rulebook) -> Collection[str]:
        return [f"{school}.{domain}" for school in SCHOOLS for domain in ("overall", *DOMAINS)]

    def read(self, cohort: Cohort, rulebook: Rulebook) -> list[Outcomes]:
        return [
            {item: (r.name, float(r.score)) for item, r in ratings(b, cohort, rulebook).items()}
            for b in cohort.births
        ]

    def steps(self, cohort: Cohort, rulebook: Rulebook, item: str) -> list[Step]:
        rating = ratings(cohort.births[0], cohort, rulebook).get(item)
        return list(rating.steps) if rating else []


class Canon(Family):
    """Yogas, doshas and corpus rules: all of them, or just those in `ids`."""

    name, title = "canon", msg("Yogas, doshas and corpus rules")
    labels = ("fires", "cancelled", "absent")
    missing = ("absent", None)
    subjects = tuple(subject for subject in SUBJECTS if subject not in _NOT_BENEATH_CONDITIONS)

    def __init__(self, ids: Iterable[str] | None = None) -> None:
        self.ids = None if ids is None else tuple(ids)
        self.cost = 20 if self.ids is None else len(self.ids) / 50

    def items(self, rulebook: Rulebook) -> Collection[str]:
        return canon_rules(rulebook)

    def for_item(self, item: str) -> Family:
        return Canon([item])

    def _rules(self, rulebook: Rulebook) -> Mapping[str, CanonRule]:
        rules = canon_rules(rulebook)
        return rules if self.ids is None else {key: rules[key] for key in self.ids if key in rules}

    def basis(self, rulebook: Rulebook) -> Hashable:
        rules = frozenset((key, logic(rule)) for key, rule in self._rules(rulebook).items())
        return super().basis(rulebook), rules

    def narrowed(self, baseline: Rulebook, candidate: Rulebook) -> "Family | None":
        beneath = super().basis(baseline) != super().basis(candidate)
        if beneath and placement_basis(baseline) != placement_basis(candidate):
            return self
        if not beneath and same_canon(baseline, candidate):
            return None
        old, new = canon_rules(baseline), canon_rules(candidate)
        ids = [
            key
            for key, rule in {**old, **new}.items()
            if logic(old.get(key)) != logic(new.get(key))
            or (beneath and not reads_placements_alone(rule))
        ]
        return Canon(ids) if ids else None

    def read(self, cohort: Cohort, rulebook: Rulebook) -> list[Outcomes]:
        """Rule by rule and not birth by birth, which keeps each rule in the processor's cache."""
        dated_charts = [
            (DatedChart(chart, cohort.on), Outcomes()) for chart in cohort.charts(rulebook)
        ]
        for key, rule in self._rules(rulebook).items():
            when, unless = rule.when, [item.when for item in rule.cancellations.values()]
            for dated, outcomes in dated_charts:
                if holds(when, dated) is True:
                    cancelled = unless and any(holds(each, dated) is True for each in unless)
                    outcomes[key] = _CANCELLED if cancelled else _FIRES
        return [outcomes for _, outcomes in dated_charts]

    def steps(self, cohort: Cohort, rulebook: Rulebook, item: str) -> list[Step]:
        if (rule := canon_rules(rulebook).get(item)) is None:
            return []
        chart = cohort.charts(rulebook)[0]
        read, dated = findings({item: rule}, chart, cohort.on), DatedChart(chart, cohort.on)
        held = read.found[0].cancelled_by if read.found else ()
        parts: dict[str, CanonRule | Cancellation] = {item: rule}
        parts |= {f"{item}.{key}": rule.cancellations[key] for key in held}
        unknown = read.unknown[item].reason if read.unknown else ""
        return [
            Step(
                unknown or sentences(*(fact.text for fact in supporting_facts(part.when, dated))),
                msg(
                    "{statement} When: {condition}",
                    statement=part.statement,
                    condition=part.when.text,
                ),
                key,
                part.source,
            )
            for key, part in parts.items()
        ]


FAMILIES: dict[str, Family] = {
    f.name: f for f in (Decision(), Matching(), Bazi(), Canon(), Answers())
}


def chosen_families(only: Collection[str]) -> list[Family]:
    """Those named, or all of them when none is."""
    for name in only:
        if name not in FAMILIES:
            unknown = msg("{name} is not a family of results.", name=quoted(name))
            advice = msg("Choose {families}.", families=joined(FAMILIES, "or"))
            message = sentences(with_suggestion(unknown, name, FAMILIES), advice)
            raise InputError("UNKNOWN_FAMILY", message)
    return [family for name, family in FAMILIES.items() if name in only or not only]
