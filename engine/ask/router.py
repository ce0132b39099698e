"""From a question to the agents that will answer it. No chart is read here."""

import datetime as dt
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache
from scipy.special import expit, logit

from horalens.engine.ask.agents import require_agent
from horalens.engine.ask.building import Progress
from horalens.engine.ask.clauses import Clause, clauses, ends_in_subject, subjects
from horalens.engine.ask.encoder import Vectors, load_encoder
from horalens.engine.ask.features import letter_terms
from horalens.engine.ask.guards import Flag, Screen
from horalens.engine.ask.labels import GUARDS
from horalens.engine.ask.periods import Period, PeriodReader
from horalens.engine.ask.ranking import Ranking
from horalens.engine.ask.route_index import RouteIndex, Signals
from horalens.engine.ask.routing import Basis, Route, Routing
from horalens.engine.ask.wording import Glossary, Wording
from horalens.engine.core.errors import InputError
from horalens.engine.rules.routing import (
    RoutingRules,
    Taxonomy,
    load_routing_rules,
    load_taxonomy,
)

_NONE_ASSIGNED: Mapping[str, str] = MappingProxyType({})
# For finding a time phrase whose dates are not needed.
_ANY_DAY = dt.date(2000, 1, 1)
_loading = threading.Lock()
_routers: LRUCache[tuple[str, bool], "Router"] = LRUCache(maxsize=3)


