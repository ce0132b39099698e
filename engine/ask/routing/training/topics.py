"""Learns the signals by which agents are ranked."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.ask.routing.features import Vocabulary, unit
from horalens.engine.ask.routing.heads import Head, Row
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.ask.routing.training.linear import Sample, fitted, matrix
from horalens.engine.rules.schema.routing import Training


def classifier(rows: Sequence[Row], classes: Any, settings: Training) -> Head:
    """Its scores come in the order of the classes' numbers."""
    labels = (f"{number:06}" for number in classes)
    return fitted(map(Sample, rows, labels), settings.margin_cost)


def dense_space(vectors: Vectors, topics: Any, shrinkage: float) -> dict[str, Any]:
    """Shrinks the directions in which one topic's questions differ, such as their phrasing."""
    members = _members(topics)
    spread = vectors - (members @ vectors / members.sum(axis=1)[:, None])[topics]
    variances, axes = np.linalg.eigh(spread.T @ spread / len(spread))
    variances = (1 - shrinkage) * np.maximum(variances, 1e-9) + shrinkage * variances.mean()
    return {"mean": vectors.mean(axis=0), "whitening": axes / np.sqrt(variances)}


def neighbours(vectors: Vectors, agents: Any, labels: Labels) -> dict[str, Any]:
    """The questions in the order of their agents, and each topic's mean."""
    order = np.argsort(agents, kind="stable")
    return {
        "questions": vectors[order].astype(np.float16),
        "starts": np.searchsorted(agents[order], np.arange(len(labels.agents))),
        "centroids": unit(_members(labels.topic_of[agents]) @ vectors),
    }


def bm25(rows: Sequence[Row], topics: Any, vocabulary: Vocabulary, settings: Training) -> Head:
    """Each word's BM25 weight for each topic, whose questions make up one document."""
    table = matrix(rows)
    words = np.intersect1d(np.flatnonzero(vocabulary.is_word), table.indices).astype(np.int32)
    counts = (_members(topics) @ table[:, words].sign()).toarray().T
    lengths, holders = counts.sum(axis=0), np.count_nonzero(counts, axis=1)[:, None]
    rarity = np.log(1 + (len(lengths) - holders + 0.5) / (holders + 0.5))
    k1, b = settings.bm25_k1, settings.bm25_b
    saturated = counts * (k1 + 1) / (counts + k1 * (1 - b + b * lengths / lengths.mean()))
    weights = np.ascontiguousarray(rarity * saturated, np.float16)
    return Head(np.unique(topics).astype(str), words, weights, np.zeros(len(lengths), np.float32))


def _members(classes: Any) -> Any:
    """A row for each class, with 1 in the columns of its texts."""
    count = len(classes)
    return sparse.csr_array((np.ones(count, np.float32), (classes, np.arange(count))))
