"""A passage as a row: weighted words, letter runs and the shapes of what it names."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.ask.query.forms import Passage
from horalens.engine.ask.routing.heads import Row
from horalens.engine.rules.schema.routing import Training

Terms = tuple[set[str], set[str], set[str], set[str]]
Subjects = Mapping[str, str]
"""The domain that an English word mostly speaks of, for the words that have one."""

_RUNS = (3, 4, 5)
_LETTERS = "#"
_SOUND = "~"
_SHAPE = "@"
_LONG = 12


def with_pairs(words: Sequence[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(["^", *words, "$"]))]


def triples(words: Sequence[str]) -> list[str]:
    edged = ["^", *words, "$"]
    return list(map(" ".join, zip(edged, edged[1:], edged[2:], strict=False)))


def word_terms(passage: Passage) -> set[str]:
    """English words and pairs; and for Hindi and Hinglish, the same of their sounds."""
    sounds = with_pairs([_SOUND + sound for sound in passage.sounds]) if passage.sounds else []
    return {*with_pairs(passage.english), *sounds}


def letter_terms(passage: Passage) -> set[str]:
    """Runs of letters, which carry a word through its misspellings and inflections."""
    return set(chain.from_iterable(map(_runs, passage.english)))


def shape_terms(passage: Passage, subjects: Subjects) -> set[str]:
    """What holds of a question whichever graha, year or matter it names."""
    shapes = ["@subject" if shape in subjects else shape for shape in passage.shapes]
    phrases = (term for term in (*with_pairs(shapes), *triples(shapes)) if _SHAPE in term)
    return {term for term in phrases if " " in term} | {f"@length={min(len(shapes), _LONG)}"}


def tag_terms(passage: Passage, subjects: Subjects) -> set[str]:
    """What the lexicon finds, and what it finds more than once."""
    shapes = ("@subject" if shape in subjects else shape for shape in passage.shapes)
    counts = Counter(shape for shape in shapes if shape.startswith(_SHAPE))
    repeated = (f"{shape}*2" for shape, count in counts.items() if count > 1)
    return {*passage.tags, *counts, *repeated} or {"@nothing"}


def terms_of(passage: Passage, subjects: Subjects) -> Terms:
    shapes, tags = shape_terms(passage, subjects), tag_terms(passage, subjects)
    return word_terms(passage), letter_terms(passage), shapes, tags


def is_single_word(term: str) -> bool:
    return " " not in term and not term.startswith((_LETTERS, _SHAPE))


@lru_cache(maxsize=8192)
def _runs(word: str) -> tuple[str, ...]:
    word = f" {word} "
    return tuple(
        _LETTERS + word[start : start + length]
        for length in _RUNS
        for start in range(len(word) - length + 1)
    )


class Vocabulary:
    """TF-IDF, with the words, the letter runs and the shapes each scaled to a length of its own.

    A tag has one weight however long the text, since a single name may decide its kind.
    A row's columns are the terms', then theirs again for the background, then an embedding's.
    """

    def __init__(self, terms: Sequence[str], rarity: Vectors, settings: Training) -> None:
        self.terms = terms
        self.rarity = rarity
        self.is_word = np.array([is_single_word(term) for term in terms])
        self.columns = {term: column for column, term in enumerate(terms)}
        self._settings = settings

    @classmethod
    def of(cls, texts: Iterable[Terms], settings: Training) -> "Vocabulary":
        """Every word; and the other terms that occur in two texts or more."""
        counts: Counter[str] = Counter()
        total = 0
        for groups in texts:
            counts.update(chain(*groups))
            total += 1
        terms = sorted(term for term, n in counts.items() if n > 1 or is_single_word(term))
        seen = np.array([counts[term] for term in terms], dtype=np.float32)
        return cls(terms, np.log((1 + total) / (1 + seen)) + 1, settings)

    def row(self, groups: Terms) -> Row:
        *scaled, tags = (
            np.array(sorted(c for c in map(self.columns.get, terms) if c is not None), np.int32)
            for terms in groups
        )
        rows = [Row(tags, np.full(len(tags), self._settings.tag_weight, np.float32))]
        for length, known in zip((1, 1, self._settings.shape_scale), scaled, strict=True):
            weights = self.rarity[known]
            rows.append(Row(known, weights * (length / (float(weights @ weights) ** 0.5 or 1))))
        return Row.joined(*rows)

    def combined(
        self, asked: Row, background: tuple[Row, Row] | None, vector: Vectors | None
    ) -> Row:
        """`background` has the rows of the whole text and of what is only told."""
        settings, width, rows = self._settings, len(self.terms), [asked]
        if background:
            whole, told = background
            rows = [asked.scaled(settings.asked_share), whole.scaled(1 - settings.asked_share)]
            rows.append(told.scaled(settings.background_scale, width))
        if vector is not None:
            dense = Row(np.arange(len(vector), dtype=np.int32), vector)
            rows.append(dense.scaled(settings.dense_scale, 2 * width))
        return Row.joined(*rows)


def unit(rows: Vectors) -> Vectors:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return np.asarray(rows / np.maximum(lengths, 1e-9), dtype=np.float32)
