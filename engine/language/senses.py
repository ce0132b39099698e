"""What words mean beside their neighbours. rulebooks/ask/lexicon/senses.yaml has the notation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, get_args

from horalens.engine.core.errors import RulebookError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.language.mentions import Mention, Reading
from horalens.engine.language.phrases import phrase_words
from horalens.engine.language.sounds import spelling
from horalens.engine.language.tokeniser import Token
from horalens.engine.rules.schema.lexicon import MentionKind, Sense, SenseFile

_GAP = 4
_COUNTS = ("number", "ordinal", "house")
_LAGNA = Reading("term", "lagna")
_PADAS, _HOUSES = 4, 12


@dataclass(slots=True)
class Unit:
    """One token, or the tokens of one phrase. `words` are as typed, and as the lexicon has them."""

    first: int
    after: int
    sentence: int
    clause: int
    words: frozenset[str]
    readings: tuple[Reading, ...]
    labels: frozenset[str]

    @classmethod
    def of(
        cls,
        tokens: Sequence[Token],
        span: range,
        readings: tuple[Reading, ...] = (),
        listed: tuple[str, ...] = (),
    ) -> "Unit":
        token = tokens[span.start]
        typed = (token.word, token.bare) if len(span) == 1 else ()
        words, labels = _described(typed, listed, readings)
        return cls(span.start, span.stop, token.sentence, token.clause, words, readings, labels)


class Slot(NamedTuple):
    """`mark` is one of ^, $ and .. for a slot that takes no particular word."""

    labels: frozenset[str] = frozenset()
    stems: tuple[str, ...] = ()
    is_optional: bool = False
    is_absorbed: bool = False
    mark: str = ""

    def takes(self, labels: frozenset[str]) -> bool:
        if not self.labels.isdisjoint(labels):
            return True
        return bool(self.stems) and any(label.startswith(self.stems) for label in labels)


class _Pattern(NamedTuple):
    """Each side runs outward from the words in question."""

    before: tuple[Slot, ...] = ()
    after: tuple[Slot, ...] = ()
    anywhere: Slot | None = None


class _Rule(NamedTuple):
    kind: MentionKind
    of: Slot
    when: tuple[_Pattern, ...]
    unless: tuple[_Pattern, ...]


class Senses:
    def __init__(self, rules: SenseFile) -> None:
        self._counted = [_rule(sense, rules.sets) for sense in rules.counted]
        self._articles = slot_of("{articles}", rules.sets)
        self._doubts = lru_cache(maxsize=65536)(self._rules_on)
        self._doubtful: dict[MentionKind, list[_Rule]] = {}
        for sense in rules.doubtful:
            self._doubtful.setdefault(sense.kind, []).append(_rule(sense, rules.sets))

    def settled(self, units: list[Unit]) -> Iterator[Mention]:
        """Numbers become houses, lords and padas; then each doubtful word is kept or dropped."""
        sure = self._sure(units)
        numbers = frozenset().union(*(u.labels for u in units if u.readings and _number(u)))
        for rule in (rule for rule in self._counted if rule.of.takes(numbers)):
            # A list is read from whichever end names its kind.
            for step in (-1, 1):
                if _count(rule, units, sure, step, self._articles):
                    sure = self._sure(units)
        for at, unit in (pair for pair in enumerate(units) if pair[1].readings):
            shown: list[Reading] = []
            unopposed: list[Reading] = []
            for reading in unit.readings:
                rules = self._doubts(reading, unit.words)
                if all(_span(rule, units, at, sure) for rule in rules):
                    (shown if any(rule.when for rule in rules) else unopposed).append(reading)
            if kept := shown + unopposed:
                others = tuple(value for kind, value in kept[1:] if kind == kept[0].kind)
                yield Mention(*kept[0], unit.first, unit.after, others)

    def _rules_on(self, reading: Reading, words: frozenset[str]) -> list[_Rule]:
        labels = words | labels_of(*reading)
        return [rule for rule in self._doubtful.get(reading.kind, ()) if rule.of.takes(labels)]

    def _sure(self, units: Sequence[Unit]) -> frozenset[str]:
        """Every word, and every reading that needs no support."""
        undoubted = (
            labels_of(*reading)
            for unit in units
            for reading in unit.readings
            if not any(rule.when for rule in self._doubts(reading, unit.words))
        )
        return frozenset().union(*undoubted, *(unit.words for unit in units))


def _number(unit: Unit) -> int | None:
    """The whole number that a unit may stand for. The lagna is the 1st house."""
    if _LAGNA in unit.readings:
        return 1
    numbers = (value for kind, value in unit.readings if kind in _COUNTS)
    return next((value for value in numbers if isinstance(value, int)), None)


def _count(rule: _Rule, units: list[Unit], sure: frozenset[str], step: int, but: Slot) -> bool:
    """Whether the rule changed any of the units."""
    most, changed = _PADAS if rule.kind == "pada" else _HOUSES, False
    at = 0 if step > 0 else len(units) - 1
    while 0 <= at < len(units):
        unit = units[at]
        count = _number(unit) if rule.of.takes(unit.labels) and not but.takes(unit.words) else None
        if count and count <= most and (span := _span(rule, units, at, sure)):
            at, reading = span.start, Reading(rule.kind, count)
            unit.first, unit.after = units[at].first, units[span.stop - 1].after
            unit.words, unit.readings, unit.labels = frozenset(), (reading,), labels_of(*reading)
            units[at : span.stop], changed = [unit], True
        at += step
    return changed


def _span(rule: _Rule, units: Sequence[Unit], at: int, sure: frozenset[str]) -> range | None:
    """The units that the rule takes as one, if it holds here."""
    spans = (_fit(pattern, units, at, sure) for pattern in rule.when or (_Pattern(),))
    span = next(filter(None, spans), None)
    return None if span and any(_fit(p, units, at, sure) for p in rule.unless) else span


def _fit(pattern: _Pattern, units: Sequence[Unit], at: int, sure: frozenset[str]) -> range | None:
    if pattern.anywhere and not pattern.anywhere.takes(sure):
        return None
    before = _reach(pattern.before, units, at, -1)
    after = None if before is None else _reach(pattern.after, units, at, 1)
    return None if before is None or after is None else range(at - before, at + after + 1)


def _reach(slots: Sequence[Slot], units: Sequence[Unit], at: int, step: int) -> int | None:
    """How many units beyond this one the slots absorb, or None if they do not fit."""
    if not slots:
        return 0
    slot, rest, beside = slots[0], slots[1:], at + step
    is_there = 0 <= beside < len(units) and units[beside].sentence == units[at].sentence
    in_clause = is_there and units[beside].clause == units[at].clause
    if slot.mark == "..":
        places = range(at, at + step * (_GAP + 1), step)
        near = (
            p for p in places if 0 <= p < len(units) and units[p].sentence == units[at].sentence
        )
        return 0 if any(_reach(rest, units, place, step) is not None for place in near) else None
    if slot.mark:
        return None if in_clause else 0
    if (in_clause if slot.is_absorbed else is_there) and slot.takes(units[beside].labels):
        further = _reach(rest, units, beside, step)
        if further is not None:
            return further + 1 if further or slot.is_absorbed else 0
    return _reach(rest, units, at, step) if slot.is_optional else None


@lru_cache(maxsize=65536)
def _described(
    typed: tuple[str, ...], listed: tuple[str, ...], readings: tuple[Reading, ...]
) -> tuple[frozenset[str], frozenset[str]]:
    """A unit's words, and all that a slot may know it by."""
    words = frozenset((*map(spelling, typed), *map(_label, listed)))
    return words, words.union(*(labels_of(*reading) for reading in readings))


