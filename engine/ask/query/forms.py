"""A message token by token, in the forms that the parser compares."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from horalens.engine.language.glossary import Glossary
from horalens.engine.language.mentions import PERSON_OF, Mention
from horalens.engine.language.tokeniser import Token
from horalens.engine.rules.schema.routing import Language

PERSON = "@person"
# Which of these is meant matters; of any other kind, one is as good as another.
_BY_VALUE = ("term", "bazi", "dasha_level", "unit")
_YEARS = range(1900, 2200)


class Passage(NamedTuple):
    """Some of a message's tokens. `sounds` is empty for English."""

    english: tuple[str, ...]
    sounds: tuple[str, ...]
    shapes: tuple[str, ...]
    tags: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.english)


@dataclass(frozen=True, slots=True)
class Words:
    """`english`, `shapes` and `tags` have an entry for each token.

    A shape is the English, but for what the lexicon knows, which stands as its kind: "@graha in
    the @house". A phrase's entry is on its first token. Tags are the kind and value of a mention.
    """

    text: str
    language: Language
    tokens: Sequence[Token]
    mentions: Sequence[Mention]
    english: Sequence[str]
    shapes: Sequence[str]
    tags: Sequence[tuple[str, ...]]

    @classmethod
    def of(
        cls, text: str, tokens: Sequence[Token], mentions: Sequence[Mention], glossary: Glossary
    ) -> Self:
        wording = glossary.read(text)
        english = glossary.by_token(wording, tokens, mentions)
        shapes = [
            f"@{token.kind}" if token.kind in ("time", "date") else gloss
            for token, gloss in zip(tokens, english, strict=True)
        ]
        tags: list[tuple[str, ...]] = [()] * len(tokens)
        for mention in mentions:
            tags[mention.first] = _tags(mention)
            if mention.kind != "time":
                rest = [""] * (mention.after - mention.first - 1)
                shapes[mention.first : mention.after] = [_shape(mention), *rest]
        return cls(text, wording.language, tokens, mentions, english, shapes, tags)

    @property
    def places(self) -> range:
        return range(len(self.tokens))

    def passage(self, places: Sequence[int]) -> Passage:
        return Passage(
            _split(self.english, places),
            () if self.language == "en" else tuple(self.tokens[at].sound for at in places),
            _split(self.shapes, places),
            tuple(tag for at in places for tag in self.tags[at]),
        )

    def within(self, characters: range) -> range:
        starts = [token.start for token in self.tokens]
        return range(bisect_left(starts, characters.start), bisect_left(starts, characters.stop))

    def typed(self, places: Sequence[int]) -> str:
        """From the first of the tokens to the last."""
        return self.text[self.tokens[places[0]].start : self.tokens[places[-1]].end]

    def with_stops(self, stop: str) -> Self:
        """As if typed in lower case, with that mark, or none, for each that stands within it."""
        plain = []
        for token in self.tokens:
            mark = stop if token.after and token is not self.tokens[-1] else ""
            clause = token.clause if stop else 0
            plain.append(token._replace(text=token.word, after=mark, sentence=0, clause=clause))
        return replace(self, tokens=plain)


def _split(forms: Sequence[str], places: Iterable[int]) -> tuple[str, ...]:
    return tuple(" ".join([forms[at] for at in places]).split())


def _shape(mention: Mention) -> str:
    if mention.kind in _BY_VALUE:
        return f"@{mention.kind}={mention.value}"
    if mention.kind == "number" and mention.value in _YEARS:
        return "@year"
    return PERSON if mention.kind == "relative" else f"@{mention.kind}"


def _tags(mention: Mention) -> tuple[str, ...]:
    kind, value = mention.kind, mention.value
    if kind == "relative":
        return f"@relative={value}", f"{PERSON}={PERSON_OF.get(value, 'other')}"  # type: ignore[call-overload]
    if kind in ("number", "ordinal", "month", "weekday"):
        return ()
    return f"@{kind}", f"@{kind}={value}"
