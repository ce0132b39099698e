"""A window cut into intervals, each with the points that it earns for each event."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from horalens.engine.core.events import LifeEvent
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.sensitivity.rectification.scoring import Scored, Scorer
from horalens.engine.sensitivity.rectification.ties import Ties, Timer
from horalens.engine.sensitivity.rectification.timelines import Ints
from horalens.engine.sensitivity.sweep import Sweep


class Candidate(NamedTuple):
    """The seconds from `first` to `last`, both included. `number` counts from 0, in time order."""

    number: int
    first: int
    last: int
    score: int
    rank: int

    def holds(self, second: int) -> bool:
        return self.first <= second <= self.last

    @property
    def middle(self) -> int:
        return (self.first + self.last + 1) // 2


class Cell(NamedTuple):
    """One event in one interval. `actors` has each timer's lords, or the sign of its transit."""

    event: LifeEvent
    points: int
    ties: Ties
    actors: list[list[int]]

    @property
    def lords(self) -> list[Graha]:
        """Vimshottari's, from the Mahadasha's down."""
        return [GRAHAS[lord] for lord in self.actors[Timer.VIMSHOTTARI]]


class Fit:
    """`points[event, interval]`. Of equal scores the recorded time ranks first, then the longer."""

    def __init__(self, sweep: Sweep, first: int, last: int, events: Sequence[LifeEvent]) -> None:
        self.sweep, self.first, self.last, self.events = sweep, first, last, tuple(events)
        self.scorer = scorer = Scorer(sweep, first, last, max(e.last_day for e in events))
        self.tables = scorer.tables(event.kind for event in events)
        scorer.settle(scorer.spans(events))
        steps = np.unique(np.concatenate([self._changes(event) for event in events]))
        self._scored = [self._score(event, steps) for event in events]
        self.points = np.array([scored.points for scored in self._scored])
        self.candidates = self._ranked((steps + first).tolist(), self.points.sum(0).tolist())
        self.ranking = sorted(self.candidates, key=lambda candidate: candidate.rank)

    def at(self, second: int) -> Candidate:
        """The interval that holds a second, or the nearest."""
        after = bisect_right(self.candidates, second, key=lambda candidate: candidate.first)
        return self.candidates[max(after - 1, 0)]

    def cells(self, candidate: Candidate) -> list[Cell]:
        at, timelines = candidate.number, self.scorer.timelines
        return [
            Cell(
                event,
                int(points[at]),
                self.tables[event.kind].ties[rows[at]],
                [line.actors[of[at]].tolist() for line, of in zip(timelines, periods, strict=True)],
            )
            for event, (rows, periods, points) in zip(self.events, self._scored, strict=True)
        ]

    def leaders_without(self) -> list[Candidate]:
        """For each event, the best interval by all the others. The higher rank wins a tie."""
        rest = self.points.sum(0) - self.points
        by_rank = rest[:, [candidate.number for candidate in self.ranking]]
        return [self.ranking[best] for best in by_rank.argmax(1)]

    def _score(self, event: LifeEvent, steps: Ints) -> Scored:
        return self.scorer.score(self.tables[event.kind], self.scorer.spans([event]), steps)

    def _changes(self, event: LifeEvent) -> Ints:
        """The steps at which its lagnas, its lords, its transits or their ties become others."""
        tables = self.tables[event.kind]
        steps = self.scorer.cuts(tables, self.scorer.spans([event]))
        rows, periods, _ = self._score(event, steps)
        columns = []
        for line, codes, of in zip(self.scorer.timelines, tables.codes, periods, strict=True):
            columns += [line.actors[of], codes[rows[:, None], line.actors[of]]]
        changed: Ints = steps[np.diff(np.hstack(columns), axis=0, prepend=-1).any(1)]
        return changed

    def _ranked(self, firsts: list[int], scores: list[int]) -> list[Candidate]:
        lasts = [first - 1 for first in firsts[1:]] + [self.last]

        def standing(at: int) -> tuple[int, bool, int]:
            is_recorded = self.sweep.birth.has_time and firsts[at] <= 0 <= lasts[at]
            return -scores[at], not is_recorded, firsts[at] - lasts[at]

        order = sorted(range(len(firsts)), key=standing)
        ranks = {at: rank for rank, at in enumerate(order, 1)}
        return [Candidate(at, firsts[at], lasts[at], scores[at], ranks[at]) for at in sorted(order)]
