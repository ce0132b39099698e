"""iCalendar files (RFC 5545), from which a calendar can update the events of earlier ones."""

import datetime as dt
import uuid
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from horalens.engine.core.messages import Language

if TYPE_CHECKING:
    from icalendar import Event, Timezone

# Calendars know an event by its UID, so this never changes.
_UIDS = uuid.UUID("5f0c1b0e-6a55-4d0b-9d53-7b1f3c8e2a41")
# SEQUENCE counts the seconds since then, so it rises with nothing stored. 32 bits last until 2093.
_FIRST_SEQUENCE = dt.datetime(2025, 1, 1, tzinfo=dt.UTC)


class Entry(NamedTuple):
    """`key` is the same whenever the event is. Two dates are whole days, the last included."""

    key: str
    start: dt.date
    end: dt.date
    summary: str
    description: str


def calendar_bytes(
    product: str, name: str, entries: Iterable[Entry], now: dt.datetime, language: Language
) -> bytes:
    # Imported here, so that a run with no calendar does not wait for it.
    from icalendar import Calendar

    calendar = Calendar()
    calendar.add("prodid", f"-//Horalens//{product}//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", language.say(name))
    events = [_event(entry, now.astimezone(dt.UTC), language) for entry in entries]
    for event in events:
        calendar.add_component(event)
    if not events:
        calendar.add_component(_universal_time())
    return bytes(calendar.to_ical())


def _event(entry: Entry, now: dt.datetime, language: Language) -> "Event":
    from icalendar import Event

    event, start, end = Event(), entry.start, entry.end
    event.add("uid", str(uuid.uuid5(_UIDS, entry.key)))
    event.add("sequence", max(1, int((now - _FIRST_SEQUENCE).total_seconds())))
    event.add("dtstamp", now)
    event.add("last-modified", now)
    if isinstance(start, dt.datetime) and isinstance(end, dt.datetime):
        event.add("dtstart", start.astimezone(dt.UTC))
        event.add("dtend", end.astimezone(dt.UTC))
    else:
        event.add("dtstart", start)
        event.add("dtend", end + dt.timedelta(days=1))
    event.add("summary", language.say(entry.summary))
    event.add("description", language.say(entry.description))
    event.add("transp", "TRANSPARENT")
    return event


def _universal_time() -> "Timezone":
    """A calendar must hold a component, and this one shows nothing."""
    from icalendar import Timezone, TimezoneStandard

    zone, standard = Timezone(), TimezoneStandard()
    zone.add("tzid", "UTC")
    standard.add("dtstart", dt.datetime.fromisoformat("1970-01-01T00:00"))
    standard.add("tzoffsetfrom", dt.timedelta())
    standard.add("tzoffsetto", dt.timedelta())
    zone.add_component(standard)
    return zone
