"""A message cut into sentences and clauses, and which of them ask something."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from horalens.engine.language.glossary import Glossary, TextForms
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.routing import ClauseWords

_SENTENCE = re.compile(r"[^.?!;\n।॥]+[.?!;।॥]*")
_AND = re.compile("[&+]")
_PAUSE = re.compile(r"[,:()]| [-–—]+ ")


class Clause(NamedTuple):
    """`asks` is also true of the items of a list that is asked about; `leads` is not."""

    wording: TextForms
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


def subjects(words: Iterable[str], rules: ClauseWords) -> set[str]:
    """The domains that some English words name outright."""
    said = set(words)
    return {domain for domain, names in rules.subjects.items() if not said.isdisjoint(names)}


def ends_in_subject(wording: TextForms, rules: ClauseWords) -> bool:
    return bool(subjects(wording.english.split()[-1:], rules))


def clauses(text: str, glossary: Glossary, rules: ClauseWords) -> list[Clause]:
    found = [c for sentence in sentences(text) for c in _in_sentence(sentence, glossary, rules)]
    asked = [word for c in found if c.leads for word in c.wording.english.split()]
    background = [c for c in found if not c.leads]
    # As in "The shop is failing and my knee hurts. Will both get better?".
    if len(background) > 1 and {*asked} & {*rules.gathering} and not subjects(asked, rules):
        return [Clause(c.wording, not c.leads, not c.leads) for c in found]
    return found


def _in_sentence(sentence: str, glossary: Glossary, rules: ClauseWords) -> Iterator[Clause]:
    is_english = glossary.read(sentence).is_english
    groups = [
        [
            item
            for piece in _unjoined(part, rules)
            for item in _unlisted(glossary.read(piece, is_english), glossary, rules)
        ]
        for part in parts(_AND.sub(" and ", sentence))
    ]
    pieces = [piece for group in groups for piece in group]
    leading = [piece for piece in pieces if _asks(piece, rules)]
    if not leading and sentence.endswith("?"):
        leading = pieces[-1:]
    for group in groups:
        asks = False
        for piece in group:
            asks = asks or piece in leading
            is_item = bool(leading) and _is_item(piece, group, rules)
            yield Clause(piece, asks or is_item, piece in leading)


def _is_item(piece: TextForms, group: Sequence[TextForms], rules: ClauseWords) -> bool:
    """Whether it is a few words, or ends by naming a subject, with nothing stated around it."""
    if any(
        not _asks(other, rules) and {*other.english.split()} & {*rules.stating} for other in group
    ):
        return False
    if len(group) == 1:
        return ends_in_subject(piece, rules) and len(piece.words) <= rules.list_item_words
    return ends_in_subject(piece, rules) or len(piece.words) <= rules.joined_item_words


def _unjoined(part: str, rules: ClauseWords) -> list[str]:
    text = f" {' '.join(words_of(part))} "
    text = rules.unbroken.sub(lambda found: found[0].replace(" ", "_"), text)
    for pattern in rules.breaks:
        text = pattern.sub(r"\g<0> | ", text)
    joints = "|".join(map(re.escape, ("|", *rules.joining)))
    pieces = re.split(f"(?<= )(?:{joints})(?= )", text)
    return [piece.replace("_", " ").strip() for piece in pieces if piece.strip()]


def _unlisted(piece: TextForms, glossary: Glossary, rules: ClauseWords) -> list[TextForms]:
    """Parts "job money marriage". Two subjects in a row are more often one, as in "work visa"."""
    words, is_english = piece.words, piece.is_english
    named = [subjects(glossary.read(word, is_english).english.split(), rules) for word in words]
    cuts = [at for at in range(1, len(words)) if named[at - 1] and named[at] - named[at - 1]]
    if not any(at + 1 in cuts for at in cuts):
        return [piece]
    edges = pairwise([0, *cuts, len(words)])
    return [glossary.read(" ".join(words[start:end]), is_english) for start, end in edges]


def _asks(wording: TextForms, rules: ClauseWords) -> bool:
    words = wording.english.split()
    if not wording.is_english and wording.sounds[-1].endswith(rules.future_endings):
        return True
    return bool(words) and (words[0] in rules.opening or any(w in rules.asking for w in words))
