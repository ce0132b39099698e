"""Finding listed phrases among a text's tokens, in their inflections and usual spellings."""

import operator
import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from horalens.engine.language.sounds import is_devanagari, name_key, romanised, skeleton, spelling
from horalens.engine.language.tokeniser import Token, tokenise

Style = Literal["english", "noun", "hindi", "name"]
"""How a phrase's words may differ from the typed ones.

An `english` word has any inflection, a `noun` its plural, and a `hindi` word any usual spelling
in its own script. A `name` is Sanskrit: it may be in either script, and run together or divided.
"""
_Value = TypeVar("_Value", bound=Hashable)

_PLACEHOLDERS = ("NUMBER", "YEAR")
_YEARS = range(1900, 2400)
_LONGEST_STEM = 20
_LONGEST_NAME = 6
# Shorter keys would meet other words by chance.
_SURE_SKELETON, _SURE_KEY, _SURE_PIECE = 5, 4, 3
_SILENT_A = re.compile("(?<=[aeiou][^aeiou])a(?=[^aeiou][aeiou])")
_AFTER = operator.attrgetter("after")
_EXACT, _INFLECTED, _RESPELLED = range(3)


class Phrase(NamedTuple, Generic[_Value]):
    """In `text`, a word that ends in * has any ending, and NUMBER and YEAR stand for digits."""

    value: _Value
    text: str
    style: Style


class Match(NamedTuple, Generic[_Value]):
    """The tokens from `first` up to `after`, and each phrase that fits them equally well."""

    first: int
    after: int
    phrases: tuple[Phrase[_Value], ...]

    @property
    def value(self) -> _Value:
        return self.phrases[0].value

    @property
    def values(self) -> tuple[_Value, ...]:
        return tuple(dict.fromkeys(phrase.value for phrase in self.phrases))


class _Entry(NamedTuple):
    number: int
    words: tuple[str, ...]
    keys: tuple[frozenset[str], ...] = ()


class _Fit(NamedTuple):
    """The better sorts first."""

    less_length: int
    distance: float
    number: int


class PhraseTable(Generic[_Value]):
    """A word that is `ordinary` is never taken, by itself, for another spelling of a phrase."""

    def __init__(
        self,
        phrases: Iterable[Phrase[_Value]],
        irregular: Mapping[str, Sequence[str]] | None = None,
        ordinary: Collection[str] = (),
    ) -> None:
        self._phrases = tuple(phrases)
        self._ordinary = frozenset(ordinary)
        self._by_first_key: dict[str, list[_Entry]] = defaultdict(list)
        self._by_skeleton: dict[str, list[_Entry]] = defaultdict(list)
        for number, (_, text, style) in enumerate(self._phrases):
            if not (words := phrase_words(text)):
                continue
            if style == "name":
                for form in _name_forms(words):
                    self._by_skeleton[skeleton(form)].append(_Entry(number, form))
            else:
                keys = tuple(_listed_keys(word, style, irregular or {}) for word in words)
                for key in keys[0]:
                    self._by_first_key[key].append(_Entry(number, words, keys))
        self._beginnings = {key[:end] for key in self._by_skeleton for end in range(len(key))}
        self._may_begin = lru_cache(maxsize=65536)(self._is_beginning)

    @classmethod
    def of(cls, lists: Mapping[_Value, Iterable[str]]) -> "PhraseTable[_Value]":
        """From lists that mix English, Hinglish and Hindi. A ~ before a phrase marks a name."""
        return cls(
            Phrase(value, text.removeprefix("~"), style)
            for value, texts in lists.items()
            for text in texts
            for style in _styles(text)
        )

    def find(self, tokens: Sequence[Token], mended: Sequence[Token] = ()) -> list[Match[_Value]]:
        """From left to right, the longest phrase at each place. None crosses a clause's end.

        `mended` are the same tokens in another spelling, which is the second choice.
        """
        found: list[Match[_Value]] = []
        readings = (tokens, mended) if any(map(operator.is_not, tokens, mended)) else (tokens,)
        beginnings = {
            at
            for each in readings
            for at, token in enumerate(each)
            if token.kind != "word" or self._may_begin(token.word, token.bare)
        }
        for at in sorted(beginnings):
            if not found or found[-1].after <= at:
                matches = [match for each in readings if (match := self.at(each, at))]
                if matches:
                    found.append(max(matches, key=_AFTER))
        return found

    def at(self, tokens: Sequence[Token], first: int) -> Match[_Value] | None:
        """The longest phrase that begins with this token."""
        fits = sorted((*self._worded(tokens, first), *self._named(tokens, first)))
        if not fits:
            return None
        best = dict.fromkeys(self._phrases[fit.number] for fit in fits if fit[:2] == fits[0][:2])
        return Match(first, first - fits[0].less_length, tuple(best))

    def _is_beginning(self, word: str, bare: str) -> bool:
        """Few words are, which saves most look-ups."""
        if not self._by_first_key.keys().isdisjoint(_word_keys(word, bare)):
            return True
        key = _skeleton((bare,)) if self._by_skeleton else None
        return key in self._by_skeleton or key in self._beginnings

    def _worded(self, tokens: Sequence[Token], first: int) -> Iterator[_Fit]:
        for key in _token_keys(tokens[first]) & self._by_first_key.keys():
            for number, words, keys in self._by_first_key[key]:
                run = tokens[first : first + len(words)]
                if len(run) < len(words) or run[-1].clause != run[0].clause:
                    continue
                if any(map(frozenset.isdisjoint, keys, map(_token_keys, run))):
                    continue
                if words == tuple(token.word for token in run):
                    yield _Fit(-len(run), _EXACT, number)
                elif self._phrases[number].style != "hindi":
                    yield _Fit(-len(run), _INFLECTED, number)
                elif len(run) > 1 or run[0].word not in self._ordinary:
                    yield _Fit(-len(run), _RESPELLED, number)

    def _named(self, tokens: Sequence[Token], first: int) -> Iterator[_Fit]:
        typed: tuple[str, ...] = ()
        for token in tokens[first : first + _LONGEST_NAME] if self._by_skeleton else ():
            if token.clause != tokens[first].clause:
                return
            typed += (token.bare,)
            key = _skeleton(typed)
            for number, words, _ in self._by_skeleton.get(key, ()):
                if typed == words == phrase_words(self._phrases[number].text):
                    yield _Fit(-len(typed), _EXACT, number)
                elif typed == words and not self._ordinary.issuperset(typed):
                    yield _Fit(-len(typed), _INFLECTED, number)
                elif self._is_respelling(typed, words, key):
                    apart = 1 - SequenceMatcher(None, _letters(typed), _letters(words)).ratio()
                    yield _Fit(-len(typed), _RESPELLED + apart, number)
            if key not in self._beginnings:
                return

    def _is_respelling(self, typed: Sequence[str], words: Sequence[str], key: str) -> bool:
        if len(typed) == len(words) > 1 and _skeleton((typed[0],)) == _skeleton((words[0],)):
            return len(key) >= _SURE_SKELETON - 1
        if self._ordinary.issuperset(typed):
            return False
        if len(typed) > 1:
            shortest = min(len(romanised(word)) for word in typed)
            return len(key) >= _SURE_SKELETON and shortest >= _SURE_PIECE
        if len(key) >= _SURE_SKELETON:
            return True
        said, listed = romanised(typed[0]), "".join(map(romanised, words))
        if len(name_key(listed)) < _SURE_KEY:
            return spelling(said).removesuffix("a") == spelling(listed).removesuffix("a")
        spoken = _SILENT_A.sub("", name_key(listed))
        # Devanagari writes the a that Hindi does not say.
        return name_key(said) in (name_key(listed), spoken) or (
            is_devanagari(typed[0]) and _SILENT_A.sub("", name_key(said)) == spoken
        )