class _Message(NamedTuple):
    """A text, its clauses, and the signals of each passage by its English form."""

    whole: Wording
    asked: Wording
    clauses: list[Clause]
    signals: dict[str, Signals]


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
        self.notice = reason and f"{reason} Routing and guards go by words alone, and miss more."
        self.index = RouteIndex(taxonomy, rules, encoder, progress)
        self.glossary = Glossary(rules.glossary)
        self._screen = Screen(rules.guards, self.glossary)
        self._periods = PeriodReader(rules.router.periods)
        self._limits = rules.router.thresholds
        self._weights = rules.router.fusion.hybrid if encoder else rules.router.fusion.lexical
        self._numbers = {agent: number for number, agent in enumerate(self.index.labels.agents)}
        self._example = lru_cache(maxsize=4096)(self._read_example)

    def route(
        self,
        question: str,
        on: dt.date,
        *,
        assigned: Mapping[str, str] = _NONE_ASSIGNED,
        after: str | None = None,
    ) -> Routing:
        """Screen a question and route it. Time phrases are counted from `on`.

        `assigned` maps reviewed questions to their agents. `after` is the agent that answered
        last, whose topic a follow-up such as "and when?" keeps.
        """
        question = question.encode(errors="replace").decode()
        whole = self.glossary.read(question)
        if not question.strip():
            raise InputError(
                "MISSING_QUESTION", "The question is empty. Type what you want to ask."
            )
        if len(question) > self.rules.router.longest_question:
            return self._too_long(whole)
        flags = self._screen.matched(question)
        if "crisis" not in flags:
            message = self._read(whole, self._screen.passages(question, self.index))
            flags = self._screen.classified(question, self._screened(message)) | flags
        if "crisis" in flags:
            return self._crisis(whole, flags)
        result = self._result(whole, flags)
        if "override" in flags:
            message = self._without_override(message)
        period = self._periods.read(message.asked.text, on) or self._periods.read(question, on)
        result = self._routed(replace(result, period=period), message, assigned, after)
        replies = [self._screen.guards[name].reply[result.language] for name in result.guards]
        if result.status != "routed":
            replies.append(getattr(self.rules.router, result.status)[result.language])
        return replace(result, reply=" ".join(replies) or None)

    def _result(self, whole: Wording, flags: Mapping[str, Flag]) -> Routing:
        applied = [name for name in GUARDS if name in flags]
        return Routing(
            status="routed",
            guards=tuple(name for name in applied if name != "crisis"),
            flags=tuple(flags[name] for name in applied),
            language=whole.language,
            mode="lexical" if self.notice else "hybrid",
            notice=self.notice,
            taxonomy_hash=self.taxonomy.hash,
            rules_hash=self.rules.hash,
        )

    def _crisis(self, whole: Wording, flags: Mapping[str, Flag]) -> Routing:
        return replace(
            self._result(whole, flags),
            status="crisis",
            reply=self.rules.guards.crisis.reply[whole.language],
            helplines=tuple(line.model_dump() for line in self.rules.guards.helplines),
        )

    def _too_long(self, whole: Wording) -> Routing:
        """Refuse it, unless it holds distress anywhere."""
        flags = self._screen.matched(whole.text, ["crisis"])
        if not flags and (passages := self._screen.passages(whole.text, self.index, long=True)):
            flags = self._screen.classified(whole.text, self.index.signals(passages))
        if "crisis" in flags:
            return self._crisis(whole, {"crisis": flags["crisis"]})
        raise InputError(
            "QUESTION_TOO_LONG",
            f"The question has {len(whole.text):,} characters, and the limit is "
            f"{self.rules.router.longest_question:,}. Ask it again in a few sentences.",
        )

    def _read(self, whole: Wording, passages: Sequence[Wording] = ()) -> _Message:
        """Everything that may be needed is embedded at once, which is quicker than in turns."""
        rules = self.rules.router.clauses
        found = clauses(whole.text, self.glossary, rules)
        asking = [clause for clause in found if clause.asks] or found
        asked = whole
        if len(asking) < len(found):
            asked = self.glossary.read(", ".join(clause.wording.text for clause in asking))
        # As in "I lost my job and my wife left. What will happen?", where the background is asked.
        if all(self._follows(clause.wording, None) for clause in asking):
            asking = found
        asking = asking[-rules.most :] if len(asking) > 1 else []
        wordings = {w.english: w for w in (whole, asked, *(c.wording for c in asking), *passages)}
        signals = self.index.signals(list(wordings.values()))
        return _Message(whole, asked, asking, dict(zip(wordings, signals, strict=True)))

    def _screened(self, message: _Message) -> list[Signals]:
        """The whole, and each passage that is long enough to be judged alone."""
        return [
            signals
            for english, signals in message.signals.items()
            if english == message.whole.english or self._screen.stands_alone(english)
        ]

    def _without_override(self, message: _Message) -> _Message:
        found = [
            c.wording for c in clauses(message.whole.text, self.glossary, self.rules.router.clauses)
        ]
        if not found:
            return message
        kept = [
            wording.text
            for wording, signals in zip(found, self.index.signals(found), strict=True)
            if "override" not in self._flags(wording, signals)
        ]
        # With nothing left, the question may still lie within the clause that was flagged.
        return self._read(self.glossary.read(", ".join(kept))) if kept else message

    def _flags(self, wording: Wording, signals: Signals) -> dict[str, Flag]:
        return self._screen.classified(wording.text, [signals]) | self._screen.matched(wording.text)

    def _routed(
        self, result: Routing, message: _Message, assigned: Mapping[str, str], after: str | None
    ) -> Routing:
        whole, asked = (message.signals[w.english] for w in (message.whole, message.asked))
        # The background helps to find the topic, but only the question shows the aspect.
        ranking = self._ranking(whole.scores | {"aspect": asked.scores["aspect"]})
        text = message.whole.text
        best = [self._route(n, ranking, text) for n in ranking.agents[: self._limits.candidates]]
        outside = self._outside(whole) if message.whole.words else 1.0
        result = replace(
            result,
            english=message.whole.english,
            domains=ranking.domains,
            out_of_scope=round(outside, 3),
            candidates=tuple(best),
        )
        if any(self._screen.guards[name].answered_by for name in result.guards):
            return self._guarded(result, message, ranking)
        if (agent := self._assigned_agent(message.whole, whole.vector, assigned)) is not None:
            return replace(result, routes=(self._route(agent, ranking, text, "assigned"),))
        if self._follows(message.whole, result.period) and (after or not result.period):
            return self._without_subject(result, ranking, text, after)
        fanned = self._clause_routes(message, ranking)
        if len(fanned) > 1:
            return replace(result, routes=tuple(fanned))
        if outside >= self._limits.out_of_scope:
            return replace(result, status="out_of_scope", candidates=())
        if ranking.confidence < self._limits.clarify:
            return self._clarify(result, ranking, text, ranking.agents)
        return replace(result, routes=(best[0],))

    def _outside(self, signals: Signals) -> float:
        """The scope classifier's probability, lowered when the text fits some topic well."""
        weights = self._weights
        fit = self._ranking(signals.scores | {"aspect": 0 * signals.scores["aspect"]}).fit
        odds = weights.scope * logit(signals.screens["out_of_scope"]) - weights.scope_fit * fit
        return float(expit(odds + weights.scope_bias))

    def _clarify(
        self, result: Routing, ranking: Ranking, text: str, numbers: Iterable[int]
    ) -> Routing:
        """Offer the first agent of each of the first few topics."""
        by_topic: dict[int, int] = {}
        for number in numbers:
            by_topic.setdefault(self.index.labels.topic_of[number], number)
        offered = list(by_topic.values())[: self._limits.candidates]
        candidates = tuple(self._route(number, ranking, text) for number in offered)
        return replace(result, status="clarify", candidates=candidates)

    def _without_subject(
        self, result: Routing, ranking: Ranking, text: str, after: str | None
    ) -> Routing:
        """Keep the last agent's topic; with none, offer the commonest."""
        if after is None:
            common = [t for t in self.rules.router.common_topics if t in self.taxonomy.topics]
            numbers = [self._by_aspect(topic, ranking) for topic in common]
            return self._clarify(result, ranking, text, [*numbers, *ranking.agents])
        topic = self.taxonomy.agents[require_agent(after, self._numbers)].topic
        # "And next year?" asks the same thing of another time.
        number = self._numbers[after] if result.period else self._by_aspect(topic, ranking)
        route = self._route(number, ranking, text, "follow_up")
        return replace(result, routes=(route,), candidates=(route,))

    def _by_aspect(self, topic: str, ranking: Ranking) -> int:
        numbers = [self._numbers[f"{topic}.{a}"] for a in self.taxonomy.topics[topic].aspects]
        return max(numbers, key=lambda number: ranking.signals["aspect"][number])

    def _ranking(self, scores: dict[str, Vectors]) -> Ranking:
        kept = self.rules.router.fusion.domains_kept
        return Ranking.of(scores, self.index.labels, self._weights, kept)

    def _route(self, number: int, ranking: Ranking, text: str, basis: Basis = "whole") -> Route:
        key = self.index.labels.agents[number]
        domain, topic_id, aspect = self.taxonomy.agents[key]
        topic = self.taxonomy.topics[topic_id]
        signals = {name: round(float(score[number]), 3) for name, score in ranking.signals.items()}
        share = round(float(ranking.shares[number]), 3)
        scope = topic.aspects[aspect]
        return Route(
            key, domain, aspect, topic.houses, topic.title, scope, text, basis, share, signals
        )

    def _clause_routes(self, message: _Message, ranking: Ranking) -> list[Route]:
        """An agent for each thing that a clause asks about with confidence."""
        routes: list[Route] = []
        for clause in message.clauses:
            route = self._clause_route(clause, message, ranking, routes)
            if route and all(route.agent != other.agent for other in routes):
                routes.append(route)
        if routes and all(route.domain != ranking.domain for route in routes):
            routes.append(self._route(ranking.agents[0], ranking, message.whole.text))
        routes.sort(key=lambda route: route.domain != ranking.domain)
        return routes[: self._limits.most_routes]

    def _clause_route(
        self, clause: Clause, message: _Message, ranking: Ranking, earlier: Sequence[Route]
    ) -> Route | None:
        wording, signals = clause.wording, message.signals[clause.wording.english]
        # An item of a list takes its aspect from the question around it.
        aspect = {} if clause.leads else {"aspect": ranking.signals["aspect"]}
        own = self._ranking(signals.scores | aspect)
        if self._follows(wording, self._periods.read(wording.text, _ANY_DAY)):
            # As in "will I marry, and when?".
            if not (earlier and clause.leads):
                return None
            number = self._by_aspect(self.taxonomy.agents[earlier[-1].agent].topic, own)
            route = self._route(number, own, wording.text, "follow_up")
            return route if route.aspect in wording.english.split() else None
        if (agent := self._clause_agent(clause, signals, own)) is None:
            return None
        route = self._route(agent, own, wording.text, "clause")
        # A second agent in one domain needs a clause that is a clear question by itself.
        repeats = any(other.domain == route.domain for other in earlier)
        return (
            None if repeats and route.score * clause.leads < self._limits.fan_out_again else route
        )

    def _clause_agent(self, clause: Clause, signals: Signals, own: Ranking) -> int | None:
        """The clause's best agent; for a short or unclear one, the best of a domain it names."""
        rules, limits, labels = self.rules.router.clauses, self._limits, self.index.labels
        named = subjects(clause.wording.english.split(), rules) & {*labels.domains}
        short = len(clause.wording.words) <= rules.joined_item_words
        short |= not clause.leads and ends_in_subject(clause.wording, rules)
        sure = own.confidence >= (limits.fan_out if clause.leads else limits.fan_out_item)
        in_scope = self._outside(signals) < limits.out_of_scope
        if named and (short or (in_scope and not sure)):
            within = np.isin(labels.domain_of, [labels.domains.index(name) for name in named])
            return int(np.argmax(np.where(within, own.shares, -1)))
        return own.agents[0] if sure and in_scope else None

    def _guarded(self, result: Routing, message: _Message, ranking: Ranking) -> Routing:
        """Only the guards' own agents answer, with any clause that asks something else."""
        routes = []
        for name in result.guards:
            globs = self._screen.guards[name].answered_by
            allowed = [n for a, n in self._numbers.items() if any(fnmatchcase(a, g) for g in globs)]
            if allowed:
                number = max(allowed, key=lambda n: ranking.shares[n])
                routes.append(self._route(number, ranking, message.whole.text, "guard"))
        clean = [
            clause
            for clause in message.clauses
            if clause.leads
            and not self._flags(clause.wording, message.signals[clause.wording.english])
        ]
        others = self._clause_routes(message._replace(clauses=clean), ranking)
        taken = {route.domain for route in routes}
        routes += [r for r in others if r.basis == "clause" and r.domain not in taken]
        # A period would turn the answer into a date for what was refused.
        return replace(result, routes=tuple(routes), candidates=tuple(routes), period=None)

    def _assigned_agent(
        self, wording: Wording, vector: Vectors | None, assigned: Mapping[str, str]
    ) -> int | None:
        """The number of the agent of the most like assigned question, if any is like enough."""
        runs = frozenset(letter_terms(wording))
        likeness = {}
        for text, agent in assigned.items():
            other_runs, other_vector = self._example(text)
            shared = len(runs & other_runs) / max(len(runs | other_runs), 1)
            dense = 0 if vector is None or other_vector is None else float(vector @ other_vector)
            if agent in self._numbers and max(shared, dense) >= self._limits.assigned:
                likeness[max(shared, dense)] = self._numbers[agent]
        return likeness[max(likeness)] if likeness else None

    def _read_example(self, text: str) -> tuple[frozenset[str], Vectors | None]:
        wording = self.glossary.read(text)
        vectors = self.index.vectors([wording])
        return frozenset(letter_terms(wording)), None if vectors is None else vectors[0]

    def _follows(self, wording: Wording, period: Period | None) -> bool:
        """Whether the text names no subject of its own."""
        timed = self.glossary.read(period.phrase, wording.is_english).english if period else ""
        empty = {*self.rules.router.clauses.following, *timed.split()}
        return bool(wording.words) and empty.issuperset(wording.english.split())
