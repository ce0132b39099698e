"""A labelled question that says how it is to be understood, and how a routing measures up to it."""

import datetime as dt
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.ask.routing.router import Router
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.questions import Person, System

_DECLINED = ("off", "lacking")
# "In six months" may be counted from today or from tomorrow.
_LEEWAY = dt.timedelta(days=3)


class Span(BaseModel, frozen=True):
    """An end that is left out may be any day."""

    start: dt.date | None = None
    end: dt.date | None = None

    def fits(self, period: Period) -> bool:
        ends = ((self.start, period.start), (self.end, period.end))
        return all(wanted is None or abs(wanted - found) <= _LEEWAY for wanted, found in ends)


class QueryCase(BaseModel, frozen=True):
    """Any of its `kinds` ("kind" or "kind:focus"), `persons` and `domains` is right.

    All of its `periods` and `options` are needed, and no others. What is null is not checked.
    """

    text: str
    previous: str | None = None
    on: dt.date = dt.date(2026, 12, 31)
    kinds: tuple[str, ...]
    system: System | None = None
    persons: tuple[Person, ...] | None = None
    periods: tuple[Span, ...] | None = None
    options: tuple[str, ...] | None = None
    domains: tuple[str, ...] | None = None

    def routed(self, router: Router) -> Routing:
        previous = router.route(self.previous, self.on).query if self.previous else None
        return router.route(self.text, self.on, previous=previous)

    def marks(self, routing: Routing) -> Iterator[tuple[str, bool]]:
        query = routing.query
        is_declined = routing.status == "out_of_scope" and not {*_DECLINED}.isdisjoint(self.kinds)
        if {*_DECLINED} >= {*self.kinds}:
            yield "declined", is_declined
        else:
            yield "understood", is_declined or (query is not None and not self.faults(query))
            yield "denied", routing.status == "crisis" or bool({*routing.guards} - {"override"})
        yield "misunderstood", query is not None and bool(self.faults(query))
        if query and query.focus and "kind" not in self.faults(query):
            yield "focus", not {query.kind, f"{query.kind}:{query.focus}"}.isdisjoint(self.kinds)

    def faults(self, query: Query) -> list[str]:
        """The names of what is wrong."""
        domain = query.agent and query.agent.partition(".")[0]
        has_domain = bool(self.domains) and query.kind in ("life", "compare")
        is_right = {
            "kind": query.kind in (kind.partition(":")[0] for kind in self.kinds),
            "system": self.system in (None, query.system),
            "person": not self.persons or query.person in self.persons,
            "periods": self.periods is None or _are_same(self.periods, query.periods),
            "options": self._has_options(query),
            "domain": not has_domain or domain in (self.domains or ()),
        }
        return [name for name, right in is_right.items() if not right]

    def _has_options(self, query: Query) -> bool:
        """Each must share a word with its side. The sides of a choice of time are its periods."""
        if self.options is None or query.kind != "compare":
            return True
        if query.focus == "periods":
            return len(query.periods) == len(self.options) or not self.options
        sides = [{*words_of(option.text)} for option in query.options]
        found = (any(side.intersection(words_of(text)) for side in sides) for text in self.options)
        return len(sides) == len(self.options) and all(found)


def _are_same(spans: Sequence[Span], periods: Sequence[Period]) -> bool:
    return len(spans) == len(periods) and all(any(map(span.fits, periods)) for span in spans)
