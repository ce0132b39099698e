"""The tokeniser: a text in any script as words, numbers, clock times and dates."""

import datetime as dt
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from horalens.engine.language.sounds import sound

TokenKind = Literal["word", "number", "ordinal", "time", "date"]

_LATIN = r"[a-z0-9\u00df-\u00f6\u00f8-\u024f]"
_DEVANAGARI = r"[\u0900-\u0963]"
_HAN = r"[\u3400-\u9fff]"
# Vowel signs are no letters to `re`, so the blocks that have them are named.
_OTHER = (
    rf"(?!{_LATIN}|{_DEVANAGARI}|{_HAN})"
    r"(?:[^\W_]|[\u0591-\u05bd\u064b-\u065f\u0980-\u0dff\u0e31-\u0e4e\u3099\u309a])"
)
_END = rf"(?!'?{_LATIN})"
_MERIDIEM = r" ?[ap](?:m|\.m\b\.?)"
_TOKEN = re.compile(
    r"(?=\d)(?:"
    # 6/8/12 are houses.
    r"(?P<date>(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|(?!1[0-2])\d\d)"
    rf"|\d\d[-/.]\d\d[-/.]\d\d){_END})"
    rf"|(?P<time>(?:(?:1[0-2]|0?\d)(?:[:.][0-5]\d){{0,2}}{_MERIDIEM}"
    rf"|(?:2[0-3]|[01]?\d)(?::[0-5]\d){{1,2}})(?:{_END}|(?=[a-z]{{3}})(?<=\d)))"
    rf"|(?P<ordinal>(?:\d+(?:st|nd|rd|th|[vw][aei]n?)|1 st|2 nd|3 rd|\d\d? (?:th|ven?)){_END}"
    rf"|\d+ ?व[ाीे][ंँ]?(?!{_DEVANAGARI}))"
    rf"|(?P<number>(?:\d{{1,3}}(?:,\d\d)*(?:,\d{{3}})+|\d+)(?:\.\d+)?"
    rf"(?:{_END}|(?=[a-z]{{3}}|yr)|(?<=\d{{4}})(?='s))))"
    rf"|(?P<word>[a-z]{{3,}}(?=\d+{_END})|{_LATIN}+(?:'+{_LATIN}+)*|{_DEVANAGARI}+|{_HAN}"
    rf"|(?:{_OTHER})+)"
)
_PIECE = re.compile(rf"[a-z0-9]+|{_DEVANAGARI}+")
_DIGITS = re.compile(r"\d+")
_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d))?(?:[:.](\d\d))? ?(?:([ap])\.?m\.?)?")
_UNSEEN = re.compile("[\u0300-\u036f\u093c\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_APOSTROPHES = "'’‘`ʼ"
_SENTENCE_END = re.compile(r"[.?!;\n।॥。]")
_PAUSE = re.compile(r"[,:()—–、]| - ")
_ABBREVIATIONS = frozenset(("dr", "mr", "mrs", "ms", "pt", "rs", "vs", "approx"))
_LONGEST_WORD = 40
_KINDS: dict[str | None, TokenKind] = {kind: kind for kind in get_args(TokenKind)}


class Token(NamedTuple):
    """`text` is the typed text from `start` up to `end`, and `word` is it as `cleaned` gives it.

    `bare` is the word without its 's, and `after` the punctuation that follows, without spaces.
    Sentences and clauses are counted from 0, and a new sentence is also a new clause. Each
    Chinese character is a token.
    """

    start: int
    end: int
    text: str
    word: str
    bare: str
    kind: TokenKind
    after: str
    sentence: int
    clause: int

    @property
    def sound(self) -> str:
        return sound(self.word)

    @property
    def is_possessive(self) -> bool:
        """It is also true of "he's" and "what's"."""
        plural = self.word.endswith("s") and self.after.startswith("'")
        return plural or self.bare != self.word

    @property
    def number(self) -> int | float | None:
        """The value of a number or an ordinal in digits."""
        if self.kind == "ordinal":
            return int(_DIGITS.findall(self.word)[0])
        if self.kind != "number":
            return None
        digits = self.word.replace(",", "")
        return float(digits) if "." in digits else int(digits)

    @property
    def time(self) -> dt.time | None:
        """A clock time. A number such as 9.40 has one too, for where its neighbours call for it."""
        clock = _CLOCK.fullmatch(self.word)
        if not clock or not (clock[2] or clock[4]):
            return None
        hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
        if clock[4]:
            hour = hour % 12 + 12 * (clock[4] == "p")
        return dt.time(hour, minute, second) if hour < 24 and max(minute, second) < 60 else None

    @property
    def has_meridiem(self) -> bool:
        return self.kind == "time" and "m" in self.word

    @property
    def date(self) -> tuple[int, int, int] | None:
        """The year as typed, the month and the day, which comes first unless it cannot.

        There may be no such day.
        """
        if self.kind != "date":
            return None
        first, second, third = map(int, _DIGITS.findall(self.word))
        if self.word[:4].isdecimal():
            return first, second, third
        return (third, first, second) if second > 12 >= first else (third, second, first)

    @property
    def pieces(self) -> list[str]:
        """Its runs of Latin and Devanagari letters and digits: 10:30 has two."""
        return _PIECE.findall(self.word)


def tokenise(text: str) -> tuple[Token, ...]:
    folded, places = _folded(text)
    found = list(_TOKEN.finditer(folded))
    stops = [*map(re.Match.start, found[1:]), None]
    tokens, sentence, clause = [], 0, 0
    for match, stop in zip(found, stops, strict=False):
        start, end = match.span()
        word = bare = folded[start:end]
        gap = folded[end:stop]
        if places:
            start, end = places[start], max(places[end], places[end - 1] + 1)
        if "'" in word or len(word) > _LONGEST_WORD:
            word, bare = _trimmed(word), _trimmed(word.removesuffix("'s"))
        kind, marks = _KINDS[match.lastgroup], gap.replace(" ", "")
        tokens.append(Token(start, end, text[start:end], word, bare, kind, marks, sentence, clause))
        if marks and not _is_abbreviation(word, gap):
            ends = bool(_SENTENCE_END.search(gap))
            sentence += ends
            clause += ends or bool(_PAUSE.search(gap))
    return tuple(tokens)


def words_of(text: str) -> tuple[str, ...]:
    """The `pieces` of a text's tokens."""
    words = (_trimmed(match[0]) for match in _TOKEN.finditer(_folded(text)[0]))
    return tuple(_PIECE.findall(" ".join(words)))


def has_words(text: str) -> bool:
    return bool(_TOKEN.search(_folded(text)[0]))


def cleaned(text: str) -> str:
    """Lower case, with Western digits, and no accents, apostrophes, nuktas or unseen characters."""
    return _folded(text)[0].replace("'", "")


def _trimmed(word: str) -> str:
    return word.replace("'", "")[:_LONGEST_WORD]


def _is_abbreviation(word: str, gap: str) -> bool:
    """As in "Dr. Rao" and "P.Phalguni"."""
    initial = gap == "." and len(word) == 1 and "a" <= word <= "z" and word not in "hi"
    return initial or (word in _ABBREVIATIONS and gap in (".", ". "))


def _folded(text: str) -> tuple[str, Sequence[int]]:
    """The text made plain; and, if they may have moved, where its characters were typed."""
    if text.isascii():
        return text.lower().replace("`", "'"), ()
    letters = list(map(_plain, text))
    for at in range(1, len(text)):
        if text[at] == "\u0323" and letters[at - 1] == "r":
            letters[at] = "i"
    places = [at for at, plain in enumerate(letters) for _ in plain]
    return "".join(letters), [*places, len(text)]


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character in _APOSTROPHES:
        return "'"
    # Sanskrit's ṛ is ri in everyday spelling.
    parts = unicodedata.normalize("NFKD", character).casefold().replace("r\u0323", "ri")
    return "".join(str(unicodedata.decimal(part, part)) for part in _UNSEEN.sub("", parts))
