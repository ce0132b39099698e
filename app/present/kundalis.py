"""A kundali with whatever is in doubt marked, and the key to its marks."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from horalens.app.figures.kundali import KEY, Style, svg_of
from horalens.app.figures.kundali_scene import InTransit, View
from horalens.app.present.blocks import Note, Picture
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import sentences
from horalens.engine.core.zodiac import Graha
from horalens.engine.readings.provisional import provisional_in
from horalens.engine.vedic.chart import Chart

STYLES: dict[Style, Message] = {
    "north": msg("North Indian"),
    "south": msg("South Indian"),
    "east": msg("East Indian"),
}
_NUMBERS: dict[Style, Message] = {
    "north": msg("Houses run anticlockwise from the top, and the numbers are signs, from Aries."),
    "south": msg("Signs run clockwise, and the numbers are houses."),
    "east": msg("Signs run anticlockwise from Aries at the top, and the numbers are houses."),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Kundali(Picture):
    """A picture that a page draws live from its `view`, in the style that the visitor chose."""

    view: View


def view_of(chart: Chart, division: int = 1, **options: Any) -> View:
    """With what the birth's uncertainty leaves open. `options` are the other fields of a `View`."""
    return View(chart, division, provisional=provisional_in(chart, division), **options)


def picture_of(view: View, style: Style, width: float = 1) -> Kundali:
    return Kundali(partial(svg_of, view, style), width, view=view)


def kundali(
    chart: Chart,
    division: int,
    style: Style,
    *,
    transits: Sequence[InTransit] = (),
    highlight: Collection[Graha | str] = (),
    title: str | None = None,
    width: float = 1,
) -> Kundali:
    view = view_of(chart, division, transits=transits, highlight=highlight, title=title)
    return picture_of(view, style, width)


def kundali_key(style: Style, charts: Iterable[Chart], *more: Message | None) -> Note:
    inexact = any(c.birth.uncertainty_minutes or not c.birth.has_time for c in charts)
    doubt = msg("?: the sign depends on the exact time.") if inexact else None
    return Note(sentences(_NUMBERS[style], KEY, doubt, *more))
