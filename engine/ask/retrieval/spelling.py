"""One spelling for each word: Shani is saturn, saptamesh is 7th lord, navāṁśa is navamsa."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from horalens.engine.ask.retrieval.settings import word_lists
from horalens.engine.ask.wording import cleaned, romanised, sound
from horalens.engine.core.words import ordinal

_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963\u0980-\u0dff]){1,40}")
_HOUSE = r"0?(1[0-2]|[1-9])"
_SHORTHAND = (
    (re.compile(rf"{_HOUSE}l|l{_HOUSE}"), ("lord",)),
    (re.compile(rf"{_HOUSE}h|h{_HOUSE}"), ("house",)),
    (re.compile(rf"{_HOUSE}(?:st|nd|rd|th|ve|ven|va|वें|वे)?"), ()),
)
_LONGEST_PHRASE = 4
_LONGEST_NAME = 5
_KINDS_OF_NAME = ("yoga", "dosha")


def typed_words(text: str) -> list[str]:
    """Words of any script, in lower case and without diacritics."""
    text = cleaned(re.sub(r"(?<=\w)['’]s\b", "", text.replace("ṛ", "ri").replace("Ṛ", "ri")))
    return _WORD.findall(text)


@lru_cache(maxsize=65536)
def _key(word: str) -> str:
    """The same for the usual spellings of a Sanskrit word, with or without its last vowel."""
    spelled = re.sub("m(?=s)", "n", romanised(word).replace("x", "ks"))
    return re.sub("(?<=[^aeiou])h", "", sound(spelled)).removesuffix("a") or word


@cache
def _meanings() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """By exact spelling, and by key."""
    lists, exact, keyed = word_lists(), {}, {}
    for meaning, forms in (*lists.sanskrit.items(), *lists.english.items()):
        exact |= {" ".join(typed_words(form)): meaning.split() for form in forms}
    for meaning, forms in lists.sanskrit.items():
        keyed |= {_key("".join(map(romanised, typed_words(f)))): meaning.split() for f in forms}
    return {word: [word] for word in lists.not_sanskrit} | exact, keyed


@lru_cache(maxsize=65536)
def _meaning(phrase: tuple[str, ...]) -> Sequence[str] | None:
    exact, keyed = _meanings()
    if (spelled := " ".join(phrase)) in exact:
        return exact[spelled]
    for pattern, after in _SHORTHAND:
        if match := pattern.fullmatch(spelled):
            return ordinal(int(match[match.lastindex or 1])), *after
    key = _key("".join(map(romanised, phrase)))
    # Short keys, and English words run together, would meet a Sanskrit word by chance.
    if len(phrase) > 1 and (len(key) < 6 or min(map(len, phrase)) < 3):
        return None
    return keyed.get(key) if len(key) > 2 or not spelled.isascii() else None


def standard_words(typed: Sequence[str]) -> list[str]:
    words: list[str] = []
    at = 0
    while at < len(typed):
        for length in range(min(_LONGEST_PHRASE, len(typed) - at), 0, -1):
            if meaning := _meaning(tuple(typed[at : at + length])):
                break
        words += meaning or [typed[at]]
        at += length
    return words


def name_terms(name: str) -> set[str]:
    """The terms that find a named yoga: with its last word, and without if it stays distinct."""
    words = typed_words(name)
    kinds = [at for at, word in enumerate(words) if word in _KINDS_OF_NAME]
    bare = words[: kinds[0]] if kinds else words
    distinct = bare and (len(bare) > 1 or _meaning(tuple(bare)) is None)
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
    return f"name_{_key(''.join(map(romanised, words))).replace('a', '')}"
