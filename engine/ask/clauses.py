"""A message cut into sentences and clauses, and which of them ask something."""

import re
from typing import NamedTuple

from horalens.engine.ask.wording import Glossary, Wording, words_of
from horalens.engine.rules.schema.routing import ClauseWords

_SENTENCE = re.compile(r"[^.?!;\n।॥]+[.?!;।॥]*")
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


def clauses(text: str, glossary: Glossary, rules: ClauseWords) -> list[Clause]:
    found: list[Clause] = []
    for sentence in sentences(text):
        is_english = glossary.read(sentence).is_english
        pieces = [
            (glossary.read(piece, is_english), number > 0)
            for part in parts(sentence.replace("&", " and "))
            for number, piece in enumerate(_unjoined(part, rules))
        ]
        leading = [_asks(wording, rules) for wording, _ in pieces]
        if pieces and sentence.endswith("?") and not any(leading):
            leading[-1] = True
        asks = False
        for (wording, joined), leads in zip(pieces, leading, strict=True):
            is_item = any(leading) and len(wording.words) <= rules.list_item_words
            asks = leads or is_item or (asks and joined)
            found.append(Clause(wording, asks, leads))
    return found


def _unjoined(part: str, rules: ClauseWords) -> list[str]:
    pieces: list[list[str]] = [[]]
    for word in words_of(part):
        if word in rules.joining:
            pieces.append([])
        else:
            pieces[-1].append(word)
    return [" ".join(piece) for piece in pieces if piece]


def _asks(wording: Wording, rules: ClauseWords) -> bool:
    words = wording.english.split()
    return bool(words) and (words[0] in rules.opening or any(w in rules.asking for w in words))
