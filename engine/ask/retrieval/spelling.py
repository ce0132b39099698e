"""One spelling for each word: Shani is saturn, saptamesh is 7th lord, navāṁśa is navamsa."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from horalens.engine.ask.retrieval.settings import word_lists
from horalens.engine.language.glossary import Glossary
from horalens.engine.language.lexicon import english_names, listed_phrases, ordinary_words
from horalens.engine.language.mentions import Reading
from horalens.engine.language.phrases import Phrase, phrase_words
from horalens.engine.language.slips import MendingTable
from horalens.engine.language.sounds import skeleton
from horalens.engine.language.tokeniser import Token, tokenise
from horalens.engine.rules.lexicon import glossary_rules

_Words = tuple[str, ...]
_HOUSES = range(1, 13)
_SHORTEST_BARE_NAME = 6
_LONGEST_NAME = 5
_KINDS_OF_NAME = ("yoga", "dosha")


def standard_words(text: str) -> list[str]:
    tokens = tokenise(text)
    words: list[str] = []
    at = 0
    for match in _table().find(tokens):
        words += [*_unlisted(tokens[at : match.first]), *match.value]
        at = match.after
    return [*words, *_unlisted(tokens[at:])]


def in_english(text: str, standard: Sequence[str]) -> list[str]:
    """The standard words of a text, with any other Hindi or Hinglish ones glossed."""
    glossary, known = _glossary()
    if glossary.read(text).is_english:
        return list(standard)
    return [
        word
        for kept, run in groupby(standard, known.__contains__)
        for word in (run if kept else glossary.read(" ".join(run), False).english.split())
    ]


def name_terms(name: str) -> set[str]:
    """The terms that find a named yoga: with its last word, and without if it stays distinct."""
    tokens = tokenise(name)
    words = [token.bare for token in tokens]
    kinds = [at for at, word in enumerate(words) if word in _KINDS_OF_NAME]
    bare = words[: kinds[0]] if kinds else words
    long = len("".join(bare)) >= _SHORTEST_BARE_NAME
    distinct = long and (len(bare) > 1 or not _table().find(tokens[:1]))
    forms = [[*bare, kind] for kind in _KINDS_OF_NAME] + ([bare] if distinct else [])
    return set(map(_name_term, forms))


def possible_names(words: Sequence[str]) -> Iterator[str]:
    """A name may be typed as one word or several."""
    ignored = word_lists().ignored
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            if words[end - 1] in ignored and words[end - 1] not in _KINDS_OF_NAME:
                break
            yield _name_term(words[start:end])


def _name_term(words: Sequence[str]) -> str:
    return f"name_{skeleton(words)}"


def _unlisted(tokens: Sequence[Token]) -> Iterator[str]:
    """A small number is taken for a house."""
    for token in tokens:
        if token.kind == "word":
            yield token.bare
        elif (number := token.number) is None:
            yield from token.pieces
        elif number in _HOUSES:
            yield english_names(Reading("ordinal", int(number)))[0]
        else:
            yield str(number)


def _standard(reading: Reading) -> _Words:
    """The words that stand for something of the lexicon; none if search leaves it alone."""
    lists, (kind, value) = word_lists(), reading
    if renamed := lists.renamed.get(kind, {}).get(str(value)):
        return phrase_words(renamed)
    if kind not in lists.kinds and not (kind == "term" and value in lists.terms):
        return ()
    words = phrase_words(english_names(reading)[0])
    return ("".join(words),) if kind == "star" else words


@cache
def _phrases() -> list[Phrase[_Words]]:
    lists, standard = word_lists(), cache(_standard)
    own = [
        Phrase(phrase_words(words), text, "noun")
        for words, texts in lists.also.items()
        for text in texts
    ]
    return own + [
        Phrase(standard(reading), text, style)
        for reading, text, style in listed_phrases()
        if standard(reading) and text not in lists.kept
    ]


@cache
def _table() -> MendingTable[_Words]:
    # Search's own words are everyday ones, and too like others to be guessed at.
    own = {word for texts in word_lists().also.values() for t in texts for word in phrase_words(t)}
    return MendingTable(_phrases(), ordinary_words() | own)


@cache
def _glossary() -> tuple[Glossary, frozenset[str]]:
    known = frozenset(word for phrase in _phrases() for word in phrase.value)
    return Glossary(glossary_rules()), known
