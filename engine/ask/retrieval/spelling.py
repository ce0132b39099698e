"""One spelling for each word: Shani is saturn, saptamesh is 7th lord, navāṁśa is navamsa."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

from rapidfuzz.distance import OSA

from horalens.engine.ask.retrieval.settings import word_lists
from horalens.engine.core.zodiac import GRAHAS, SIGNS
from horalens.engine.language.glossary import Glossary
from horalens.engine.language.sounds import romanised
from horalens.engine.language.tokeniser import cleaned
from horalens.engine.rules.routing import load_routing_rules

_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0980-\u0dff]){1,40}")
_HOUSE = r"0?(1[0-2]|[1-9])"
_HOUSE_WORDS = ("1st", "2nd", "3rd", *(f"{house}th" for house in range(4, 13)))
_SHORTHAND = (
    (re.compile(rf"{_HOUSE}l|l{_HOUSE}"), ("lord",)),
    (re.compile(rf"{_HOUSE}h|h{_HOUSE}"), ("house",)),
    (re.compile(rf"{_HOUSE}(?:st|nd|rd|th|ve|ven|va|वें|वे)?"), ()),
)
_LARGE_ORDINAL = re.compile(r"(\d\d)(?:st|nd|rd|th)")
_ALIKE = [
    (re.compile(spelled), replacement)
    for spelled, replacement in (
        ("x", "ks"), ("w", "v"), ("z", "j"), ("ee", "i"), ("oo", "u"), ("(?<=[cstdbgjkp])h+", ""),
        (r"(.)\1+", r"\1"), ("m(?=[bhps])", "n"), ("(?<=..)a$", ""),
    )
]  # fmt: skip
_SILENT_A = re.compile("(?<=[aeiou][^aeiou])a(?=[^aeiou][aeiou])")
_SHORTEST_BARE_NAME = 6
_LONGEST_PHRASE = 4
_LONGEST_NAME = 5
_LONG_NAMES = [item.name.lower() for item in (*GRAHAS, *SIGNS) if len(item.name) > 5]
_KINDS_OF_NAME = ("yoga", "dosha")


def typed_words(text: str) -> list[str]:
    """Words of any script, in lower case and without diacritics."""
    text = unicodedata.normalize("NFC", text).lower().replace("ṛ", "ri")
    return _WORD.findall(cleaned(re.sub(r"(?<=\w)['’]s\b", "", text)))


@lru_cache(maxsize=65536)
def _key(word: str) -> str:
    """The same for the usual spellings of a Sanskrit word, with or without its last vowel.

    It keeps more than the router's sounds do, since "karaka" must not become "karka".
    """
    for spelling, replacement in _ALIKE:
        word = spelling.sub(replacement, word)
    return word


def _keys(words: Sequence[str]) -> tuple[str, str]:
    """A form's key, and that of its Hindi pronunciation: dashamesha and dashmesh."""
    key = _key("".join(map(romanised, words)))
    return key, _SILENT_A.sub("", key)


@cache
def _meanings() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """By exact spelling, and by key."""
    lists = word_lists()
    exact: dict[str, list[str]] = {}
    keyed: dict[str, list[str]] = {}
    for meaning, forms in (*lists.sanskrit.items(), *lists.english.items()):
        exact |= {" ".join(typed_words(form)): meaning.split() for form in forms}
    for meaning, forms in lists.sanskrit.items():
        keyed |= {key: meaning.split() for form in forms for key in _keys(typed_words(form))}
    return {word: [word] for word in lists.not_sanskrit} | exact, keyed


@lru_cache(maxsize=65536)
def _meaning(phrase: tuple[str, ...]) -> Sequence[str] | None:
    exact, keyed = _meanings()
    if (spelled := " ".join(phrase)) in exact:
        return exact[spelled]
    for pattern, after in _SHORTHAND:
        if match := pattern.fullmatch(spelled):
            return _HOUSE_WORDS[int(match[match.lastindex or 1]) - 1], *after
    if match := _LARGE_ORDINAL.fullmatch(spelled):
        return [match[1]]
    key, spoken = _keys(phrase)
    if not spelled.isascii() and key not in keyed:
        key = spoken
    # Short keys, and English words run together, would meet a Sanskrit word by chance.
    if len(phrase) > 1 and (len(key) < 6 or min(map(len, phrase)) < 3):
        return None
    if key in keyed:
        return keyed[key]
    if len(key) > 4 and key.endswith("s") and spelled.endswith(("as", "is")):
        return _meaning((*phrase[:-1], phrase[-1][:-1]))
    return _mistyped(spelled) if len(phrase) == 1 else None


def _mistyped(word: str) -> list[str] | None:
    """The graha or sign that is one slip of the finger away, as in "Satrun"."""
    near = (name for name in _LONG_NAMES if name[0] == word[0] and OSA.distance(name, word) < 2)
    return list(near) or None


@lru_cache(maxsize=65536)
def _may_begin(word: str) -> bool:
    """Whether a listed phrase can start with this word. Few can, which saves most look-ups."""
    return not _beginnings().isdisjoint((word, *_keys([word])))


@cache
def _beginnings() -> frozenset[str]:
    exact, keyed = _meanings()
    starts = (key[:length] for key in keyed for length in range(2, len(key)))
    return frozenset((*starts, *(phrase.split()[0] for phrase in exact if " " in phrase)))


def standard_words(typed: Sequence[str]) -> list[str]:
    words: list[str] = []
    at = 0
    while at < len(typed):
        longest = min(_LONGEST_PHRASE, len(typed) - at) if _may_begin(typed[at]) else 1
        for length in range(longest, 0, -1):
            if meaning := _meaning(tuple(typed[at : at + length])):
                break
        words += meaning or [typed[at]]
        at += length
    return words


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


@cache
def _glossary() -> tuple[Glossary, frozenset[str]]:
    known = frozenset(word for meaning in _meanings()[0].values() for word in meaning)
    return Glossary(load_routing_rules().glossary), known


def name_terms(name: str) -> set[str]:
    """The terms that find a named yoga: with its last word, and without if it stays distinct."""
    words = typed_words(name)
    kinds = [at for at, word in enumerate(words) if word in _KINDS_OF_NAME]
    bare = words[: kinds[0]] if kinds else words
    long = len("".join(bare)) >= _SHORTEST_BARE_NAME
    distinct = long and (len(bare) > 1 or _meaning(tuple(bare)) is None)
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
    return f"name_{_keys(words)[0].replace('a', '')}"
