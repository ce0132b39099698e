"""Two windows of birth time as a grid of totals, with where the threshold and the doshas turn."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate

from horalens.app.figures.svg import text
from horalens.app.theme import ACCENT, MIXED
from horalens.engine.core.messages import Language, msg, term
from horalens.engine.core.words import number, series
from horalens.engine.readings.match_grid import MatchGrid, Side, Square

# By dosha, when it is present and when it is cancelled.
MARKS = {
    "nadi": (term("Nadi dosha's mark", "N"), term("Nadi dosha's mark", "n")),
    "bhakoot": (term("Bhakoot dosha's mark", "B"), term("Bhakoot dosha's mark", "b")),
    "mangal_a": (term("Mangal dosha's mark", "MA"), term("Mangal dosha's mark", "ma")),
    "mangal_b": (term("Mangal dosha's mark", "MB"), term("Mangal dosha's mark", "mb")),
}
_LEFT, _TOP, _WIDTH, _HEIGHT = 84, 42, 640, 280
_NARROWEST, _LOWEST = 58, 34


def match_grid_svg(grid: MatchGrid, language: Language) -> str:
    xs = _edges(grid.b, _LEFT, _WIDTH, _NARROWEST)
    ys = _edges(grid.a, _TOP, _HEIGHT, _LOWEST)
    shown = {"nadi", "bhakoot", *grid.changing}
    parts = [
        text((xs[0] + xs[-1]) / 2, 14, language.say(msg("B's birth time")), weight=700),
        text(_LEFT - 6, 14, language.say(msg("A's birth time")), anchor="end", weight=700),
        *(text(x, _TOP - 7, time, size=11) for x, time in zip(xs, _times(grid.b), strict=True)),
    ]
    for y, time in zip(ys, _times(grid.a), strict=True):
        parts.append(text(_LEFT - 6, y + 8, time, anchor="end", size=11))
    for row, top, bottom in zip(grid.squares, ys, ys[1:], strict=False):
        for square, left, right in zip(row, xs, xs[1:], strict=False):
            parts += _square(square, (left, top, right, bottom), shown, language)
    parts += _borders(grid.squares, xs, ys)
    title = escape(language.say(msg("The total for each pair of birth times")))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {xs[-1] + 30} {ys[-1] + 10}" '
        f'role="img" aria-label="{title}" class="hl-pairs">{"".join(parts)}</svg>'
    )


def _edges(side: Side, start: int, length: int, least: int) -> list[float]:
    """In proportion to the time, but with room for each band's words."""
    shares = side.shares
    spare = max(0, length - least * len(shares))
    return list(accumulate((round(least + spare * share) for share in shares), initial=start))


def _times(side: Side) -> list[str]:
    seconds = (*side.edges[:-1], side.edges[-1] - 1)
    return [f"{side.sweep.moment(second):%H:%M:%S}" for second in seconds]


def _square(
    square: Square, box: tuple[float, float, float, float], shown: set[str], language: Language
) -> Iterator[str]:
    left, top, right, bottom = box
    yield (
        f'<path d="M{left} {top}H{right}V{bottom}H{left}z" fill="{ACCENT}" '
        f'fill-opacity="{0.38 if square.meets else 0.05}" stroke="currentColor" '
        f'stroke-opacity="0.2" stroke-width="0.6"/>'
    )
    marks = series(
        (
            MARKS[name][status == "cancelled"]
            for name, status in square.doshas.items()
            if name in shown and status in ("present", "cancelled")
        ),
        " ",
    )
    x, y = (left + right) / 2, (top + bottom) / 2 + (-1 if marks else 5)
    yield text(x, y, number(square.total), size=14, weight=700 if square.meets else 400)
    if marks:
        yield text(x, y + 12, language.say(marks), size=10)


def _borders(
    squares: Sequence[Sequence[Square]], xs: Sequence[float], ys: Sequence[float]
) -> Iterator[str]:
    crossed, turned = [], []
    for down, row in enumerate(squares):
        for across, square in enumerate(row):
            corner = f"M{xs[across]} {ys[down]}"
            for before, line in (
                (row[across - 1] if across else square, f"{corner}V{ys[down + 1]}"),
                (squares[down - 1][across] if down else square, f"{corner}H{xs[across + 1]}"),
            ):
                crossed += [line] * (before.meets != square.meets)
                turned += [line] * (before.doshas != square.doshas)
    if crossed:
        yield f'<path d="{"".join(crossed)}" stroke="{MIXED}" stroke-width="4" fill="none"/>'
    if turned:
        dashed = 'stroke="currentColor" stroke-width="1.5" stroke-dasharray="5 3" fill="none"'
        yield f'<path d="{"".join(turned)}" {dashed}/>'
