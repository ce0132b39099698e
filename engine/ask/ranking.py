"""Signals fused into a ranking, in two stages: domains, then the agents within the best."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from horalens.engine.ask.encoder import Vectors
from horalens.engine.ask.labels import Labels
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
