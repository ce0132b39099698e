"""A kundali as plain data for the dashboard's script, which holds no astrology.

A board is a style's geometry, and is sent once. A state is one chart on it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from horalens.app.figures.kundali_layout import BOARDS, LINE_HEIGHT, RING, SIDE, Cell, Point, Style
from horalens.app.figures.kundali_scene import (
    LAGNA,
    RETROGRADE,
    RING_SMALL,
    House,
    InTransit,
    Label,
    Placed,
    View,
    degree_mark,
    packed,
    scene,
    sign_name,
)
from horalens.app.theme import ACCENT, GRAHA_COLOURS
from horalens.engine.core.messages import Language, Message, msg
from horalens.engine.core.words import joined, ordinal, series, the
from horalens.engine.core.zodiac import GRAHAS, SIGNS, Graha, Sign, house_from, sign_of
from horalens.engine.vedic import labels as names
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.vargas import varga

Data = dict[str, Any]
_COLOURS = {LAGNA: ACCENT} | {graha.id: colour for graha, colour in GRAHA_COLOURS.items()}


def board(style: Style, language: Language) -> Data:
    cells, ring, by_sign = BOARDS[style]
    return {
        "style": style,
        "side": SIDE,
        "ringWidth": RING,
        "lineHeight": LINE_HEIGHT,
        "cells": [*map(_cell, cells)],
        "ring": [*map(_cell, ring)],
        "signs": [language.say(sign_name(sign, style)) for sign in SIGNS] if by_sign else None,
        "colours": _COLOURS,
    }


def state(view: View, style: Style, language: Language, *, links: bool = True) -> Data:
    """`links` are what lights up when a graha or a house is pointed at."""
    laid = scene(view, style, language)
    bodies = [_body(each) | {"boxed": each.label.body in view.highlight} for each in laid.natal]
    houses: list[Data] = [
        {"house": each.number, "shown": each.shown, "tip": each.tip} for each in laid.houses
    ]
    if links:
        linker = _Linker(view, laid.houses, language)
        for data, placed in zip(bodies, laid.natal, strict=True):
            data["links"] = linker.of_body(placed)
        for data, house in zip(houses, laid.houses, strict=True):
            data["links"] = linker.of_house(house)
    return {
        "chart": chart_id(view.chart),
        "division": view.division,
        "compact": view.compact,
        "title": laid.title,
        "description": laid.description,
        "middle": laid.middle,
        "houses": houses,
        "bodies": bodies,
        "passing": [*map(_body, laid.passing)],
    }


def chart_id(chart: Chart) -> str:
    """Enough to tell apart the charts of one page."""
    return chart.fingerprint[:8]


def ring_place(transit: InTransit) -> int:
    """An index into the `places` of `ring_tables`."""
    return int(transit.longitude % 360) * 2 + transit.retrograde


@lru_cache(maxsize=64)
def ring_tables(style: Style, first: Sign, language: Language) -> Data:
    """All that a script needs to ring a D1 with any sky.

    A place is a sign, its note with and without the degree, and its tip. `slots` are by sign,
    and then by how many grahas are there.
    """
    say, (_, ring, by_sign) = language.say, BOARDS[style]
    notes = [(n, degree_mark(n, 1), mark) for n in range(360) for mark in ("", say(RETROGRADE))]
    name = max((say(names.short(graha)) for graha in GRAHAS), key=lambda n: (len(n), "M" in n))
    widest = Label(LAGNA, first, name, "29°", say(RETROGRADE), "", RING_SMALL)

    def slots(cell: int, count: int) -> Data:
        placed = [*packed([widest] * count, ring, cell)]
        shape = {key: _body(placed[0])[key] for key in ("width", "size", "small")}
        return shape | {
            "degrees": placed[0].with_degree,
            "at": [_rounded(p.centre) for p in placed],
        }

    return {
        "grahas": [{"id": g.id, "name": say(names.short(g)), "label": say(g)} for g in GRAHAS],
        "places": [
            [sign_of(n), degree + mark, mark, f"{say(sign_of(n))} {degree}{mark}"]
            for n, degree, mark in notes
        ],
        "slots": [
            [slots(sign if by_sign else house_from(first, sign) - 1, n + 1) for n in GRAHAS]
            for sign in SIGNS
        ],
    }


def _body(placed: Placed) -> Data:
    label = placed.label
    return {
        "id": label.body.id if isinstance(label.body, Graha) else label.body,
        "name": label.name,
        "note": label.note(placed.with_degree),
        "tip": label.tip,
        "cell": placed.cell,
        "at": _rounded(placed.centre),
        "width": round(placed.width, 1),
        "size": placed.size,
        "small": label.small,
    }


def _rounded(point: Point) -> list[float]:
    return [round(point[0], 1), round(point[1], 1)]


def _cell(cell: Cell) -> Data:
    return {
        "outline": " ".join(f"{x:.5g},{y:.5g}" for x, y in cell.outline),
        "centre": _rounded(cell.centre),
        "corner": _rounded(cell.corner),
        "name": cell.name and _rounded(cell.name),
    }


class _Linker:
    """Aspects and lordships in the varga that is drawn, as cells and as the legend's words."""

    def __init__(self, view: View, houses: Sequence[House], language: Language) -> None:
        self.chart, self.division, self.say = view.chart, view.division, language.say
        self.signs, self.in_doubt = varga(view.chart, view.division).signs, view.in_doubt
        self.cells = {house.sign: index for index, house in enumerate(houses)}
        self.numbers = {house.sign: house.number for house in houses}

    def of_house(self, house: House) -> Data:
        lord = self.chart.lord(house.sign)
        says = msg("Its lord is {graha}, in {sign}.", graha=the(lord), sign=self.signs[lord])
        return {"lord": lord.id, "says": {"head": house.tip, "lord": self.say(says)}}

    def of_body(self, placed: Placed) -> Data:
        graha, sign = placed.label.body, placed.label.sign
        doubt = msg("?: the sign depends on the exact time.") if graha in self.in_doubt else None
        if not isinstance(graha, Graha):
            links = self.of_house(House(sign, 1, 1, placed.label.tip))
            links["says"]["head"] = self.say(series((placed.label.tip, doubt), " · "))
            return links
        lord = self.chart.lord(sign)
        seen = self._in_order(self.chart.tables.aspected_signs[graha][sign])
        ruled = self._in_order(each for each in SIGNS if self.chart.lord(each) is graha)
        says = {
            "head": series((placed.label.tip, self._standing(graha, sign), doubt), " · "),
            "aspects": self._aspects(seen),
            "rules": msg("It rules {places}.", places=self._places(ruled))
            if ruled
            else msg("It rules no sign."),
            "lord": msg("It is its own dispositor.")
            if lord is graha
            else msg(
                "Its dispositor is {graha}, in {sign}.", graha=the(lord), sign=self.signs[lord]
            ),
        }
        return {
            "aspects": [self.cells[each] for each in seen],
            "rules": [self.cells[each] for each in ruled],
            "lord": lord.id,
            "says": {key: self.say(words) for key, words in says.items()},
        }

    def _standing(self, graha: Graha, sign: Sign) -> Message:
        chart = self.chart
        degree = chart.longitudes[graha] % 30 if self.division == 1 else None
        dignity = chart.tables.dignity(graha, sign, degree, chart.signs)
        backward = names.FLAGS["retrograde"] if chart.is_retrograde(graha) else None
        return series((dignity and names.DIGNITIES[dignity.value], backward))

    def _aspects(self, seen: Sequence[Sign]) -> Message:
        if not seen:
            return msg("It casts no aspect.")
        there = [the(graha) for graha in Graha if self.signs[graha] in seen]
        if not there:
            return msg("It aspects {places}.", places=self._places(seen))
        says = msg("It aspects {places}, and so {grahas}.")
        return says.fill(places=self._places(seen), grahas=joined(there))

    def _in_order(self, signs: Iterable[Sign]) -> list[Sign]:
        return sorted(signs, key=self.numbers.__getitem__)

    def _places(self, signs: Sequence[Sign]) -> Message:
        """With no birth time there are no houses to name."""
        if self.chart.lagna is None:
            return joined(signs)
        numbers = joined(ordinal(self.numbers[sign]) for sign in signs)
        if len(signs) == 1:
            return msg("the {number} house", number=numbers)
        return msg("the {numbers} houses", numbers=numbers)
