"""Where a question goes, the agents that it may go to, and how well the router does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from horalens.engine.ask.routing.agents import Agent, load_agents, require_agent
from horalens.engine.ask.routing.evaluation import Case, Figure, evaluate
from horalens.engine.ask.routing.query_cases import QueryCase
from horalens.engine.ask.routing.result import Routing
from horalens.engine.ask.routing.review_queue import Queued
from horalens.engine.ask.routing.router import Router
from horalens.engine.core.domains import DOMAINS
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import joined
from horalens.engine.readings.answers.understood import understood_json
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import CanonRule


@dataclass(frozen=True, slots=True)
class RoutingReading:
    """`queued` is the question's id in the review queue, if it was kept there."""

    routing: Routing
    rulebook: Rulebook
    queued: str | None = None

    def as_json(self) -> JsonObject:
        understood = understood_json(self.routing.likeliest, self.rulebook)
        return self.routing.as_json() | {"understood": understood, "queued": self.queued}


@dataclass(frozen=True, slots=True)
class AgentList:
    agents: tuple[Agent, ...]

    def as_json(self) -> list[JsonObject]:
        return [plain(agent) for agent in self.agents]


@dataclass(frozen=True, slots=True)
class AgentReading:
    """One agent, with its rules by id, the most relevant first."""

    agent: Agent
    rules: Mapping[str, CanonRule]

    def as_json(self) -> JsonObject:
        result: JsonObject = plain(self.agent)
        return result


@dataclass(frozen=True, slots=True)
class QueueList:
    questions: Sequence[Queued]

    def as_json(self) -> list[JsonObject]:
        return [question.model_dump(mode="json") for question in self.questions]


@dataclass(frozen=True, slots=True)
class RouterFigures:
    figures: Mapping[str, Figure]
    notice: str | None
    taxonomy_hash: str
    rules_hash: str

    def as_json(self) -> JsonObject:
        result: JsonObject = plain(self)
        return result


def agent_list(rulebook: Rulebook, domain: str | None = None) -> AgentList:
    if domain not in (None, *DOMAINS):
        message = msg(
            "{name} is not a domain. Choose {choices}.",
            name=quoted(domain),
            choices=joined(DOMAINS, "or"),
        )
        raise InputError("INVALID_OPTION", message)
    agents = load_agents(rulebook)
    return AgentList(tuple(agents[k] for k in agents if not domain or k.startswith(f"{domain}.")))


def agent_reading(rulebook: Rulebook, key: str) -> AgentReading:
    agents = load_agents(rulebook)
    agent = agents[require_agent(key, agents)]
    return AgentReading(agent, {rule: agents.rules[rule] for rule in agent.rules})


def router_figures(router: Router, cases: Sequence[Case | QueryCase]) -> RouterFigures:
    figures = evaluate(router, cases)
    return RouterFigures(figures, router.notice, router.taxonomy.hash, router.rules.hash)
