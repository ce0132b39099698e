"""From a question to the agents that will answer it. No chart is read here."""

import datetime as dt
import threading
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from types import MappingProxyType

from cachetools import LRUCache

from horalens.engine.ask.guards.screening import Screening, screen
from horalens.engine.ask.models.encoder import load_encoder
from horalens.engine.ask.models.index_building import Progress
from horalens.engine.ask.query.parts import QuestionParts, QuestionReader
from horalens.engine.ask.query.periods import PeriodReader
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.agents import require_agent
from horalens.engine.ask.routing.assigned import AssignedMatcher
from horalens.engine.ask.routing.compound import FanOut
from horalens.engine.ask.routing.distinctions import Distinctions
from horalens.engine.ask.routing.index import RouteIndex, SignalCache
from horalens.engine.ask.routing.ranking import Ranker, Ranking
from horalens.engine.ask.routing.result import Routing
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.questions import refuse_oversized
from horalens.engine.core.words import sentences
from horalens.engine.language.glossary import Glossary, TextForms
from horalens.engine.rules.guards import load_guard_rules
from horalens.engine.rules.routing import (
    RoutingRules,
    Taxonomy,
    load_routing_rules,
    load_taxonomy,
)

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
        self._periods = PeriodReader(rules.router.periods)
        self._reader = QuestionReader(self.glossary, rules.router.clauses, self._periods)
        fusion = rules.router.fusion
        weights = fusion.hybrid if encoder else fusion.lexical
        labels = self.index.labels
        distinctions = Distinctions(rules.distinctions, taxonomy)
        self._ranker = Ranker(taxonomy, labels, weights, fusion.domains_kept, distinctions)
        self._guards = load_guard_rules().by_name
        self._fan_out = FanOut(self._ranker, self._reader, rules.router)
        self._assigned = AssignedMatcher(self.index, self.glossary, self._limits.assigned)

    def route(
        self,
        question: str,
        on: dt.date,
        *,
        assigned: Mapping[str, str] = _NONE_ASSIGNED,
        after: str | None = None,
        previous: Query | None = None,
    ) -> Routing:
        """Screen a question and route it. Time phrases are counted from `on`.

        `assigned` maps reviewed questions to their agents. `after` is the agent that answered
        last, whose topic a follow-up such as "and when?" keeps.
        """
        refuse_oversized(question, self.rules.router.longest_question)
        question = question.encode(errors="replace").decode()
        if not question.strip():
            raise InputError(
                "MISSING_QUESTION", msg("The question is empty. Type what you want to ask.")
            )
        whole, cache = self.glossary.read(question), SignalCache(self.index)
        found = screen(question)
        if found.distress == "clear":
            reply = found.reply(whole.language)
            return replace(self._result(whole, found), status="crisis", reply=reply)
        found.refuse_too_long(question, self.rules.router.longest_question, whole.language)
        parts = self._reader.read(whole)
        if "override" in found.guards:
            parts = self._without_override(parts)
        period = self._periods.read(parts.asked.text, on) or self._periods.read(question, on)
        result = replace(self._result(whole, found), period=period)
        result = self._routed(
            result, parts, cache, assigned, after or (previous.agent if previous else None)
        )
        periods = (result.period,) if result.period else ()
        queries = [
            Query(
                kind="life",
                agent=r.agent,
                aspect=r.aspect,
                periods=periods,
                language=whole.language,
            )
            for r in result.routes
        ]
        if queries:
            result = replace(result, query=replace(queries[0], also=tuple(queries[1:])))
        replies = [found.reply(result.language)]
        if result.status != "routed":
            replies.append(getattr(self.rules.router, result.status)[result.language])
        return replace(result, reply=sentences(*replies) or None)

    def _result(self, whole: TextForms, found: Screening) -> Routing:
        return Routing(
            status="routed",
            guards=found.guards,
            flags=found.flags,
            support=found.support(whole.language),
            helplines=found.helplines,
            language=whole.language,
            mode="lexical" if self.notice else "hybrid",
            notice=self.notice,
            taxonomy_hash=self.taxonomy.hash,
            rules_hash=self.rules.hash,
        )

    def _without_override(self, parts: QuestionParts) -> QuestionParts:
        found = self._reader.clauses(parts.whole)
        kept = [c for c in found if "override" not in screen(c.wording.text).guards]
        # With nothing left, the question may still lie within the clause that was flagged.
        return self._reader.of_clauses(kept) if kept else parts

    def _routed(
        self,
        result: Routing,
        parts: QuestionParts,
        cache: SignalCache,
        assigned: Mapping[str, str],
        after: str | None,
    ) -> Routing:
        typed, parts = parts.whole, self._reader.without_asides(parts)
        ranker, text = self._ranker, parts.whole.text
        whole, asked, *_ = cache.all(parts.wordings)
        # The background helps to find the topic, but must not drown out the question's aspect.
        aspect = (whole.scores["aspect"] + asked.scores["aspect"]) / 2
        ranking = ranker.rank(whole, [parts.asked, parts.whole], aspect)
        best = [ranker.route(n, ranking, text) for n in ranking.agents[: self._limits.candidates]]
        outside = ranker.outside(whole) if parts.whole.words else 1.0
        result = replace(
            result,
            english=typed.english,
            domains=ranking.domains,
            out_of_scope=round(outside, 3),
            candidates=tuple(best),
        )
        if any(self._guards[name].answered_by for name in result.guards):
            return self._guarded(result, parts, cache, ranking)
        if agent := self._assigned.agent(typed, cache[typed].vector, assigned):
            route = ranker.route(ranker.numbers[agent], ranking, text, "assigned")
            return replace(result, routes=(route,))
        if self._reader.lacks_subject(parts.whole) and (after or not result.period):
            return self._without_subject(result, ranking, text, after)
        fanned = self._fan_out.routes(parts, cache, ranking)
        if len(fanned) > 1:
            return replace(result, routes=tuple(fanned))
        if outside >= self._limits.out_of_scope:
            return replace(result, status="out_of_scope", candidates=())
        if ranking.confidence < self._limits.clarify:
            return self._clarify(result, ranking, text, ranking.agents)
        return replace(result, routes=(best[0],))

    def _clarify(
        self, result: Routing, ranking: Ranking, text: str, numbers: Iterable[int]
    ) -> Routing:
        """Offer the first agent of each of the first few topics."""
        by_topic: dict[int, int] = {}
        for number in numbers:
            by_topic.setdefault(self.index.labels.topic_of[number], number)
        offered = list(by_topic.values())[: self._limits.candidates]
        candidates = tuple(self._ranker.route(number, ranking, text) for number in offered)
        return replace(result, status="clarify", candidates=candidates)

    def _without_subject(
        self, result: Routing, ranking: Ranking, text: str, after: str | None
    ) -> Routing:
        """Keep the last agent's topic; with none, offer the commonest."""
        if after is None:
            common = [t for t in self.rules.router.common_topics if t in self.taxonomy.topics]
            numbers = [self._ranker.by_aspect(topic, ranking) for topic in common]
            return self._clarify(result, ranking, text, [*numbers, *ranking.agents])
        topic = self.taxonomy.agents[require_agent(after, self._ranker.numbers)].topic
        # "And next year?" asks the same thing of another time.
        number = (
            self._ranker.numbers[after] if result.period else self._ranker.by_aspect(topic, ranking)
        )
        route = self._ranker.route(number, ranking, text, "follow_up")
        return replace(result, routes=(route,), candidates=(route,))

    def _guarded(
        self, result: Routing, parts: QuestionParts, cache: SignalCache, ranking: Ranking
    ) -> Routing:
        """Only the guards' own agents answer, with any clause that asks something else."""
        routes, numbers = [], self._ranker.numbers
        for name in result.guards:
            globs = self._guards[name].answered_by
            if allowed := [n for a, n in numbers.items() if any(fnmatchcase(a, g) for g in globs)]:
                number = max(allowed, key=lambda n: ranking.shares[n])
                routes.append(self._ranker.route(number, ranking, parts.whole.text, "guard"))
        clean = [
            clause
            for clause in parts.clauses
            if clause.leads and not screen(clause.wording.text).guards
        ]
        others = self._fan_out.routes(parts._replace(clauses=clean), cache, ranking)
        taken = {route.domain for route in routes}
        routes += [r for r in others if r.basis == "clause" and r.domain not in taken]
        # A period would turn the answer into a date for what was refused.
        return replace(result, routes=tuple(routes), candidates=tuple(routes), period=None)
