"""Logged decisions, and what their outcomes add up to."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import percent
from horalens.engine.decision.score import as_of, known_area, score_steps
from horalens.engine.decision.standing import WITHHELD, standing_at
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.decision import PatternName
from horalens.engine.rules.schema.decision import Record as RecordRules
from horalens.engine.vedic.chart import Chart

Outcome = Literal["well", "mixed", "badly"]

# A pattern's title, the entries that it looks at, and those of them that count towards it.
_PATTERNS: dict[PatternName, tuple[str, str, str]] = {
    "following_through": ("Following through, and it works", "followed verdicts", "went well"),
    "acting_through_wait": ("Acting through a WAIT", "closed WAITs", "were gone against"),
    "weighing_one_area": ("Weighing one area without closing it", "{area} entries", "are open"),
    "moving_on": ("Deciding and moving on", "entries", "are closed"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """A verdict as it was given. The last three answers stay empty until the user gives them."""

    birth: Birth
    on: dt.date
    area: str
    question: str
    verdict: Literal["YES", "WAIT", "NO", "WITHHELD"]
    score: int | None
    mahadasha: str
    antardasha: str
    reasoning: tuple[str, ...]
    rulebook: str
    rulebook_hash: str
    outcome: Outcome | None = None
    followed: bool | None = None
    note: str = ""
    id: str = ""

    @property
    def says(self) -> str:
        verdict = "no verdict" if self.score is None else f"{self.verdict} {self.score}"
        return f"{verdict}, in {self.mahadasha}–{self.antardasha}"


class Tally(NamedTuple):
    well: int
    mixed: int
    badly: int

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def says(self) -> str:
        return f"{self.well} of {self.total} went well"


class Pattern(NamedTuple):
    name: PatternName
    title: str
    holds: bool
    step: Step


@dataclass(frozen=True, slots=True)
class Summary:
    """An entry is closed once it has an outcome. `follow_through` is followed, then against."""

    logged: int
    closed: int
    follow_through: tuple[Tally, Tally] | Withheld
    accuracy: Fraction | Withheld
    patterns: tuple[Pattern, ...] | Withheld
    areas: dict[str, Tally | Withheld]
    steps: tuple[Step, ...]

    @property
    def pattern(self) -> Pattern | None:
        patterns = () if isinstance(self.patterns, Withheld) else self.patterns
        return next((pattern for pattern in patterns if pattern.holds), None)


def new_entry(chart: Chart, area: str, on: dt.date, question: str = "") -> Entry:
    """The verdict is worked out here from the chart, and never taken from the caller."""
    rulebook = chart.rulebook
    standing = standing_at(chart, known_area(area, rulebook), as_of(chart, on))
    score = standing.score
    if isinstance(score, Withheld):
        reasoning: tuple[str, ...] = (score.reason,)
    else:
        reasoning = tuple(f"{step.fact} {step.rule}" for step in score_steps(chart, score))
    return Entry(
        birth=chart.birth,
        on=on,
        area=standing.area,
        question=question.strip()[: rulebook.decision.record.longest_question],
        verdict=standing.verdict,
        score=standing.total,
        mahadasha=str(standing.mahadasha.lord),
        antardasha=str(standing.antardasha.lord),
        reasoning=reasoning,
        rulebook=rulebook.name,
        rulebook_hash=rulebook.hash,
    )


def read_differently(entry: Entry, rulebook: Rulebook) -> str | None:
    """What these rules make of the same birth, date and area, if it is not what was logged."""
    if entry.area not in rulebook.decision.areas:
        return "Today's rules have no such area."
    says = _says(entry.birth, entry.area, entry.on, rulebook)
    return None if says == entry.says else f"Today's rules give {says}, and not {entry.says}."


@lru_cache(maxsize=4096)
def _says(birth: Birth, area: str, on: dt.date, rulebook: Rulebook) -> str:
    return new_entry(Chart(birth, rulebook), area, on).says


def summarise(entries: Sequence[Entry], rulebook: Rulebook) -> Summary:
    """Nothing is inferred: an answer that was left empty counts on neither side."""
    rules = rulebook.decision.record
    closed = [entry for entry in entries if entry.outcome]
    judged = [entry for entry in closed if entry.verdict != WITHHELD]
    followed, against = (_tally(e for e in judged if e.followed is side) for side in (True, False))
    by_area = {
        area: _tally(entry for entry in closed if entry.area == area)
        for area in sorted({entry.area for entry in entries})
    }
    needs = (
        (followed.total + against.total, rules.follow_through_from, "Follow-through",
         "closed entries that say whether you followed the verdict"),
        (followed.total, rules.accuracy_from, "Accuracy", "followed verdicts with an outcome"),
        (len(closed), rules.patterns_from, "A pattern", "closed entries"),
    )  # fmt: skip
    no_follow_through, no_accuracy, no_patterns = (_too_few(n, k, what) for n, k, _, what in needs)
    return Summary(
        logged=len(entries),
        closed=len(closed),
        follow_through=no_follow_through or (followed, against),
        accuracy=no_accuracy or Fraction(followed.well, followed.total),
        patterns=no_patterns or _patterns(entries, followed, rules),
        areas={
            area: _too_few(tally.total, rules.area_rate_from, "closed entries") or tally
            for area, tally in by_area.items()
        },
        steps=tuple(
            rules.step(f"The count of {what} is {count}.", f"{figure} needs {least}.")
            for count, least, figure, what in needs
        ),
    )


def _tally(entries: Iterable[Entry]) -> Tally:
    counts = Counter(entry.outcome for entry in entries)
    return Tally(counts["well"], counts["mixed"], counts["badly"])


def _too_few(count: int, least: int, what: str) -> Withheld | None:
    return Withheld(f"It needs {least} {what}, and has {count}.") if count < least else None


def _patterns(entries: Sequence[Entry], followed: Tally, rules: RecordRules) -> tuple[Pattern, ...]:
    waits = [entry for entry in entries if entry.outcome and entry.verdict == "WAIT"]
    logged = Counter(entry.area for entry in entries)
    unclosed = Counter(entry.area for entry in entries if not entry.outcome)

    def holds(name: PatternName, count: int, of: int) -> bool:
        return of >= rules.patterns[name].least and count >= rules.patterns[name].share * of

    area = max(
        sorted(logged),
        key=lambda a: (holds("weighing_one_area", unclosed[a], logged[a]), unclosed[a]),
    )
    counts: dict[PatternName, tuple[int, int]] = {
        "following_through": (followed.well, followed.total),
        "acting_through_wait": (sum(entry.followed is False for entry in waits), len(waits)),
        "weighing_one_area": (unclosed[area], logged[area]),
        "moving_on": (len(entries) - unclosed.total(), len(entries)),
    }
    patterns = []
    for name, test in rules.patterns.items():
        (title, among, did), (count, of) = _PATTERNS[name], counts[name]
        step = rules.step(
            f"{count} of {of} {among.format(area=area)} {did}.",
            f"It takes {percent(test.share)} or more, of at least {test.least}.",
        )
        patterns.append(Pattern(name, title, holds(name, count, of), step))
    return tuple(patterns)
