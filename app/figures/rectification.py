"""The grid of intervals by events, beneath the curve of their scores."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from horalens.app.figures.svg import text
from horalens.app.theme import ACCENT, GOOD, MIXED, MUTED
from horalens.engine.core.events import EVENT_LABELS
from horalens.engine.core.messages import Language, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.readings.rectification import RectificationReading
from horalens.engine.sensitivity.rectification.fit import Candidate
from horalens.engine.vedic.upagrahas import PRANAPADA

CHECK_NAMES = {"gulika": msg("Gulika test"), "pranapada": PRANAPADA}

_WIDTH, _LEFT, _ACROSS = 900, 150, 730
_CURVE_TOP, _CURVE_BOTTOM, _GRID_TOP = 26, 140, 166
_ROW, _CHECK_ROW = 32, 20
_SHADES, _NUMBER_WIDTH, _MOST_LINES, _MOST_TICKS = 8, 18, 160, 12
_TICK_SECONDS = (1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 14400, 21600)


class _Axis(NamedTuple):
    first: int
    length: int

    def x(self, second: float) -> float:
        return round(_LEFT + _ACROSS * (second - self.first) / self.length, 2)

    def box(self, first: int, last: int, top: float, height: float) -> str:
        """A path round some seconds, both ends included."""
        return f"M{self.x(first)} {top}H{self.x(last + 1)}v{height}H{self.x(first)}z"


def grid_svg(
    reading: RectificationReading, chosen: Candidate, event: int | None, language: Language
) -> str:
    """`chosen` is outlined, and more boldly its cell for an `event`.

    The `data-` attributes let a page's script tell the second and the event under the pointer.
    """
    fit = reading.fit
    axis = _Axis(fit.first, fit.last - fit.first + 1)
    checks_top = _GRID_TOP + _ROW * len(fit.events) + 6
    bottom = checks_top + _CHECK_ROW * len(CHECK_NAMES)
    outline = axis.box(chosen.first, chosen.last, _GRID_TOP - 2, bottom - _GRID_TOP + 2)
    parts = [
        *_curve(reading, axis, language),
        *_ticks(reading, axis),
        *_rows(reading, axis, language),
        *_checks(reading, axis, checks_top, language),
        f'<path d="{outline}" fill="none" stroke="currentColor" stroke-width="1.2"/>',
    ]
    if event is not None:
        cell = axis.box(chosen.first, chosen.last, _GRID_TOP + _ROW * event - 1, _ROW)
        parts.append(f'<path d="{cell}" fill="none" stroke="{MIXED}" stroke-width="3"/>')
    title = escape(language.say(msg("The score of each interval, and its points for each event")))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {bottom + 4}" role="img" '
        f'aria-label="{title}" class="hl-fit" font-size="12" data-first="{axis.first}" '
        f'data-length="{axis.length}" data-left="{_LEFT}" data-across="{_ACROSS}" '
        f'data-top="{_GRID_TOP}" data-row="{_ROW}">'
        f'{"".join(parts)}<path class="hl-cursor" d="M0 {_CURVE_TOP - 8}V{bottom}" '
        f'stroke="currentColor" stroke-width="2" visibility="hidden"/></svg>'
    )


def _curve(reading: RectificationReading, axis: _Axis, language: Language) -> Iterator[str]:
    scores = [candidate.score for candidate in reading.candidates]
    typical = reading.typical_score
    high, low = max(*scores, typical), min(*scores, typical)
    floor = low - max(1, (high - low) / 8)

    def y(score: float) -> float:
        return round(
            _CURVE_BOTTOM - (_CURVE_BOTTOM - _CURVE_TOP) * (score - floor) / (high - floor), 1
        )

    line = "".join(f"V{y(each.score)}H{axis.x(each.last + 1)}" for each in reading.candidates)
    area = f"M{_LEFT} {_CURVE_BOTTOM}{line}V{_CURVE_BOTTOM}z"
    yield f'<path d="{area}" fill="{ACCENT}" fill-opacity="0.16"/>'
    path = f"M{_LEFT} {y(scores[0])}{line}"
    yield f'<path d="{path}" fill="none" stroke="{ACCENT}" stroke-width="1.8"/>'
    yield f'<path d="M{_LEFT} {y(typical)}h{_ACROSS}" stroke="{MUTED}" stroke-dasharray="5 4"/>'
    labels = {
        min(scores): msg("Lowest: {score}", score=min(scores)),
        typical: msg("Random dates: {score}", score=typical),
        max(scores): msg("Best: {score}", score=max(scores)),
    }
    above = 0.0
    for score in sorted(labels, reverse=True):
        above = max(y(score) + 4, above + 13)
        yield text(_LEFT - 8, above, language.say(labels[score]), anchor="end")
    yield from _flags(reading.leaders, axis, y)


def _flags(leaders: Sequence[Candidate], axis: _Axis, y: Callable[[float], float]) -> Iterator[str]:
    """Each one's rank, moved aside from those before it."""
    taken: list[float] = []
    for leader in leaders:
        x = at = axis.x((leader.first + leader.last + 1) / 2)
        while near := [other for other in taken if abs(other - at) < 15]:
            at = max(near) + 16 if x >= taken[0] else min(near) - 16
        taken.append(at)
        top = y(leader.score)
        yield f'<path d="M{x} {top}L{at} {top - 12}" stroke="{ACCENT}"/>'
        disc = f'<circle cx="{at}" cy="{top - 14}" r="8" fill="#4558c4"/>'
        rank = text(at, top - 10, leader.rank, fill="#ffffff", weight=700, size=11)
        yield f'<g data-second="{leader.middle}">{disc}{rank}</g>'


