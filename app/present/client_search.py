"""A search of the clients by a condition, in words."""

from horalens.app.present.blocks import Headline
from horalens.app.theme import ACCENT, MUTED
from horalens.engine.clients.client import Client
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.words import long_date, sentences
from horalens.engine.readings.client_search import ClientSearch
from horalens.engine.rules.conditions.summary import summarise


def search_headline(search: ClientSearch) -> Headline:
    beside = plural(
        "of {number} client",
        "of {number} clients",
        count=search.searched,
        number=f"{search.searched:,}",
    )
    as_of = msg("As of {date}.", date=long_date(search.on))
    beneath = sentences(
        as_of if summarise(search.when).needs_date else None, *unknown_lines(search)
    )
    return Headline(f"{len(search.found):,}", beside, beneath, ACCENT if search.found else MUTED)


def unknown_lines(search: ClientSearch) -> list[Message]:
    """How many are left out because the condition cannot be read for them, and why."""
    total = search.unknown.total()
    count = plural(
        "The condition is unknown for {count} client, who is left out.",
        "The condition is unknown for {count} clients, who are left out.",
        count=total,
    )
    if len(search.unknown) <= 1:
        return [sentences(count, reason) for reason in search.unknown]
    each = msg("For {count}: {reason}")
    return [count, *(each.fill(count=n, reason=why) for why, n in search.unknown.most_common())]


def why_found(search: ClientSearch, client: Client) -> Message:
    return sentences(*(fact.text for fact in search.facts(client)))
