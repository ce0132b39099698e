"""A rectification as blocks: the answer, the grid, the leaders, and the working beneath."""

from collections.abc import Iterable, Iterator
from functools import partial

from horalens.app.figures.rectification import CHECK_NAMES, grid_svg
from horalens.app.present.blocks import (
    WITHHELD,
    Block,
    Bullets,
    Column,
    Folded,
    Heading,
    Headline,
    Note,
    Notice,
    Paragraph,
    Picture,
    Table,
    Together,
    working,
)
from horalens.app.present.common import withheld
from horalens.app.theme import ACCENT, MUTED
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import joined, number, sentences, series, utc_offset
from horalens.engine.readings import rectification_words as words
from horalens.engine.readings.rectification import RectificationReading
from horalens.engine.sensitivity.rectification.evidence import event_name
from horalens.engine.sensitivity.rectification.fit import Candidate
from horalens.engine.vedic.labels import LAGNA
from horalens.engine.vedic.vargas import varga

TITLE = msg("Rectification")
COMPARISON = Heading(msg("Which events tell two intervals apart?"))
HOW_TO_POINT = Note(
    msg("Click a cell to open its working and move the scrubber, whose time is the upright line.")
)
ALREADY_FITTED = msg(
    "The stated time was itself chosen to fit events, so a window around it makes the fit look "
    "less like chance than it is."
)
_OUTCOMES = {
    "agrees": term("check", "agrees"),
    "disagrees": term("check", "does not"),
    "in_part": term("check", "in part"),
    None: WITHHELD,
}
_LISTED = 5


def present(reading: RectificationReading, *, pictured: bool = False) -> Iterator[Block]:
    """From first to last, for an output that has no controls."""
    shown = reading.compared[0] if reading.compared else reading.leader
    yield from answer(reading)
    if pictured:
        yield Together([grid(reading, shown), grid_key(reading)])
    yield from leaders(reading)
    yield from ask_next(reading)
    if pair := reading.compared or (reading.leaders[1:] and reading.leaders[:2]):
        yield COMPARISON
        yield from comparison(reading, pair[0], pair[1])
    yield from leaving_out(reading)
    yield Heading(msg("The working for {times}", times=reading.times(shown)))
    for event in range(len(reading.fit.events)):
        yield Together(list(cell(reading, shown, event)))
    yield Together(list(checks(reading, shown)))


def answer(reading: RectificationReading) -> Iterator[Block]:
    if len(reading.candidates) == 1:
        beside = msg("is one interval")
    elif not reading.is_notable:
        beside = msg("fits best, but so might chance")
    else:
        beside = msg("fits best") if len(reading.close) == 1 else msg("fits best, but not alone")
    colour = ACCENT if reading.is_notable else MUTED
    best = plural(
        "It is the best of {intervals} intervals, with {score} points from {count} event.",
        "It is the best of {intervals} intervals, with {score} points from {count} events.",
        count=len(reading.fit.events),
        intervals=f"{len(reading.candidates):,}",
        score=reading.leader.score,
    )
    lead = best if len(reading.candidates) > 1 else words.leader_says(reading)
    said = sentences(lead, words.chance_says(reading))
    yield Headline(reading.times(reading.leader), beside, said, colour)
    more = (words.close_says, words.without_says, words.recorded_says)
    if items := [item for says in more if (item := says(reading))]:
        yield Bullets(items)
    if reading.left_out:
        reasons = sentences(*(each.says for each in reading.left_out))
        yield Notice(reasons, msg("Not counted."), "warning")
    if reading.window.clock_change:
        says = msg(
            "The clocks changed inside this window. Every time here is on the birth's own clock, "
            "UTC{offset}.",
            offset=utc_offset(reading.birth.utc_offset_seconds),
        )
        yield Notice(says)
    yield Note(sentences(words.window_says(reading), words.CAVEAT))


def grid(reading: RectificationReading, chosen: Candidate, event: int | None = None) -> Picture:
    return Picture(partial(grid_svg, reading, chosen, event))


def grid_key(reading: RectificationReading) -> Note:
    key = msg(
        "The curve is each interval's score, and the dashed line the typical best of random dates. "
        "A stronger shade is more points. A green bar is where a check agrees; the checks add "
        "nothing to the score."
    )
    return Note(sentences(key, reading.recorded and msg("▲ is the stated time.")))


def interval_name(reading: RectificationReading, candidate: Candidate) -> Message:
    return msg(
        "Rank {rank}: {times}, {score} points",
        rank=candidate.rank,
        times=reading.times(candidate),
        score=candidate.score,
    )


def leaders(reading: RectificationReading) -> Iterator[Block]:
    own = [reading.recorded] if reading.recorded else []
    listed = list(dict.fromkeys((*reading.fit.ranking[:_LISTED], *own)))
    yield Heading(msg("The leading intervals"))
    yield _intervals(reading, "leading intervals", listed)
    yield Folded("intervals", msg("Every interval, in order of time"), partial(_every, reading))


