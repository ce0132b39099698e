"""Slips of the thumb in the few words on which a guard's patterns turn."""

import re
from collections.abc import Iterator, Sequence

from horalens.engine.language.glossary import Glossary, TextForms

_WORD = re.compile(r"[A-Za-z'’]+")
_VOWELS = re.compile("[aeiou]")
# In Hinglish, "de" is no slip for "die".
_SHORTEST = 3


class TypoCorrector:
    def __init__(self, words: Sequence[str], glossary: Glossary) -> None:
        self._read = glossary.read
        self._meant = {
            slip: word
            for word in words
            for slip in _slips(word)
            if len(slip) >= _SHORTEST and slip not in words and not glossary.is_english_word(slip)
        }

    def corrected(self, wording: TextForms) -> TextForms:
        if self._meant.keys().isdisjoint(wording.words):
            return wording
        return self._read(
            _WORD.sub(lambda word: self._meant.get(word[0].lower(), word[0]), wording.text)
        )


def _slips(word: str) -> Iterator[str]:
    """With a letter after the first dropped, doubled or swapped, or without its vowels."""
    for at in range(1, len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
    yield word[0] + _VOWELS.sub("", word[1:])
