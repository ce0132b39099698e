"""Comparing one part of a population. This is all that a worker process runs."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from horalens.engine.review.birth_batch import Cohort
from horalens.engine.review.family import Family, Outcome, Outcomes
from horalens.engine.rules.rulebook import Rulebook


class Difference(NamedTuple):
    item: str
    before: Outcome
    after: Outcome


_Found = dict[int, list[Difference]]


class Comparison(NamedTuple):
    """One family's work. `sides` starts with the baseline and the candidate, and `side_of_edit`
    says which of them stands for each single edit."""

    family: Family
    sides: tuple[Rulebook, ...]
    side_of_edit: tuple[int, ...]


def comparison(
    family: Family, baseline: Rulebook, candidate: Rulebook, edits: Sequence[Rulebook]
) -> Comparison:
    """Rulebooks with one basis are read once between them. A lone edit is the candidate."""
    bases = [family.basis(book) for book in (baseline, candidate, *edits)]
    if len(edits) == 1:
        bases[2] = bases[1]
    sides: dict[Hashable, Rulebook] = {}
    for basis, book in zip(bases, (baseline, candidate, *edits), strict=True):
        sides.setdefault(basis, book)
    return Comparison(family, tuple(sides.values()), tuple(map(list(sides).index, bases[2:])))


@dataclass(slots=True)
class Tally:
    """Counts only, so that parts add up alike however a population is cut.

    `moves` is by family, item and both labels. `shifts` is by family and the change in a number,
    and `levels` by family, side and the number itself. `affected` has a row for each birth and
    family that changed: its index, the family, and how many items changed and crossed a label.
    """

    moves: Counter[tuple[str, str, str, str]] = field(default_factory=Counter)
    shifts: Counter[tuple[str, float]] = field(default_factory=Counter)
    levels: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    withheld: Counter[str] = field(default_factory=Counter)
    by_edit: Counter[int] = field(default_factory=Counter)
    only_together: int = 0
    verdict_only: int = 0
    affected: list[tuple[int, str, int, int]] = field(default_factory=list)

    def add_counts(self, other: "Tally") -> None:
        for name in ("moves", "shifts", "levels", "withheld", "by_edit"):
            getattr(self, name).update(getattr(other, name))
        self.only_together += other.only_together
        self.verdict_only += other.verdict_only


def differences(family: Family, before: Outcomes, after: Outcomes) -> Iterator[Difference]:
    for item in {**before, **after}:
        old, new = before.get(item, family.missing), after.get(item, family.missing)
        if old[0] != new[0] or (family.numbers_count and old[1] != new[1]):
            yield Difference(item, old, new)


def tally(comparisons: Sequence[Comparison], count_verdicts: bool, cohort: Cohort) -> Tally:
    result, by_edit = Tally(), defaultdict[int, set[int]](set)
    differing, rescored = set[int](), set[int]()
    for family, sides, side_of_edit in comparisons:
        readings = [family.read(cohort, side) for side in sides]
        found = [_by_birth(family, readings[0], after, cohort.start) for after in readings]
        differing.update(found[1])
        rescored.update(_without_verdicts(family, found[1]))
        if not count_verdicts:
            found = [_without_verdicts(family, births) for births in found]
        _count(result, family, readings[0], readings[1])
        result.affected += [
            (index, family.name, len(items), sum(old[0] != new[0] for _, old, new in items))
            for index, items in found[1].items()
        ]
        for edit, side in enumerate(side_of_edit):
            by_edit[edit].update(found[side])
    result.by_edit.update({edit: len(births) for edit, births in by_edit.items()})
    result.only_together = len({row[0] for row in result.affected}.difference(*by_edit.values()))
    result.verdict_only = len(differing - rescored)
    return result


def _by_birth(family: Family, before: list[Outcomes], after: list[Outcomes], start: int) -> _Found:
    """Only the births that differ, by their index in the population."""
    return {
        index: items
        for index, (old, new) in enumerate(zip(before, after, strict=True), start)
        if old != new and (items := list(differences(family, old, new)))
    }


def _without_verdicts(family: Family, found: _Found) -> _Found:
    return {
        index: items
        for index, items in found.items()
        if not all(family.is_verdict_only(old, new) for _, old, new in items)
    }


def _count(result: Tally, family: Family, before: list[Outcomes], after: list[Outcomes]) -> None:
    name, missing = family.name, family.missing
    seen = Counter(
        (item, old.get(item, missing), new.get(item, missing))
        for old, new in zip(before, after, strict=True)
        for item in {**old, **new}
    )
    for (item, (old_label, old), (new_label, new)), count in seen.items():
        result.moves[name, item, old_label, new_label] += count
        if old is not None and new is not None and family.is_main(item):
            result.shifts[name, round(new - old, 1) + 0.0] += count
            result.levels[name, 0, int(old // 1)] += count
            result.levels[name, 1, int(new // 1)] += count
    if missing[0] not in family.labels:
        result.withheld[name] += sum(not (a or b) for a, b in zip(before, after, strict=True))
