"""Signals fused into a ranking, in two stages: domains, then the agents within the best."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import numpy as np

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.ask.routing.index import Evidence, Signals
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.ask.routing.result import Basis, Route
from horalens.engine.rules.routing import Taxonomy
from horalens.engine.rules.schema.questions import Person
from horalens.engine.rules.schema.routing import Aspect, RouterRules, Weights


@dataclass(frozen=True, eq=False)
class Ranking:
    """`shares` are by agent number, and `agents` are numbers, best first."""

    signals: Signals
    shares: Vectors
    domains: dict[str, float]
    agents: list[int]

    @classmethod
    def of(cls, signals: Signals, scores: Vectors, labels: Labels, kept: int) -> Self:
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
        self, taxonomy: Taxonomy, labels: Labels, weights: Weights, rules: RouterRules
    ) -> None:
        self.taxonomy = taxonomy
        self.labels = labels
        self.numbers = {agent: number for number, agent in enumerate(labels.agents)}
        self._weights = weights
        self._fusion = rules.fusion
        topics = [agent.topic for agent in taxonomy.agents.values()]
        self._is_reading = np.array([topic in rules.topics.readings for topic in topics])
        self._is_a_couples = np.array([topic in rules.of_a_couple for topic in topics])
        self._whose = np.array([rules.topics.relatives.get(topic, "") for topic in topics])

    def blended(self, evidence: Evidence) -> Signals:
        """The whole text has the asking clauses in it too, so they always count for more."""
        fusion = self._fusion
        shares = dict.fromkeys(evidence.asked, fusion.asked_share)
        shares["aspect"] = fusion.asked_aspect
        return {
            name: share * evidence.asked[name] + (1 - share) * evidence.whole[name]
            for name, share in shares.items()
        }

    def rank(
        self,
        signals: Signals,
        person: Person | None = None,
        *,
        named: Collection[Person] = (),
        of_life: bool = False,
        after: str | None = None,
    ) -> Ranking:
        """Topics for other people give way, as do readings of the chart in a question `of_life`.

        A couple's topics do too, if the people `named` are others.
        `after` is the agent that a follow-up comes after.
        """
        fusion = self._fusion
        total = self._topical(signals) + self._weights.aspect * signals["aspect"]
        unfit = self._is_reading & of_life
        if person:
            unfit |= (self._whose != "") & (self._whose != person)
        if named and "spouse" not in named and person == "self":
            unfit |= self._is_a_couples
        total -= fusion.unfit_topic * unfit
        if after in self.numbers:
            domains = self.labels.domain_of
            total += fusion.same_domain * (domains == domains[self.numbers[after]])
        return Ranking.of(signals, total, self.labels, fusion.domains_kept)

    def kind_shifts(self, signals: Signals) -> dict[str, float]:
        """The better some topic fits, the likelier is "life" and the less likely "off"."""
        weights, topical = self._weights, self._topical(signals)
        fit, life_fit = map(np.logaddexp.reduce, (topical, topical[~self._is_reading]))
        return {
            "off": float(weights.off_bias - weights.off_fit * fit),
            "life": float(weights.life_bias + weights.life_fit * life_fit),
        }

    def _topical(self, signals: Signals) -> Vectors:
        """Each agent's score, but for its aspect."""
        scores = ((name, score) for name, score in signals.items() if name != "aspect")
        return np.asarray(sum(getattr(self._weights, name) * score for name, score in scores))

    def aspects(self, signals: Signals) -> dict[Aspect, float]:
        first = np.unique(self.labels.aspect_of, return_index=True)[1]
        names = (self.taxonomy.agents[self.labels.agents[number]].aspect for number in first)
        return dict(zip(names, signals["aspect"][first].tolist(), strict=True))

    def by_aspect(self, topic: str, signals: Signals) -> str:
        """The topic's agent whose aspect best suits the text."""
        agents = [f"{topic}.{aspect}" for aspect in self.taxonomy.topics[topic].aspects]
        return max(agents, key=lambda agent: signals["aspect"][self.numbers[agent]])

    def first(self, ranking: Ranking) -> str:
        return self.labels.agents[ranking.agents[0]]

    def route(self, agent: str, ranking: Ranking | None, text: str, basis: Basis) -> Route:
        """With no ranking, it is a choice of the user's own."""
        domain, topic_id, aspect = self.taxonomy.agents[agent]
        topic, number = self.taxonomy.topics[topic_id], self.numbers[agent]
        scores = ranking.signals if ranking else {}
        signals = {name: round(float(score[number]), 3) for name, score in scores.items()}
        share = round(float(ranking.shares[number]), 3) if ranking else 1.0
        scope = topic.aspects[aspect]
        return Route(
            agent, domain, aspect, topic.houses, topic.title, scope, text, basis, share, signals
        )
