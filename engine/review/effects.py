"""What a candidate does to one family of results, summed over the population."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from horalens.engine.core.trace import Source
from horalens.engine.review.families import Canon
from horalens.engine.review.family import Family
from horalens.engine.review.review import Review
from horalens.engine.rules.rulebook import canon_rules

_COUNT = pl.sum("count")


@dataclass(frozen=True, slots=True)
class Crossing:
    """How many births have one result go from one label to another."""

    item: str
    before: str
    after: str
    count: int


@dataclass(frozen=True, slots=True)
class Shift:
    shift: float
    count: int


@dataclass(frozen=True, slots=True)
class Level:
    """How many reads have a number from `level` to under the next."""

    level: int
    count: int


@dataclass(frozen=True, slots=True)
class RuleMove:
    """A rule is gained where it comes to hold, whether or not it is then cancelled."""

    id: str
    gained: int
    lost: int
    now_cancelled: int
    no_longer_cancelled: int
    births: int
    statement: str
    source: Source


@dataclass(frozen=True, slots=True)
class ScoreEffect:
    """The first three count births. `levels` is by side: "baseline" and "candidate".

    `transitions` counts reads by the baseline's label and then the candidate's.
    """

    changed: int
    crossed: int
    withheld: int
    transitions: Mapping[str, Mapping[str, int]]
    crossings: Sequence[Crossing]
    mean_shift: float | None
    shifts: Sequence[Shift]
    levels: Mapping[str, Sequence[Level]]

    @property
    def moved(self) -> list[Shift]:
        return [each for each in self.shifts if each.shift]


@dataclass(frozen=True, slots=True)
class RuleEffect:
    changed: int
    crossed: int
    withheld: int
    rules_read: int
    rules: Sequence[RuleMove]


Effect = ScoreEffect | RuleEffect


def effect_on(family: Family, review: Review) -> Effect:
    moves, shifts, levels, affected = (
        frame.filter(family=family.name).drop("family")
        for frame in (review.moves, review.shifts, review.levels, review.affected)
    )
    crossed = moves.filter(pl.col("before") != pl.col("after"))
    births = (
        affected.height,
        affected.filter(pl.col("crossings") > 0).height,
        review.withheld.get(family.name, 0),
    )
    if isinstance(family, Canon):
        return RuleEffect(*births, *_rules(review, family, crossed))
    main = moves.filter(pl.col("item").is_in([i for i in moves["item"] if family.is_main(i)]))
    mean = (pl.col("shift").dot("count") / _COUNT).fill_nan(None).round(2)
    commonest = crossed.sort("count", descending=True, maintain_order=True)
    return ScoreEffect(
        *births,
        transitions=_transitions(main, family),
        crossings=[Crossing(*row) for row in commonest.iter_rows()],
        mean_shift=shifts.select(mean).item(),
        shifts=[Shift(*row) for row in shifts.iter_rows()],
        levels={
            name: [Level(*row) for row in levels.filter(side=side).drop("side").iter_rows()]
            for side, name in enumerate(("baseline", "candidate"))
        },
    )


def _transitions(moves: pl.DataFrame, family: Family) -> dict[str, dict[str, int]]:
    """Every cell is present."""
    counts = {(a, b): n for a, b, n in moves.group_by("before", "after").agg(_COUNT).iter_rows()}
    labels = dict.fromkeys([*family.labels, *sorted({label for pair in counts for label in pair})])
    return {old: {new: counts.get((old, new), 0) for new in labels} for old in labels}


def _rules(review: Review, family: Canon, crossed: pl.DataFrame) -> tuple[int, list[RuleMove]]:
    before, after, count = pl.col("before"), pl.col("after"), pl.col("count")
    known = {**canon_rules(review.baseline), **canon_rules(review.candidate)}
    rows = (
        crossed.group_by(id="item")
        .agg(
            gained=count.filter(before == "absent").sum(),
            lost=count.filter(after == "absent").sum(),
            now_cancelled=count.filter(before == "fires", after == "cancelled").sum(),
            no_longer_cancelled=count.filter(before == "cancelled", after == "fires").sum(),
            births=count.sum(),
        )
        .sort("births", "id", descending=[True, False])
    )
    return len(known if family.ids is None else family.ids), [
        RuleMove(**row, statement=known[row["id"]].statement, source=known[row["id"]].source)
        for row in rows.to_dicts()
    ]
