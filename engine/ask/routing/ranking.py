"""Signals fused into a ranking, in two stages: domains, then the agents within the best."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.ask.routing.distinctions import Distinctions
from horalens.engine.ask.routing.index import Signals
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.ask.routing.result import Basis, Route
from horalens.engine.language.glossary import TextForms
from horalens.engine.rules.routing import Taxonomy
from horalens.engine.rules.schema.routing import Weights


@dataclass(frozen=True, eq=False)
class Ranking:
    """`shares` are by agent number, and `agents` are numbers, best first."""

    signals: dict[str, Vectors]
    shares: Vectors
    domains: dict[str, float]
    agents: list[int]

    @classmethod
    def of(cls, signals: dict[str, Vectors], scores: Vectors, labels: Labels, kept: int) -> Self:
        shares = np.exp(scores - np.logaddexp.reduce(scores))
        by_domain = np.bincount(labels.domain_of, shares)
        best = np.argsort(-by_domain, kind="stable")[:kept]
        within = np.flatnonzero(np.isin(labels.domain_of, best))
        agents = within[np.argsort(-shares[within], kind="stable")].tolist()
        first = next(agent for agent in agents if labels.domain_of[agent] == best[0])
        return cls(
            signals,
            shares,
            {labels.domains[domain]: round(float(by_domain[domain]), 3) for domain in best},
            [first, *(agent for agent in agents if agent != first)],
        )

    @property
    def domain(self) -> str:
        return next(iter(self.domains))

    @property
    def confidence(self) -> float:
        return self.domains[self.domain]


class Ranker:
    """Ranks one taxonomy's agents, and makes routes of them. `numbers` are by agent id."""

    def __init__(
        self,
        taxonomy: Taxonomy,
        labels: Labels,
        weights: Weights,
        kept: int,
        distinctions: Distinctions,
    ) -> None:
        self.taxonomy = taxonomy
        self.labels = labels
        self.numbers = {agent: number for number, agent in enumerate(labels.agents)}
        self._weights = weights
        self._kept = kept
        self._distinctions = distinctions

    def rank(
        self, signals: Signals, wordings: Sequence[TextForms], aspect: Vectors | None = None
    ) -> Ranking:
        """`wordings` are what is asked, then any wider text. `aspect` stands in for that signal."""
        scores = signals.scores if aspect is None else signals.scores | {"aspect": aspect}
        total = self._topical(signals) + self._weights.aspect * scores["aspect"]
        total += self._distinctions.shifts(total, wordings)
        return Ranking.of(scores, total, self.labels, self._kept)

    def fit(self, signals: Signals) -> float:
        """How well the text suits its best topics, whatever it asks of them."""
        return float(np.logaddexp.reduce(self._topical(signals)))

    def _topical(self, signals: Signals) -> Vectors:
        """Each agent's score, but for its aspect."""
        scores = ((name, score) for name, score in signals.scores.items() if name != "aspect")
        return np.asarray(sum(getattr(self._weights, name) * score for name, score in scores))

    def outside(self, signals: Signals) -> float:
        """The scope classifier's probability, lowered when the text fits some topic well."""
        weights, fit = self._weights, self.fit(signals)
        odds = weights.scope * signals.outside - weights.scope_fit * fit
        return float(expit(odds + weights.scope_bias))

    def by_aspect(self, topic: str, ranking: Ranking) -> int:
        """The topic's agent whose aspect best suits the text."""
        numbers = [self.numbers[f"{topic}.{a}"] for a in self.taxonomy.topics[topic].aspects]
        return max(numbers, key=lambda number: ranking.signals["aspect"][number])

    def route(self, number: int, ranking: Ranking, text: str, basis: Basis = "whole") -> Route:
        key = self.labels.agents[number]
        domain, topic_id, aspect = self.taxonomy.agents[key]
        topic = self.taxonomy.topics[topic_id]
        signals = {name: round(float(score[number]), 3) for name, score in ranking.signals.items()}
        share = round(float(ranking.shares[number]), 3)
        scope = topic.aspects[aspect]
        return Route(
            key, domain, aspect, topic.houses, topic.title, scope, text, basis, share, signals
        )
