"""Finding listed phrases in English, Hinglish and Hindi text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from horalens.engine.rules.schema.reader import WordList

# Devanagari vowel signs are not word characters to `re`, so their block is named.
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0966-\u097f\u200c\u200d]|(?<=\w)['’](?=\w))+")
_CLAUSE_END = re.compile(r"[,.;:!?()\n—–।॥]| - ")
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        ("ee", "i"), ("oo", "u"), ("w", "v"), ("z", "j"), ("q", "k"), ("ph", "f"),
        (r"([a-z])\1+", r"\1"),
        ("[\u093c\u200c\u200d]", ""),  # the nukta and joiners
        ("[\u0901]|[ङञणनम]\u094d(?=[क-ह])", "\u0902"),  # nasals, however written
    )
]  # fmt: skip


class Word(NamedTuple):
    """`keys` holds each form under which a list may name the word."""

    start: int
    end: int
    clause: int
    keys: frozenset[str]


class Span(NamedTuple):
    """Words `first` up to, and not including, `after`."""

    first: int
    after: int

    def overlaps(self, other: "Span") -> bool:
        return self.first < other.after and other.first < self.after


class PhraseList:
    def __init__(self, words: WordList, irregular: Mapping[str, Sequence[str]]) -> None:
        phrases = [[_english_keys(w, irregular) for w in p.split()] for p in words.english]
        phrases += [[_hindi_keys(w) for w in p.split()] for p in (*words.hinglish, *words.hindi)]
        self._by_first_key: dict[str, list[list[frozenset[str]]]] = defaultdict(list)
        for phrase in phrases:
            for key in phrase[0]:
                self._by_first_key[key].append(phrase)

    def find(self, words: Sequence[Word]) -> list[Span]:
        """From left to right, the longest phrase at each place, none overlapping another."""
        found: list[Span] = []
        for first in range(len(words)):
            if found and first < found[-1].after:
                continue
            if length := max(self._lengths(words, first), default=0):
                found.append(Span(first, first + length))
        return found

    def _lengths(self, words: Sequence[Word], first: int) -> Iterator[int]:
        for key in words[first].keys & self._by_first_key.keys():
            for phrase in self._by_first_key[key]:
                run = words[first : first + len(phrase)]
                whole = len(run) == len(phrase) and run[-1].clause == run[0].clause
                if whole and all(word.keys & keys for word, keys in zip(run, phrase, strict=True)):
                    yield len(phrase)


def split_words(text: str, numbers: PhraseList) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(text):
        gap = text[words[-1].end : match.start()] if words else ""
        clause = (words[-1].clause if words else 0) + bool(_CLAUSE_END.search(gap))
        words.append(Word(match.start(), match.end(), clause, frozenset(_keys(match[0]))))
    for span in numbers.find(words):
        last = words[span.after - 1]
        words[span.after - 1] = last._replace(keys=last.keys | {"NUMBER"})
    return words


def _keys(word: str) -> Iterator[str]:
    if word.isdecimal():
        yield "YEAR" if len(word) == 4 and 1900 <= int(word) < 2400 else "NUMBER"
    yield _english(word)
    hindi = _hindi(word)
    yield f"~{hindi}"
    yield from (f"~{hindi[:length]}*" for length in range(1, min(len(hindi), 20) + 1))


def _english(word: str) -> str:
    return re.sub("['’]", "", unicodedata.normalize("NFKC", word).casefold())


def _hindi(word: str) -> str:
    """One spelling for shaadi and shadi, and for क़र्ज़ and कर्ज."""
    word = unicodedata.normalize("NFD", _english(word))
    for pattern, plain in _SPELLINGS:
        word = pattern.sub(plain, word)
    return word


def _hindi_keys(word: str) -> frozenset[str]:
    return frozenset([word if word in ("NUMBER", "YEAR") else f"~{_hindi(word)}"])


def _english_keys(word: str, irregular: Mapping[str, Sequence[str]]) -> frozenset[str]:
    if word in ("NUMBER", "YEAR"):
        return frozenset([word])
    word = _english(word)
    return frozenset([word, *_inflections(word), *irregular.get(word, ())])


def _inflections(word: str) -> Iterable[str]:
    """Spelled forward from the listed word, since a stemmer would read "quite" as "quit"."""
    if len(word) < 3:
        return []
    if word.endswith("e"):
        return [f"{word}s", f"{word}d", f"{word[:-1]}ing"]
    if re.search("[^aeiou]y$", word):
        return [f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"]
    plural = f"{word}es" if re.search("(s|x|ch|sh)$", word) else f"{word}s"
    stems = [word]
    if re.search("([^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        one_syllable = len(re.findall("[aeiou]+", word)) == 1
        stems = [word + word[-1]] if one_syllable else [word, word + word[-1]]
    return [plural, *(stem + ending for stem in stems for ending in ("ed", "ing"))]
