"""Questions that a reviewer has assigned to agents, matched with no rebuild of the index."""

from collections.abc import Mapping
from functools import lru_cache

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.ask.routing.features import letter_terms
from horalens.engine.ask.routing.index import RouteIndex
from horalens.engine.language.glossary import Glossary, TextForms


class AssignedMatcher:
    def __init__(self, index: RouteIndex, glossary: Glossary, least_likeness: float) -> None:
        self._index = index
        self._glossary = glossary
        self._least_likeness = least_likeness
        self._example = lru_cache(maxsize=4096)(self._read_example)

    def agent(
        self, wording: TextForms, vector: Vectors | None, assigned: Mapping[str, str]
    ) -> str | None:
        """The agent of the most like assigned question, if any is like enough."""
        runs = frozenset(letter_terms(wording))
        likeness = {}
        for text, agent in assigned.items():
            other_runs, other_vector = self._example(text)
            shared = len(runs & other_runs) / max(len(runs | other_runs), 1)
            dense = 0 if vector is None or other_vector is None else float(vector @ other_vector)
            if agent in self._index.labels.agents and max(shared, dense) >= self._least_likeness:
                likeness[max(shared, dense)] = agent
        return likeness[max(likeness)] if likeness else None

    def _read_example(self, text: str) -> tuple[frozenset[str], Vectors | None]:
        wording = self._glossary.read(text)
        return frozenset(letter_terms(wording)), self._index.signals([wording])[0].vector
