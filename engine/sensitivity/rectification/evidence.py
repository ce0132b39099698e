"""Which of a person's events can be scored, and why the others cannot."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from horalens.engine.core.events import EVENT_LABELS, LifeEvent
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import long_date
from horalens.engine.rules.rulebook import Rulebook


class LeftOut(NamedTuple):
    """`code` is before_birth, after_as_of, no_rule or repeated."""

    event: LifeEvent
    code: str
    says: Message


class Evidence(NamedTuple):
    """The events that count, in order of date."""

    events: list[LifeEvent]
    left_out: list[LeftOut]


def event_name(event: LifeEvent) -> Message:
    return msg("{event} ({date})", event=EVENT_LABELS[event.kind], date=event.when)


def sift(events: Iterable[LifeEvent], born: dt.date, on: dt.date, rulebook: Rulebook) -> Evidence:
    """Of two dates for one event, the more exact is kept."""
    kept: list[LifeEvent] = []
    left_out = []
    for event in sorted(events, key=lambda each: (each.last_day - each.date, each.date, each.kind)):
        if fault := _fault(event, born, on, rulebook, kept):
            left_out.append(LeftOut(event, *fault))
        else:
            kept.append(event)
    return Evidence(sorted(kept, key=lambda each: (each.date, each.kind)), left_out)


def _fault(
    event: LifeEvent, born: dt.date, on: dt.date, rulebook: Rulebook, kept: Sequence[LifeEvent]
) -> tuple[str, Message] | None:
    name = event_name(event)
    if event.last_day < born:
        says = msg("{event} is before the birth, on {date}.", event=name, date=long_date(born))
        return "before_birth", says
    if max(event.date, born) > on:
        says = msg(
            "{event} is after the as-of date, {date}, and only what has happened is evidence.",
            event=name,
            date=long_date(on),
        )
        return "after_as_of", says
    if event.kind not in rulebook.rectification.events:
        return "no_rule", msg("{event} is of a kind that has no rule of timing.", event=name)
    for other in kept:
        if other.kind == event.kind and event.date <= other.date <= event.last_day:
            says = msg("{event} repeats {other}.", event=name, other=event_name(other))
            return "repeated", says
    return None