@lru_cache(maxsize=4096, typed=True)
def labels_of(kind: MentionKind, value: object) -> frozenset[str]:
    return frozenset((f"{{{kind}}}", f"{{{kind}.{str(value).lower()}}}"))


@lru_cache(maxsize=4096)
def _label(phrase: str) -> str:
    return "_".join(map(spelling, phrase_words(phrase)))


def _rule(sense: Sense, sets: Mapping[str, str]) -> _Rule:
    when = tuple(_pattern(line, sets) for line in sense.when)
    unless = tuple(_pattern(line, sets) for line in sense.unless)
    return _Rule(sense.kind, slot_of(sense.of, sets), when, unless)


def _pattern(line: str, sets: Mapping[str, str]) -> _Pattern:
    parts = line.split()
    if "_" not in parts:
        return _Pattern(anywhere=slot_of(line, sets))
    at = parts.index("_")
    before = tuple(slot_of(part, sets) for part in reversed(parts[:at]))
    return _Pattern(before, tuple(slot_of(part, sets) for part in parts[at + 1 :]))


def slot_of(written: str, sets: Mapping[str, str]) -> Slot:
    if written in ("^", "$", ".."):
        return Slot(mark=written)
    choices = list(_choices(written.strip("+?"), sets))
    stems = tuple(choice[:-1] for choice in choices if choice.endswith("*"))
    return Slot(frozenset(choices), stems, written.endswith("?"), written.startswith("+"))


def _choices(written: str, sets: Mapping[str, str]) -> Iterator[str]:
    for choice in written.replace("|", " ").split():
        name = choice.strip("{}")
        if name == choice:
            yield _label(choice)
        elif name in sets:
            yield from _choices(sets[name], sets)
        elif name.partition(".")[0] in get_args(MentionKind):
            yield choice
        else:
            fault = msg(
                "The pattern {line} names no set: {name}.", line=quoted(written), name=choice
            )
            raise RulebookError("RULEBOOK_INVALID", fault)
