"""The whole index, as plain arrays."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from horalens.engine.ask.models.encoder import Encoder, Vectors
from horalens.engine.ask.models.index_building import Progress
from horalens.engine.ask.query.clauses import asks_of
from horalens.engine.ask.routing.features import Subjects, Vocabulary, terms_of, unit
from horalens.engine.ask.routing.heads import Head, Row
from horalens.engine.ask.routing.labels import Labels
from horalens.engine.ask.routing.marking import Marker
from horalens.engine.ask.routing.outline import outline_row
from horalens.engine.ask.routing.training.kinds import kind_heads
from horalens.engine.ask.routing.training.lessons import Lesson, Reader, lessons_in, subjects_of
from horalens.engine.ask.routing.training.marks import made_up, mark_heads
from horalens.engine.ask.routing.training.topics import bm25, classifier, dense_space, neighbours
from horalens.engine.rules.routing import RoutingRules, Taxonomy
from horalens.engine.rules.schema.routing import Training

_EMBEDDING_SHARE = 0.65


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


class _Rows:
    """Each lesson's row, with its embedding and without. `topical` are the lessons with agents."""

    def __init__(
        self, lessons: Sequence[Lesson], labels: Labels, subjects: Subjects, settings: Training
    ) -> None:
        self.lessons, self.labels, self.settings = lessons, labels, settings
        numbers = {agent: number for number, agent in enumerate(labels.agents)}
        found = {
            at: numbers[str(each.label.agent)]
            for at, each in enumerate(lessons)
            if each.label.agent in numbers and not each.follow_up
            # "By prashna" would drown its topic.
            if not (each.is_marked and each.label.kind == "horary")
        }
        self.topical, self.agents = list(found), np.array(list(found.values()))
        self.passages = [
            [each.words.passage(p) for p in (each.ask.asked, each.ask.whole, each.ask.told) if p]
            or [each.words.passage(())]
            for each in lessons
        ]
        terms = {p: terms_of(p, subjects) for passages in self.passages for p in passages}
        wholes = (terms[passages[:2][-1]] for passages in self.passages)
        self.vocabulary = Vocabulary.of(wholes, settings)
        self._rows = {passage: self.vocabulary.row(each) for passage, each in terms.items()}
        self.lexical = self.joint = self._combined([None] * len(lessons))

    def embed(self, vectors: Vectors) -> dict[str, Any]:
        """A later part of a compound may say too little to be another question's neighbour."""
        alone = np.array([not self.lessons[at].ask.earlier for at in self.topical])
        places, agents = np.array(self.topical)[alone], self.agents[alone]
        space = dense_space(vectors[places], self.labels.topic_of[agents], self.settings.shrinkage)
        dense = unit((vectors - space["mean"]) @ space["whitening"])
        self.joint = self._combined(list(dense))
        return space | neighbours(dense[places], agents, self.labels)

    def topic_heads(self) -> dict[str, Head]:
        labels, settings = self.labels, self.settings
        topics, width = labels.topic_of[self.agents], len(self.vocabulary.terms)
        lexical = [self.lexical[at].without(width, 2 * width) for at in self.topical]
        joint = [self.joint[at].without(width, 2 * width) for at in self.topical]
        whole = [self._rows[self.passages[at][:2][-1]] for at in self.topical]
        return {
            "domain": classifier(joint, labels.domain_of[self.agents], settings),
            "aspect": classifier(joint, labels.aspect_of[self.agents], settings),
            "topic": classifier(lexical, topics, settings),
            "bm25": bm25(whole, topics, self.vocabulary, settings),
        }

    def _combined(self, vectors: Sequence[Vectors | None]) -> list[Row]:
        rows = []
        for passages, vector in zip(self.passages, vectors, strict=True):
            asked, *rest = (self._rows[passage] for passage in passages)
            background = (rest[0], rest[1]) if len(rest) > 1 else None
            rows.append(self.vocabulary.combined(asked, background, vector))
        return rows


def fit(
    taxonomy: Taxonomy, rules: RoutingRules, encoder: Encoder | None, progress: Progress | None
) -> dict[str, Any]:
    settings, reader = rules.router.training, Reader(rules)
    questions, marked = list(reader.questions(taxonomy)), list(reader.marked())
    subjects = subjects_of(questions, settings)
    made = list(made_up(questions, marked, reader, settings.joined_pairs))
    heads = mark_heads(marked, made, subjects, settings)
    marker = Marker(heads, subjects, rules.router.margins)
    lessons = [*(_with_background(each, marker) for each in questions), *lessons_in(marked)]
    rows = _Rows(lessons, Labels.of(taxonomy), subjects, settings)
    arrays: dict[str, Any] = {
        "terms": np.frombuffer("\n".join(rows.vocabulary.terms).encode(), np.uint8),
        "rarity": rows.vocabulary.rarity,
        "subjects": np.array(list(subjects.items())),
    }
    stages = _Stages(progress, len(lessons), _EMBEDDING_SHARE if encoder else 0)
    if encoder:
        texts = [passages[:2][-1].text for passages in rows.passages]
        arrays |= rows.embed(encoder.encode_cached(texts, stages.embedding))
    heads |= kind_heads(list(_outlined(lessons, rows.joint, subjects, settings)), settings)
    stages.fitting(1, 2)
    heads |= rows.topic_heads()
    stages.fitting(2, 2)
    for name, head in heads.items():
        arrays |= head.arrays(name)
    return arrays


def _outlined(
    lessons: Sequence[Lesson], rows: Sequence[Row], subjects: Subjects, settings: Training
) -> Iterator[tuple[Lesson, Row]]:
    for each, row in zip(lessons, rows, strict=True):
        outline = outline_row(each.details, each.words, each.ask, subjects, settings.outline_scale)
        yield each, Row.joined(row, outline)


def _with_background(question: Lesson, marker: Marker) -> Lesson:
    """An agent's question has no marks, so it is read as a user's would be."""
    if not question.is_long:
        return question
    told = {at for clause in marker.marks(question.words)[1] for at in clause}
    return question._replace(ask=asks_of(question.words.places, told)[0])