def _ticks(reading: RectificationReading, axis: _Axis) -> Iterator[str]:
    sweep = reading.fit.sweep
    every = next(s for s in _TICK_SECONDS if axis.length / s <= _MOST_TICKS)
    first = axis.first + (sweep.whole_day()[0] - axis.first) % every
    for second in range(first, axis.first + axis.length + 1, every):
        moment, x = sweep.moment(second), axis.x(second)
        yield f'<path d="M{x} {_CURVE_BOTTOM}v4" stroke="{MUTED}"/>'
        yield text(x, _CURVE_BOTTOM + 17, f"{moment:%H:%M:%S}"[: 5 if every >= 60 else 8], size=11)
    if reading.recorded:
        yield f'<path d="M{axis.x(0)} {_CURVE_BOTTOM - 10}l6 10h-12z" fill="currentColor"/>'


def _rows(reading: RectificationReading, axis: _Axis, language: Language) -> Iterator[str]:
    fit = reading.fit
    low, high = int(fit.points.min()), int(fit.points.max())
    shaded, numbers = defaultdict(list), []
    for at, (event, row) in enumerate(zip(fit.events, fit.points.tolist(), strict=True)):
        top = _GRID_TOP + _ROW * at
        name = language.say(EVENT_LABELS[event.kind])
        yield text(_LEFT - 8, top + 13, name, anchor="end", weight=700)
        yield text(_LEFT - 8, top + 26, language.say(event.when), anchor="end", size=11)
        for points, first, last in _runs(fit.candidates, row):
            shade = (points - low) * _SHADES // (high - low + 1)
            shaded[shade].append(axis.box(first, last, top, _ROW - 2))
            if axis.x(last + 1) - axis.x(first) >= _NUMBER_WIDTH:
                numbers.append(text(axis.x((first + last + 1) / 2), top + 19, points, size=11))
    for shade, boxes in shaded.items():
        opacity = round(0.06 + 0.7 * shade / (_SHADES - 1), 2)
        yield f'<path d="{"".join(boxes)}" fill="{ACCENT}" fill-opacity="{opacity}"/>'
    if len(fit.candidates) <= _MOST_LINES:
        height = _ROW * len(fit.events) - 2
        lines = "".join(f"M{axis.x(each.first)} {_GRID_TOP}v{height}" for each in fit.candidates)
        yield f'<path d="{lines}" stroke="currentColor" stroke-opacity="0.13" stroke-width="0.6"/>'
    yield from numbers


def _checks(
    reading: RectificationReading, axis: _Axis, top: int, language: Language
) -> Iterator[str]:
    """A bar where a check agrees, and a thin line where it does not."""
    for at, (name, stretches) in enumerate(reading.checks.items()):
        y = top + _CHECK_ROW * at
        yield text(_LEFT - 8, y + 12, language.say(CHECK_NAMES[name]), anchor="end")
        boxes = defaultdict(list)
        for first, last, check in stretches:
            if not isinstance(check, Withheld):
                place = (y + 2, 12) if check.agrees else (y + 7.5, 1)
                boxes[GOOD if check.agrees else MUTED].append(axis.box(first, last, *place))
        yield from (f'<path d="{"".join(each)}" fill="{fill}"/>' for fill, each in boxes.items())
        if not boxes:
            yield text(_LEFT, y + 12, language.say(msg("withheld")), anchor="start")


def _runs(candidates: Sequence[Candidate], row: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Points, with the first and last second of each run of intervals that have them."""
    for points, run in groupby(candidates, lambda candidate: row[candidate.number]):
        alike = list(run)
        yield points, alike[0].first, alike[-1].last
