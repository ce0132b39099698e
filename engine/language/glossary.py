"""A text's English: its names as the lexicon has them, and its other words by the glossary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from horalens.engine.core.zodiac import Sign
from horalens.engine.language.lexicon import Lexicon, english_names, entries
from horalens.engine.language.mentions import Mention, Reading
from horalens.engine.language.sounds import romanised, simplified, sound
from horalens.engine.language.tokeniser import Token, tokenise, words_of
from horalens.engine.rules.schema.lexicon import GlossaryRules
from horalens.engine.rules.schema.routing import Language

_LONGEST_PHRASE = 3
_WORDS_TO_A_MARKER = 12


@dataclass(frozen=True)
class TextForms:
    """One text, as typed and in the forms that are compared."""

    text: str
    words: tuple[str, ...]
    sounds: tuple[str, ...]
    is_english: bool
    glossary: "Glossary" = field(compare=False, repr=False)

    @cached_property
    def english(self) -> str:
        return self.glossary.english(self)

    @property
    def language(self) -> Language:
        if self.is_english:
            return "en"
        return "hinglish" if sum(map(str.isascii, self.words)) * 2 > len(self.words) else "hi"


class _Gloss(NamedTuple):
    english: str
    length: int


class _Dictionary(NamedTuple):
    spelled: dict[tuple[str, ...], str]
    sounded: dict[tuple[str, ...], str]
    stems: dict[str, str]


class Glossary:
    """Its tables are built at the first gloss, since a text's language needs none."""

    def __init__(self, rules: GlossaryRules) -> None:
        self._rules = rules
        self._markers = frozenset(rules.markers)
        self._english = frozenset(rules.english)

    def read(self, text: str, is_english: bool | None = None) -> TextForms:
        """A part of a text may be too short to show its language: give it the whole's."""
        words = words_of(text)
        foreign = sum(word in self._markers or not word.isascii() for word in words)
        if is_english is None:
            is_english = foreign * _WORDS_TO_A_MARKER < len(words) or not foreign
        return TextForms(text, words, tuple(map(sound, words)), is_english, self)

    def english(self, wording: TextForms) -> str:
        tokens = tokenise(wording.text)
        return " ".join(filter(None, self.by_token(wording, tokens, self._lexicon.find(tokens))))

    def by_token(
        self, wording: TextForms, tokens: Sequence[Token], mentions: Sequence[Mention]
    ) -> list[str]:
        """The English of each token. That of a phrase is all on its first."""
        names = dict(self._names(tokens, mentions))
        owners = [number for number, token in enumerate(tokens) for _ in token.pieces]
        glossed, at = [""] * len(tokens), 0
        while at < len(wording.words):
            ahead = slice(at, at + _LONGEST_PHRASE)
            words = wording.words[ahead]
            gloss = self._gloss(words, wording.sounds[ahead], wording.is_english)
            if at in names:
                kind, name = names[at]
                # The glossary has the everyday sense of some terms: yog is mostly a chance.
                is_listed = tuple(map(romanised, words[: name.length])) in self._words.spelled
                if not (kind == "term" and is_listed) and name.length >= gloss.length:
                    gloss = name
            glossed[owners[at]] = f"{glossed[owners[at]]} {gloss.english}".strip()
            at += gloss.length
        return glossed

    def _names(
        self, tokens: Sequence[Token], mentions: Sequence[Mention]
    ) -> Iterator[tuple[int, tuple[str, _Gloss]]]:
        """Each name that is not in English already, by the place of its first word."""
        places = [0, *accumulate(len(token.pieces) for token in tokens)]
        for kind, value, first, after, _ in mentions:
            names = english_names(Reading(kind, value))
            typed = " ".join(token.bare for token in tokens[first:after])
            length = places[after] - places[first]
            if value is Sign.CANCER:
                # A classifier would take it for the disease.
                yield places[first], (kind, _Gloss("karka", length))
            elif names and length and kind != "ordinal" and {typed, typed[:-1]}.isdisjoint(names):
                yield places[first], (kind, _Gloss(" ".join(words_of(names[0])), length))

    def _gloss(self, words: tuple[str, ...], sounds: tuple[str, ...], is_english: bool) -> _Gloss:
        """The longest known phrase that begins the words."""
        spelled, sounded, stems = self._words
        for length in range(len(words), 0, -1):
            phrase = words[:length]
            maybe_english = self._english.issuperset(phrase)
            for spelling in (phrase, tuple(map(romanised, phrase))):
                if spelling in spelled and not (is_english and maybe_english):
                    return _Gloss(spelled[spelling], length)
            if sounds[:length] in sounded and not (is_english or maybe_english):
                return _Gloss(sounded[sounds[:length]], length)
        if not is_english and words[0] not in self._english:
            simple = simplified(words[0])
            for length in range(len(simple), 2, -1):
                if simple[:length] in stems:
                    return _Gloss(stems[simple[:length]], 1)
        return _Gloss(romanised(words[0]), 1)

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon()

    @cached_property
    def _words(self) -> _Dictionary:
        own = {simplified(form) for forms in self._rules.words.values() for form in forms}
        borrowed = [
            (forms.english[0], [f for f in forms.indic if f.isascii() or simplified(f) not in own])
            for (kind, value), forms in entries("everyday").items()
            if not {kind, value}.isdisjoint(self._rules.borrowed)
        ]
        found = _Dictionary({}, {}, {})
        for meaning, forms in (*self._rules.words.items(), ("", self._rules.silent), *borrowed):
            for form in forms:
                words = words_of(form)
                found.spelled.setdefault(words, meaning.lower())
                found.sounded.setdefault(tuple(map(sound, words)), meaning.lower())
                if form.endswith("*"):
                    found.stems.setdefault(simplified(words[0]), meaning.lower())
        return found
