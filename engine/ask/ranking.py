"""Signals fused into a ranking, in two stages: domains, then the agents within the best."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit, logit

from horalens.engine.ask.encoder import Vectors
from horalens.engine.ask.labels import Labels
from horalens.engine.ask.route_index import Signals
from horalens.engine.ask.routing import Basis, Route
from horalens.engine.rules.routing import Taxonomy
from horalens.engine.rules.schema.routing import Weights


@dataclass(frozen=True, eq=False)
class Ranking:
    """`shares` are by agent number, and `agents` are numbers, best first.

    `fit` is the softened greatest score: low when the text suits no agent at all.
    """

    signals: dict[str, Vectors]
    shares: Vectors
    domains: dict[str, float]
    agents: list[int]
    fit: float

    @classmethod
    def of(cls, signals: dict[str, Vectors], labels: Labels, weights: Weights, kept: int) -> Self:
        scores = np.sum([getattr(weights, name) * score for name, score in signals.items()], axis=0)
        fit = float(np.logaddexp.reduce(scores))
        shares = np.exp(scores - fit)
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
            fit,
        )

    @property
    def domain(self) -> str:
        return next(iter(self.domains))

    @property
    def confidence(self) -> float:
        return self.domains[self.domain]


class Ranker:
    """Ranks one taxonomy's agents, and makes routes of them. `numbers` are by agent id."""

    def __init__(self, taxonomy: Taxonomy, labels: Labels, weights: Weights, kept: int) -> None:
        self.taxonomy = taxonomy
        self.labels = labels
        self.numbers = {agent: number for number, agent in enumerate(labels.agents)}
        self._weights = weights
        self._kept = kept

    def rank(self, signals: Signals, aspect: Vectors | None = None) -> Ranking:
        """`aspect` stands in for the text's own signal of that name."""
        scores = signals.scores if aspect is None else signals.scores | {"aspect": aspect}
        return Ranking.of(scores, self.labels, self._weights, self._kept)

    def fit(self, signals: Signals) -> float:
        """How well the text suits its best topics, whatever it asks of them."""
        return self.rank(signals, 0 * signals.scores["aspect"]).fit

    def outside(self, signals: Signals) -> float:
        """The scope classifier's probability, lowered when the text fits some topic well."""
        weights, fit = self._weights, self.fit(signals)
        odds = weights.scope * logit(signals.screens["out_of_scope"]) - weights.scope_fit * fit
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
