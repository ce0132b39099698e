"""A match of two doubtful birth times, over every pair of times that the two windows allow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from horalens.engine.matching.mangal import mangal_of
from horalens.engine.matching.match import match_ledger, moon_of
from horalens.engine.readings.match import MatchReading
from horalens.engine.readings.pairings import doubtful_span, in_doubt
from horalens.engine.sensitivity.koota import Koota, Partner
from horalens.engine.sensitivity.mangal import Mangal
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.vedic.chart import Chart


class Square(NamedTuple):
    """`doshas` has the status of "nadi", "bhakoot", "mangal_a" and "mangal_b"."""

    total: Fraction
    meets: bool
    doshas: dict[str, str]


class Side(NamedTuple):
    """One birth's window. `edges` has the first second of each band, then the one past the last."""

    sweep: Sweep
    edges: list[int]

    @property
    def shares(self) -> list[Fraction]:
        edges = self.edges
        return [Fraction(after - first, edges[-1] - edges[0]) for first, after in pairwise(edges)]


@dataclass(frozen=True)
class MatchGrid:
    """A row for each of A's bands and a column for each of B's. Neighbours differ somewhere."""

    a: Side
    b: Side
    squares: Sequence[Sequence[Square]]

    def share(self, holds: Callable[[Square], bool]) -> Fraction:
        """Of all the pairs of times."""
        widths = self.b.shares
        return sum(
            (
                height * width
                for height, row in zip(self.a.shares, self.squares, strict=True)
                for width, square in zip(widths, row, strict=True)
                if holds(square)
            ),
            Fraction(0),
        )

    @property
    def changing(self) -> list[str]:
        """The doshas that come or go."""
        first, every = self.squares[0][0], [square for row in self.squares for square in row]
        return [
            n for n, status in first.doshas.items() if any(s.doshas[n] != status for s in every)
        ]


def match_grid(reading: MatchReading) -> MatchGrid | None:
    """None unless both subjects are births whose times are uncertain or unknown."""
    a, b = reading.a, reading.b
    if not (isinstance(a, Chart) and isinstance(b, Chart) and in_doubt(a) and in_doubt(b)):
        return None
    key = (match_grid, b, reading.ledger.direction)
    if key not in a.facts:
        (down, rows), (across, columns) = _states(a), _states(b)
        squares = [[_square(reading, one, other) for other in columns] for one in rows]
        down, kept_rows = _merged(down, squares)
        across, kept_columns = _merged(across, list(zip(*squares, strict=True)))
        kept = [[squares[row][column] for column in kept_columns] for row in kept_rows]
        a.facts[key] = MatchGrid(down, across, kept)
    grid: MatchGrid = a.facts[key]
    return grid


def _states(chart: Chart) -> tuple[Side, list[Chart]]:
    """A chart for each stretch in which the Moon, the signs and its own Mangal dosha stay."""
    (sweep, first, last), birth, moon = doubtful_span(chart), chart.birth, moon_of(chart)
    topics = [Koota(sweep, Partner(moon)), *[Mangal(sweep, moon)] * birth.has_time]
    seconds = {first, *(second for topic in topics for second in topic.boundaries(first, last))}
    edges, charts, before = [], [], None
    for second in sorted(seconds):
        moved = sweep.chart(second)
        if not birth.has_time:
            moved = Chart(birth, chart.rulebook, moved.positions)
        state = moon_of(moved), moved.signs, mangal_of(moved, moon, chart.rulebook)
        if state != before:
            edges.append(second)
            charts.append(moved)
        before = state
    return Side(sweep, [*edges, last + 1]), charts


def _square(reading: MatchReading, a: Chart, b: Chart) -> Square:
    rulebook = reading.rulebook
    ledger = match_ledger(a, b, rulebook, reading.ledger.direction)
    doshas = {name: dosha.status for name, dosha in ledger.doshas._asdict().items()}
    for name, own, partner in (("mangal_a", a, b), ("mangal_b", b, a)):
        doshas[name] = mangal_of(own, partner, rulebook).status
    return Square(ledger.total, ledger.meets_traditional_threshold, doshas)


def _merged(side: Side, lines: Sequence[Sequence[Square]]) -> tuple[Side, list[int]]:
    kept = [at for at, line in enumerate(lines) if not at or line != lines[at - 1]]
    return Side(side.sweep, [*(side.edges[at] for at in kept), side.edges[-1]]), kept
