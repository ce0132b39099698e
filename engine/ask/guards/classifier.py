"""A linear classifier for each guard. `python -m tools.guards` fits it, and it ships as data."""

import gzip
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

import orjson

from horalens.engine.ask.guards.passages import Passage
from horalens.engine.language.sounds import sound
from horalens.engine.rules.guards import CLASSIFIER
from horalens.engine.rules.schema.guards import GUARDS

_RUNS = (3, 4, 5)
_REACH = 4


class Terms(NamedTuple):
    """Words go by their sounds, so that Hindi and Hinglish teach each other."""

    words: set[str]
    neighbours: set[str]
    letters: set[str]
    signs: set[str]


def terms_of(passage: Passage) -> Terms:
    sounds = list(map(sound, passage.words))
    pairs = map(" ".join, pairwise(["^", *sounds, "$"]))
    signs = [*passage.signs, *map(" ".join, combinations(sorted(passage.signs), 2))]
    letters = {run for word in sounds for run in _runs(word)}
    near = {f"{a}_{b}" for at, a in enumerate(sounds, 1) for b in sounds[at : at + _REACH]}
    return Terms({*sounds, *pairs}, near, letters, {f"@{sign}" for sign in signs})


@lru_cache(maxsize=65536)
def _runs(word: str) -> list[str]:
    """Runs of letters, which carry a word through its misspellings and inflections."""
    word = f" {word} "
    return [f"#{word[at : at + size]}" for size in _RUNS for at in range(len(word) - size + 1)]


def vector(terms: Terms, rarity: Mapping[str, float]) -> dict[str, float]:
    """Each group is scaled to length 1, but for the signs, which count in a text of any length."""
    values = {sign: rarity[sign] for sign in terms.signs if sign in rarity}
    for group in (terms.words, terms.neighbours, terms.letters):
        known = {term: rarity[term] for term in group if term in rarity}
        length = math.hypot(*known.values())
        values |= {term: value / length for term, value in known.items()}
    return values


class Classifier(NamedTuple):
    """`weights` and `bias` are by guard. `learned_from` is a digest of the rules and examples."""

    rarity: dict[str, float]
    weights: dict[str, dict[str, float]]
    bias: dict[str, float]
    learned_from: str

    def chances(self, passages: Iterable[Passage], context: float) -> dict[str, float]:
        """Each guard's probability. The whole text comes first, and has the share `context`."""
        vectors = [vector(terms_of(passage), self.rarity) for passage in passages]
        return {name: blended([self._odds(name, v) for v in vectors], context) for name in GUARDS}

    def _odds(self, guard: str, values: Mapping[str, float]) -> float:
        weights = self.weights[guard]
        shared = values.keys() & weights.keys()
        return self.bias[guard] + math.fsum(values[term] * weights[term] for term in shared)


def blended(odds: Sequence[float], context: float) -> float:
    """A probability, from the log-odds of a whole text and then of each of its passages."""
    return 1 / (1 + math.exp(-context * odds[0] - (1 - context) * max(odds)))


def read_classifier() -> Classifier:
    return Classifier(**orjson.loads(gzip.decompress(CLASSIFIER.read_bytes())))
