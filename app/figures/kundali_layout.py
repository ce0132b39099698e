"""The geometry of a kundali: its cells, and how labels are packed into one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

Point = tuple[float, float]
Style = Literal["north", "south", "east"]

SIDE = 400
RING = 68
LINE_HEIGHT = 1.2


class Cell(NamedTuple):
    """A convex `outline`, the `room` in it for labels, their `centre` and a `corner` for a number.

    Where signs are fixed, the sign's name is centred on `name`.
    """

    outline: tuple[Point, ...]
    room: tuple[Point, ...]
    centre: Point
    corner: Point
    name: Point | None = None


class Board(NamedTuple):
    """The cells of a style and of its outer ring: by sign from Aries, or by house from the 1st."""

    cells: tuple[Cell, ...]
    ring: tuple[Cell, ...]
    by_sign: bool


def _box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _turned(cell: Cell, quarters: int) -> Cell:
    """A cell turned anticlockwise about the middle of the chart."""

    def turn(point: Point) -> Point:
        for _ in range(quarters):
            point = point[1], SIDE - point[0]
        return point

    outline, room = tuple(map(turn, cell.outline)), tuple(map(turn, cell.room))
    return Cell(outline, room, turn(cell.centre), turn(cell.corner), cell.name and turn(cell.name))


def _north_triangle(left: int) -> Cell:
    outline = ((left, 0), (left + 200, 0), (left + 100, 100))
    room = ((left + 6, 3), (left + 194, 3), (left + 122, 75), (left + 78, 75))
    return Cell(outline, room, (left + 100, 38), (left + 100, 85))


def _north_ring(third: int) -> Cell:
    left, right = third * SIDE / 3, (third + 1) * SIDE / 3
    # The sign's number is at one end, so that an upright strip has its whole width for labels.
    room = _box(left + 22, 1 - RING, right - 2, -1)
    centre, corner = ((left + right) / 2, -RING / 2), (left + 12, -12)
    return Cell(_box(left, -RING, right, 0), room, centre, corner)


def _all_round(twelfth: Cell, first: Cell, second: Cell) -> tuple[Cell, ...]:
    """The twelve houses from the three along the top."""
    cells = [_turned(cell, quarters) for quarters in range(4) for cell in (twelfth, first, second)]
    return (*cells[1:], cells[0])


_NORTH_DIAMOND = Cell(
    ((200, 0), (300, 100), (200, 200), (100, 100)),
    ((200, 6), (294, 100), (220, 174), (180, 174), (106, 100)),
    (200, 98),
    (200, 184),
)
# By house, anticlockwise from the top.
NORTH = _all_round(_north_triangle(200), _NORTH_DIAMOND, _north_triangle(0))
NORTH_RING = _all_round(_north_ring(2), _north_ring(1), _north_ring(0))

# By sign, clockwise: the column and row of each, with Pisces at the top left.
_SOUTH_SQUARES = (
    (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (0, 3), (0, 2), (0, 1), (0, 0),
)  # fmt: skip


def _south(column: int, row: int) -> Cell:
    x, y = column * 100, row * 100
    room = _box(x + 2, y + 16, x + 98, y + 98)
    outline = _box(x, y, x + 100, y + 100)
    return Cell(outline, room, (x + 50, y + 54), (x + 89, y + 10), (x + 46, y + 10))


def _south_ring(column: int, row: int) -> Cell:
    """A corner sign takes the strip above or below it."""
    x, y = column * 100, row * 100
    if row in (0, 3):
        left, top, right, bottom = x, SIDE if row else -RING, x + 100, SIDE + RING if row else 0
    else:
        left, top = SIDE if column else -RING, y
        right, bottom = left + RING, y + 100
    centre = ((left + right) / 2, (top + bottom) / 2)
    room = _box(left + 2, top + 2, right - 2, bottom - 2)
    return Cell(_box(left, top, right, bottom), room, centre, centre)


SOUTH = tuple(_south(*square) for square in _SOUTH_SQUARES)
SOUTH_RING = tuple(_south_ring(*square) for square in _SOUTH_SQUARES)

# The side of a corner square, which its diagonal parts between two signs.
_EAST_CORNER = 140


def _mirrored(cell: Cell) -> Cell:
    def mirror(point: Point) -> Point:
        return SIDE - point[0], point[1]

    outline, room = tuple(map(mirror, cell.outline)), tuple(map(mirror, cell.room))
    name = cell.name and mirror(cell.name)
    return Cell(outline, room, mirror(cell.centre), mirror(cell.corner), name)


def _east_ring(left: float, right: float) -> Cell:
    centre = ((left + right) / 2, -RING / 2)
    return Cell(
        _box(left, -RING, right, 0), _box(left + 2, 1 - RING, right - 2, -1), centre, centre
    )


_EAST_ARIES = Cell(
    _box(_EAST_CORNER, 0, SIDE - _EAST_CORNER, _EAST_CORNER),
    _box(143, 29, 257, 119),
    (200, 72),
    (200, 129),
    (200, 15),
)
_EAST_TAURUS = Cell(
    ((0, 0), (_EAST_CORNER, 0), (_EAST_CORNER, _EAST_CORNER)),
    ((46, 2), (138, 2), (138, 110), (113, 110), (46, 43)),
    (98, 42),
    (131, 119),
    (32, 13),
)
_EAST_TAURUS_RING = _east_ring(0, _EAST_CORNER)
# By sign, anticlockwise from Aries at the top.
EAST = _all_round(_mirrored(_EAST_TAURUS), _EAST_ARIES, _EAST_TAURUS)
EAST_RING = _all_round(
    _mirrored(_EAST_TAURUS_RING), _east_ring(_EAST_CORNER, SIDE - _EAST_CORNER), _EAST_TAURUS_RING
)

BOARDS: dict[Style, Board] = {
    "north": Board(NORTH, NORTH_RING, by_sign=False),
    "south": Board(SOUTH, SOUTH_RING, by_sign=True),
    "east": Board(EAST, EAST_RING, by_sign=True),
}


def packed(cell: Cell, widths: Sequence[float], size: float) -> list[Point] | None:
    """The centre of each label at a font size, or None if they cannot fit.

    It takes as many rows as will go in, since a column reads best.
    """
    for rows in range(len(widths), 0, -1):
        if centres := _in_rows(cell, widths, size * LINE_HEIGHT, rows):
            return centres
    return None


def _in_rows(cell: Cell, widths: Sequence[float], height: float, rows: int) -> list[Point] | None:
    highest, lowest = min(y for _, y in cell.room), max(y for _, y in cell.room)
    top = min(max(cell.centre[1] - rows * height / 2, highest), lowest - rows * height)
    if top < highest:
        return None
    chords = [_chord(cell.room, top + n * height, top + (n + 1) * height) for n in range(rows)]
    counts = [1] * rows
    for _ in range(len(widths) - rows):
        roomiest = max(range(rows), key=lambda n: (chords[n][1] - chords[n][0]) / (counts[n] + 1))
        counts[roomiest] += 1
    centres: list[Point] = []
    for row, ((left, right), count) in enumerate(zip(chords, counts, strict=True)):
        own = widths[len(centres) : len(centres) + count]
        if sum(own) > right - left:
            return None
        x = min(max(cell.centre[0] - sum(own) / 2, left), right - sum(own))
        for width in own:
            centres.append((x + width / 2, top + (row + 0.5) * height))
            x += width
    return centres


def _chord(polygon: Sequence[Point], top: float, bottom: float) -> tuple[float, float]:
    """The left and right of the widest box in a convex polygon between two heights."""
    upper, lower = (sorted(_crossings(polygon, y)) for y in (top + 0.01, bottom - 0.01))
    return max(upper[0], lower[0]), min(upper[-1], lower[-1])


def _crossings(polygon: Sequence[Point], y: float) -> Iterator[float]:
    for (x1, y1), (x2, y2) in pairwise([*polygon, polygon[0]]):
        if y1 != y2 and min(y1, y2) <= y <= max(y1, y2):
            yield x1 + (x2 - x1) * (y - y1) / (y2 - y1)
