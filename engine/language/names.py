"""Signs, grahas and nakshatras by any of the names that programs and almanacs print.

A name of the lexicon matches in its usual spellings, in Devanagari, and by its first letters.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.named import Named
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.phrases import Phrase, PhraseTable
from horalens.engine.language.sounds import romanised, simplified
from horalens.engine.language.tokeniser import cleaned, tokenise
from horalens.engine.rules.lexicon import word_file
from horalens.engine.rules.schema.lexicon import MentionKind

_Member = TypeVar("_Member", bound=Named)

WORD = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963])+|[\u2609-\u260b\u263d-\u2653]"
"""The pattern of one word of a name, or of one glyph."""


def _letters(text: str) -> str:
    return "".join(re.findall(rf"{WORD}|\d", cleaned(text)))


class Vocabulary(Generic[_Member]):
    """For a text that is known to be one name. The lexicon is read only if English will not do."""

    def __init__(self, kind: type[_Member], listed_as: MentionKind) -> None:
        self._kind, self._listed_as = kind, listed_as
        self._own = {_letters(member.id): member for member in kind}

    @cached_property
    def full(self) -> dict[str, _Member]:
        listed = word_file("sky").kinds[self._listed_as]
        return self._own | {
            _letters(name): self._kind.parse(key)
            for key, forms in listed.items()
            for name in (*forms.english, *forms.indic)
        }

    @cached_property
    def _short(self) -> dict[str, _Member]:
        listed = word_file("sky").short.get(self._listed_as, {})
        return {_letters(name): self._kind.parse(key) for key in listed for name in listed[key]}

    @cached_property
    def _spellings(self) -> PhraseTable[_Member]:
        return PhraseTable(Phrase(member, name, "name") for name, member in self.full.items())

    def read(self, text: str) -> _Member:
        found = next(filter(None, self._candidates(_letters(text))), None)
        if found is None:
            return self._kind.parse(text)  # It words the refusal, with the nearest name.
        if len(found) > 1:
            says = msg(
                "{name} may be {names}. Write more of it.",
                name=quoted(text),
                names=joined(sorted(found), "or"),
            )
            raise InputError("UNKNOWN_NAME", says)
        return found.pop()

    def _candidates(self, letters: str) -> Iterator[set[_Member]]:
        """The surest first. Programs shorten the English names, so Ra is Rahu and not Ravi."""

        def named(names: Mapping[str, _Member], key: str) -> set[_Member]:
            return {names[key]} if key in names else set()

        def begun(names: Mapping[str, _Member], start: str) -> set[_Member]:
            return {each for name, each in names.items() if name.startswith(start)}

        yield named(self._own, letters) or named(self._short, letters) or named(self.full, letters)
        if len(letters) > 1:
            yield begun(self._own, letters)
            tokens = tokenise(letters)
            match = self._spellings.at(tokens, 0) if len(tokens) == 1 else None
            yield set(match.values if match else ())
            yield begun(self.full, romanised(letters))
            yield begun({simplified(k): each for k, each in self.full.items()}, simplified(letters))


SIGN_NAMES = Vocabulary(Sign, "sign")
GRAHA_NAMES = Vocabulary(Graha, "graha")
NAKSHATRA_NAMES = Vocabulary(Nakshatra, "star")
