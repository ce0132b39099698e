"""`--event KIND:DATE`."""

from typing import Annotated, get_args

from horalens.app.cli.options import Request, option
from horalens.engine.birth.input.event_dates import parse_event_date
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, long_date, sentences

EventOption = Annotated[
    list[str] | None, option("KIND:DATE", "A life event: its day, month or year. Repeat it.")
]


def typed_event(request: Request, typed: str) -> LifeEvent:
    kind, _, date = (part.strip() for part in typed.partition(":"))
    kinds: dict[str, EventKind] = {name: name for name in get_args(EventKind)}
    if kind.lower() not in kinds or not date:
        fault = msg("{text} is not an event.", text=quoted(typed))
        how = msg(
            "Write KIND:DATE, such as marriage:2019-02-14 or marriage:2019. The kinds are {kinds}.",
            kinds=joined(kinds),
        )
        fault = with_suggestion(fault, kind, kinds) if date else fault
        raise InputError("INVALID_EVENT", sentences(fault, how))
    try:
        day, precision = parse_event_date(date, request.date_order)
    except InputError as error:
        message = msg("In the event's date: {fault}", fault=error.message)
        raise InputError(error.code, message) from None
    event, born = LifeEvent(kinds[kind.lower()], day, precision=precision), request.birth.date
    if event.last_day < born:
        message = msg(
            "{text} is before the birth, on {date}.", text=quoted(typed), date=long_date(born)
        )
        raise InputError("INVALID_EVENT", message)
    return event
