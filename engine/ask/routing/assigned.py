"""Questions that a reviewer has assigned to agents, matched with no rebuild of the index."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.ask.query.forms import Words
from horalens.engine.ask.routing.features import letter_terms
from horalens.engine.ask.routing.index import RouteIndex


class _Print(NamedTuple):
    runs: set[str]
    vector: Vectors | None

    def likeness(self, other: "_Print") -> float:
        shared = len(self.runs & other.runs) / max(len(self.runs | other.runs), 1)
        if self.vector is None or other.vector is None:
            return shared
        return max(shared, float(self.vector @ other.vector))


class AssignedMatcher:
    def __init__(
        self, index: RouteIndex, read: Callable[[str], Words], least_likeness: float
    ) -> None:
        self._index = index
        self._least_likeness = least_likeness
        self._example = lru_cache(maxsize=4096)(lambda text: self._print(read(text)))

    def agent(self, words: Words, assigned: Mapping[str, str]) -> str | None:
        """The agent of the most like assigned question, if any is like enough."""
        known = {text: a for text, a in assigned.items() if a in self._index.labels.agents}
        if not known:
            return None
        own = self._print(words)
        likeness, agent = max((own.likeness(self._example(text)), a) for text, a in known.items())
        return agent if likeness >= self._least_likeness else None

    def _print(self, words: Words) -> _Print:
        passage = words.passage(words.places)
        return _Print(letter_terms(passage), self._index.vectors([passage])[0])
