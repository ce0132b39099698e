"""Texts as vectors: weighted words and letter runs, with an embedding beside them."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Any

import numpy as np
from scipy import sparse

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.language.glossary import TextForms

Matrix = Any
"""A SciPy sparse array, a row for each text."""

_RUNS = (3, 4, 5)
_LETTERS = "#"
_SOUND = "~"


def word_terms(wording: TextForms) -> list[str]:
    """English words and pairs; and for Hindi and Hinglish, the same of their sounds."""
    forms = [wording.english.split()]
    if not wording.is_english:
        forms.append([_SOUND + sound for sound in wording.sounds])
    return [
        term for form in forms for term in chain(form, map(" ".join, pairwise(["^", *form, "$"])))
    ]


def letter_terms(wording: TextForms) -> list[str]:
    """Runs of letters, which carry a word through its misspellings and inflections."""
    return [
        _LETTERS + word[start : start + length]
        for word in (f" {word} " for word in wording.english.split())
        for length in _RUNS
        for start in range(len(word) - length + 1)
    ]


def is_single_word(term: str) -> bool:
    return " " not in term and not term.startswith(_LETTERS)


class Vocabulary:
    """TF-IDF over words and over letter runs, each half scaled to length 1."""

    def __init__(self, terms: Sequence[str], rarity: Vectors) -> None:
        self.terms = terms
        self.rarity = rarity
        self._columns = {term: column for column, term in enumerate(terms)}

    @classmethod
    def of(cls, wordings: Sequence[TextForms]) -> "Vocabulary":
        """Every word; and the pairs and letter runs that occur in two texts or more."""
        counts = Counter(
            term for wording in wordings for term in {*word_terms(wording), *letter_terms(wording)}
        )
        terms = sorted(term for term, n in counts.items() if n > 1 or is_single_word(term))
        seen = np.array([counts[term] for term in terms], dtype=np.float32)
        return cls(terms, np.log((1 + len(wordings)) / (1 + seen)) + 1)

    def rows(self, wordings: Sequence[TextForms]) -> Matrix:
        columns: list[int] = []
        weights, ends = [], [0]
        for wording in wordings:
            for terms in (word_terms(wording), letter_terms(wording)):
                known = sorted({self._columns[term] for term in terms if term in self._columns})
                weight = self.rarity[known]
                weights.append(weight / (np.linalg.norm(weight) or 1))
                columns += known
            ends.append(len(columns))
        return sparse.csr_array(
            (np.concatenate(weights), np.array(columns, np.int32), np.array(ends, np.int32)),
            shape=(len(wordings), len(self.terms)),
        )


def unit(rows: Vectors) -> Vectors:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return np.asarray(rows / np.maximum(lengths, 1e-9), dtype=np.float32)
