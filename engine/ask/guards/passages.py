"""A message as the guards read it: whole, and in passages, each with the signs that it holds."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from horalens.engine.ask.guards.patterns import Matcher
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.guards import GuardRules

_Words = tuple[str, ...]
_STOP = re.compile(r"[.?!;\n।॥]")
_PAUSE = re.compile(r"[,:()]| [-–—]+ ")
_SUBJECT = "subject."
_VOWELS = re.compile("[aeiou]")
# In Hinglish, "de" is no slip for "die".
_SHORTEST_SLIP = 3


class Passage(NamedTuple):
    """`signs` has the patterns met, by "<guard>", "<guard>.<cue>", "subject.<name>", "idiom"."""

    words: _Words
    signs: dict[str, str]


class PassageReader:
    def __init__(self, rules: GuardRules) -> None:
        guards = rules.by_name
        cues = {f"{name}.{k}": cue for name in guards for k, cue in guards[name].cues.items()}
        subjects = {_SUBJECT + name: words for name, words in rules.subjects.of.items()}
        self._signs = Matcher(guards | cues | subjects, rules.sets)
        self._idioms = Matcher({"idiom": rules.idioms}, rules.sets)
        self._limits = rules.passages
        meant, real = rules.slips.of, {*rules.slips.of, *rules.slips.but_not}
        self._meant = {slip: word for word in meant for slip in _slips(word) if slip not in real}

    def read(self, text: str) -> list[Passage]:
        """The whole text first; then its sentences, their parts, and windows on the long ones."""
        sentences = [list(map(self._words, _PAUSE.split(found))) for found in _STOP.split(text)]
        whole = tuple(word for parts in sentences for part in parts for word in part)
        # The whole, too, since a stray full stop or line break must not hide a phrase.
        spans = (span for parts in sentences for span in (tuple(chain(*parts)), *parts))
        read = {span: self._passage(span) for span in dict.fromkeys([whole, *spans])}
        everywhere = {name: line for found in read.values() for name, line in found.signs.items()}
        windows = [window for parts in sentences for p in parts for window in self._windows(p)]
        others = [
            read.get(words) or self._passage(words)
            for words in dict.fromkeys([*read, *windows])
            if words != whole and len(words) >= self._limits.fewest_words
        ]
        # A clause's "it" is often named in another clause, so a subject holds throughout.
        about = {name: line for name, line in everywhere.items() if name.startswith(_SUBJECT)}
        return [Passage(whole, everywhere), *(Passage(p.words, p.signs | about) for p in others)]

    def _words(self, text: str) -> _Words:
        return tuple(self._meant.get(word, word) for word in words_of(text))

    def _passage(self, words: _Words) -> Passage:
        literal = self._idioms.hidden(words)
        idiom = self._idioms.found(words) if literal != list(words) else {}
        return Passage(words, self._signs.found(literal) | idiom)

    def _windows(self, words: _Words) -> list[_Words]:
        size = self._limits.window_words
        return [words[at : at + size] for at in range(0, len(words) - size // 2, size // 2)]


def _slips(word: str) -> Iterator[str]:
    """With a letter after the first dropped, doubled or swapped, or without its vowels."""
    slips = [word[0] + _VOWELS.sub("", word[1:])]
    for at in range(1, len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        swapped = before + after[:1] + letter + after[1:]
        slips += [before + after, before + letter * 2 + after, swapped]
    return (slip for slip in slips if len(slip) >= _SHORTEST_SLIP)
