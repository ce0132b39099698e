"""What is known of a life: its age, the events on record, and those that the asker has told of."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.query.query import Stated
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.rules.schema.answers import AnswerRules
from horalens.engine.vedic.chart import Chart


@dataclass(frozen=True)
class Record:
    """`events` has the latest of each kind, or None for one whose date is not known.

    `dated` are all that have dates, in order.
    """

    age: int
    events: Mapping[EventKind, LifeEvent | None]
    dated: tuple[LifeEvent, ...]
    rules: AnswerRules

    @classmethod
    def of(
        cls,
        chart: Chart,
        on: dt.date,
        life_events: Iterable[LifeEvent] = (),
        stated: Iterable[Stated] = (),
    ) -> Self:
        """An event has not happened yet if its day, month or year begins after the as-of date."""
        rules, told = chart.rulebook.answers, tuple(stated)
        given = (*(each.event for each in told if each.event), *life_events)
        dated = sorted((e for e in given if e.date <= on), key=lambda event: event.date)
        events: dict[EventKind, LifeEvent | None] = {s.kind: None for s in told if not s.event}
        events |= {event.kind: event for event in dated}
        for kind, rule in rules.memory.events.items():
            if any(ending in events for ending in rule.ended_by):
                events.setdefault(kind, None)
        return cls(relativedelta(on, chart.birth.date).years, events, tuple(dated), rules)

    @property
    def minor(self) -> bool:
        return self.age < self.rules.claims.adult_age

    def ending(self, kind: EventKind) -> EventKind | None:
        """The latest event that undid it, as a divorce does a marriage."""
        rule, began = self.rules.memory.events.get(kind), self.events.get(kind)
        endings = {
            ending: end.date if (end := self.events[ending]) else dt.date.max
            for ending in (rule.ended_by if rule else ())
            if ending in self.events and not _surely_before(self.events[ending], began)
        }
        return max(endings, key=endings.__getitem__, default=None)

    @cached_property
    def standing(self) -> frozenset[EventKind]:
        """Not a marriage that has since ended, nor a divorce after which there was a wedding."""
        rules = self.rules.memory.events
        return frozenset(
            kind
            for kind in self.events
            if not self.ending(kind)
            and all(self.ending(k) == kind for k, rule in rules.items() if kind in rule.ended_by)
        )

    def lost(self, person: str) -> EventKind | None:
        """The event by which this person has gone from the life."""
        rules = self.rules.memory.events
        return next((k for k in rules if k in self.standing and rules[k].takes == person), None)


def _surely_before(event: LifeEvent | None, other: LifeEvent | None) -> bool:
    return bool(event and other and event.last_day < other.date)
