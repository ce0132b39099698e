"""A question routed as one turn of a conversation."""

import datetime as dt
from collections.abc import Mapping, Sequence

from horalens.engine.ask.query.correction import Correction, corrected
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.ask.routing.router import Router
from horalens.engine.core.birth import Birth
from horalens.engine.rules.rulebook import Rulebook


def route_turn(
    router: Router,
    question: str,
    on: dt.date,
    rulebook: Rulebook,
    *,
    birth: Birth | None = None,
    earlier: Sequence[Routing] = (),
    assigned: Mapping[str, str] | None = None,
    after: str | None = None,
    correction: Correction | None = None,
) -> Routing:
    """`birth` turns an age into dates. No `correction` can get round a guard."""
    routing = router.route(
        question,
        on,
        rulebook=rulebook,
        birth=birth,
        previous=_followed(earlier),
        assigned=assigned or {},
        after=after,
    )
    return routing if correction is None else _with_correction(router, routing, correction)


def _with_correction(router: Router, routing: Routing, correction: Correction) -> Routing:
    """An agent on the chart, a year or a date brings its own kind."""
    query = corrected(
        routing.likeliest or Query(kind="life", language=routing.language), correction
    )
    if correction.agent and correction.kind in (None, "life"):
        own = router.query_for(correction.agent)
        query = corrected(query, Correction(kind=own.kind, focus=correction.focus or own.focus))
    return router.with_query(routing, query)


def _followed(earlier: Sequence[Routing]) -> Query | None:
    """The last question that was answered, unless words of distress have come since."""
    last = next((each for each in reversed(earlier) if each.query or each.is_guarded), None)
    return last.query if last else None
