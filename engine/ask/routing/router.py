"""From a question to its query, and the agents that will answer it. No chart is read here."""

import datetime as dt
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import islice
from types import MappingProxyType

from cachetools import LRUCache

from horalens.engine.ask.guards.screening import Flag, Screening, screen
from horalens.engine.ask.models.encoder import load_encoder
from horalens.engine.ask.models.index_building import Progress
from horalens.engine.ask.query.clauses import clauses_of
from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.forms import Words
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.agents import require_agent
from horalens.engine.ask.routing.assigned import AssignedMatcher
from horalens.engine.ask.routing.index import RouteIndex
from horalens.engine.ask.routing.judging import Judge, Part
from horalens.engine.ask.routing.marking import Marker, Message
from horalens.engine.ask.routing.parser import Parsed, alternatives, parse
from horalens.engine.ask.routing.ranking import Ranker
from horalens.engine.ask.routing.result import Basis, Route, Routing
from horalens.engine.ask.routing.topics import has_route
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.questions import refuse_oversized
from horalens.engine.core.words import sentences
from horalens.engine.language.glossary import Glossary
from horalens.engine.language.lexicon import lexicon_of
from horalens.engine.language.tokeniser import tokenise
from horalens.engine.rules.guards import load_guard_rules
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.routing import (
    RoutingRules,
    Taxonomy,
    load_routing_rules,
    load_taxonomy,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.routing import Language

_NONE_ASSIGNED: Mapping[str, str] = MappingProxyType({})
_loading = threading.Lock()
_routers: LRUCache[tuple[str, bool], "Router"] = LRUCache(maxsize=3)


def load_router(progress: Progress | None = None, taxonomy: Taxonomy | None = None) -> "Router":
    """A shared router, of the shipped taxonomy by default. Its first use builds its index."""
    rules, taxonomy = load_routing_rules(), taxonomy or load_taxonomy()
    key = (taxonomy.hash, load_encoder(rules.router.training.encoder).model is None)
    with _loading:
        router = _routers.get(key)
    # A build is not done under the lock, so that other taxonomies' questions need not wait.
    router = router or Router(taxonomy, rules, progress)
    with _loading:
        return _routers.setdefault(key, router)


class Router:
    """Threads may share one. For an amended taxonomy, only the new questions are embedded."""

    def __init__(
        self,
        taxonomy: Taxonomy,
        rules: RoutingRules | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.taxonomy = taxonomy
        self.rules = rules = rules or load_routing_rules()
        encoder, reason = load_encoder(rules.router.training.encoder)
        self.notice = reason and sentences(
            reason, msg("Routing goes by words alone, and misses more.")
        )
        self.index = RouteIndex(taxonomy, rules, encoder, progress)
        self.glossary = Glossary(rules.glossary)
        self._limits = rules.router.thresholds
        weights = rules.router.fusion.hybrid if encoder else rules.router.fusion.lexical
        self._ranker = Ranker(taxonomy, self.index.labels, weights, rules.router)
        self._marker = Marker(self.index.heads, self.index.subjects, rules.router.margins)
        self._judge = Judge(self.index, self._ranker, self._marker, rules.router)
        self._topics = self._judge.topics
        self._guards = load_guard_rules().by_name
        self._assigned = AssignedMatcher(self.index, self._words, self._limits.assigned)

    def route(
        self,
        question: str,
        on: dt.date,
        *,
        previous: Query | None = None,
        after: str | None = None,
        assigned: Mapping[str, str] = _NONE_ASSIGNED,
        rulebook: Rulebook | None = None,
        birth: Birth | None = None,
    ) -> Routing:
        """Screen a question and understand it. Times are counted from `on`, and ages from `birth`.

        A follow-up such as "and when?" amends `previous`, or else the query of the agent `after`.
        `assigned` maps reviewed questions to their agents. `rulebook` names the yogas and options.
        """
        longest = self.rules.router.longest_question
        refuse_oversized(question, longest)
        question = question.encode(errors="replace").decode()
        if not question.strip():
            raise InputError(
                "MISSING_QUESTION", msg("The question is empty. Type what you want to ask.")
            )
        language, found = self.glossary.read(question).language, screen(question)
        if found.distress == "clear":
            return replace(self._result(language, found), status="crisis")
        found.refuse_too_long(question, longest, language)
        details = Details.of(question, rulebook or load_rulebook(), on, birth)
        words = Words.of(question, details.tokens, details.mentions, self.glossary)
        if not words.tokens:
            result = replace(self._result(language, found), out_of_scope=1.0)
            return self._declined(result, self.rules.router.out_of_scope[language])
        message = self._marker.read(details, words)
        if "override" in found.guards:
            message = _without_override(message)
        previous = previous or (self.query_for(after) if after else None)
        return self._routed(parse(self._judge, message, previous), found, assigned)

    def query_for(self, agent: str) -> Query:
        """What an agent answers, as a query with no more in it."""
        key = require_agent(agent, self.taxonomy.agents)
        return self._topics.answered_by(Query(kind="life"), key)

    def with_query(self, routing: Routing, query: Query) -> Routing:
        """The routing as it is with a query of the user's own. A guard's stays as it was."""
        if routing.status == "crisis" or any(self._guards[g].answered_by for g in routing.guards):
            return routing
        known = (*routing.routes, *routing.candidates)
        text = known[0].text if known else ""
        parts = [self._with_agent(part, known) for part in query.parts]
        agents = (p.agent or self._topics.standing_for(p) for p in parts if has_route(p))
        by_agent = {route.agent: route for route in reversed(known)}
        routes = (
            by_agent.get(agent) or self._ranker.route(agent, None, text, "assigned")
            for agent in dict.fromkeys(filter(None, agents))
        )
        reply = Screening(routing.flags).reply(routing.language)
        return _answering(replace(routing, reply=reply), parts, tuple(routes))

    def _with_agent(self, query: Query, known: Sequence[Route]) -> Query:
        """A matter of life needs an agent: failing its own, the likeliest or the commonest."""
        if query.agent:
            require_agent(query.agent, self.taxonomy.agents)
            return self._topics.for_person(query, query.person)
        if query.kind != "life":
            return query
        common = (
            a for a, parts in self.taxonomy.agents.items() if parts.topic in self._topics.common
        )
        agents = (*(route.agent for route in known), *common, *self.taxonomy.agents)
        agent = next(filter(self._topics.is_matter, agents), agents[0])
        return self._topics.with_matter(query, agent)

    def _words(self, text: str) -> Words:
        tokens = tokenise(text)
        return Words.of(text, tokens, lexicon_of(load_rulebook()).find(tokens), self.glossary)

    def _result(self, language: Language, found: Screening) -> Routing:
        return Routing(
            status="routed",
            guards=found.guards,
            flags=found.flags,
            reply=found.reply(language),
            support=found.support(language),
            helplines=found.helplines,
            language=language,
            mode="lexical" if self.notice else "hybrid",
            notice=self.notice,
            taxonomy_hash=self.taxonomy.hash,
            rules_hash=self.rules.hash,
        )

    def _routed(self, parsed: Parsed, found: Screening, assigned: Mapping[str, str]) -> Routing:
        whole, rules = parsed.whole, self.rules.router
        words = whole.view.message.words
        found = self._with_earlier_guards(found, parsed.parts)
        result = replace(
            self._result(words.language, found),
            english=words.passage(words.places).text,
            domains=whole.ranking.domains,
            out_of_scope=round(whole.view.kinds["off"] + whole.view.kinds["lacking"], 3),
            period=next(iter(whole.query.periods), None),
        )
        if any(self._guards[name].answered_by for name in result.guards):
            return self._guarded(result, parsed)
        if agent := self._assigned.agent(words, assigned):
            life = self._judge.part(whole.view, "life").query
            query = self._topics.answered_by(replace(life, kind="life", focus=None), agent)
            parsed = Parsed("routed", whole, [whole._replace(query=query)], "assigned")
        result = replace(result, alternatives=tuple(alternatives(self._judge, parsed)))
        lacking = self._lacking(parsed.lacking, result.language)
        if parsed.status == "out_of_scope":
            return self._declined(result, lacking or rules.out_of_scope[result.language])
        if parsed.status == "clarify":
            reply = sentences(result.reply, rules.clarify[result.language])
            return replace(result, status="clarify", reply=reply, candidates=self._choices(parsed))
        routes = self._routes(parsed.parts, parsed.basis)
        best = (self._route(whole, self.index.labels.agents[n]) for n in whole.ranking.agents)
        candidates = tuple(islice(best, self._limits.candidates))
        result = replace(
            result,
            reply=sentences(result.reply, lacking) or None,
            candidates=routes if parsed.basis == "follow_up" else candidates,
        )
        return _answering(result, [part.query for part in parsed.parts], routes)

    def _route(self, part: Part, agent: str, basis: Basis = "whole") -> Route:
        text = part.view.text if basis == "clause" else part.view.message.words.text
        return self._ranker.route(agent, part.ranking, text, basis)

    def _routes(self, parts: Sequence[Part], basis: Basis) -> tuple[Route, ...]:
        """Each part's own agent, or else its nearest."""
        routes: dict[str, Route] = {}
        for part in (part for part in parts if has_route(part.query)):
            standing = self._topics.standing_for(part.query)
            is_told_by_words = basis != "follow_up" and part.query.kind != "match"
            ranked = (self.index.labels.agents[number] for number in part.ranking.agents)
            nearest = self._topics.nearest(part.query, ranked)
            agent = part.query.agent or (nearest if is_told_by_words else standing or nearest)
            routes.setdefault(agent, self._route(part, agent, basis))
        return tuple(routes.values())

    def _choices(self, parsed: Parsed) -> tuple[Route, ...]:
        """The first agent of each of the first few topics; with no subject, of the commonest."""
        whole = parsed.whole
        common = self._topics.common if parsed.is_stray else []
        agents = [self._ranker.by_aspect(topic, whole.view.signals) for topic in common]
        by_topic: dict[str, str] = {}
        for agent in (*agents, *(self.index.labels.agents[n] for n in whole.ranking.agents)):
            by_topic.setdefault(self.taxonomy.agents[agent].topic, agent)
        offered = islice(by_topic.values(), self._limits.candidates)
        return tuple(self._route(whole, agent) for agent in offered)

    @staticmethod
    def _declined(result: Routing, reply: str) -> Routing:
        return replace(result, status="out_of_scope", reply=sentences(result.reply, reply))

    def _lacking(self, method: str | None, language: Language) -> str | None:
        if method is None:
            return None
        replies = self.rules.router.lacking
        name = replies.methods.get(method, replies.unnamed)[language]
        if language == "en":
            return replies.reply.en.fill(method=name)
        return replies.reply[language].format(method=name)

    def _with_earlier_guards(self, found: Screening, parts: Sequence[Part]) -> Screening:
        """A follow-up to what a guard refused is refused as well."""
        names = dict.fromkeys(name for part in parts for name in part.query.guards)
        new = (name for name in names if name not in found.guards)
        return Screening(
            (*found.flags, *(Flag(n, self._guards[n].id, "follow_up", "") for n in new))
        )

    def _guarded(self, result: Routing, parsed: Parsed) -> Routing:
        """Only the guards' own agents answer, with any part that asks something else."""
        refused = list(self._refusals(result, parsed.whole))
        routes = self._routes(refused, "guard")
        taken = {route.domain for route in routes}
        others = [
            # A period would turn the answer into a date for what was refused.
            part._replace(query=replace(part.query, periods=()))
            for part in parsed.parts
            if parsed.basis == "clause" and part.query.kind == "life"
            if part.ranking.domain not in taken and not screen(part.view.text).guards
        ]
        routes += self._routes(others, "clause")
        queries = [part.query for part in (*refused, *others)]
        return _answering(replace(result, candidates=routes), queries, routes)

    def _refusals(self, result: Routing, whole: Part) -> Iterator[Part]:
        numbers, shares = self._ranker.numbers, whole.ranking.shares
        for name in result.guards:
            globs = self._guards[name].answered_by
            if allowed := [a for a in numbers if any(fnmatchcase(a, glob) for glob in globs)]:
                agent = max(allowed, key=lambda agent: shares[numbers[agent]])
                bare = Query(kind="life", guards=(name,), language=result.language)
                yield whole._replace(query=self._topics.answered_by(bare, agent))


def _answering(result: Routing, parts: Sequence[Query], routes: tuple[Route, ...]) -> Routing:
    queries = [replace(part, also=()) for part in parts]
    return replace(
        result,
        status="routed",
        query=replace(queries[0], also=tuple(queries[1:])) if queries else None,
        routes=routes,
        period=next((period for query in queries for period in query.periods), None),
    )


def _without_override(message: Message) -> Message:
    """With nothing left, the question may still lie within the clause that was flagged."""
    words = message.words
    pieces = clauses_of(words, [*(clause.start for clause in message.clauses), *message.cuts])
    kept = [piece for piece in pieces if "override" not in screen(words.typed(piece)).guards]
    return message._replace(clauses=kept) if kept else message
