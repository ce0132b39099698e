"""The fitted router, kept in the cache folder, and the signals that it reads from a text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from horalens.engine.ask.models.encoder import Encoder, Vectors
from horalens.engine.ask.models.index_building import Progress, built_index
from horalens.engine.ask.routing.features import Matrix, Vocabulary, is_single_word, unit
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.language.glossary import TextForms
from horalens.engine.rules.lexicon import lexicon_digest
from horalens.engine.rules.routing import RoutingRules, Taxonomy, digest

# Raise it when the wording, the features or the training change.
_FORMAT = 5
_FILE = "router.npz"


class Signals(NamedTuple):
    """What one text suggests: a score of each kind for every agent, and the scope test's odds."""

    scores: dict[str, Vectors]
    outside: float
    vector: Vectors | None


class RouteIndex:
    def __init__(
        self,
        taxonomy: Taxonomy,
        rules: RoutingRules,
        encoder: Encoder | None,
        progress: Progress | None = None,
    ) -> None:
        def build(folder: Path) -> None:
            from horalens.engine.ask.routing.training import fit  # scikit-learn is slow to import.

            np.savez_compressed(folder / _FILE, **fit(taxonomy, rules, encoder, progress))

        self.labels = Labels.of(taxonomy)
        self._encoder = encoder
        self._settings = rules.router.training
        made_from = (part.model_dump_json() for part in (self._settings, rules.examples))
        key = digest([taxonomy.training_digest, lexicon_digest(), *made_from])[:16]
        mode = "hybrid" if encoder else "lexical"
        self._arrays = built_index("router", f"{_FORMAT}-{mode}-{key}", _read, build)
        terms = self._arrays["terms"].tobytes().decode().split("\n")
        self._vocabulary = Vocabulary(terms, self._arrays["rarity"])
        self._is_word = np.array([is_single_word(term) for term in terms])
        self._word_row = np.cumsum(self._is_word) - 1

    def signals(self, wordings: Sequence[TextForms]) -> list[Signals]:
        rows = self._vocabulary.rows(wordings)
        vectors = self._vectors(wordings)
        return [
            self._signals(rows[[row]], None if vectors is None else vectors[row])
            for row in range(len(wordings))
        ]

    def _vectors(self, wordings: Sequence[TextForms]) -> Vectors | None:
        if self._encoder is None:
            return None
        raw = self._encoder.encode([item.english for item in wordings])
        return unit((raw - self._arrays["mean"]) @ self._arrays["whitening"])

    def _signals(self, row: Matrix, vector: Vectors | None) -> Signals:
        arrays, labels = self._arrays, self.labels

        def linear(name: str) -> Any:
            weights = arrays[name]
            dense = weights[len(self._vocabulary.terms) : -1]
            total = row.data @ weights[row.indices] + weights[-1]
            if vector is not None and len(dense):
                total += self._settings.dense_scale * vector @ dense
            return total

        words = self._word_row[row.indices[self._is_word[row.indices]]]
        bm25 = arrays["bm25"][words].sum(axis=0, dtype=np.float32)
        scores = {
            "domain": linear("domain")[labels.domain_of],
            "topic": linear("topic")[labels.topic_of],
            "bm25": bm25[labels.topic_of] / max(len(words), 1) ** 0.5,
            "aspect": linear("aspect")[labels.aspect_of],
        }
        if vector is not None:
            scores["centroid"] = (arrays["centroids"] @ vector)[labels.topic_of]
            scores["nearest"] = np.maximum.reduceat(arrays["questions"] @ vector, arrays["starts"])
        return Signals(scores, float(linear("outside")), vector)


class SignalCache:
    """The signals of one message's passages. Each is embedded once, and none outlives it."""

    def __init__(self, index: RouteIndex) -> None:
        self._index = index
        self._signals: dict[str, Signals] = {}

    def __getitem__(self, wording: TextForms) -> Signals:
        return self.all([wording])[0]

    def all(self, wordings: Sequence[TextForms]) -> list[Signals]:
        """Embedding them together is quicker than in turns."""
        if new := {w.english: w for w in wordings if w.english not in self._signals}:
            self._signals.update(zip(new, self._index.signals(list(new.values())), strict=True))
        return [self._signals[wording.english] for wording in wordings]


def _read(folder: Path) -> dict[str, Any]:
    with (folder / _FILE).open("rb") as file, np.load(file) as stored:
        arrays = dict(stored)
    if "questions" in arrays:
        arrays["questions"] = arrays["questions"].astype(np.float32)
    return arrays
