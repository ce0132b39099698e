"""A match over both windows of birth time. It names those times, so the terminal leaves it out."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from horalens.app.figures.match_grid import match_grid_svg
from horalens.app.present.blocks import (
    Block,
    Column,
    Folded,
    Heading,
    Note,
    Paragraph,
    Picture,
    Table,
    Together,
)
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, number, sentences
from horalens.engine.matching.labels import STATUSES
from horalens.engine.readings.match import PARTNER_OF, MatchReading
from horalens.engine.readings.match_grid import MatchGrid, Side, match_grid
from horalens.engine.sensitivity.holds import share_text

_DOSHAS = {
    "nadi": msg("Nadi dosha"),
    "bhakoot": msg("Bhakoot dosha"),
    "mangal_a": msg("A's Mangal dosha"),
    "mangal_b": msg("B's Mangal dosha"),
}
_KEY = msg(
    "A shaded square meets the threshold. The total crosses it at a thick line, and a dosha comes "
    "or goes at a dashed one. N is Nadi dosha and B Bhakoot; MA and MB are A's and B's Mangal "
    "dosha, where the times change it. Small letters mean cancelled. Short stretches are drawn "
    "wider than they are."
)


def both_windows(reading: MatchReading) -> Iterator[Block]:
    """Nothing, unless both times are in doubt."""
    if (grid := match_grid(reading)) is None:
        return
    heading, threshold = Heading(msg("Both birth times together")), reading.ledger.threshold
    if len(grid.squares) == len(grid.squares[0]) == 1:
        says = msg(
            "The total and the doshas are the same at every pair of times in the two windows."
        )
        yield Together([heading, Paragraph(says)])
        return
    share = grid.share(lambda square: square.meets)
    total = (
        msg("The total meets the threshold of {points} for {share} of the pairs of times.")
        if 0 < share < 1
        else msg("The total meets the threshold of {points} at every pair of times.")
        if share
        else msg("The total is below the threshold of {points} at every pair of times.")
    ).fill(points=number(threshold), share=share_text(share))
    doshas = [_dosha_says(grid, name) for name in grid.changing]
    doshas += [
        msg(
            "{other}'s own Mangal dosha needs a birth time, and could cancel {side}'s.",
            side=key.upper(),
            other=other.upper(),
        )
        for key, other in PARTNER_OF.items()
        if f"mangal_{key}" in grid.changing
        and reading.is_untimed(other)
        and other in reading.mangal(key).depends_on
    ]
    said = Paragraph(sentences(total, *(doshas or [msg("No dosha comes or goes.")])))
    yield Together([heading, said, Picture(partial(match_grid_svg, grid)), Note(_KEY)])
    yield Folded("both windows", msg("Each pair of times"), lambda: [_table(grid)])


def _dosha_says(grid: MatchGrid, name: str) -> Message:
    present = grid.share(lambda square: square.doshas[name] == "present")
    cancelled = grid.share(lambda square: square.doshas[name] == "cancelled")
    if not cancelled:
        says = msg("{dosha} is present for {present} of the pairs.")
    elif not present:
        says = msg("{dosha} arises for {cancelled} of the pairs, and is then always cancelled.")
    else:
        says = msg("{dosha} stands for {present} of the pairs, and is cancelled for {cancelled}.")
    shares = {"present": share_text(present), "cancelled": share_text(cancelled)}
    return says.fill(dosha=capital(_DOSHAS[name]), **shares)


def _table(grid: MatchGrid) -> Table:
    titles = [msg("A's birth time"), msg("B's birth time"), msg("Total"), *_DOSHAS.values()]
    rows = [
        [a, b, number(square.total), *(STATUSES[square.doshas[name]] for name in _DOSHAS)]
        for a, row in zip(_bands(grid.a), grid.squares, strict=True)
        for b, square in zip(_bands(grid.b), row, strict=True)
    ]
    return Table("both windows", list(map(Column, titles)), rows)


def _bands(side: Side) -> list[Message]:
    def clock(second: int) -> str:
        return f"{side.sweep.moment(second):%H:%M:%S}"

    ends = pairwise(side.edges)
    return [msg("{first} to {last}", first=clock(at), last=clock(after - 1)) for at, after in ends]
