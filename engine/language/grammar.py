"""Grammars over a text's mentions: each rule joins a row of cells into one that has a value.

A pattern is a row of slots, written as in rulebooks/ask/lexicon/senses.yaml, and with the sets of
that file and of rulebooks/ask/grammar.yaml. Besides:

| Written | Means |
|---|---|
| `<when>` | a cell that an earlier rule made, or a `<year>`, `<day>`, `<clock_token>`... |
| `name=slot` | the rule is given the cell under that name |
| `slot?`, `slot...` | it may be missing; there may be a few |
| `(slot)`, `!slot` | first or last in the row: a neighbour that must, or must not, be there |
| `,` | a clause may end here, as it may not elsewhere |
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

from horalens.engine.language.mentions import Mention
from horalens.engine.language.senses import Slot, labels_of, slot_of
from horalens.engine.language.sounds import spelling
from horalens.engine.language.tokeniser import Token
from horalens.engine.rules.lexicon import grammar_file, sense_file

_Context = TypeVar("_Context")
_Wanted = TypeVar("_Wanted")
_Builder = Callable[["Found", _Context], object]
_YEARS, _DAYS = range(1900, 2200), range(1, 32)
_A_FEW = 4


class Cell(NamedTuple):
    """The tokens from `head`, which is number `first`, up to `after`."""

    first: int
    after: int
    head: Token
    tail: Token
    labels: frozenset[str]
    value: object = None

    def fits(self, slot: str) -> bool:
        return _slot(slot).takes(self.labels)

    def holding(self, kind: type[_Wanted]) -> _Wanted:
        if not isinstance(self.value, kind):
            raise TypeError(self.value)
        return self.value


class Found(dict[str, Cell]):
    """The cells that a pattern names."""

    def value(self, name: str, kind: type[_Wanted]) -> _Wanted:
        return self[name].holding(kind)

    def number(self, name: str) -> float:
        value = self[name].value
        return value if isinstance(value, int) else self.value(name, float)

    def fits(self, name: str, slot: str) -> bool:
        return name in self and self[name].fits(slot)


class _Step(NamedTuple):
    slot: Slot
    name: str = ""
    is_optional: bool = False
    may_pause: bool = False


class _Pattern(NamedTuple):
    """A neighbour is a slot, and whether it must be there."""

    steps: tuple[_Step, ...]
    before: tuple[tuple[Slot, bool], ...]
    after: tuple[tuple[Slot, bool], ...]


class Grammar(Generic[_Context]):
    """Rules apply in the order given. One that returns None leaves its cells as they are."""

    def __init__(self) -> None:
        self._written: list[tuple[str, str, _Builder[_Context]]] = []

    def rule(
        self, makes: str, *patterns: str
    ) -> Callable[[_Builder[_Context]], _Builder[_Context]]:
        # Of two decorators on one function, the upper comes first.
        place = len(self._written)

        def added(build: _Builder[_Context]) -> _Builder[_Context]:
            self._written[place:place] = [(makes, pattern, build) for pattern in patterns]
            return build

        return added

    def parse(self, cells: Iterable[Cell], context: _Context) -> list[Cell]:
        row = list(cells)
        present = frozenset[str]().union(*(cell.labels for cell in row))
        for made, pattern, build in self._rules:
            if not all(step.is_optional or step.slot.takes(present) for step in pattern.steps):
                continue
            at = 0
            while at < len(row):
                found = Found()
                end = _match(pattern, row, at, found)
                if end is None or (value := build(found, context)) is None:
                    at += 1
                    continue
                first, last = row[at], row[end - 1]
                row[at:end] = [Cell(first.first, last.after, first.head, last.tail, made, value)]
                present |= made
                # What was joined may take in more.
                at += end - at == 1
        return row

    @cached_property
    def _rules(self) -> list[tuple[frozenset[str], _Pattern, _Builder[_Context]]]:
        return [
            (frozenset(makes.split()), _pattern(written), build)
            for makes, written, build in self._written
        ]


def cells_of(tokens: Sequence[Token], mentions: Iterable[Mention]) -> list[Cell]:
    """One for each mention, and for each token that is in none."""
    starting = {mention.first: mention for mention in mentions}
    cells: list[Cell] = []
    while (at := cells[-1].after if cells else 0) < len(tokens):
        token, mention = tokens[at], starting.get(at)
        after = mention.after if mention else at + 1
        labels = _word_labels(token.word, token.bare, token.kind) if after == at + 1 else set()
        if mention:
            labels = (
                labels | labels_of(mention.kind, mention.value) | _number_labels(mention, token)
            )
        else:
            labels = labels | {"<plain>"}
        value = mention.value if mention else None
        cells.append(Cell(at, after, token, tokens[after - 1], frozenset(labels), value))
    return cells


def clause_of(cells: Iterable[Cell], cell: Cell) -> list[Cell]:
    return [each for each in cells if cell.head.clause <= each.head.clause <= cell.tail.clause]


def has(cells: Iterable[Cell], slot: str) -> bool:
    wanted = _slot(slot)
    return any(wanted.takes(cell.labels) for cell in cells)


def typed(text: str, cells: Sequence[Cell]) -> str:
    """The user's own words, from the first cell to the last."""
    return " ".join(text[cells[0].head.start : cells[-1].tail.end].split())


