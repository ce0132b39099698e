"""Finding phrases in spite of a slip of the finger, as in "Satrun" and "jupitor"."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz.distance import OSA

from horalens.engine.language.phrases import Match, Phrase, PhraseTable, Style, phrase_words
from horalens.engine.language.tokeniser import Token

_Value = TypeVar("_Value", bound=Hashable)

# A shorter word is mended only where its letters are swapped or doubled. Hinglish has too many
# short words for more, and no list of them all.
_ONE_SLIP: Mapping[Style, int] = {"english": 6, "noun": 6, "name": 8, "hindi": 9}
_TWO_SLIPS = 11
_SHORTEST = 5


class MendingTable(Generic[_Value]):
    """A slip keeps the first letter. An `ordinary` word is neither mended nor guessed at."""

    def __init__(self, phrases: Sequence[Phrase[_Value]], ordinary: Collection[str]) -> None:
        self._table = PhraseTable(phrases, ordinary=ordinary)
        self._right = set(ordinary)
        self._allowed: dict[str, dict[str, int]] = {}
        for phrase in phrases:
            for word in phrase_words(phrase.text):
                self._right.add(word)
                is_plain = word.isascii() and word.isalpha() and word not in ordinary
                if is_plain and len(word) >= _SHORTEST:
                    slips = (len(word) >= _ONE_SLIP[phrase.style]) + (len(word) >= _TWO_SLIPS)
                    alike = self._allowed.setdefault(word[0], {})
                    alike[word] = max(slips, alike.get(word, 0))
        self._meant = lru_cache(maxsize=65536)(self._nearest)

    def find(self, tokens: Sequence[Token]) -> list[Match[_Value]]:
        """As a `PhraseTable` does. A word is mended only where that finds a longer phrase."""
        return self._table.find(tokens, [self._mended(token) for token in tokens])

    def _mended(self, token: Token) -> Token:
        meant = self._meant(token.bare)
        return token._replace(word=meant, bare=meant) if meant else token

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