@lru_cache(maxsize=16384)
def phrase_words(text: str) -> tuple[str, ...]:
    """A listed phrase's words, as the tokeniser would give them."""
    words: list[str] = []
    for chunk in text.split():
        if chunk in _PLACEHOLDERS or (chunk.isascii() and chunk.isalpha() and chunk.islower()):
            words.append(chunk)
        elif found := [token.word for token in tokenise(chunk)]:
            words += [*found[:-1], found[-1] + "*" * chunk.endswith("*")]
    return tuple(words)


_skeleton = lru_cache(maxsize=65536)(skeleton)


def _styles(text: str) -> tuple[Style, ...]:
    return ("name",) if text.startswith("~") else ("english", "hindi")


def _letters(words: Sequence[str]) -> str:
    return spelling("".join(map(romanised, words))).removesuffix("a")


def _name_forms(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """With an English plural, and the South's ending: dasha, dashas; dosha, dosham."""
    yield words
    last = words[-1]
    if last.isascii() and last[-1] in "aiu":
        yield (*words[:-1], f"{last}s")
        if last[-1] == "a":
            yield (*words[:-1], f"{last}m")


def _token_keys(token: Token) -> frozenset[str]:
    if token.kind == "word":
        return _word_keys(token.word, token.bare)
    is_year = len(token.word) == 4 and token.word.isdecimal() and int(token.word) in _YEARS
    if (token.kind == "number" and is_year) or (token.date and token.date[0] in _YEARS):
        return frozenset((token.word, "YEAR"))
    keys = _word_keys(token.word, token.word)
    return keys | {"NUMBER"} if token.kind == "number" else keys


@lru_cache(maxsize=65536)
def _word_keys(word: str, bare: str) -> frozenset[str]:
    """Each form under which a list may name a typed word."""
    spelled = spelling(bare)
    stems = (f"~{spelled[:end]}*" for end in range(1, min(len(spelled), _LONGEST_STEM) + 1))
    return frozenset((word, bare, f"~{spelled}", *stems))


def _listed_keys(word: str, style: Style, irregular: Mapping[str, Sequence[str]]) -> frozenset[str]:
    if word in _PLACEHOLDERS:
        return frozenset([word])
    if style == "hindi" or word.endswith("*"):
        return frozenset([f"~{spelling(word)}"])
    inflected = _inflections(word)
    return frozenset(
        [word, *(inflected[:1] if style == "noun" else inflected), *irregular.get(word, ())]
    )


def _inflections(word: str) -> list[str]:
    """The plural first. They are spelled forward, since a stemmer would read "quite" as "quit"."""
    if len(word) < 3 or not word.isascii():
        return []
    if word.endswith("e"):
        return [f"{word}s", f"{word}d", f"{word[:-1]}ing"]
    if re.search("[^aeiou]y$", word):
        return [f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"]
    plural = f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"
    stems = [word]
    if re.search("([^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        one_syllable = len(re.findall("[aeiou]+", word)) == 1
        stems = [word + word[-1]] if one_syllable else [word, word + word[-1]]
    return [plural, *(stem + ending for stem in stems for ending in ("ed", "ing"))]
