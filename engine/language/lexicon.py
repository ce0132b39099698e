"""The lexicon: which grahas, houses, yogas, relatives, times and so on a text names."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import get_args

from horalens.engine.core.ganzhi import Branch, Element, Stem
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.mentions import Mention, Reading, Value
from horalens.engine.language.phrases import Phrase, phrase_words
from horalens.engine.language.senses import Senses, Unit
from horalens.engine.language.slips import MendingTable
from horalens.engine.language.sounds import skeleton
from horalens.engine.language.tokeniser import Token
from horalens.engine.rules.lexicon import Subject, sense_file, word_file
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.lexicon import Forms, MentionKind

_PARSERS: Mapping[MentionKind, Callable[[object], Value]] = {
    "graha": Graha.parse, "stone": Graha.parse, "sign": Sign.parse, "star": Nakshatra.parse,
    "element": Element.parse, "stem": Stem.parse, "animal": Branch.parse,
}  # fmt: skip
_YOGA_ENDINGS = ("yoga", "dosha")
_ASIDE = re.compile(r" ?[(,].*")
_YOGA_NAME = re.compile(r"(.+?) (yoga|dosha)\b.*")
# Shorter names of yogas are everyday words or people's names: Lakshmi, Bhagya, Saraswati.
_BARE_YOGA = 10


class Lexicon:
    """`yogas` are the names of a rulebook's yogas and doshas, by id.

    Without them, those yogas are found that the lexicon has names of its own for.
    """

    def __init__(self, yogas: Mapping[str, str] | None = None) -> None:
        phrases = [
            phrase
            for phrase in listed_phrases()
            if yogas is None or phrase.value.kind != "yoga" or phrase.value.value in yogas
        ]
        phrases += _yoga_phrases(yogas or {})
        self._table = MendingTable(phrases, ordinary_words())

    def find(self, tokens: Sequence[Token]) -> tuple[Mention, ...]:
        """In the order said, and none overlapping. Doubtful words are settled by their context."""
        return tuple(_senses().settled(list(self._units(tokens))))

    def _units(self, tokens: Sequence[Token]) -> Iterator[Unit]:
        matches = {match.first: match for match in self._table.find(tokens)}
        at = 0
        while at < len(tokens):
            if match := matches.get(at):
                listed = tuple(phrase.text for phrase in match.phrases)
                yield Unit.of(tokens, range(at, match.after), match.values, listed)
            else:
                yield Unit.of(tokens, range(at, at + 1), _in_digits(tokens[at]))
            at = match.after if match else at + 1


@lru_cache(maxsize=8)
def lexicon_of(rulebook: Rulebook) -> Lexicon:
    rules = {**rulebook.yogas.rules, **rulebook.doshas.rules}
    return Lexicon({rule_id: as_written(rule.name) for rule_id, rule in rules.items()})


@cache
def entries(subject: Subject) -> dict[Reading, Forms]:
    return {
        Reading(kind, _PARSERS[kind](key) if kind in _PARSERS else key): forms
        for kind, listed in word_file(subject).kinds.items()
        for key, forms in listed.items()
    }


@cache
def listed_phrases() -> tuple[Phrase[Reading], ...]:
    phrases: list[Phrase[Reading]] = []
    for subject in get_args(Subject):
        style = word_file(subject).indic
        for reading, (english, indic) in entries(subject).items():
            phrases += (Phrase(reading, text, "noun") for text in english)
            phrases += (Phrase(reading, text, style) for text in indic)
            if reading.kind == "yoga":
                bare = (text for text in indic if not text.endswith(_YOGA_ENDINGS))
                named = (f"{text} {ending}" for text in bare for ending in _YOGA_ENDINGS)
                phrases += (Phrase(reading, text, style) for text in named)
    return tuple(phrases)


def ordinary_words() -> frozenset[str]:
    return frozenset(word for text in sense_file().ordinary for word in phrase_words(text))


def english_names(reading: Reading) -> tuple[str, ...]:
    """What the lexicon calls a graha, a house or a term in English. The usual name comes first."""
    if reading == Reading("lord", 1):
        return ("ascendant lord",)
    if reading.kind in ("ordinal", "house", "lord"):
        nth = {1: "1st", 2: "2nd", 3: "3rd"}.get(int(reading.value), f"{reading.value}th")
        return (nth if reading.kind == "ordinal" else f"{nth} {reading.kind}",)
    forms = entries("sky").get(reading) or entries("vedic").get(reading)
    return forms.english if forms else ()


@cache
def _senses() -> Senses:
    return Senses(sense_file())


def _yoga_phrases(names: Mapping[str, str]) -> Iterator[Phrase[Reading]]:
    """Each whole name, and its head with either ending unless that is another yoga's own name."""
    # A phrase ends with its clause, so Parvata yoga (by dispositor) is found as Parvata yoga.
    names = {key: _ASIDE.sub("", name) for key, name in names.items()}
    heads = {key: _YOGA_NAME.fullmatch(name.lower()) for key, name in names.items()}
    own = {skeleton(phrase_words(name)) for name in names.values()}
    for key, head in heads.items():
        reading = Reading("yoga", key)
        yield Phrase(reading, names[key], "noun")
        yield Phrase(reading, names[key], "name")
        if head:
            for text in (f"{head[1]} {ending}" for ending in _YOGA_ENDINGS):
                if skeleton(phrase_words(text)) not in own:
                    yield Phrase(reading, text, "name")
            if head[1].isalpha() and len(head[1]) >= _BARE_YOGA:
                yield Phrase(reading, head[1], "name")


def _in_digits(token: Token) -> tuple[Reading, ...]:
    if token.kind == "word" or token.number is None:
        return ()
    return (Reading("ordinal" if token.kind == "ordinal" else "number", token.number),)
