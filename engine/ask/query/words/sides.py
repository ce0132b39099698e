"""The sides of a choice, in the asker's own words."""

from collections.abc import Callable, Sequence
from itertools import groupby

from horalens.engine.language.grammar import Cell, has

Side = Sequence[Cell]

_MOST = 4
_LISTED_CELLS = 4
_EDGE = "{leads}|{closes}|{opens}|{choosing}|{or}"


def sides(cells: Sequence[Cell], has_sense: Callable[[Side], bool]) -> list[Side]:
    """Joined by "or", or by "and" where a choice is asked, or else told one after the other."""
    clauses = [list(clause) for _, clause in groupby(cells, lambda cell: cell.head.clause)]
    # "He wants law and I want art" is told; "law and art" is joined.
    listing = [clause for clause in clauses if not _tells_twice(clause)]
    return (
        _joined(clauses, "{against}")
        or _joined(clauses, "{or_else}")
        or _joined(listing, "{both}", "{choosing}")
        or _told(clauses, has_sense)
        or _joined(listing, "{both}")
        or _listed(clauses)
    )[:_MOST]


def _tells_twice(clause: Side) -> bool:
    return sum(has(part, "{wishing}|is|hai|है") for part in _split(clause, "{both}")) > 1


def _listed(clauses: Sequence[Side]) -> list[Side]:
    """Short clauses in a row, or else the first two of those that lead up to the question."""
    found = [_opening(clause) for clause in clauses]
    short = [
        side
        for side, clause in zip(found, clauses, strict=True)
        if 0 < len(side) == len(clause) <= _LISTED_CELLS
    ]
    told = [side for side in found[:-1] if side][-2:]
    return short if len(short) > 1 else told if len(told) > 1 else []


def _joined(clauses: Sequence[Side], joiner: str, marked: str = "") -> list[Side]:
    """From the last clause that has sides, with the items of a list that ends in it."""
    for at in reversed(range(len(clauses))):
        clause = clauses[at]
        first, *rest = _split(clause, joiner)
        if not rest or (marked and not has(_sentence(clauses, at), marked)):
            continue
        if joiner == "{both}" and len(rest) > 1 and len(first) > _LISTED_CELLS:
            first, *rest = rest
        if has(clause, "than"):
            first = (
                _split(first, "better|more")[0]
                if _opening(_split(first, "better|more")[0])
                else first
            )
        earlier = [
            each for each in clauses[:at] if each[0].head.sentence == clause[0].head.sentence
        ]
        if not _opening(first) and len(rest) == 1 and at:
            first = _wished(earlier.pop() if earlier else clauses[at - 1])
        rest = [side for each in rest if (side := _closing(each))]
        found = [_opening(first), *rest]
        # In "Canada or Australia for work", the purpose is of both.
        if len(last := _split(found[-1], "for")[0]) == len(found[0]):
            found[-1] = last
        is_whole = len(found[0]) == len(first)
        while is_whole and earlier and len(first) <= _LISTED_CELLS and _is_item(earlier[-1], found):
            first = earlier.pop()
            found.insert(0, _opening(first))
            is_whole = len(found[0]) == len(first)
        found = [side for side in found if side]
        if len(found) > 1 and not any(_is_denial(side) for side in found):
            return found
    return []


def _sentence(clauses: Sequence[Side], at: int) -> list[Cell]:
    number = clauses[at][0].head.sentence
    return [cell for clause in clauses for cell in clause if cell.head.sentence == number]


def _split(clause: Side, joiner: str) -> list[Side]:
    parts: list[list[Cell]] = [[]]
    for cell in clause:
        if cell.fits(joiner):
            parts.append([])
        else:
            parts[-1].append(cell)
            if cell.tail.after == "/" and joiner == "{against}":
                parts.append([])
    return list(parts)


def _is_item(clause: Side, later: Sequence[Side]) -> bool:
    """It ends in a comma, and is no longer than the rest, nor a heading such as "For PG"."""
    side = _opening(clause)
    is_heading = clause[0].fits("for|in|by|as|after|sir|ji") or has(clause, "{closes}|{my}|ji|जी")
    is_heading = is_heading and not has(clause, "should|whether|between|at|from")
    is_short = 0 < len(side) <= max(map(len, later)) + 1
    return clause[-1].tail.after == "," and is_short and not is_heading


def _opening(cells: Side) -> Side:
    """The first side: what follows the words that lead up to it."""
    opens = [at for at, cell in enumerate(cells[:-1]) if cell.fits("{opens}|better|{time.later}")]
    for start in [*(at + 1 for at in reversed(opens)), 0]:
        if side := _closing(cells[start:]):
            return side
    return []


def _closing(cells: Side) -> Side:
    """Without the words that lead up to it, and those that go on with the question."""
    start = next((at for at, cell in enumerate(cells) if not _is_edge(cell)), len(cells))
    stop = next((at for at in range(start + 1, len(cells)) if _closes(cells, at)), len(cells))
    side = list(cells[start:stop])
    while len(side) > 1 and side[-1].fits("{light_verbs}|{my}|{choosing}"):
        side.pop()
    return side


def _is_edge(cell: Cell) -> bool:
    return cell.fits(_EDGE) and cell.head.text not in ("IT", "US")


def _closes(cells: Side, at: int) -> bool:
    is_aside = cells[at].fits("{aside}") and has(cells[at + 1 : at + 2], "{my}|our|us|per|him")
    return is_aside or cells[at].fits("{closes}|<year>|{time.this}|{time.next}")


def _is_denial(side: Side) -> bool:
    return side[0].fits("{not}") and len(side) == 1


def _told(clauses: Sequence[Side], has_sense: Callable[[Side], bool]) -> list[Side]:
    """As in "My father wants law. I want psychology. Which should I take?"."""
    parts = [
        part for clause in clauses for part in _split(clause, "while|but|lekin|लेकिन|and|aur|और")
    ]
    telling = [
        part for part in parts if part and not has(part[:2], "which|what|who|where|kaun*|कौन")
    ]
    found = [(part, _wished(part)) for part in telling if not part[-1].tail.after.startswith("?")]
    found = [(part, side) for part, side in found if side]
    for chosen in (
        [side for _, side in found if has_sense(side)],
        [side for part, side in found if has(part, "{wishing}")],
    ):
        if len(chosen) > 1:
            return chosen[-2:]
    return []


def _wished(part: Side) -> Side:
    verbs = [at for at, cell in enumerate(part[:-1]) if cell.fits("{wishing}")]
    if has(part[:2], "one|other|ek|एक|{ordinal}"):
        verbs += [at for at, cell in enumerate(part[:-1]) if cell.fits("is|ne|ने")]
    return (_closing(part[verbs[0] + 1 :]) if verbs else []) or _closing(part)
