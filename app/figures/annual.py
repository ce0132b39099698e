"""A year in one picture: each month's tone, above its dashas and slow transits."""

import datetime as dt
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from horalens.app.figures.svg import text
from horalens.app.theme import BAD, GOOD, GRAHA_COLOURS, MIXED, MUTED, ink
from horalens.engine.core.messages import Language, msg, term
from horalens.engine.core.words import SHORT_MONTHS, date_range, ordinal, series
from horalens.engine.core.zodiac import MOON, Graha, house_from
from horalens.engine.readings.annual import YearReading
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES, Period
from horalens.engine.vedic.labels import short
from horalens.engine.wording.terms import dasha_lords

LEAN_COLOURS = {"favourable": GOOD, "mixed": MIXED, "difficult": BAD}
MUDDA = term("dasha", "Mudda")
KEY = msg(
    "▲ favourable, ● mixed, ▼ demanding; a taller bar is an easier month. Months run from the "
    "birthday. A transit has its sign and its house from the Moon."
)

_MARKS = {"favourable": "▲", "mixed": "●", "difficult": "▼"}
_WIDTH, _LEFT, _ACROSS = 580, 96, 480
_BARS_TOP, _BARS_BOTTOM, _ROWS_TOP, _ROW = 34, 150, 196, 30
# The scores at the foot and the head of the bars, unless a month lies beyond them.
_USUAL_SCORES = (-0.6, 0.8)
_LETTER = 7


class _Band(NamedTuple):
    """`labels` are from the fullest to the shortest. The first that fits is written."""

    start_jd: float
    end_jd: float
    labels: tuple[str, ...]
    tip: str
    colour: str


def year_svg(reading: YearReading, language: Language) -> str:
    rows = [(title, bands) for title, bands in _rows(reading) if bands]
    parts = [*_months(reading, language)]
    for at, (title, bands) in enumerate(rows):
        top = _ROWS_TOP + at * _ROW
        parts.append(text(_LEFT - 6, top + 17, language.say(title), anchor="end"))
        parts += (_band(reading, band, top, language) for band in bands)
    height = _ROWS_TOP + len(rows) * _ROW
    if reading.year.first <= reading.on <= reading.year.last:
        x = _x_of_day(reading, reading.on)
        parts.append(f'<path d="M{x:.1f} 16V{height}" stroke="currentColor" stroke-dasharray="3"/>')
        parts.append(text(min(x, _WIDTH - 30), 11, language.say(msg("As-of date")), size=11))
    title = escape(language.say(msg("The year month by month, with its dashas and transits")))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{title}" '
        f"font-family=\"'Source Sans', 'Noto Sans', sans-serif\">{''.join(parts)}</svg>"
    )


def _x_of_day(reading: YearReading, day: dt.date) -> float:
    first, last = reading.year.first, reading.year.last
    return _LEFT + _ACROSS * (day - first).days / ((last - first).days + 1)


def _months(reading: YearReading, language: Language) -> Iterator[str]:
    scores = (*_USUAL_SCORES, *(month.score for month in reading.months))
    low, high, say = min(scores) - 0.1, max(scores), language.say
    yield text(_LEFT - 6, _BARS_BOTTOM - 4, say(msg("Tone")), anchor="end")
    (table,) = reading.reading.tables
    for at, (month, (name, tone, *_)) in enumerate(zip(reading.months, table.rows, strict=True)):
        left, right = (_x_of_day(reading, d) for d in (month.start, month.end + dt.timedelta(1)))
        height = (_BARS_BOTTOM - _BARS_TOP) * (month.score - low) / (high - low)
        middle, colour = (left + right) / 2, LEAN_COLOURS[month.lean]
        tip = say(series((name, tone), ": "))
        yield (
            f'<rect x="{left + 2:.1f}" y="{_BARS_BOTTOM - height:.1f}" '
            f'width="{right - left - 4:.1f}" height="{height:.1f}" rx="3" fill="{colour}">'
            f"<title>{escape(tip)}</title></rect>"
        )
        yield text(middle, _BARS_BOTTOM - height - 5, _MARKS[month.lean], fill=colour)
        short_month = SHORT_MONTHS[month.start.month - 1]
        day = term("date", "{day} {month}", day=month.start.day, month=short_month)
        yield text(middle, _BARS_BOTTOM + 16, say(day), size=11)
        if at == 0 or month.start.month == 1:
            yield text(middle, _BARS_BOTTOM + 31, month.start.year, size=11, weight=600)


def _rows(reading: YearReading) -> Iterator[tuple[object, list[_Band]]]:
    def dashas(periods: Iterable[Period[Graha]]) -> list[_Band]:
        return [
            _Band(
                each.start_jd,
                each.end_jd,
                (dasha_lords(each.lords), each.lord.label, short(each.lord))[each.level > 2 :],
                dasha_lords(each.lords),
                GRAHA_COLOURS[each.lord],
            )
            for each in periods
        ]

    for level in (2, 3):
        yield LEVEL_NAMES[level - 1], dashas(reading.vimshottari(level))
    yield MUDDA, dashas(reading.mudda)
    for graha, stays in reading.slow_transits.items():
        bands = []
        for stay in stays:
            house = ordinal(house_from(reading.chart.signs[MOON], stay.sign))
            labels = (series((stay.sign, house)), series((short(stay.sign), house)), house)
            bands.append(_Band(stay.start_jd, stay.end_jd, labels, labels[0], MUTED))
        yield graha, bands


def _band(reading: YearReading, band: _Band, top: float, language: Language) -> str:
    start, end = reading.year.start_jd, reading.year.end_jd
    left, right = (
        _LEFT + _ACROSS * (min(max(jd, start), end) - start) / (end - start) for jd in band[:2]
    )
    fitting = (
        said for said in map(language.say, band.labels) if len(said) * _LETTER < right - left
    )
    tip = series((band.tip, date_range(*map(reading.date_of, band[:2]))), ": ")
    return (
        f'<g><title>{escape(language.say(tip))}</title><rect x="{left:.1f}" y="{top}" '
        f'width="{max(right - left - 1.5, 0.5):.1f}" height="{_ROW - 5}" rx="3" '
        f'fill="{band.colour}"/>'
        f"{text((left + right) / 2, top + 17, next(fitting, ''), fill=ink(band.colour))}</g>"
    )
