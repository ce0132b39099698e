"""A review as one reading: what changed, by how much, and whether that passes."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.review.effects import Effect, effect_on
from horalens.engine.review.families import FAMILIES
from horalens.engine.review.populations import Population
from horalens.engine.review.review import Review
from horalens.engine.review.traces import OpenedBirth, open_birth
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sky.session import ENGINE_VERSION


@dataclass(frozen=True, eq=False)
class ReviewReading:
    """`effects` has the families that could differ, and were read."""

    review: Review
    changed: int
    effects: Mapping[str, Effect]
    max_changed: Fraction | None
    opened: Sequence[OpenedBirth]

    @property
    def births(self) -> int:
        return self.review.population.count

    @property
    def over_limit(self) -> bool:
        return self.max_changed is not None and self.changed > self.max_changed * self.births

    @property
    def passed(self) -> bool:
        return not self.over_limit and all(check.passed for check in self.review.checks)

    @property
    def uncounted(self) -> int:
        """Births that get another verdict, and are not among the changed."""
        return 0 if self.review.count_verdicts else self.review.verdict_only

    @property
    def interaction(self) -> int:
        return self.changed - sum(self.review.by_edit.values())

    @property
    def changed_numbers(self) -> list[int]:
        return self.review.changed_births["number"].sort().to_list()

    @property
    def not_read(self) -> list[str]:
        """The families with nothing beneath them that differs."""
        return [name for name in self.review.families if name not in self.effects]

    @property
    def not_compared(self) -> list[str]:
        """What the run was told to leave out."""
        review, answers = self.review, FAMILIES["answers"]
        families = [name for name in FAMILIES if name not in review.families]
        # Like the question box's other figures, answers are named only if they could differ.
        if answers.basis(review.baseline) == answers.basis(review.candidate):
            families = [name for name in families if name != answers.name]
        return families + [name for name, each in self.review.asking.items() if each is None]

    def as_json(self) -> JsonObject:
        review = self.review
        return {
            "baseline": rulebook_json(review.baseline),
            "candidate": rulebook_json(review.candidate),
            **run_json(review.population, review.on),
            "changed": self.changed,
            "changed_share": self.changed / self.births,
            "verdict_only": review.verdict_only,
            "count_verdicts": review.count_verdicts,
            "max_changed": plain(self.max_changed),
            "over_limit": self.over_limit,
            "passed": self.passed,
            "rule_changes": [{"key": change.key} | plain(change) for change in review.changes],
            "families": {name: self._family_json(name) for name in review.families},
            "not_compared": self.not_compared,
            "routing": plain(review.asking.get("routing")),
            "retrieval": plain(review.asking.get("retrieval")),
            "edits": [{"key": key, "changed": count} for key, count in review.by_edit.items()],
            "interaction": self.interaction,
            "only_together": review.only_together,
            "examples": plain(review.checks),
            "changed_births": self.changed_numbers,
            "opened": [birth.as_json() for birth in self.opened],
        }

    def _family_json(self, name: str) -> JsonObject:
        if name not in self.effects:
            return {"read": False, "changed": 0}
        return {"read": True, **plain(self.effects[name])}


def read_review(
    review: Review, max_changed: Fraction | None = None, opened: Iterable[int] = ()
) -> ReviewReading:
    """It passes unless an example fails, or the share changed is above `max_changed`."""
    effects = {name: effect_on(each, review) for name, each in review.families.items() if each}
    births = [open_birth(review, number) for number in opened]
    return ReviewReading(review, review.changed, effects, max_changed, births)


def review_json(review: Review, max_changed: Fraction | None = None) -> JsonObject:
    return read_review(review, max_changed).as_json()


def rulebook_json(rulebook: Rulebook) -> JsonObject:
    return {"name": rulebook.name, "hash": rulebook.hash, "description": rulebook.description}


def run_json(population: Population, on: dt.date) -> JsonObject:
    return {
        "population": population.as_json(),
        "on": on.isoformat(),
        "ephemeris": ENGINE_VERSION,
        "births": population.count,
    }
