"""A message cut into sentences and clauses, and which of them ask something."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from horalens.engine.ask.wording import Glossary, Wording, words_of
from horalens.engine.rules.schema.routing import ClauseWords

_SENTENCE = re.compile(r"[^.?!;\n।॥]+[.?!;।॥]*")
_AND = re.compile("[&+]")
_PAUSE = re.compile(r"[,:()]| [-–—]+ ")


class Clause(NamedTuple):
    """`asks` is also true of the items of a list that is asked about; `leads` is not."""

    wording: Wording
    asks: bool
    leads: bool


def sentences(text: str) -> list[str]:
    return [found.strip() for found in _SENTENCE.findall(text) if words_of(found)]


def parts(sentence: str) -> list[str]:
    """The stretches between commas and other pauses."""
    return [part.strip() for part in _PAUSE.split(sentence) if words_of(part)]


def spans(text: str) -> list[str]:
    """Each sentence, and each part of one."""
    return [span for sentence in sentences(text) for span in (sentence, *parts(sentence))]


def clauses(text: str, glossary: Glossary, rules: ClauseWords) -> list[Clause]:
    return [c for sentence in sentences(text) for c in _in_sentence(sentence, glossary, rules)]


def _in_sentence(sentence: str, glossary: Glossary, rules: ClauseWords) -> Iterator[Clause]:
    is_english = glossary.read(sentence).is_english
    groups = [
        [glossary.read(piece, is_english) for piece in _unjoined(part, rules.joining)]
        for part in parts(_AND.sub(" and ", sentence))
    ]
    pieces = [piece for group in groups for piece in group]
    leading = [piece for piece in pieces if _asks(piece, rules)]
    if not leading and sentence.endswith("?"):
        leading = pieces[-1:]
    for group in groups:
        longest_item = rules.joined_item_words if len(group) > 1 else rules.list_item_words
        asks = False
        for piece in group:
            is_item = bool(leading) and len(piece.words) <= longest_item
            asks = asks or piece in leading
            yield Clause(piece, asks or is_item, piece in leading)


def _unjoined(part: str, joining: tuple[str, ...]) -> list[str]:
    joints = "|".join(map(re.escape, joining))
    pieces = re.split(f"(?<= )(?:{joints})(?= )", f" {' '.join(words_of(part))} ")
    return [piece.strip() for piece in pieces if piece.strip()]


def _asks(wording: Wording, rules: ClauseWords) -> bool:
    words = wording.english.split()
    if not wording.is_english and wording.sounds[-1].endswith(rules.future_endings):
        return True
    return bool(words) and (words[0] in rules.opening or any(w in rules.asking for w in words))
