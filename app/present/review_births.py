"""The births that a review changed, and the working of one on both sides, as blocks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from horalens.app.present.blocks import Block, Column, Folded, Heading, Note, Paragraph, Table
from horalens.app.present.review_words import label
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, coordinates, number, sentences, series, utc_offset
from horalens.engine.review.families import Canon
from horalens.engine.review.family import Outcome
from horalens.engine.review.review import Review
from horalens.engine.review.traces import OpenedBirth, open_birth
from horalens.engine.vedic.provenance import birth_line

MOST_LISTED = 5000
_TRACED_BIRTHS, _TRACED_RESULTS = 20, 6
_MARK = msg("≠ marks a line that the other side lacks.")


def birth_title(opened: OpenedBirth) -> Message:
    numbered = msg("Birth {number}", number=opened.number)
    return series((numbered, opened.name, birth_line(opened.birth)), " · ")


def result_title(opened: OpenedBirth, place: int) -> Message:
    family, (item, before, after) = opened.changed[place]
    return msg(
        "{family}, {result}: {before} → {after}",
        family=capital(label(family.name)),
        result=item if isinstance(family, Canon) else label(item),
        before=_outcome(before),
        after=_outcome(after),
    )


def birth_blocks(opened: OpenedBirth, traced: int | None = None) -> Iterator[Block]:
    """With the working of the first `traced` results, or of them all."""
    yield Note(birth_note(opened) if opened.changed else msg("Nothing changed."))
    for place in range(len(opened.changed)):
        yield Paragraph("", result_title(opened, place))
        if traced is None or place < traced:
            yield working(opened, place)


def birth_note(opened: OpenedBirth) -> Message:
    partner = opened.partner and msg("Partner: {birth}.", birth=birth_line(opened.partner))
    return sentences(partner, _MARK)


def working(opened: OpenedBirth, place: int) -> Table:
    _, (_, before, after) = opened.changed[place]
    old, new = opened.working(place)
    columns = [
        Column(msg("Baseline: {outcome}", outcome=_outcome(before)), 1),
        Column(msg("Candidate: {outcome}", outcome=_outcome(after)), 1),
    ]
    rows = list(zip_longest(_lines(old, new), _lines(new, old)))
    same = zip_longest((_is_in(s, new) for s in old), (_is_in(s, old) for s in new), fillvalue=True)
    marked = {at for at, sides in enumerate(same) if not all(sides)}
    return Table("review trace", columns, rows, marked)


def first_changed_births(review: Review) -> Iterator[Block]:
    if not (numbers := review.changed_births["number"].head(_TRACED_BIRTHS).to_list()):
        return
    yield Heading(msg("Changed births"))
    yield Note(
        msg(
            "These are {shown} of {count:,}, with the working of up to {results} results each.",
            shown=len(numbers),
            count=review.changed,
            results=_TRACED_RESULTS,
        )
    )
    for opened in map(partial(open_birth, review), numbers):
        blocks = partial(birth_blocks, opened, _TRACED_RESULTS)
        yield Folded(f"birth {opened.number}", birth_title(opened), blocks)


def listed_births(review: Review) -> Table:
    """Those with most results across a boundary come first. Rows begin: number, name, date."""
    titles = (
        msg("Birth"), msg("Name"), msg("Date"), msg("Time"), msg("UTC offset"), msg("Place"),
        msg("Changed in"), msg("Results changed"), msg("Across a boundary"),
    )  # fmt: skip
    rows, population = [], review.population
    for place, families, results, crossings in review.changed_births.head(MOST_LISTED).iter_rows():
        birth = population.births(place - 1, place)[0]
        rows.append((
            place, population.name(place - 1) or None, birth.date,
            birth.time and birth.time.isoformat(), utc_offset(birth.utc_offset_seconds),
            birth.place or coordinates(birth.latitude, birth.longitude),
            series(map(label, families.split(", "))), results, crossings,
        ))  # fmt: skip
    return Table("review births", [Column(title) for title in titles], rows, grid=True)


def _outcome(outcome: Outcome) -> Message:
    key, value = outcome
    return series((label(key), None if value is None else number(round(value, 1))))


def _is_in(step: Step, others: Sequence[Step]) -> bool:
    return any((step.fact, step.rule, step.points) == (o.fact, o.rule, o.points) for o in others)


def _lines(steps: Sequence[Step], others: Sequence[Step]) -> Iterator[Message]:
    for step in steps:
        if step.points is None:
            credit = msg("({source})", source=step.source)
        else:
            credit = msg(
                "(points: {points}; {source})", points=number(step.points), source=step.source
            )
        yield sentences(None if _is_in(step, others) else "≠", step.fact, step.rule, credit)
