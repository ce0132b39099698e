"""A review as JSON. The command line, the page and the reports are all drawn from this."""

import datetime as dt
from collections.abc import Iterable
from fractions import Fraction

import polars as pl

from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.review.differences import Change
from horalens.engine.review.families import FAMILIES, Canon, Family, canon_rules
from horalens.engine.review.populations import Population
from horalens.engine.review.review import Review
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sky.session import ENGINE_VERSION

_COUNT = pl.sum("count")


def rulebook_json(rulebook: Rulebook) -> JsonObject:
    return {"name": rulebook.name, "hash": rulebook.hash, "description": rulebook.description}


def run_json(population: Population, on: dt.date) -> JsonObject:
    return {
        "population": population.as_json(),
        "on": on.isoformat(),
        "ephemeris": ENGINE_VERSION,
        "births": population.count,
    }


def changes_json(changes: Iterable[Change]) -> list[JsonObject]:
    return [{"key": change.key} | plain(change) for change in changes]


def review_json(review: Review, max_changed: Fraction | None = None) -> JsonObject:
    """`passed` is false if an example fails, or the share changed is above `max_changed`."""
    births, changed = review.population.count, review.changed
    too_many = max_changed is not None and changed > max_changed * births
    return {
        "baseline": rulebook_json(review.baseline),
        "candidate": rulebook_json(review.candidate),
        **run_json(review.population, review.on),
        "changed": changed,
        "changed_share": changed / births,
        "verdict_only": review.verdict_only,
        "count_verdicts": review.count_verdicts,
        "max_changed": plain(max_changed),
        "over_limit": too_many,
        "passed": not too_many and all(check.passed for check in review.checks),
        "rule_changes": changes_json(review.changes),
        "families": {
            name: _family(review, family) if family else {"read": False, "changed": 0}
            for name, family in review.families.items()
        },
        "not_compared": [name for name in FAMILIES if name not in review.families]
        + [name for name, figures in review.asking.items() if figures is None],
        "routing": review.asking.get("routing"),
        "retrieval": review.asking.get("retrieval"),
        "edits": [{"key": key, "changed": count} for key, count in review.by_edit.items()],
        "interaction": changed - sum(review.by_edit.values()),
        "only_together": review.only_together,
        "examples": plain(review.checks),
        "changed_births": review.changed_births["number"].sort().to_list(),
    }


def _family(review: Review, family: Family) -> JsonObject:
    moves, shifts, levels, affected = (
        frame.filter(family=family.name).drop("family")
        for frame in (review.moves, review.shifts, review.levels, review.affected)
    )
    crossed = moves.filter(pl.col("before") != pl.col("after"))
    result: JsonObject = {
        "read": True,
        "changed": affected.height,
        "crossed": affected.filter(pl.col("crossings") > 0).height,
        "withheld": review.withheld.get(family.name, 0),
    }
    if isinstance(family, Canon):
        return result | _rules(review, family, crossed)
    main = moves.filter(pl.col("item").is_in([i for i in moves["item"] if family.is_main(i)]))
    mean = (pl.col("shift").dot("count") / _COUNT).fill_nan(None).round(2)
    return result | {
        "transitions": _transitions(main, family),
        "crossings": crossed.sort("count", descending=True, maintain_order=True).to_dicts(),
        "mean_shift": shifts.select(mean).item(),
        "shifts": shifts.to_dicts(),
        "levels": {
            name: levels.filter(side=side).drop("side").to_dicts()
            for side, name in enumerate(("baseline", "candidate"))
        },
    }


def _transitions(moves: pl.DataFrame, family: Family) -> JsonObject:
    """Reads by the baseline's label and then the candidate's, with every cell present."""
    counts = {(a, b): n for a, b, n in moves.group_by("before", "after").agg(_COUNT).iter_rows()}
    labels = dict.fromkeys([*family.labels, *sorted({label for pair in counts for label in pair})])
    return {old: {new: counts.get((old, new), 0) for new in labels} for old in labels}


def _rules(review: Review, family: Canon, crossed: pl.DataFrame) -> JsonObject:
    """A rule is gained where it comes to hold, whether or not it is then cancelled."""
    before, after, count = pl.col("before"), pl.col("after"), pl.col("count")
    old, new = canon_rules(review.baseline), canon_rules(review.candidate)
    known = {**old, **new}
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
    return {
        "rules_read": len(known if family.ids is None else family.ids),
        "rules": [
            row | {"statement": known[row["id"]].statement, "source": str(known[row["id"]].source)}
            for row in rows.to_dicts()
        ],
    }
