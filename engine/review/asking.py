"""The question box's figures under each rulebook, where their questions or rules differ."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from horalens.engine.core.messages import msg
from horalens.engine.review.affected_rules import same_canon
from horalens.engine.review.parts import Progress
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of


@dataclass(frozen=True, slots=True)
class Figure:
    """One measure on each side, with the questions that turn."""

    name: str
    label: str
    before: float
    after: float
    now_right: Sequence[str] = ()
    now_wrong: Sequence[str] = ()


@dataclass(frozen=True)
class Measured:
    questions: int
    notice: str | None
    figures: Sequence[Figure]


@dataclass(frozen=True)
class MeasuredRouting(Measured):
    """`in_the_set` has the held-out questions that the candidate teaches."""

    in_the_set: Sequence[str]


def unlike_for_asking(baseline: Rulebook, candidate: Rulebook) -> list[str]:
    """Which of "routing" and "retrieval" can differ."""
    differs = {
        "routing": not _routed_alike(baseline, candidate),
        "retrieval": not same_canon(baseline, candidate),
    }
    return [name for name in differs if differs[name]]


def _routed_alike(one: Rulebook, other: Rulebook) -> bool:
    if one.question_changes != other.question_changes:
        return False
    return (
        one.variant_of("topics") == other.variant_of("topics")
        or taxonomy_of(one).training_digest == taxonomy_of(other).training_digest
    )


def asking_figures(
    baseline: Rulebook, candidate: Rulebook, progress: Progress | None = None
) -> dict[str, Measured]:
    """On the held-out sets. It loads the models and builds an index for each side."""
    measures = {"routing": _routing, "retrieval": _retrieval}
    return {
        name: measures[name](baseline, candidate, progress)
        for name in unlike_for_asking(baseline, candidate)
    }


def _routing(baseline: Rulebook, candidate: Rulebook, progress: Progress | None) -> Measured:
    from horalens.engine.ask.routing.evaluation import SETS, evaluate, read_cases
    from horalens.engine.ask.routing.router import Router

    cases, sides = read_cases(SETS["test"]), []
    for rulebook in (baseline, candidate):
        router = Router(taxonomy_of(rulebook), progress=progress)
        sides.append(evaluate(router, cases))
    old, new = sides
    taught = {text.casefold() for (_, text), kept in candidate.question_changes.items() if kept}
    figures = [
        Figure(
            name,
            figure.label,
            figure.share,
            new[name].share,
            *_turned(figure.faults, new[name].faults),
        )
        for name, figure in old.items()
    ]
    copied = [case.text for case in cases if case.text.casefold() in taught]
    return MeasuredRouting(len(cases), router.notice, figures, copied)


def _retrieval(baseline: Rulebook, candidate: Rulebook, progress: Progress | None) -> Measured:
    from horalens.engine.ask.retrieval.evaluation import evaluate, golden_set
    from horalens.engine.ask.retrieval.passages import all_rules
    from horalens.engine.ask.retrieval.search import build_index

    queries = golden_set().queries["held_out"]
    old, new = (
        evaluate(build_index(all_rules(rulebook), progress=progress), queries, progress)
        for rulebook in (baseline, candidate)
    )
    hit = msg("An answer among the first five")
    figures = [
        Figure("hit_at_5", hit, old.hit_at_5, new.hit_at_5, *_turned(old.misses, new.misses)),
        Figure("mrr", msg("Mean reciprocal rank"), old.mrr, new.mrr),
    ]
    return Measured(len(queries), new.notice, figures)


def _turned(before: Collection[str], after: Collection[str]) -> tuple[list[str], list[str]]:
    """From the faults of each side: those that are now right, and those that are now wrong."""
    return [text for text in before if text not in after], [t for t in after if t not in before]
