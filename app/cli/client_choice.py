"""The options that choose among the saved clients."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from horalens.app.cli.options import Request, option
from horalens.app.cli.output import warn
from horalens.app.store.store import open_store
from horalens.engine.birth.clocks.doubts import with_notices
from horalens.engine.clients.client import Client

if TYPE_CHECKING:
    from horalens.engine.readings.client_search import ClientSearch

SearchOption = Annotated[str, typer.Option(help="Words of the name, place, date, tags or notes.")]
TagOption = Annotated[str, typer.Option(help="Only clients with this tag.")]
WhenOption = Annotated[
    str | None,
    option("CONDITION", "Only clients for whom it holds, as in 'Saturn in 7 and dasha is Venus'."),
]


class Choice(NamedTuple):
    search: str
    tag: str
    when: str | None
    rulebook: str
    on: str | None

    @property
    def is_everyone(self) -> bool:
        return not self.search and not self.tag and self.when is None

    def clients(self) -> list[Client]:
        if self.when is None:
            return open_store().clients(self.search, self.tag)
        return self._searched(self.when).found

    def with_doubts(self) -> list[tuple[Client, bool | None]]:
        """Each with whether the condition depends on their exact time, if there is a condition."""
        if self.when is None:
            return [(client, None) for client in self.clients()]
        search = self._searched(self.when)
        return [
            (replace(client, birth=with_notices(client.birth)), search.is_provisional(client))
            for client in search.found
        ]

    def _searched(self, text: str) -> "ClientSearch":
        """It counts, on standard error, those for whom the condition is unknown."""
        # Here, so that a plain list does not wait for the charts' code.
        from horalens.app.present.client_search import unknown_lines
        from horalens.engine.readings.client_search import search_clients, typed_condition

        when, request = typed_condition(text), Request({"rulebook": self.rulebook, "on": self.on})
        clients = open_store().clients(self.search, self.tag, notices=False)
        search = search_clients(clients, when, request.rulebook, request.on)
        for line in unknown_lines(search):
            warn(line)
        return search
