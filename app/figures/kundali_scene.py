"""A kundali laid out: what is written where. The SVG and the dashboard's script both draw this."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from horalens.app.figures import kundali_layout as layout
from horalens.app.figures.kundali_layout import BOARDS, Cell, Point, Style
from horalens.engine.core.messages import Language, Message, msg, term
from horalens.engine.core.words import joined, position, series
from horalens.engine.core.zodiac import GRAHAS, MOON, SIGNS, Graha, Sign, house_from
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic import labels as names
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.untimed import unsettled
from horalens.engine.vedic.vargas import varga, varga_sign

LAGNA = "Lagna"
RETROGRADE = term("mark for retrograde", "R")
# The size of degrees and marks, as a share of the name's.
SMALL, RING_SMALL = 0.76, 0.9

_ARROWS: dict[Dignity | None, str] = {Dignity.EXALTED: "↑", Dignity.DEBILITATED: "↓"}
_Fits = tuple[tuple[int, bool], ...]


def _fits(with_degrees: Iterable[int], largest_without: int) -> _Fits:
    """Font sizes to try in a crowded cell, with degrees and then without."""
    without = range(largest_without, 5, -1)
    return (*((size, True) for size in with_degrees), *((size, False) for size in without))


_SIZES, _RING_SIZES = _fits(range(16, 11, -1), 14), _fits(range(16, 13, -1), 16)
_COMPACT_SIZES = _fits((), 24)


class InTransit(Protocol):
    """A graha in transit."""

    @property
    def graha(self) -> Graha: ...
    @property
    def longitude(self) -> float: ...
    @property
    def retrograde(self) -> bool: ...


class Marker(NamedTuple):
    """A point that is written in a sign beside the grahas, by its `short` name."""

    id: str
    name: str
    short: str
    sign: Sign
    in_doubt: bool = False


class View(NamedTuple):
    """One varga of a chart. `transits` go in an outer ring; `highlight` boxes grahas or "Lagna".

    With no birth time, houses count from the Moon's sign at noon, and a graha whose sign
    depends on the hour has a question mark. So do the `provisional` bodies, and the title says so.
    A `compact` one is to be drawn small, so it has large letters and no degrees.
    With `houses` it is a bhava chart, and each graha is written in the house given for it.
    """

    chart: Chart
    division: int = 1
    transits: Sequence[InTransit] = ()
    highlight: Collection[Graha | str] = ()
    provisional: Collection[Graha | str] = ()
    title: str | None = None
    compact: bool = False
    markers: Sequence[Marker] = ()
    houses: Mapping[Graha, int] | None = None

    @property
    def first(self) -> Sign:
        placed = varga(self.chart, self.division)
        return placed.signs[MOON] if placed.lagna is None else placed.lagna

    @property
    def in_doubt(self) -> set[Graha | str]:
        return {*self.provisional, *unsettled(self.chart, self.division)}


class Label(NamedTuple):
    body: Graha | str
    sign: Sign
    name: str
    degree: str
    marks: str
    tip: str
    small: float = SMALL

    def note(self, with_degree: bool) -> str:
        return self.degree * with_degree + self.marks

    def width(self, with_degree: bool) -> float:
        """In ems. An estimate on the wide side, since the reader's font is not known."""
        note = sum(0.42 if mark == "°" else 0.66 for mark in self.note(with_degree))
        name = 0.775 * len(self.name) + 0.2 * ("M" in self.name)
        return name + (note and note * self.small + 0.15)

    def said_in(self, language: Language) -> "Label":
        say = language.say
        return self._replace(name=say(self.name), marks=say(self.marks), tip=say(self.tip))


class Placed(NamedTuple):
    """A label in the cell with this index."""

    label: Label
    cell: int
    centre: Point
    width: float
    size: int
    with_degree: bool


class House(NamedTuple):
    """`shown` is the number in its corner: the sign's where houses are fixed, else the house's."""

    sign: Sign
    number: int
    shown: int
    tip: str


class Scene(NamedTuple):
    """`houses` are in the order of the board's cells. `middle` fills a board's empty centre."""

    title: str
    description: str
    houses: list[House]
    natal: list[Placed]
    passing: list[Placed]
    middle: tuple[str, ...]