def ask_next(reading: RectificationReading) -> Iterator[Block]:
    if len(reading.candidates) == 1:
        return
    yield Heading(msg("What to ask next"))
    if not any({each.favoured.rank, each.against.rank} == {1, 2} for each in reading.questions):
        yield Paragraph(
            msg(
                "No event that is dated only to a year would separate the first two. Ask for the "
                "exact days of more events."
            )
        )
    if reading.questions:
        yield Bullets([words.question_says(reading, each) for each in reading.questions])
        yield Note(
            msg(
                "Ask when it happened, and do not suggest the years: an event that is recalled to "
                "fit will fit, and the figure for chance cannot allow for that."
            )
        )


def comparison(reading: RectificationReading, one: Candidate, other: Candidate) -> Iterator[Block]:
    differences = reading.differences(one, other)
    names = {"one": reading.times(one), "other": reading.times(other)}
    if not differences:
        yield Paragraph(msg("No event tells {one} from {other}: each scores alike.", **names))
        return
    yield Paragraph(
        plural(
            "{count} event tells {one} ({score} points) from {other} ({other_score}).",
            "{count} events tell {one} ({score} points) from {other} ({other_score}).",
            count=len(differences),
            score=one.score,
            other_score=other.score,
            **names,
        )
    )
    columns = [
        Column(msg("Event"), 2),
        Column(msg("Points")),
        *(Column(msg("Only at rank {rank}", rank=each.rank), 4) for each in (one, other)),
    ]
    rows = [
        [event_name(each.event), series(each.points, " : "), *map(_earned, each.only)]
        for each in differences
    ]
    yield Table("two intervals", columns, rows)


def leaving_out(reading: RectificationReading) -> Iterator[Block]:
    if not reading.without or len(reading.candidates) == 1:
        return
    columns = [Column(msg("Left out"), 1), Column(msg("Then the best is"), 1), Column(msg("Rank"))]
    rows = [[event_name(event), reading.times(best), best.rank] for event, best in reading.without]
    moved = [at for at, (_, best) in enumerate(reading.without) if best != reading.leader]
    table = Table("leaving one out", columns, rows, moved)
    yield Folded("leaving out", msg("Leaving out each event in turn"), lambda: [table], True)


def cell(reading: RectificationReading, candidate: Candidate, event: int) -> Iterator[Block]:
    found = reading.fit.cells(candidate)[event]
    says = plural(
        "{count} point, in the period of {lords}.",
        "{count} points, in the period of {lords}.",
        count=found.points,
        lords=series(found.lords, "–"),
    )
    yield Paragraph(says, msg("{event}.", event=event_name(found.event)))
    yield working(f"event {event + 1}", reading.steps(found))


def checks(reading: RectificationReading, candidate: Candidate) -> Iterator[Block]:
    """At the time that stands for the interval, with how long each reads the same."""
    rows: list[list[object]] = []
    lacking: dict[Withheld, list[str]] = {}
    found = reading.checks_within(candidate)
    for name, (first, last, check) in zip(CHECK_NAMES.values(), found, strict=True):
        if isinstance(check, Withheld):
            lacking.setdefault(check, []).append(name)
            continue
        result = _OUTCOMES["agrees" if check.agrees else "disagrees"]
        holds = msg("That holds from {times}.", times=reading.span(first, last))
        step = check.step
        rows.append([name, result, sentences(step.fact, holds), step.rule, step.source])
    time = reading.clock(reading.second_for(candidate))
    yield Paragraph(msg("They add nothing to the score."), msg("Two checks at {time}.", time=time))
    titles = msg("Check"), msg("Result"), msg("Fact"), msg("Rule"), msg("Source")
    yield Table("checks", list(map(Column, titles, (0, 0, 5, 5, 0))), rows)
    yield from (withheld(joined(names), why) for why, names in lacking.items())


def _every(reading: RectificationReading) -> Iterator[Block]:
    yield _intervals(reading, "intervals", reading.candidates, every=True)


def _intervals(
    reading: RectificationReading, name: str, listed: list[Candidate], *, every: bool = False
) -> Table:
    titles = [msg("Rank"), msg("Birth time"), msg("Score"), LAGNA, msg("Navamsa lagna")]
    titles += CHECK_NAMES.values()
    if every:
        titles += map(event_name, reading.fit.events)
    rows = []
    for each in listed:
        times: str = reading.times(each)
        if each == reading.recorded:
            times = msg("{times} (stated)", times=times)
        ends = [reading.fit.sweep.chart(second) for second in (each.first, each.last)]
        amsas = dict.fromkeys(varga(chart, 9).lagna for chart in ends)
        outcomes = [_OUTCOMES[outcome] for outcome in reading.outcomes(each).values()]
        points = reading.fit.points[:, each.number].tolist() if every else []
        lagnas = ends[0].lagna, series(amsas, " → ")
        rows.append([each.rank, times, each.score, *lagnas, *outcomes, *points])
    return Table(name, [*map(Column, titles)], rows, grid=every)


def _earned(steps: Iterable[Step]) -> Message | None:
    said = (series((step.fact, f"(+{number(step.points or 0)})"), " ") for step in steps)
    return sentences(*said) or None
