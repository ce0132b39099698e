"""A question that is put as a prashna, though its words may not say so."""

import datetime as dt
from dataclasses import replace
from fnmatch import fnmatchcase

from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.language.phrases import PhraseTable
from horalens.engine.rules.rulebook import Rulebook

_WITH_A_MATTER = ("horary", "life", "compare", "muhurta", "match")


def as_prashna(routing: Routing, text: str, rulebook: Rulebook, on: dt.date) -> Query | None:
    """None if it asks about no matter. One whose matter is unclear has no agent."""
    query, rule = routing.query, rulebook.prashna.hearing
    if routing.status == "clarify":
        horary = (each for each in routing.alternatives if each.kind == "horary")
        return next(horary, Query(kind="horary"))
    if query is None or query.kind not in _WITH_A_MATTER:
        return None
    if query.focus in ("lost_thing", "absent_person") or not routing.routes:
        return query
    route = routing.routes[0]
    agent = query.agent or route.agent
    if any(fnmatchcase(agent.rpartition(".")[0], glob) for glob in rule.coming_topics):
        details = Details.of(text, rulebook, on)
        if details.relatives and PhraseTable.of({True: rule.coming}).find(details.tokens):
            person, relative = details.relatives[0]
            return replace(query, focus="absent_person", person=person, relative=relative)
    return replace(query, agent=agent if route.score >= rule.least_share else None)
