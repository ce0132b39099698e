"""What a list of clients points out about a saved birth."""

import datetime as dt

from horalens.engine.birth.clocks.doubts import OtherClock, correction
from horalens.engine.birth.unlikely_dates import unlikely_birth
from horalens.engine.clients.client import Client
from horalens.engine.core.messages import Message, msg, plural

DEPENDS_ON_THE_TIME = msg("Depends on the exact time")


def offered_correction(client: Client) -> OtherClock | None:
    """Its reason would be among the notices, so a birth with none is not looked into."""
    return correction(client.birth) if client.birth.notices else None


def client_flags(client: Client, today: dt.date) -> list[Message]:
    flags = (
        (offered_correction(client), msg("Check the offset")),
        (unlikely_birth(client.birth.date, today), msg("Check the date")),
        (client.rectified, msg("Rectified")),
    )
    return [label for raised, label in flags if raised]


def retagged(count: int, *, removed: bool) -> Message:
    if removed:
        return plural(
            "The tag is taken off {count} client.",
            "The tag is taken off {count} clients.",
            count=count,
        )
    return plural(
        "{count} client is newly tagged.", "{count} clients are newly tagged.", count=count
    )
