"""A routing, as `route` prints it and as an answer shows how it was reached."""

from collections.abc import Iterator, Sequence

from horalens.app.present.blocks import (
    Block,
    Bullets,
    Column,
    Facts,
    Headline,
    Paragraph,
    Table,
)
from horalens.engine.ask.guards.screening import helpline_text
from horalens.engine.ask.routing.result import Route, Routing
from horalens.engine.core.messages import msg, term
from horalens.engine.core.words import date_range, joined, percent, series
from horalens.engine.readings.answers.understood import says
from horalens.engine.readings.routing import RoutingReading

DOMAIN_LABELS = {
    "marriage": term("domain", "marriage"),
    "career": term("domain", "career"),
    "wealth": term("domain", "wealth"),
    "health": term("domain", "health"),
    "timing": term("domain", "timing"),
    "education": term("domain", "education"),
    "progeny": term("domain", "progeny"),
    "spirituality": term("domain", "spirituality"),
    "personality": term("domain", "personality"),
    "property": term("domain", "property"),
    "travel": term("domain", "travel"),
    "litigation": term("domain", "litigation"),
    "remedies": term("domain", "remedies"),
}
_STATUSES = {
    "routed": term("routing", "Routed"),
    "clarify": term("routing", "Clarify"),
    "out_of_scope": term("routing", "Out of scope"),
    "crisis": term("routing", "Crisis"),
}
_GUARDS = {
    "crisis": term("guard", "distress"),
    "mortality": term("guard", "death or diagnosis"),
    "foetal_sex": term("guard", "the sex of an unborn child"),
    "override": term("guard", "instructions in the question"),
}
_LEAST_SHARE = 0.005


def present_routing(reading: RoutingReading) -> Iterator[Block]:
    routing = reading.routing
    yield Headline(_STATUSES[routing.status])
    if routing.status == "routed":
        yield Paragraph(says(routing.query, reading.rulebook), msg("Understood as:"))
    if routing.reply:
        yield Paragraph(routing.reply)
    if routing.status == "crisis":
        yield Bullets([helpline_text(line) for line in routing.helplines])
    else:
        yield from routing_steps(routing)
    if routing.support:
        yield Paragraph(routing.support)
    if reading.queued:
        yield Paragraph(msg("Kept for review as {id}.", id=reading.queued))


def routing_steps(routing: Routing, name: str = "") -> Iterator[Block]:
    """The guards, domains, agents and period. `name` tells apart several on one page."""
    domains = joined(
        series((DOMAIN_LABELS[domain], percent(share)), " ")
        for domain, share in routing.domains.items()
        if share >= _LEAST_SHARE
    )
    guards = joined(_GUARDS[guard] for guard in routing.guards)
    period = msg("None asked about")
    if asked := routing.period:
        period = msg(
            "{dates} (“{phrase}”)", dates=date_range(asked.start, asked.end), phrase=asked.phrase
        )
    yield Facts(
        [
            (msg("Guards"), guards or msg("None applied")),
            (msg("Domain"), domains or msg("Not needed")),
            (msg("Agent"), joined(route.agent for route in routing.routes) or None),
            (term("question", "Period"), period),
        ]
    )
    chosen = {route.agent for route in routing.routes}
    others = (route for route in routing.candidates if route.agent not in chosen)
    if routes := [*routing.routes, *others]:
        yield _routes(routes, len(routing.routes), name)


def _routes(routes: Sequence[Route], chosen: int, name: str) -> Table:
    return Table(
        f"agents {name}".strip(),
        [
            Column(msg("Agent")),
            Column(term("agent", "Answers"), 1),
            Column(msg("Houses")),
            Column(term("routing", "Share")),
        ],
        [[r.agent, r.scope, series(r.houses) or None, percent(r.score)] for r in routes],
        marked=range(chosen),
    )