@lru_cache(maxsize=65536)
def _word_labels(word: str, bare: str, kind: str) -> frozenset[str]:
    return frozenset((spelling(word), spelling(bare), f"<{kind}_token>"))


def _number_labels(mention: Mention, token: Token) -> set[str]:
    if mention.kind not in ("number", "ordinal") or not isinstance(mention.value, int):
        return set()
    if mention.kind == "number" and mention.value in _YEARS and token.word.isdecimal():
        return {"<year>"}
    return {"<day>"} if mention.value in _DAYS else set()


def _match(pattern: _Pattern, row: Sequence[Cell], at: int, found: Found) -> int | None:
    """Where the row of cells that fits ends."""
    first = pattern.steps[0]
    if not first.is_optional and not first.slot.takes(row[at].labels):
        return None

    def from_step(number: int, place: int, may_pause: bool) -> int | None:
        if number == len(pattern.steps):
            return place if place > at and _beside(pattern.after, row, place - 1, 1) else None
        step = pattern.steps[number]
        may_pause = may_pause or step.may_pause
        if (
            place < len(row)
            and step.slot.takes(row[place].labels)
            and (place == at or _follows(row[place - 1], row[place], may_pause))
            and (end := from_step(number + 1, place + 1, False))
        ):
            found[step.name] = row[place]
            return end
        return from_step(number + 1, place, may_pause) if step.is_optional else None

    end = from_step(0, at, False)
    return end if end and _beside(pattern.before, row, at, -1) else None


def _follows(earlier: Cell, later: Cell, may_pause: bool = False) -> bool:
    if may_pause:
        return earlier.tail.sentence == later.head.sentence
    return earlier.tail.clause == later.head.clause


def _beside(wanted: Iterable[tuple[Slot, bool]], row: Sequence[Cell], at: int, step: int) -> bool:
    low, high = sorted((at, at + step))
    is_there = low >= 0 and high < len(row) and _follows(row[low], row[high])
    return all(
        must == (not is_there if slot.mark else is_there and slot.takes(row[at + step].labels))
        for slot, must in wanted
    )


def _pattern(written: str) -> _Pattern:
    steps: list[_Step] = []
    before: list[tuple[Slot, bool]] = []
    after: list[tuple[Slot, bool]] = []
    may_pause = False
    for part in written.split():
        if part[0] in "(!^$":
            (after if steps else before).append((_slot(part.strip("()!")), part[0] != "!"))
        elif part != ",":
            name, _, slot = part.rpartition("=")
            step = _Step(_slot(slot.rstrip("?.")), name, slot.endswith(("?", "...")), may_pause)
            steps += [step] * (_A_FEW if slot.endswith("...") else 1)
        may_pause = part == ","
    return _Pattern(tuple(steps), tuple(before), tuple(after))


@cache
def _slot(written: str) -> Slot:
    choices = written.split("|")
    slot = slot_of("|".join(choice for choice in choices if choice[0] != "<"), _sets())
    made = (choice for choice in choices if choice[0] == "<")
    return slot._replace(labels=slot.labels.union(made))


@cache
def _sets() -> Mapping[str, str]:
    return {**sense_file().sets, **grammar_file().sets}
