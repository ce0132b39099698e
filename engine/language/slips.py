"""The listed word that a slip of the finger was meant for, as in "Satrun" and "jupitor"."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz.distance import OSA

from horalens.engine.language.phrases import Phrase, Style, phrase_words
from horalens.engine.language.tokeniser import Token

_Value = TypeVar("_Value", bound=Hashable)

# A shorter word is mended only where its letters are swapped or doubled. Hinglish has too many
# short words for more, and no list of them all.
_ONE_SLIP: Mapping[Style, int] = {"english": 6, "noun": 6, "name": 8, "hindi": 9}
_TWO_SLIPS = 11
_SHORTEST = 5


class Slips:
    """An `ordinary` word is no slip, and neither is one with another first letter."""

    def __init__(self, phrases: Iterable[Phrase[_Value]], ordinary: Collection[str]) -> None:
        self._right = set(ordinary)
        self._allowed: dict[str, dict[str, int]] = {}
        for phrase in phrases:
            for word in phrase_words(phrase.text):
                self._right.add(word)
                if len(word) >= _SHORTEST and word.isascii() and word.isalpha():
                    slips = (len(word) >= _ONE_SLIP[phrase.style]) + (len(word) >= _TWO_SLIPS)
                    alike = self._allowed.setdefault(word[0], {})
                    alike[word] = max(slips, alike.get(word, 0))
        self._meant = lru_cache(maxsize=65536)(self._nearest)

    def mended(self, token: Token) -> Token:
        meant = self._meant(token.bare)
        return token._replace(word=meant, text=meant) if meant else token

    def _nearest(self, typed: str) -> str | None:
        if len(typed) < _SHORTEST or typed in self._right:
            return None
        near = [
            (apart, word)
            for word, slips in self._allowed.get(typed[0], {}).items()
            if (apart := OSA.distance(word, typed, score_cutoff=2)) <= slips
            or (apart == 1 and len(typed) >= len(word) and set(typed) == set(word))
        ]
        return min(near)[1] if near else None
