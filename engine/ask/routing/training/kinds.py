"""Learns what holds of a whole question: its kind, system and person, and whether it follows on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

from horalens.engine.ask.routing.cues import person_row
from horalens.engine.ask.routing.heads import Head, Row, best
from horalens.engine.ask.routing.training.lessons import Lesson
from horalens.engine.ask.routing.training.linear import Sample, fitted
from horalens.engine.rules.schema.questions import Kind
from horalens.engine.rules.schema.routing import Training

Taught = tuple[Lesson, Row]


def kind_heads(taught: Sequence[Taught], settings: Training) -> dict[str, Head]:
    def head(some: Iterable[Taught], label: Callable[[Lesson], object]) -> Head:
        weights = {True: 1, False: settings.question_weight}
        samples = (Sample(row, label(each), weights[each.is_marked]) for each, row in some)
        return fitted(samples, settings.example_cost)

    def trusting_examples(some: Sequence[Taught], label: Callable[[Lesson], object]) -> Head:
        first = head((pair for pair in some if pair[0].is_marked), label)
        return head(_not_overruled(some, first, label, settings.overruling_margin), label)

    kinded = [(each, row) for each, row in taught if each.label.kind]
    marked = [(each, row) for each, row in taught if each.is_marked]
    following = [(each, row) for each, row in marked if each.follow_up]
    amending = [(each, row) for each, row in following if each.follow_up == "amend"]
    # A later part of a compound may lean on the first, and is not marked for that.
    opening = [(each, row) for each, row in taught if not each.ask.earlier]
    whose = [
        (each, person_row(each.words, each.ask))
        for each, _ in kinded
        if each.label.kind in get_args(Kind) and not each.follow_up
        if each.is_marked or each.label.person
    ]
    others = [(each, row) for each, row in whose if each.label.person not in (None, "self")]
    turning = [(each, person_row(each.words, each.ask)) for each, _ in amending]
    others += [(each, row) for each, row in turning if each.label.person not in (None, "self")]
    return {
        "kind": trusting_examples(kinded, lambda each: each.label.kind),
        "focus": trusting_examples(
            [(each, row) for each, row in kinded if each.label.focus], lambda each: each.label.focus
        ),
        "bazi": head(marked, lambda each: each.label.is_bazi),
        "feeling": head(marked, lambda each: each.label.feeling),
        "leans": head(opening, lambda each: bool(each.follow_up)),
        "follow_up": head(following, lambda each: each.follow_up),
        "new_subject": head(amending, lambda each: bool(each.label.kind)),
        "new_aspect": head(
            [pair for pair in amending if not pair[0].label.kind], lambda each: each.label.aspect
        ),
        "new_person": head(turning, lambda each: each.label.person and each.label.person == "self"),
        "another": head(whose, lambda each: each.label.person not in (None, "self")),
        "person": head(others, lambda each: each.label.person),
    }


def _not_overruled(
    taught: Iterable[Taught], head: Head, label: Callable[[Lesson], object], margin: float
) -> Iterator[Taught]:
    """Some agents' questions are comparisons or of another kind than their topic's."""
    for each, row in taught:
        margins = head.margins(row)
        found = best(margins)
        if each.is_marked or found in (label(each), "off") or margins[found] < margin:
            yield each, row
