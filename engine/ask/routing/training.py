"""Fits the router's classifiers to a taxonomy. The result is plain arrays, never a pickle."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from horalens.engine.ask.models.encoder import Encoder, Vectors
from horalens.engine.ask.models.index_building import Progress
from horalens.engine.ask.routing.features import Matrix, Vocabulary, is_single_word, unit
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.language.glossary import Glossary
from horalens.engine.rules.routing import RoutingRules, Taxonomy
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.routing import Training

Arrays = dict[str, Any]

_EMBEDDING_SHARE = 0.75


class _TrainingSet(NamedTuple):
    """The taxonomy's texts first, in the order of their agents, and then those out of scope."""

    texts: list[str]
    agents: Any


class _Stages(NamedTuple):
    """One count of texts for the whole build, of which embedding takes the first `share`."""

    progress: Progress | None
    texts: int
    share: float

    def embedding(self, done: int, total: int) -> None:
        self._report(self.share * done / total)

    def fitting(self, done: int, total: int) -> None:
        self._report(1 - (1 - self.share) * (total - done) / total)

    def _report(self, share: float) -> None:
        if self.progress:
            self.progress(round(share * self.texts), self.texts)


def fit(
    taxonomy: Taxonomy, rules: RoutingRules, encoder: Encoder | None, progress: Progress | None
) -> Arrays:
    settings, labels = rules.router.training, Labels.of(taxonomy)
    training = _training_set(taxonomy, rules)
    wordings = list(map(Glossary(rules.glossary).read, training.texts))
    vocabulary = Vocabulary.of(wordings)
    joint = lexical = vocabulary.rows(wordings)
    count, topics = len(training.agents), labels.topic_of[training.agents]
    arrays: Arrays = {
        "terms": np.frombuffer("\n".join(vocabulary.terms).encode(), np.uint8),
        "rarity": vocabulary.rarity,
    }
    stages = _Stages(progress, len(wordings), _EMBEDDING_SHARE if encoder else 0)
    if encoder:
        texts = [wording.english for wording in wordings]
        vectors = encoder.encode_cached(texts, stages.embedding)
        arrays |= _dense_space(vectors[:count], topics, settings.shrinkage)
        dense = unit((vectors - arrays["mean"]) @ arrays["whitening"])
        arrays["questions"] = dense[:count].astype(np.float16)
        arrays["centroids"] = unit(_members(topics) @ dense[:count])
        arrays["starts"] = np.searchsorted(training.agents, np.arange(len(labels.agents)))
        joint = sparse.hstack([lexical, dense * settings.dense_scale], format="csr")
    fits: dict[str, Callable[[], Any]] = {
        "domain": lambda: _margins(joint[:count], labels.domain_of[training.agents], settings),
        "aspect": lambda: _margins(joint[:count], labels.aspect_of[training.agents], settings),
        "topic": lambda: _margins(lexical[:count], topics, settings).astype(np.float16),
        "bm25": lambda: _bm25(lexical[:count], topics, vocabulary.terms, settings),
        "outside": lambda: _outside(joint, count, settings),
    }
    for done, (name, fitted) in enumerate(fits.items(), 1):
        arrays[name] = fitted()
        stages.fitting(done, len(fits))
    return arrays


def _training_set(taxonomy: Taxonomy, rules: RoutingRules) -> _TrainingSet:
    numbers = {agent: number for number, agent in enumerate(taxonomy.agents)}
    scopes = [
        (numbers[key], as_written(taxonomy.topics[agent.topic].aspects[agent.aspect]))
        for key, agent in taxonomy.agents.items()
    ]
    asked = sorted([*scopes, *((numbers[q.agent], q.text) for q in taxonomy.questions)])
    texts = [*(text for _, text in asked), *rules.examples.out_of_scope]
    return _TrainingSet(texts, np.array([number for number, _ in asked]))


def _members(classes: Any) -> Matrix:
    """A row for each class, with 1 in the columns of its texts."""
    count = len(classes)
    return sparse.csr_array((np.ones(count, np.float32), (classes, np.arange(count))))


def _dense_space(vectors: Vectors, topics: Any, shrinkage: float) -> Arrays:
    """Shrinks the directions in which one topic's questions differ, such as their phrasing."""
    members = _members(topics)
    spread = vectors - (members @ vectors / members.sum(axis=1)[:, None])[topics]
    variances, axes = np.linalg.eigh(spread.T @ spread / len(spread))
    variances = (1 - shrinkage) * np.maximum(variances, 1e-9) + shrinkage * variances.mean()
    return {"mean": vectors.mean(axis=0), "whitening": axes / np.sqrt(variances)}


def _margins(rows: Matrix, classes: Any, settings: Training) -> Any:
    """A column of weights for each class, whose last row is the intercept."""
    model = LinearSVC(C=settings.margin_cost, dual=True, tol=0.1, random_state=0)
    model.fit(rows, classes)
    weights = np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)
    # Two classes get a single column, which is the second's.
    return np.hstack([-weights, weights]) if weights.shape[1] == 1 else weights


def _outside(rows: Matrix, within: int, settings: Training) -> Any:
    """The rows after the first `within` against those, with the two sides given equal weight."""
    wanted = np.arange(rows.shape[0]) >= within
    weights = np.where(wanted, within / wanted.sum(), 1) / 2
    # With more terms than texts, the dual problem gives the same weights in a third of the time.
    model = LogisticRegression(
        C=settings.screen_cost, solver="liblinear", dual=True, tol=0.1, random_state=0
    )
    model.fit(rows, wanted, sample_weight=weights)
    return np.append(model.coef_[0], model.intercept_).astype(np.float32)


def _bm25(rows: Matrix, topics: Any, terms: Sequence[str], settings: Training) -> Any:
    """Each word's BM25 weight for each topic, whose questions make up one document."""
    words = np.flatnonzero([is_single_word(term) for term in terms])
    counts = (_members(topics) @ rows[:, words].sign()).toarray().T
    lengths, holders = counts.sum(axis=0), np.count_nonzero(counts, axis=1)[:, None]
    rarity = np.log(1 + (len(lengths) - holders + 0.5) / (holders + 0.5))
    k1, b = settings.bm25_k1, settings.bm25_b
    saturated = counts * (k1 + 1) / (counts + k1 * (1 - b + b * lengths / lengths.mean()))
    return (rarity * saturated).astype(np.float16)
