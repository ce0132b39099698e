"""What a conclusion carries to explain itself."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple, Self

from pydantic_core import CoreSchema, core_schema

from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import Labelled, Message, Series, msg, written

CONVENTION = "our convention"
MAX_VERSES = 12
TEXT_TITLES = {
    "bphs": "BPHS",
    "bhrigu_sutras": "Bhrigu Sutras",
    "brihat_jataka": "Brihat Jataka",
    "jaimini_sutras": "Jaimini Sutras",
    "muhurta_chintamani": "Muhurta Chintamani",
    "phaladeepika": "Phaladeepika",
    "saravali": "Saravali",
}
HORARY_TITLES = {"daivajna_vallabha": "Daivajna Vallabha", "shatpanchashika": "Shatpanchashika"}
"""These read the moment of asking, and are never cited for a birth chart."""
CITED_TITLES = TEXT_TITLES | HORARY_TITLES
_RANGE = r"\d{1,3}(?:-\d{1,3})?"
_CITATION = re.compile(rf"([a-z_]+) (\d+(?:\.\d+)?)\.({_RANGE}(?:, ?{_RANGE})*)")


class Citation(NamedTuple):
    """Verses of one chapter. Jaimini's chapters are "adhyaya.pada", so they stay text."""

    text: str
    chapter: int | str
    verses: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Source(Labelled):
    """Where a rule comes from: verses, a modern work or school, or our own convention.

    Written as "bphs 47.5-6", "after B.V. Raman, Muhurtha" or "our convention".
    """

    written: str
    citation: Citation | None = None

    @classmethod
    def parse(cls, written: str) -> Self:
        if written == CONVENTION or written.startswith("after "):
            return cls(written)
        match = _CITATION.fullmatch(written)
        if not match or match[1] not in CITED_TITLES:
            raise ValueError(
                msg(
                    "{source} is not a source. Write verses ('bphs 47.5-6', from {texts}), "
                    "'after <a work or school>', or 'our convention'.",
                    source=quoted(written),
                    texts=", ".join(CITED_TITLES),
                )
            )
        spans = [[int(end) for end in span.split("-")] for span in match[3].split(",")]
        cited = (verse for span in spans for verse in range(span[0], span[-1] + 1))
        verses = tuple(islice(cited, MAX_VERSES + 1))
        if not 0 < len(verses) <= MAX_VERSES:
            raise ValueError(
                msg(
                    "{source} must cite from 1 to {most} verses.",
                    source=quoted(written),
                    most=MAX_VERSES,
                )
            )
        chapter = match[2] if "." in match[2] else int(match[2])
        return cls(written, Citation(match[1], chapter, verses))

    def __str__(self) -> str:
        if self.citation is None:
            return self.written
        text, _, place = self.written.partition(" ")
        return f"{CITED_TITLES[text]} {place}"

    @property
    def label(self) -> Message:
        if self.citation is not None:
            title = written(CITED_TITLES[self.citation.text], "text")
            return Series.of((title, self.written.partition(" ")[2]), " ")
        if self.written == CONVENTION:
            return msg("our convention")
        return msg("after {work}", work=written(self.written.removeprefix("after "), "work"))

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            cls.parse,
            core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda source: source.written, when_used="json"
            ),
        )


@dataclass(frozen=True, slots=True)
class Step:
    """One line of working: a fact, the rule applied to it, and what that gave."""

    fact: str
    rule: str
    rule_id: str
    source: Source
    points: Fraction | float | None = None
    maximum: Fraction | float | None = None


@dataclass(frozen=True, slots=True)
class Withheld:
    """A value that cannot be given, with the reason. It is null in JSON, never zero."""

    reason: str


NO_BIRTH_TIME = Withheld(msg("It needs the birth time."))
NO_SUNRISE = Withheld(msg("The Sun does not both rise and set there on that day."))
