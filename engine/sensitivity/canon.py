"""Yogas and doshas: each is present, cancelled, absent, or withheld for want of a sunrise."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import holds
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.canon.yogas import doshas, yogas
from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import msg, term
from horalens.engine.core.words import joined, position, the
from horalens.engine.core.zodiac import GRAHAS, MOON
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity import events
from horalens.engine.sensitivity.boundaries import (
    Watched,
    chart_key,
    compared_with,
    condition_watches,
    lagna_key,
)
from horalens.engine.sensitivity.events import Event, event
from horalens.engine.sensitivity.minima import minimum_crossings
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value
from horalens.engine.vedic.chart import Chart
from horalens.engine.wording.facts import clause

_READERS = {"yoga": yogas, "dosha": doshas}
STANDING_LABELS = {
    "present": term("yoga", "present"),
    "cancelled": term("yoga", "cancelled"),
    "absent": term("yoga", "absent"),
}
_MOST_FACTS = 2
_LAGNAS = ("lagna", "arudha_lagna", "hora_lagna", "ghati_lagna")
_OF_THE_HOUR = ("strength", "stronger", "tithi", "day_birth", "night_birth")
_OF_SHADBALA = (Keyword("state", "strong"), Keyword("state", "weak"))


class _Plan(NamedTuple):
    """`marks` are the multiples of a shadbala minimum that some condition looks at."""

    rules: dict[str, CanonRule]
    watched: Watched
    marks: frozenset[float | None]


class Canon(Topic):
    name = "canon"

    def __init__(self, sweep: Sweep, kinds: tuple[str, ...] = tuple(_READERS)) -> None:
        super().__init__(sweep)
        self._kinds = kinds
        self._plan = _plan(sweep.rulebook, kinds)

    def read(self, second: int) -> Reading:
        reading: dict[str, Value] = dict.fromkeys(self._plan.rules, "absent")
        for kind in self._kinds:
            read = _READERS[kind](self.sweep.chart(second))
            reading.update({f"{kind}.{rule_id}": None for rule_id in read.unknown})
            for finding in read.found:
                reading[f"{kind}.{finding.id}"] = "cancelled" if finding.cancelled else "present"
        return reading

    def keys(self) -> tuple[Key, ...]:
        watches, parts, degrees = self._plan.watched
        return chart_key(self.sweep, watches), lagna_key(self.sweep, parts, degrees)

    def boundaries(self, start: int, end: int) -> Iterable[int]:
        seconds = set(super().boundaries(start, end))
        if self._plan.marks:
            seconds.update(minimum_crossings(self.sweep, self._plan.marks, *sorted((start, end))))
        return sorted(seconds, reverse=end < start)

    def label(self, fact: str) -> str:
        return self._plan.rules[fact].name or fact.partition(".")[2]

    def shown(self, fact: str, value: Value) -> str:
        return STANDING_LABELS[value] if isinstance(value, str) else super().shown(fact, value)

    def cause(self, flip: Flip) -> Iterator[Link]:
        rule, rule_id = self._plan.rules[flip.fact], flip.fact.partition(".")[2]
        charts = flip.charts
        condition, source = rule.when, rule.source
        if {flip.before, flip.after} == {"present", "cancelled"}:
            name, turned = next(
                (name, each)
                for name, each in rule.cancellations.items()
                if len({holds(each.when, DatedChart(chart)) is True for chart in charts}) > 1
            )
            condition, source, rule_id = turned.when, turned.source, f"{rule_id}.{name}"
        moved = _moved(condition, *charts)
        yield Link(joined(moved))
        if facts := _new_facts(condition, moved, *charts):
            yield Link(joined(map(clause, facts)))
        yield Link(flip.outcome, rule_id, source)


@lru_cache(maxsize=32)
def _plan(rulebook: Rulebook, kinds: tuple[str, ...]) -> _Plan:
    books = {kind: rulebook.yogas if kind == "yoga" else rulebook.doshas for kind in kinds}
    rules: dict[str, CanonRule] = {
        f"{kind}.{key}": rule for kind, book in books.items() for key, rule in book.rules.items()
    }
    conditions = [rule.when for rule in rules.values()]
    conditions += [each.when for rule in rules.values() for each in rule.cancellations.values()]
    marks: set[float | None] = set()
    if "shadbala" in summarise(*conditions).quantities:
        marks = {1, *compared_with(conditions, "strength")}
    return _Plan(rules, condition_watches(conditions, rulebook), frozenset(marks))


def _moved(condition: Condition, before: Chart, after: Chart) -> list[Event]:
    """What happened, among the things that the condition can see."""
    summary = summarise(condition)
    quantities, vargas = summary.quantities, list(summary.vargas)
    if "vargas" in quantities:
        vargas += [VARGA_NAMES[name] for name in after.rulebook.conditions.good_vargas.vargas]
    suspects: list[Iterable[Event]] = [
        events.ingresses(before, after),
        events.shadow_moves(before, after, quantities, vargas),
        (each for n in sorted({*vargas} - {1}) for each in events.ingresses(before, after, n)),
        events.states(before, after, quantities),
        events.standings(before, after, quantities),
    ]
    if "shadbala" in quantities:
        suspects.append(events.strength_jumps(before, after))
        suspects.append(events.standings(before, after, ("natures", "war")))
    for suspect in suspects:
        if found := list(suspect):
            return found
    if "shadbala" in quantities and "degrees" not in quantities:
        return [event(msg("shadbala drifts as the sky turns"))]
    if "lagna" in quantities and "degree(lagna)" in condition.text.lower():
        place = position(after.positions.ascendant)
        return [event(msg("the lagna reaches {position}", position=place), of_lagna=True)]
    quickest = MOON if MOON in summary.grahas or not summary.grahas else GRAHAS[summary.grahas[0]]
    place = position(after.longitudes[quickest])
    return [event(msg("{graha} reaches {position}", graha=the(quickest), position=place), quickest)]


def _new_facts(
    condition: Condition, moved: Sequence[Event], before: Chart, after: Chart
) -> list[Fact]:
    """The facts that settle the condition now and did not a second ago.

    Some were true all along and only now matter, so those that touch what moved are preferred.
    """
    old = supporting_facts(condition, DatedChart(before))
    new = [fact for fact in supporting_facts(condition, DatedChart(after)) if fact not in old]
    return ([fact for fact in new if _touches(fact, moved)] or new)[:_MOST_FACTS]


def _touches(fact: Fact, moved: Sequence[Event]) -> bool:
    if any(fact.grahas.intersection(each.grahas) for each in moved):
        return True
    if any(each.of_lagna for each in moved):
        return fact.house is not None or any(
            isinstance(named, Keyword) and named.name in _LAGNAS for named in fact.terms()
        )
    return fact.relation in _OF_THE_HOUR or any(named in _OF_SHADBALA for named in fact.terms())
