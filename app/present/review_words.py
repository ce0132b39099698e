"""What a review and an audit both say: shares, labels for ids, examples and the run's record."""

import datetime as dt
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from horalens.app.present.blocks import (
    NO_VALUE,
    Block,
    Column,
    Heading,
    Headline,
    Note,
    Notice,
    Table,
)
from horalens.engine.core.messages import Message, msg, term, written
from horalens.engine.core.words import long_date, number, series
from horalens.engine.decision.labels import VERDICTS
from horalens.engine.review.examples import Check
from horalens.engine.review.populations import Population
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sky.session import ENGINE_VERSION

BASELINE, CANDIDATE = term("review", "Baseline"), term("review", "Candidate")
THIS_RUN, EXAMPLES = msg("This run"), msg("Examples")
LONG_TABLE = 30
# By the ids that JSON has. A rulebook may add areas of its own, which show as they are written.
_LABELS = {
    **{verdict: VERDICTS[verdict] for verdict in ("YES", "WAIT", "NO")},
    "withheld": msg("withheld"),
    "meets threshold": term("review", "meets threshold"),
    "below threshold": term("review", "below threshold"),
    "full": term("review", "full"), "partial": term("review", "partial"),
    "none": term("review", "none"), "absent": term("review", "absent"),
    "present": term("review", "present"), "cancelled": term("review", "cancelled"),
    "fires": term("review", "fires"), "total": term("review", "total"),
    "nadi_dosha": term("review", "nadi dosha"), "bhakoot_dosha": term("review", "bhakoot dosha"),
    "varna": term("review", "varna"), "vashya": term("review", "vashya"),
    "tara": term("review", "tara"), "yoni": term("review", "yoni"),
    "graha_maitri": term("review", "graha maitri"), "gana": term("review", "gana"),
    "bhakoot": term("review", "bhakoot"), "nadi": term("review", "nadi"),
    "major auspicious": term("review", "major auspicious"),
    "auspicious": term("review", "auspicious"), "neutral": term("review", "neutral"),
    "adverse": term("review", "adverse"), "major adverse": term("review", "major adverse"),
    "strength": term("review", "strength"), "climate": term("review", "climate"),
    "structure": term("review", "structure"), "overall": term("review", "overall"),
    "career": term("review", "career"), "wealth": term("review", "wealth"),
    "relationships": term("review", "relationships"), "health": term("review", "health"),
    "money": term("review", "money"), "love": term("review", "love"),
    "business": term("review", "business"), "general": term("review", "general"),
    "good": term("review", "good"), "challenging": term("review", "challenging"),
    "settled": term("review", "settled"), "pressured": term("review", "pressured"),
    "shifting": term("review", "shifting"),
    "decision": term("review", "decision"), "matching": term("review", "matching"),
    "bazi": term("review", "BaZi"), "canon": term("review", "canon"),
    "answers": term("review", "answers"), "window": term("review", "best window"),
    "strong": term("review", "clearly favourable"), "favourable": term("review", "favourable"),
    "mixed": term("review", "mixed"), "difficult": term("review", "difficult"),
    "routing": term("review", "routing"), "retrieval": term("review", "retrieval"),
}  # fmt: skip


class Part(NamedTuple):
    """What a page puts under one tab. `key` is the same in any language."""

    key: str
    title: str
    blocks: Sequence[Block]


class Report(NamedTuple):
    """A presented review or audit. It names no birth, so that it can be posted in public."""

    title: str
    headline: Headline
    notices: Sequence[Notice]
    parts: Sequence[Part]

    @property
    def blocks(self) -> list[Block]:
        body = (block for part in self.parts for block in part.blocks)
        return [self.headline, *self.notices, *body]


def label(key: str) -> Message:
    """A result's label or name: "strength, career" for strength.career."""
    return series(_LABELS.get(word) or written(word.replace("_", " ")) for word in key.split("."))


def share(part: float, whole: float) -> str:
    """One decimal, and never 0% or 100% for what is not quite either."""
    if not whole:
        return NO_VALUE
    if 0 < part / whole < 0.0005:
        return msg("under {share}", share="0.1%")
    if 0.9995 <= part / whole < 1:
        return msg("over {share}", share="99.9%")
    return f"{part / whole:.1%}"


def count_of(part: int, whole: int) -> Message:
    return msg("{count:,} ({share})", count=part, share=share(part, whole))


def table(name: str, titles: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    columns = [Column(title) for title in titles]
    return Table(f"review {name}", columns, rows, grid=len(rows) > LONG_TABLE)


def value_text(value: Any) -> str:
    """A rulebook's value as it would be typed, with 3/5 as 0.6."""
    if isinstance(value, str):
        exact = re.fullmatch(r"-?\d{1,18}/[1-9]\d{0,17}", value) and Fraction(value)
        return number(exact) if exact and 1000 % exact.denominator == 0 else str(value)
    if isinstance(value, list):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {value_text(item)}' for key, item in value.items())}}}"
    return number(value) if isinstance(value, float) else json.dumps(value)


def population_line(population: Population, on: dt.date) -> Message:
    return msg("Births: {births}. As of {date}.", births=population.summary, date=long_date(on))


def failure(reason: Message) -> Notice:
    return Notice(reason, msg("Failed."), "warning")


def failed_examples(checks: Sequence[Check]) -> list[Notice]:
    names = dict.fromkeys(check.example for check in checks if not check.passed)
    return [failure(msg("The example “{name}” fails.", name=name)) for name in names]


def examples(checks: Sequence[Check]) -> Iterator[Block]:
    rows = [
        (
            check.example,
            check.key,
            value_text(check.expected),
            None if check.actual is None else value_text(check.actual),
            term("example", "passes") if check.passed else term("example", "FAILS"),
        )
        for check in checks
    ]
    if rows:
        titles = (
            msg("Example"),
            msg("Result"),
            msg("Expected"),
            msg("Found"),
            term("example", "Check"),
        )
        yield Heading(EXAMPLES)
        yield table("examples", titles, rows)


def record(
    books: Mapping[str, Rulebook], population: Population, on: dt.date, note: str = ""
) -> Part:
    """What is needed to repeat the run. `books` is by each one's part in it."""
    rows = [
        *((role, f"{book.name}, {book.hash}") for role, book in books.items()),
        (msg("Births"), population.summary),
        (msg("As of"), on.isoformat()),
        (msg("Ephemeris"), ENGINE_VERSION),
    ]
    facts = table("record", (term("record", "Of"), msg("Value")), rows)
    return Part("record", THIS_RUN, [Heading(THIS_RUN), *[Note(note)] * bool(note), facts])
