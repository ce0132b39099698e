"""The kundali as SVG text, in the North, South or East Indian style.

It uses no style sheet and no script, so a PDF prints it as a browser does. Lines and letters
take `currentColor`: the page's own ink on screen, and black on paper.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from html import escape

from horalens.app.figures.kundali_layout import BOARDS, LINE_HEIGHT, RING, SIDE, Cell, Point, Style
from horalens.app.figures.kundali_scene import (
    LAGNA,
    RETROGRADE,
    House,
    InTransit,
    Placed,
    View,
    scene,
    sign_name,
    varga_name,
)
from horalens.app.theme import ACCENT, GOOD, MIXED
from horalens.engine.core.messages import ENGLISH, Language, msg
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic import labels as names
from horalens.engine.vedic.chart import Chart

__all__ = ["KEY", "LAGNA", "RETROGRADE", "Style", "kundali_svg", "svg_of", "varga_name"]

KEY = msg(
    "{lagna}: lagna. {mark}: retrograde. ↑ exalted. ↓ debilitated.",
    lagna=names.SHORT_LAGNA,
    mark=RETROGRADE,
)

_FONTS = "'Source Sans', 'Source Sans 3', 'Noto Sans', 'Liberation Sans', Arial, sans-serif"
_TITLE_HEIGHT = 28
_TAG_OPACITY = 0.85


def kundali_svg(
    chart: Chart,
    division: int = 1,
    style: Style = "north",
    *,
    transits: Sequence[InTransit] = (),
    highlight: Collection[Graha | str] = (),
    provisional: Collection[Graha | str] = (),
    title: str | None = None,
    language: Language = ENGLISH,
) -> str:
    """The arguments are those of a `View`."""
    return svg_of(View(chart, division, transits, highlight, provisional, title), style, language)


def svg_of(view: View, style: Style, language: Language) -> str:
    board, laid = BOARDS[style], scene(view, style, language)
    parts: list[str] = []
    for cell, ring, house in zip(board.cells, board.ring, laid.houses, strict=True):
        parts += _cell(cell, house, language.say(sign_name(house.sign, style)))
        if laid.passing:
            paint = f'fill="{GOOD}" fill-opacity="0.11" stroke-opacity="0.18"'
            parts.append(_polygon(ring.outline, paint))
            if not board.by_sign:
                parts.append(_text(ring.corner, str(house.shown), 14, _TAG_OPACITY))
    parts += (_label(each, each.label.body in view.highlight) for each in laid.natal)
    parts += (_label(each, is_boxed=False) for each in laid.passing)
    if laid.middle:
        parts.append(_text((200, 188), laid.middle[0], 34, 0.35))
        parts.append(_text((200, 220), laid.middle[1], 13, 0.7))
    return _document(parts, laid.title, laid.description, RING if laid.passing else 0)


def _cell(cell: Cell, house: House, name: str) -> Iterator[str]:
    fill = f'fill="{ACCENT}" fill-opacity="0.1"' if house.number == 1 else 'fill="none"'
    yield _polygon(cell.outline, f'{fill} stroke-opacity="0.4"')
    yield _text(cell.corner, str(house.shown), 11 if cell.name else 13, _TAG_OPACITY, house.tip)
    if cell.name:
        yield _text(cell.name, name, 11, _TAG_OPACITY)


def _label(placed: Placed, is_boxed: bool) -> str:
    label, _, (x, y), width, size, with_degree = placed
    note, height = escape(label.note(with_degree)), size * LINE_HEIGHT
    box = (
        f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" '
        f'height="{height:.1f}" rx="3" fill="{MIXED}" fill-opacity="0.25" stroke="{MIXED}"/>'
    )
    small = f'<tspan dx="2.2" font-size="{size * label.small:.1f}" font-weight="400">{note}</tspan>'
    return (
        f"<g><title>{escape(label.tip)}</title>{box * is_boxed}"
        f'<text x="{x:.1f}" y="{y + size * 0.34:.1f}" font-size="{size}" font-weight="600">'
        f"{escape(label.name)}{small * bool(note)}</text></g>"
    )


def _text(at: Point, words: str, size: float, opacity: float, tip: str = "") -> str:
    text = (
        f'<text x="{at[0]:.1f}" y="{at[1] + size * 0.34:.1f}" font-size="{size}" '
        f'fill-opacity="{opacity}">{escape(words)}</text>'
    )
    return f"<g><title>{escape(tip)}</title>{text}</g>" if tip else text


def _polygon(points: Iterable[Point], paint: str) -> str:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polygon points="{corners}" stroke="currentColor" stroke-linejoin="round" {paint}/>'


def _document(parts: Iterable[str], title: str, description: str, ring: int) -> str:
    edge = ring + 2
    width, height = SIDE + 2 * edge, SIDE + 2 * edge + _TITLE_HEIGHT
    # XML has no way to write a control character.
    title = "".join(letter if letter.isprintable() else " " for letter in title)
    heading = _text((SIDE / 2, -edge - _TITLE_HEIGHT / 2), title, 15, 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-edge} {-edge - _TITLE_HEIGHT} {width} {height}" role="img" '
        f'aria-label="{escape(title)}: {escape(description)}" font-family="{_FONTS}" '
        f'text-anchor="middle" fill="currentColor">{heading}{"".join(parts)}'
        f'<rect width="{SIDE}" height="{SIDE}" fill="none" stroke="currentColor" '
        'stroke-width="1.5" stroke-opacity="0.7"/></svg>'
    )
