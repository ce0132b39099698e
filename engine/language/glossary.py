"""A text's English: its words, each glossed where the glossary knows it."""

from dataclasses import dataclass

from horalens.engine.language.sounds import romanised, simplified, sound
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.routing import GlossaryRules, Language

_LONGEST_PHRASE = 3
_WORDS_TO_A_MARKER = 12


@dataclass(frozen=True, slots=True)
class TextForms:
    """One text, as typed and in the forms that are compared."""

    text: str
    words: tuple[str, ...]
    sounds: tuple[str, ...]
    english: str
    is_english: bool

    @property
    def language(self) -> Language:
        if self.is_english:
            return "en"
        return "hinglish" if sum(map(str.isascii, self.words)) * 2 > len(self.words) else "hi"


class Glossary:
    def __init__(self, rules: GlossaryRules) -> None:
        self._markers = frozenset(rules.markers)
        self._english = frozenset(rules.english)
        self._senses = [(sense, p) for sense, patterns in rules.senses.items() for p in patterns]
        self._spelled: dict[tuple[str, ...], str] = {}
        self._sounded: dict[tuple[str, ...], str] = {}
        self._stems: dict[str, str] = {}
        for meaning, forms in (*rules.words.items(), ("", rules.silent)):
            for form in forms:
                words = words_of(form)
                self._spelled.setdefault(words, meaning.lower())
                self._sounded.setdefault(tuple(map(sound, words)), meaning.lower())
                if form.endswith("*"):
                    self._stems.setdefault(simplified(words[0]), meaning.lower())

    def read(self, text: str, is_english: bool | None = None) -> TextForms:
        """A part of a text may be too short to show its language: give it the whole's."""
        words = self._in_their_senses(words_of(text))
        sounds = tuple(map(sound, words))
        foreign = sum(word in self._markers or not word.isascii() for word in words)
        if is_english is None:
            is_english = foreign * _WORDS_TO_A_MARKER < len(words) or not foreign
        glossed, at = [], 0
        while at < len(words):
            ahead = slice(at, at + _LONGEST_PHRASE)
            meaning, length = self._gloss(words[ahead], sounds[ahead], is_english)
            glossed.append(meaning)
            at += length
        return TextForms(text, words, sounds, " ".join(filter(None, glossed)), is_english)

    def is_english_word(self, word: str) -> bool:
        """Whether it is among the English words that the glossary lists as such."""
        return word in self._english

    def _in_their_senses(self, words: tuple[str, ...]) -> tuple[str, ...]:
        text = f" {' '.join(words)} "
        for sense, pattern in self._senses:
            text = pattern.sub(rf"\1{sense}", text)
        return tuple(text.split())

    def _gloss(
        self, words: tuple[str, ...], sounds: tuple[str, ...], is_english: bool
    ) -> tuple[str, int]:
        """The meaning of the longest known phrase that begins the words, and its length."""
        for length in range(len(words), 0, -1):
            phrase = words[:length]
            maybe_english = self._english.issuperset(phrase)
            for spelling in (phrase, tuple(map(romanised, phrase))):
                if spelling in self._spelled and not (is_english and maybe_english):
                    return self._spelled[spelling], length
            if sounds[:length] in self._sounded and not (is_english or maybe_english):
                return self._sounded[sounds[:length]], length
        if not is_english and words[0] not in self._english:
            simple = simplified(words[0])
            for length in range(len(simple), 2, -1):
                if simple[:length] in self._stems:
                    return self._stems[simple[:length]], 1
        return romanised(words[0]), 1
