"""The lexicon's word lists: rulebooks/ask/lexicon/. docs/languages.md explains the notation."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from horalens.engine.rules.schema.base import Rule, Section
from horalens.engine.rules.schema.routing import Lines, Listed

MentionKind = Literal[
    "graha", "sign", "star", "pada", "house", "lord", "varga", "karaka", "state", "stone", "family",
    "yoga", "text", "other_text", "dasha_system", "dasha_level", "term", "bazi", "element", "stem",
    "animal", "relative", "person", "lacking", "number", "ordinal", "month", "weekday", "unit",
    "time", "season",
]  # fmt: skip


class Forms(NamedTuple):
    english: tuple[str, ...]
    indic: tuple[str, ...]


def _either_side(value: object) -> object:
    """With no bar, each phrase is of both sorts."""
    if not isinstance(value, str):
        return value
    sides = [tuple(filter(None, map(str.strip, side.split(",")))) for side in value.split("|")]
    return sides * 2 if len(sides) == 1 else sides


_Key = str | int | float


class WordFile(Rule):
    """`indic` says how the phrases after a bar are matched."""

    format: Literal[1]
    indic: Literal["name", "hindi"]
    kinds: dict[MentionKind, dict[_Key, Annotated[Forms, BeforeValidator(_either_side)]]]
    short: dict[MentionKind, dict[str, Listed]] = Field(default_factory=dict)


class GlossaryRules(Rule):
    format: Literal[1]
    markers: Listed
    english: Listed
    silent: Listed
    borrowed: Listed
    words: dict[str, Listed]


class Sense(Section):
    """Words that fit `of` are of this `kind` only `when` a pattern fits, and never `unless`."""

    kind: MentionKind
    of: str
    when: Lines = ()
    unless: Lines = ()


class SenseFile(Rule):
    format: Literal[1]
    ordinary: Listed
    sets: dict[str, str]
    counted: tuple[Sense, ...]
    doubtful: tuple[Sense, ...]


class LunarDays(Section):
    """From one tithi to another, counted from the new moon that begins `month` (Chaitra is 1).

    A tithi's day is the one on which it holds at `hour`, Indian time.
    """

    month: int
    tithis: tuple[int, int]
    hour: float = 6


class Seasons(Rule):
    """`fixed` has the month and day on which each begins and ends."""

    fixed: dict[str, tuple[int, int, int, int]]
    lunar: dict[str, LunarDays]


class GrammarFile(Rule):
    format: Literal[1]
    sets: dict[str, str]
    future_endings: Listed
    seasons: Seasons
