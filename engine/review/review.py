"""A review: baseline against candidate over one population."""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import polars as pl

from horalens.engine.core.birth import require_supported
from horalens.engine.core.messages import msg
from horalens.engine.review.asking import Measured, asking_figures, unlike_for_asking
from horalens.engine.review.comparison import Tally, comparison, tally
from horalens.engine.review.differences import Change, changes_between, single_edits
from horalens.engine.review.examples import Check, run_examples
from horalens.engine.review.families import chosen_families
from horalens.engine.review.family import Family
from horalens.engine.review.parts import Progress, in_parts
from horalens.engine.review.populations import Population
from horalens.engine.rules.rulebook import Rulebook

_AFFECTED = pl.Schema(
    {"index": pl.UInt32, "family": pl.String, "results": pl.UInt32, "crossings": pl.UInt32}
)


@dataclass(frozen=True, eq=False)
class Review:
    """`families` has None for one that cannot differ, and was not read.

    The frames are those that `Tally` describes, each with a `count` but for `affected`. `by_edit`
    has the births that each edit changes when applied alone, and `only_together` those that
    the candidate changes and no single edit does. `asking` has the routing and retrieval figures
    that could differ, with None for any that were left out. `verdict_only` births differ in
    nothing but a verdict under the same score, and are among the changed if `count_verdicts`.
    """

    baseline: Rulebook
    candidate: Rulebook
    population: Population
    on: dt.date
    changes: list[Change]
    checks: list[Check]
    families: Mapping[str, Family | None]
    moves: pl.DataFrame
    shifts: pl.DataFrame
    levels: pl.DataFrame
    affected: pl.DataFrame
    withheld: Mapping[str, int]
    by_edit: Mapping[str, int]
    only_together: int
    verdict_only: int
    count_verdicts: bool
    asking: Mapping[str, Measured | None]

    @property
    def changed(self) -> int:
        return self.affected["index"].n_unique()

    @property
    def changed_births(self) -> pl.DataFrame:
        """A row for each, with those whose labels crossed most first. Births count from 1."""
        return (
            self.affected.group_by(number=pl.col("index") + 1)
            .agg(pl.col("family").str.join(", "), pl.sum("results", "crossings"))
            .sort("crossings", "results", "number", descending=[True, True, False])
        )


def run_review(
    baseline: Rulebook,
    candidate: Rulebook,
    population: Population,
    on: dt.date,
    *,
    only: Collection[str] = (),
    count_verdicts: bool = True,
    asking: bool = True,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Review:
    """The result is the same for any number of `workers`; by default, as many as pay.

    The question box's figures are left out with `only`, or if `asking` is false.
    """
    require_supported(on, msg("as-of date"))
    families = {
        family.name: family.narrowed(baseline, candidate)
        for family in chosen_families(only)
        if only or not family.is_left_out(baseline, candidate)
    }
    changes, checks = changes_between(baseline, candidate), run_examples(candidate)
    edits = single_edits(baseline, candidate, changes)
    alone = [edit.rulebook for edit in edits]
    work = [
        comparison(family, baseline, candidate, alone) for family in families.values() if family
    ]
    total, affected = Tally(), [pl.DataFrame(schema=_AFFECTED)]
    if work:
        cost = 1 + sum(each.family.cost * len(each.sides) for each in work)
        for part in in_parts(
            partial(tally, work, count_verdicts), population, on, cost, workers, progress
        ):
            total.add_counts(part)
            affected.append(pl.DataFrame(part.affected, _AFFECTED, orient="row"))
    figures: Mapping[str, Measured | None] = dict.fromkeys(unlike_for_asking(baseline, candidate))
    if asking and not only:
        figures = asking_figures(baseline, candidate, progress)
    return Review(
        baseline=baseline,
        candidate=candidate,
        population=population,
        on=on,
        changes=changes,
        checks=checks,
        families=families,
        moves=counted(total.moves, family=str, item=str, before=str, after=str),
        shifts=counted(total.shifts, family=str, shift=float),
        levels=counted(total.levels, family=str, side=int, level=int),
        affected=pl.concat(affected, rechunk=True),
        withheld=total.withheld,
        by_edit={edit.key: total.by_edit[number] for number, edit in enumerate(edits)},
        only_together=total.only_together,
        verdict_only=total.verdict_only,
        count_verdicts=count_verdicts,
        asking=figures,
    )


def counted(counts: Counter[Any], **columns: type) -> pl.DataFrame:
    """A counter of tuples as a sorted frame with a `count`."""
    rows = [(*key, count) for key, count in counts.items()]
    return pl.DataFrame(rows, {**columns, "count": int}, orient="row").sort(*columns)
