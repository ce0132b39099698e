"""What is known to have happened, from the record and from the question itself."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.messages import Message
from horalens.engine.rules.schema.answers import EventRule


@dataclass(frozen=True, slots=True)
class KnownEvents:
    """The latest event of each kind; None for one that only the question tells of."""

    events: dict[EventKind, LifeEvent | None]
    rules: Mapping[EventKind, EventRule]

    def ending(self, kind: EventKind) -> EventKind | None:
        """The event that undid it, as a divorce does a marriage, unless it surely came before."""
        rule, began = self.rules.get(kind), self.events.get(kind)
        for ending in rule.ended_by if rule else ():
            end = self.events.get(ending)
            if ending in self.events and not (end and began and end.last_day < began.date):
                return ending
        return None

    def stands(self, kind: EventKind) -> bool:
        """It has happened; and if it ended something, that has not begun again."""
        ended = (k for k, rule in self.rules.items() if kind in rule.ended_by)
        return kind in self.events and all(map(self.ending, ended))

    def contradiction(self, words: str) -> Message | None:
        """The event that a model's sentence, or an effect as its rulebook has it, goes against."""
        for kind, rule in self.rules.items():
            standing = kind in self.events and not self.ending(kind)
            if standing and rule.contradicted and rule.contradicted.search(words):
                return rule.noun
        return None


def known_events(
    life_events: Iterable[LifeEvent],
    questions: Iterable[str],
    on: dt.date,
    rules: Mapping[EventKind, EventRule],
) -> KnownEvents:
    """An event has not happened yet if its day, month or year begins after the as-of date."""
    texts = [" ".join(question.replace("’", "'").split()) for question in questions]
    events: dict[EventKind, LifeEvent | None] = {
        kind: None for kind, rule in rules.items() for text in texts if _tells_of(text, rule)
    }
    for event in sorted(life_events, key=lambda event: event.date):
        if event.date <= on:
            events[event.kind] = event
    for kind, rule in rules.items():
        if any(end in events for end in rule.ended_by):
            events.setdefault(kind, None)
    return KnownEvents(events, rules)


def _tells_of(text: str, rule: EventRule) -> bool:
    own = rule.others.sub(", ", text) if rule.others else text
    return bool(rule.stated and rule.stated.search(own)) and not (
        rule.denied and rule.denied.search(own)
    )
