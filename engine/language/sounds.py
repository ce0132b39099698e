"""The keys under which the spellings of one word meet. Each is looser than the one it rests on.

| Key | The same for |
|---|---|
| `spelling` | shaadi and shadi; चिंता and चिन्ता. Safe beside English words |
| `simplified` | those, and the other script: naukri, nokri |
| `sound` | those, with or without a short a: naukari, नौकरी |
| `name_key` | `simplified`, with or without an aspirate or the last a: Mithuna, Mitun, मिथुन |

Every function takes a word as the tokeniser gives it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

_CONSONANTS = dict(
    zip(
        "कखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह",
        "k kh g gh n ch chh j jh n t th d dh n t th d dh n p ph b bh m y r l l v sh sh s h".split(),  # noqa: SIM905
        strict=True,
    )
)
_VOWEL_SOUNDS = ("a", "i", "i", "u", "u", "ri", "e", "ai", "o", "au", "o", "e")
_VOWELS = {"अ": "a", **dict(zip("आइईउऊऋएऐओऔऑऍ", _VOWEL_SOUNDS, strict=True))}
_MARKS = {"्": "", **dict(zip("ािीुूृेैोौॉॅ", _VOWEL_SOUNDS, strict=True))}
_NASALS = "ंँ"
_OTHER_LETTERS = _VOWELS | _MARKS | dict.fromkeys(_NASALS, "n")

_Rules = Sequence[tuple[re.Pattern[str], str]]


def _rules(*pairs: tuple[str, str]) -> _Rules:
    return [(re.compile(written), plain) for written, plain in pairs]


_DOUBLED = (r"([a-z])\1+", r"\1")
_SPELLING = _rules(
    ("ee", "i"), ("oo", "u"), ("w", "v"), ("z", "j"), ("q", "k"), ("ph", "f"), _DOUBLED,
    ("ँ|[ङञणनम]्(?=[क-ह])", "ं"),
)  # fmt: skip
_SIMPLIFIED = _rules(
    ("c(?!h)", "k"), ("ch", "c"), ("sh", "s"), _DOUBLED, ("(?<=[aeiou])y(?=[ei])", ""),
    ("(?<=.)[ae]i(?=.)|(?<=[^aeiou])ai$", "e"), ("[ao]u(?=.)", "o"), ("m(?=[bp])", "n"),
)  # fmt: skip
_NAME = _rules(
    ("x", "ks"), ("m(?=[hs])", "n"), ("(?<=[bcdgjkt])h", ""), _DOUBLED, ("(?<=..)a$", "")
)
_INNER_A = re.compile("(?<=[^aeiou])a(?=[^aeiou])")


def is_devanagari(word: str) -> bool:
    return "\u0900" <= word[:1] <= "\u097f"


@lru_cache(maxsize=65536)
def romanised(word: str) -> str:
    """Devanagari as Hinglish would spell it. Any other word stays as it is."""
    if not is_devanagari(word):
        return word
    letters = word.replace("ज्ञ", "ग्य").rstrip(_NASALS)
    spelled = []
    for letter, following in zip(letters, [*letters[1:], "्"], strict=False):
        if letter in _CONSONANTS:
            spelled.append(_CONSONANTS[letter] + ("" if following in _MARKS else "a"))
        else:
            spelled.append(_OTHER_LETTERS.get(letter, ""))
    return "".join(spelled) + ("a" if letters.endswith(("्र", "्य", "्व")) else "")


@lru_cache(maxsize=65536)
def spelling(word: str) -> str:
    return _respelled(word, _SPELLING)


@lru_cache(maxsize=65536)
def simplified(word: str) -> str:
    return _respelled(spelling(romanised(word)), _SIMPLIFIED)


@lru_cache(maxsize=65536)
def sound(word: str) -> str:
    # Hindi drops its short a unpredictably, and Hinglish writes the long one short.
    return _INNER_A.sub("", simplified(word))


@lru_cache(maxsize=65536)
def name_key(word: str) -> str:
    """It keeps the inner a, since karaka is not karka."""
    return _respelled(simplified(word), _NAME)


def skeleton(words: Sequence[str]) -> str:
    """A long name's key, however it is divided: Gaja Kesari, gajkesri."""
    letters = "".join(map(name_key, words))
    return letters[:1] + letters[1:].replace("a", "")


def _respelled(word: str, rules: _Rules) -> str:
    for written, plain in rules:
        word = written.sub(plain, word)
    return word
