"""The intervals of a window ranked by life events, and how little that ranking may mean."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from horalens.engine.birth.clocks.stepping import stepped
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import long_date
from horalens.engine.readings.flips import FlipsReading
from horalens.engine.rules.schema.rectification import RectificationRules
from horalens.engine.sensitivity.rectification.checks import Checked, Outcome, checked, outcome
from horalens.engine.sensitivity.rectification.evidence import LeftOut
from horalens.engine.sensitivity.rectification.fit import Candidate, Cell, Fit
from horalens.engine.sensitivity.rectification.next_questions import Question, next_questions
from horalens.engine.sensitivity.rectification.timelines import Ints
from horalens.engine.sensitivity.rectification.working import steps_of


class Difference(NamedTuple):
    """One event in two intervals. `only` has, for each, the scoring steps that the other lacks."""

    event: LifeEvent
    points: tuple[int, int]
    only: tuple[list[Step], list[Step]]

    @property
    def gap(self) -> int:
        return self.points[0] - self.points[1]


@dataclass(frozen=True, eq=False)
class RankedTimes:
    """`window` is a study of no facts, which knows the window's clock.

    `random_bests` has the best score of each set of random dates. `compared` are two intervals
    that were asked for.
    """

    window: FlipsReading
    fit: Fit
    random_bests: Ints
    left_out: Sequence[LeftOut] = ()
    compared: tuple[Candidate, Candidate] | None = None

    @property
    def birth(self) -> Birth:
        return self.fit.sweep.birth

    @property
    def rules(self) -> RectificationRules:
        return self.fit.scorer.rules

    @property
    def candidates(self) -> list[Candidate]:
        """In order of time."""
        return self.fit.candidates

    @property
    def leader(self) -> Candidate:
        return self.fit.ranking[0]

    @property
    def leaders(self) -> list[Candidate]:
        return self.fit.ranking[: self.rules.leaders.count]

    @property
    def recorded(self) -> Candidate | None:
        """The interval that holds the stated time."""
        own = self.fit.at(0)
        return own if self.birth.has_time and own.holds(0) else None

    @cached_property
    def close(self) -> list[Candidate]:
        """The leader and those that the events cannot tell from it, in order of time."""
        least = self.leader.score - self.rules.leaders.close_within
        return [candidate for candidate in self.candidates if candidate.score >= least]

    @property
    def sets_as_good(self) -> int:
        return int((self.random_bests >= self.leader.score).sum())

    @property
    def chance(self) -> float:
        """The share of the random sets whose best interval scores as well as the leader."""
        return self.sets_as_good / len(self.random_bests)

    @property
    def is_notable(self) -> bool:
        return self.sets_as_good < self.rules.chance.notable_below * len(self.random_bests)

    @property
    def typical_score(self) -> int:
        """The median of the random sets' best."""
        return round(float(np.median(self.random_bests)))

    @cached_property
    def without(self) -> list[tuple[LifeEvent, Candidate]]:
        """Each event, with the leader by all the others. A single event has no others."""
        events = self.fit.events
        return list(zip(events, self.fit.leaders_without(), strict=True)) if events[1:] else []

    @cached_property
    def questions(self) -> list[Question]:
        return next_questions(self.fit)

    @cached_property
    def checks(self) -> dict[str, list[Checked]]:
        return checked(self.fit.sweep, self.fit.first, self.fit.last)

    def outcomes(self, candidate: Candidate) -> dict[str, Outcome | None]:
        ends = candidate.first, candidate.last
        return {name: outcome(stretches, *ends) for name, stretches in self.checks.items()}

    def checks_within(self, candidate: Candidate) -> list[Checked]:
        """Each check as it reads at the time that stands for an interval."""
        second = self.second_for(candidate)
        found = (each for stretches in self.checks.values() for each in stretches)
        return [each for each in found if each.first <= second <= each.last]

    def steps(self, cell: Cell) -> list[Step]:
        return steps_of(cell, self.rules)

    def ranked(self, rank: int) -> Candidate:
        if not 1 <= rank <= len(self.candidates):
            says = msg(
                "No interval has the rank {rank}. They run from 1 to {count}.",
                rank=rank,
                count=len(self.candidates),
            )
            raise InputError("INVALID_OPTION", says)
        return self.fit.ranking[rank - 1]

    def comparing(self, one: int, other: int) -> Self:
        """The same reading, with the intervals of two ranks set side by side."""
        return replace(self, compared=(self.ranked(one), self.ranked(other)))

    def differences(self, one: Candidate, other: Candidate) -> list[Difference]:
        """The events that score otherwise in two intervals, the widest gap first."""
        found = []
        for mine, theirs in zip(self.fit.cells(one), self.fit.cells(other), strict=True):
            if mine.points != theirs.points:
                ours, others = ([s for s in self.steps(c) if s.points] for c in (mine, theirs))
                only = [s for s in ours if s not in others], [s for s in others if s not in ours]
                found.append(Difference(mine.event, (mine.points, theirs.points), only))
        return sorted(found, key=lambda difference: -abs(difference.gap))

    def second_for(self, candidate: Candidate) -> int:
        """The time that stands for an interval: the stated one if it is inside, or the middle."""
        return 0 if candidate == self.recorded else candidate.middle

    def uncertainty_at(self, second: int) -> float:
        """Minutes that reach over a time's interval, and all the `close` ones if it is one."""
        own = self.fit.at(second)
        among = self.close if own in self.close else [own]
        reach = max(second - among[0].first, among[-1].last + 1 - second)
        return min(math.ceil(reach / 6) / 10, MINUTES_PER_DAY)

    def birth_at(self, second: int) -> Birth:
        """The birth that is saved if this time is used."""
        return replace(stepped(self.birth, second), uncertainty_minutes=self.uncertainty_at(second))

    def clock(self, second: int) -> str:
        """On the birth's own clock, with the date if that is another."""
        moment = self.fit.sweep.moment(second)
        if moment.date() == self.birth.date:
            return f"{moment:%H:%M:%S}"
        return msg("{time} on {date}", time=f"{moment:%H:%M:%S}", date=long_date(moment.date()))

    def span(self, first: int, last: int) -> Message:
        """From one second to another, both included."""
        return msg("{first} to {last}", first=self.clock(first), last=self.clock(last))

    def times(self, candidate: Candidate) -> Message:
        return self.span(candidate.first, candidate.last)
