"""The question box: from a routed question and a chart to an answer."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from horalens.engine.ask.answer.composer import body, paragraphs, read
from horalens.engine.ask.answer.conclusions import conclusions_of
from horalens.engine.ask.answer.draft import AskedQuestion
from horalens.engine.ask.answer.known_events import KnownEvents, known_events
from horalens.engine.ask.answer.results import Answer, Fault, Reading, Related
from horalens.engine.ask.answer.rewriting import rewrite
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.verifier import Verifier
from horalens.engine.ask.guards.screening import helpline_text
from horalens.engine.ask.models.endpoint import Endpoint, load_entailment
from horalens.engine.ask.retrieval.index import Index
from horalens.engine.ask.retrieval.ranking import Hit
from horalens.engine.ask.retrieval.search import rank_rules
from horalens.engine.ask.routing.agents import Agents, load_agents, require_agent
from horalens.engine.ask.routing.result import Route, Routing
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.words import capital, series
from horalens.engine.decision.reader import read_sentence
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.taxonomy import TopicRules
from horalens.engine.vedic.chart import Chart


def chosen(routing: Routing, question: str, key: str, agents: Agents) -> Routing:
    """The routing with an agent that the person picked. It cannot get round a guard."""
    agent = agents[require_agent(key, agents)]
    if routing.is_guarded:
        return routing
    route = Route(
        *(key, agent.domain, agent.aspect, agent.houses, agent.title, agent.scope),
        *(question, "assigned", 1.0, {}),
    )
    return replace(routing, status="routed", routes=(route,), reply=None)


def unanswered(routing: Routing) -> Answer:
    """A crisis, a refusal or a request to clarify. No chart is needed."""
    lines = [helpline_text(line) for line in routing.helplines if not routing.support]
    if routing.status == "clarify":
        lines += [
            series((at, capital(r.scope)), ". ") for at, r in enumerate(routing.candidates, 1)
        ]
    return Answer(routing=routing, paragraphs=tuple(filter(None, (routing.reply, *lines))))


def answer(
    question: str,
    routing: Routing,
    chart: Chart,
    on: dt.date,
    *,
    index: Index | None = None,
    life_events: Iterable[LifeEvent] = (),
    earlier: Iterable[str] = (),
    related: Iterable[Hit] = (),
    endpoint: Endpoint | None = None,
    where: Birth | None = None,
) -> Answer:
    """With no `index`, the rules are ranked by their weights alone.

    `earlier` holds the conversation's earlier questions, for what they told of the person's life.
    A chart cast for a later moment than `on` is read as of its birth.
    """
    if not routing.routes:
        return unanswered(routing)
    unborn = phrase("unborn") if on < chart.birth.date else None
    on, agents = max(on, chart.birth.date), load_agents(chart.rulebook)
    known = known_events(
        life_events, [*earlier, question], on, chart.rulebook.answers.memory.events
    )

    def rank(text: str, ids: Collection[str]) -> Sequence[str]:
        return [hit.passage.id for hit in rank_rules(index, text, ids).hits] if index else ()

    routes = _to_read(routing, question)
    longest = chart.rulebook.reader.longest_question
    asked = AskedQuestion(
        chart=chart,
        on=on,
        question=question,
        english=routing.english,
        rules=agents.rules,
        known=known,
        rank=rank,
        period=routing.period,
        where=where,
        language=routing.language,
        drivers=tuple(d.name for d in read_sentence(question[:longest], chart.rulebook).drivers),
        merged=len(routes) > 1,
    )
    readings = _readings(asked, agents, routes)
    result = Answer(
        routing=routing,
        paragraphs=_written(routing, readings, map(body, readings), chart.rulebook.topics),
        readings=readings,
        related=() if routing.guards else tuple(_related(hit) for hit in related),
        notices=tuple(filter(None, [routing.notice, unborn])),
        conclusions=tuple(c for r in readings for c in conclusions_of(asked, agents, r)),
    )
    if endpoint and not routing.guards and all(map(body, readings)):
        return _rewritten(result, agents, known, endpoint, chart.rulebook.topics)
    return result


def _to_read(routing: Routing, question: str) -> list[Route]:
    """In the order asked. A "when" gives the verdict too, so "will I, and when?" is read once."""
    keys, typed = {route.agent for route in routing.routes}, " ".join(words_of(question))
    routes = [
        route
        for route in routing.routes
        if not (route.aspect == "whether" and route.agent.replace(".whether", ".when") in keys)
    ]
    return sorted(routes, key=lambda route: typed.find(" ".join(words_of(route.text))))


def _readings(asked: AskedQuestion, agents: Agents, routes: Iterable[Route]) -> tuple[Reading, ...]:
    """No agent claims what an earlier one did."""
    readings: list[Reading] = []
    for route in routes:
        told = frozenset(as_written(claim.says) for each in readings for claim in each.claims)
        guarded = route.basis == "guard"
        readings.append(read(replace(asked, told=told), agents, route.agent, guarded=guarded))
    return tuple(readings)


def _related(hit: Hit) -> Related:
    return Related(hit.passage.text, hit.passage.source)


def _written(
    routing: Routing,
    readings: Sequence[Reading],
    bodies: Iterable[Sequence[Sequence[str]]],
    topics: TopicRules,
) -> tuple[str, ...]:
    return tuple(filter(None, (routing.reply, *paragraphs(readings, bodies, topics))))


def _rewritten(
    result: Answer, agents: Agents, known: KnownEvents, endpoint: Endpoint, topics: TopicRules
) -> Answer:
    """The opening and the caveats stay the composer's, so a model cannot change the verdict."""
    entails, failure = load_entailment()
    bodies, faults = [], list[Fault]()
    for reading in result.readings if entails else ():
        assert entails is not None
        scope, verifier = agents[reading.agent].scope, Verifier(reading, known)
        written = rewrite(reading, scope, verifier, endpoint.complete, entails)
        faults += written.faults
        bodies.append([written.sentences])
        if failure := written.failure:
            break
    result = replace(result, faults=tuple(faults))
    if failure:
        return replace(result, notices=(*result.notices, phrase("endpoint.failed", reason=failure)))
    notice = phrase("endpoint.dropped" if faults else "endpoint.passed", count=len(faults))
    return replace(
        result,
        paragraphs=_written(result.routing, result.readings, bodies, topics),
        writer="endpoint",
        notices=(*result.notices, notice),
    )
