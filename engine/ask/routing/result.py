"""Where a question goes, and why."""

from dataclasses import dataclass, field
from typing import Literal

from horalens.engine.ask.guards.screening import Flag
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Query
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.rules.schema.routing import Aspect, Language

Status = Literal["routed", "clarify", "out_of_scope", "crisis"]
Basis = Literal["whole", "clause", "guard", "assigned", "follow_up"]


@dataclass(frozen=True, slots=True)
class Route:
    """An agent, with its share of the router's belief and the signals behind that.

    `text` is the part of the question that it answers, and `basis` how it was chosen.
    """

    agent: str
    domain: str
    aspect: Aspect
    houses: tuple[int, ...]
    title: str
    scope: str
    text: str
    basis: Basis
    score: float
    signals: dict[str, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Routing:
    """`query` is what will be answered, and `alternatives` what else may have been meant.

    `routes` are the query's agents; `candidates` are the best for the whole text, in any case.
    `reply` is to be said first, and is all that is said unless the status is "routed".
    `guards` names those that apply besides a crisis, and `flags` gives the evidence for all.
    `support` is a kind line with the `helplines`, said last when distress is only possible.
    `domains` is the first stage's result. `notice` says why the mode is lexical, when it is.
    """

    status: Status
    query: Query | None = field(default=None, repr=False)
    alternatives: tuple[Query, ...] = field(default=(), repr=False)
    guards: tuple[str, ...] = ()
    routes: tuple[Route, ...] = ()
    candidates: tuple[Route, ...] = ()
    period: Period | None = None
    reply: str | None = None
    support: str | None = None
    helplines: tuple[dict[str, str], ...] = ()
    language: Language
    english: str = ""
    domains: dict[str, float] = field(default_factory=dict)
    out_of_scope: float | None = None
    flags: tuple[Flag, ...] = ()
    mode: Literal["hybrid", "lexical"]
    notice: str | None
    taxonomy_hash: str
    rules_hash: str

    @property
    def likeliest(self) -> Query | None:
        """The query; or, where the user is asked to choose, the best guess at it."""
        guess = self.alternatives[0] if self.alternatives and self.status == "clarify" else None
        return self.query or guess

    @property
    def other_kinds(self) -> tuple[Query, ...]:
        """What a user who is asked to choose is offered, besides the `candidates`."""
        offered = self.alternatives if self.status == "clarify" else ()
        return tuple(query for query in offered if query.kind != "life")

    @property
    def is_guarded(self) -> bool:
        """Whether a guard limits the answer, as one that is merely unsure does not."""
        return any(flag.level == "clear" for flag in self.flags)

    def as_json(self) -> JsonObject:
        result: JsonObject = plain(self)
        return result
