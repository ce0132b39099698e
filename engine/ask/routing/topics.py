"""How topics stand to queries: which are readings of the chart, and which a relative's."""

from collections.abc import Iterable
from dataclasses import replace

from horalens.engine.ask.query.query import Query
from horalens.engine.rules.routing import Taxonomy
from horalens.engine.rules.schema.questions import Person
from horalens.engine.rules.schema.routing import Aspect, RouterRules


class Topics:
    def __init__(self, taxonomy: Taxonomy, rules: RouterRules) -> None:
        self._taxonomy = taxonomy
        self._kinds = rules.topics
        self.common = [topic for topic in rules.common_topics if topic in taxonomy.topics]

    def is_matter(self, agent: str) -> bool:
        return self._taxonomy.agents[agent].topic not in self._kinds.readings

    def answered_by(self, query: Query, agent: str) -> Query:
        """The query as that agent's, with the kind and person that its topic implies."""
        _, topic, aspect = self._taxonomy.agents[agent]
        if (person := self._kinds.relatives.get(topic, query.person)) != query.person:
            query = replace(query, person=person, relative=None)
        query = replace(query, agent=agent, aspect=aspect)
        if not (reading := self._kinds.readings.get(topic)):
            return query
        grahas, turn = reading.grahas or query.named.grahas, reading.turn or query.named.turn
        named = replace(query.named, grahas=grahas, turn=turn)
        return replace(query, kind=reading.kind, focus=reading.focus, named=named)

    def with_matter(self, query: Query, agent: str) -> Query:
        """As `answered_by`, but a relative's matter goes to the topic of the matter itself."""
        return self.answered_by(self.answered_by(query, agent), self._instead(agent) or agent)

    def with_aspect(self, query: Query, aspect: Aspect) -> Query:
        """If the topic has no agent for it, the same agent is asked in that way."""
        agent = query.agent and self._instead(f"{query.agent.rpartition('.')[0]}.{aspect}")
        return replace(query, agent=agent or query.agent, aspect=aspect)

    def for_person(self, query: Query, person: Person) -> Query:
        """After the father's health, "and my mother?" is hers."""
        query, relatives = replace(query, person=person), self._kinds.relatives
        topic = query.agent.rpartition(".")[0] if query.agent else ""
        if relatives.get(topic, person) == person:
            return query
        domain = topic.partition(".")[0]
        theirs = (t for t in relatives if relatives[t] == person and t.startswith(domain))
        topics = (*theirs, f"{domain}.general", *reversed(self.common))
        agents = (self._instead(f"{topic}.{query.aspect}") for topic in topics)
        return replace(query, agent=next(filter(None, agents), query.agent))

    def nearest(self, query: Query, ranked: Iterable[str]) -> str:
        """The best of the agents; but among readings, the best that is of the query's own."""
        agents, readings = list(ranked), self._kinds.readings
        found = ((agent, readings.get(self._taxonomy.agents[agent].topic)) for agent in agents)
        own = (
            a for a, each in found if each and (each.kind, each.focus) == (query.kind, query.focus)
        )
        return agents[0] if self.is_matter(agents[0]) else next(own, agents[0])

    def standing_for(self, query: Query) -> str | None:
        """The agent that is nearest to a query that has none."""
        fits = {
            topic: (reading.focus == query.focus, reading.grahas == query.named.grahas[:1])
            for topic, reading in self._kinds.readings.items()
            if reading.kind == query.kind and topic in self._taxonomy.topics
        }
        if not fits:
            return None
        topic = max(fits, key=fits.__getitem__)
        aspects = self._taxonomy.topics[topic].aspects
        return f"{topic}.{query.aspect if query.aspect in aspects else next(iter(aspects))}"

    def _instead(self, agent: str) -> str | None:
        known = self._taxonomy.agents
        return next((key for key in (self._kinds.instead.get(agent), agent) if key in known), None)


def has_route(query: Query) -> bool:
    """Whether an agent is named for it, as none is for what no agent ever read."""
    is_bazi_chart = query.system == "bazi" and query.kind == "chart"
    return not is_bazi_chart and query.kind not in ("lookup", "birth_time")
