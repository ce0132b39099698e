"""The fitted parser, kept in the cache folder, and the evidence that it reads from a text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from horalens.engine.ask.models.encoder import Encoder, Vectors
from horalens.engine.ask.models.index_building import Progress, built_index
from horalens.engine.ask.query.clauses import Ask
from horalens.engine.ask.query.forms import Passage, Words
from horalens.engine.ask.routing.features import Vocabulary, terms_of, unit
from horalens.engine.ask.routing.heads import Head, Row
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.rules.lexicon import lexicon_digest
from horalens.engine.rules.routing import RoutingRules, Taxonomy, digest

# Raise it when the wording, the features or the training change.
_FORMAT = 7
_FILE = "router.npz"

Signals = dict[str, Vectors]
"""A score of each kind for every agent."""


class Evidence(NamedTuple):
    """`row` is for the classifiers. The signals are of the asking clauses, and of the whole."""

    row: Row
    asked: Signals
    whole: Signals


class RouteIndex:
    def __init__(
        self,
        taxonomy: Taxonomy,
        rules: RoutingRules,
        encoder: Encoder | None,
        progress: Progress | None = None,
    ) -> None:
        def build(folder: Path) -> None:
            # scikit-learn is slow to import.
            from horalens.engine.ask.routing.training.build import fit

            np.savez(folder / _FILE, **fit(taxonomy, rules, encoder, progress))

        self.labels = Labels.of(taxonomy)
        self._encoder = encoder
        self._settings = settings = rules.router.training
        made_from = (part.model_dump_json() for part in (settings, rules.router.topics))
        clauses = f"{rules.router.margins.clause} {rules.router.margins.background}"
        learned = [taxonomy.training_digest, rules.examples_digest, lexicon_digest(), *made_from]
        key = f"{_FORMAT}-{'hybrid' if encoder else 'lexical'}-{digest([*learned, clauses])[:16]}"
        self._arrays = arrays = built_index("router", key, _read, build)
        terms = arrays["terms"].tobytes().decode().split("\n")
        self.vocabulary = Vocabulary(terms, arrays["rarity"], settings)
        self.subjects: dict[str, str] = dict(arrays["subjects"].tolist())
        names = (key.removesuffix(".bias") for key in arrays if key.endswith(".bias"))
        self.heads = {name: Head.stored(arrays, name) for name in names}

    def evidence(self, words: Words, asks: Sequence[Ask]) -> list[Evidence]:
        """Embedding them together is quicker than in turns. Nothing of them is kept."""
        triples = [[words.passage(p) for p in (ask.asked, ask.whole, ask.told)] for ask in asks]
        rows = {p: self.vocabulary.row(terms_of(p, self.subjects)) for t in triples for p in t}
        scored = list(dict.fromkeys(passage for triple in triples for passage in triple[:2]))
        vectors = dict(zip(scored, self.vectors(scored), strict=True))
        signals = {passage: self._signals(rows[passage], vectors[passage]) for passage in scored}
        found = []
        for asked, whole, told in triples:
            background = (rows[whole], rows[told]) if asked != whole else None
            row = self.vocabulary.combined(rows[asked], background, vectors[whole])
            found.append(Evidence(row, signals[asked], signals[whole]))
        return found

    def vectors(self, passages: Sequence[Passage]) -> Sequence[Vectors | None]:
        if self._encoder is None:
            return [None] * len(passages)
        raw = self._encoder.encode([passage.text for passage in passages])
        return list(unit((raw - self._arrays["mean"]) @ self._arrays["whitening"]))

    def _signals(self, lexical: Row, vector: Vectors | None) -> Signals:
        arrays, labels, heads = self._arrays, self.labels, self.heads
        row = self.vocabulary.combined(lexical, None, vector)
        words = lexical.columns[self.vocabulary.is_word[lexical.columns]]
        bm25 = heads["bm25"].scores(Row(words, np.ones(len(words), np.float32)))
        scores = {
            "domain": heads["domain"].scores(row)[labels.domain_of],
            "topic": heads["topic"].scores(lexical)[labels.topic_of],
            "bm25": bm25[labels.topic_of] / max(len(words), 1) ** 0.5,
            "aspect": heads["aspect"].scores(row)[labels.aspect_of],
        }
        if vector is not None:
            scores["centroid"] = (arrays["centroids"] @ vector)[labels.topic_of]
            scores["nearest"] = np.maximum.reduceat(arrays["questions"] @ vector, arrays["starts"])
        return scores


def _read(folder: Path) -> dict[str, Any]:
    with (folder / _FILE).open("rb") as file, np.load(file) as stored:
        arrays = dict(stored)
    if "questions" in arrays:
        arrays["questions"] = arrays["questions"].astype(np.float32)
    return arrays