def scene(view: View, style: Style, language: Language) -> Scene:
    board, first, say = BOARDS[style], view.first, language.say
    houses = _houses(first, board.by_sign, language)
    bodies, passing = _natal_labels(view), [_transit_label(view, each) for each in view.transits]
    rising = msg("Moon in {sign}") if view.chart.lagna is None else msg("{sign} rising")

    def placed(labels: list[Label], cells: Sequence[Cell], fits: _Fits) -> list[Placed]:
        said = [label.said_in(language) for label in labels]
        return [
            each
            for index, house in enumerate(houses)
            if (there := [label for label in said if label.sign is house.sign])
            for each in packed(there, cells, index, _COMPACT_SIZES if view.compact else fits)
        ]

    return Scene(
        say(_title(view)),
        say(msg("{clause}.", clause=joined(label.tip for label in bodies))),
        houses,
        placed(bodies, board.cells, _SIZES),
        placed(passing, board.ring, _RING_SIZES),
        (f"D{view.division}", say(rising.fill(sign=first))) if board.by_sign else (),
    )


def sign_name(sign: Sign, style: Style) -> Message:
    """An East Indian corner has no room for a whole name."""
    return names.short(sign) if style == "east" else sign.label


def varga_name(rulebook: Rulebook, division: int) -> Message:
    return series((f"D{division}", rulebook.vargas.divisions[f"D{division}"].name), " ")


def _transit_label(view: View, transit: InTransit) -> Label:
    graha, longitude = transit.graha, transit.longitude
    return Label(
        graha,
        varga_sign(longitude, view.division, view.chart.rulebook),
        names.short(graha),
        degree_mark(longitude, view.division),
        RETROGRADE if transit.retrograde else "",
        msg("{graha} in transit, at {position}", graha=graha, position=position(longitude)),
        RING_SMALL,
    )


def packed(
    labels: Sequence[Label], cells: Sequence[Cell], index: int, fits: _Fits = _RING_SIZES
) -> Iterator[Placed]:
    """The labels of one cell, in the largest letters that fit."""
    for size, with_degree in fits:
        widths = tuple([size * label.width(with_degree) for label in labels])
        if centres := _centres(cells[index], widths, size):
            for label, centre, width in zip(labels, centres, widths, strict=True):
                yield Placed(label, index, centre, width, size, with_degree)
            return


_centres = lru_cache(maxsize=4096)(layout.packed)


def _title(view: View) -> str:
    name = varga_name(view.chart.rulebook, view.division)
    untimed = view.chart.lagna is None
    title = view.title or (msg("{varga}, from the Moon at noon", varga=name) if untimed else name)
    return msg("{value}, provisional", value=title) if view.provisional else title


def _houses(first: Sign, by_sign: bool, language: Language) -> list[House]:
    houses = []
    for sign in SIGNS if by_sign else map(first.step, range(12)):
        number = house_from(first, sign)
        tip = language.say(msg("{sign}, house {number}", sign=sign, number=number))
        houses.append(House(sign, number, number if by_sign else sign + 1, tip))
    return houses


def degree_mark(longitude: float, division: int) -> str:
    return f"{int(longitude % 30)}°" if division == 1 else ""


def _natal_labels(view: View) -> list[Label]:
    chart, division, in_doubt = view.chart, view.division, view.in_doubt
    placed, labels = varga(chart, division), []

    def tip(body: object, sign: Sign, longitude: float) -> str:
        at = position(longitude) if division == 1 else sign
        return msg("{body} in {place}", body=body, place=at)

    if (lagna := placed.lagna) is not None:
        rising = chart.positions.ascendant
        told, marks = tip(names.LAGNA, lagna, rising), "?" * (LAGNA in in_doubt)
        labels.append(
            Label(LAGNA, lagna, names.SHORT_LAGNA, degree_mark(rising, division), marks, told)
        )
    order = sorted(GRAHAS, key=lambda graha: chart.longitudes[graha] % 30 if division == 1 else 0)
    for graha in order:
        sign, longitude = placed.signs[graha], chart.longitudes[graha]
        arrow = _ARROWS.get(chart.tables.dignity(graha, sign, None, chart.signs), "")
        backward = RETROGRADE if chart.is_retrograde(graha) else None
        marks = series((backward, arrow, "?" * (graha in in_doubt)), "")
        # The Moon covers thirteen degrees in a day.
        shown = "" if lagna is None and graha is MOON else degree_mark(longitude, division)
        told = tip(graha, sign, longitude)
        if view.houses:
            # Degrees would be read as those of the house's sign.
            sign, shown = view.first.step(view.houses[graha] - 1), ""
        labels.append(Label(graha, sign, names.short(graha), shown, marks, told))
    for each in view.markers:
        told = msg("{body} in {place}", body=each.name, place=each.sign)
        labels.append(Label(each.id, each.sign, each.short, "", "?" * each.in_doubt, told))
    return labels
