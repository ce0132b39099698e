"""Event memory: what is known to have happened, from the record and from the question itself."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass

from horalens.engine.ask.answer.settings import method
from horalens.engine.core.events import EventKind, LifeEvent


@dataclass(frozen=True, slots=True)
class Memory:
    """The latest date of each kind of event; None for one that only the question tells of."""

    events: dict[EventKind, dt.date | None]

    def has_ended(self, kind: EventKind) -> bool:
        """Whether a later event undid it, as a divorce does a marriage."""
        rule, began = method().memory.events.get(kind), self.events.get(kind)
        ends = [self.events[end] for end in (rule.ended_by if rule else ()) if end in self.events]
        return any(end is None or began is None or end >= began for end in ends)

    def contradiction(self, sentence: str) -> str | None:
        """The event that a sentence goes against."""
        for kind, rule in method().memory.events.items():
            standing = kind in self.events and not self.has_ended(kind)
            if standing and rule.contradicted and rule.contradicted.search(sentence):
                return rule.noun
        return None


def recall(life_events: Iterable[LifeEvent], questions: Iterable[str], on: dt.date) -> Memory:
    """Events after the as-of date have not happened yet."""
    texts = [" ".join(question.replace("’", "'").split()) for question in questions]
    rules = method().memory.events
    events: dict[EventKind, dt.date | None] = {
        kind: None
        for kind, rule in rules.items()
        for text in texts
        if rule.stated
        and rule.stated.search(text)
        and not (rule.denied and rule.denied.search(text))
    }
    for event in sorted(life_events, key=lambda event: event.date):
        if event.date <= on:
            events[event.kind] = event.date
    for kind, rule in rules.items():
        if any(end in events for end in rule.ended_by):
            events.setdefault(kind, None)
    return Memory(events)
