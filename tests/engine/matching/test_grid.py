"""The grid of two doubtful times is the match itself, at any pair of them."""

import datetime as dt
import random
from bisect import bisect_right
from dataclasses import replace

import pytest

from horalens.app.present.match.grid import both_windows
from horalens.engine import Chart, match
from horalens.engine.core.messages import ENGLISH
from horalens.engine.readings.match_grid import match_grid
from tests.support import SAMPLE

A = replace(SAMPLE, date=dt.date(1998, 3, 21), time=dt.time(6, 10), uncertainty_minutes=300)
B = replace(SAMPLE, date=dt.date(1999, 8, 4), uncertainty_minutes=600)


@pytest.mark.parametrize("b", [B, replace(B, time=None)])
def test_each_square_is_the_match_of_the_times_inside_it(rulebook, b):
    reading = match(Chart(A, rulebook), Chart(b, rulebook), rulebook)
    grid, draw = match_grid(reading), random.Random(1)
    sides = grid.a, grid.b
    seconds = [[s for e in side.edges[1:-1] for s in (e - 1, e)] for side in sides]
    for _ in range(60):
        pair = [draw.choice(each) for each in seconds]
        exact = [
            Chart(replace(side.sweep.birth_at(second), uncertainty_minutes=0), rulebook)
            for side, second in zip(sides, pair, strict=True)
        ]
        row, column = (bisect_right(s.edges, at) - 1 for s, at in zip(sides, pair, strict=True))
        square, there = grid.squares[row][column], match(*exact, rulebook)
        assert square.total == there.total
        assert all((square.doshas[n],) == there.dosha(n).statuses for n in ("nadi", "bhakoot"))
        if b.has_time:
            assert all((square.doshas[f"mangal_{k}"],) == there.mangal(k).statuses for k in "ab")
    assert {square.total for row in grid.squares for square in row} == {*reading.totals.values}
    assert reading.threshold_result == "open"
    assert 0 < grid.share(lambda square: square.meets) < 1
    together, _ = both_windows(reading)
    assert ("could cancel A's" in together.blocks[1].text) is not b.has_time
    picture = together.blocks[2].svg(ENGLISH)
    assert 'stroke-width="4"' in picture
    assert "stroke-dasharray" in picture


def test_an_exact_time_has_no_grid(rulebook):
    assert match_grid(match(Chart(SAMPLE, rulebook), Chart(B, rulebook), rulebook)) is None
