"""The date scrubber's states: words and places in tables, and a row of indexes for each day."""

import datetime as dt
from collections.abc import Iterator, Sequence
from functools import lru_cache

from horalens.app.figures.kundali_layout import Style
from horalens.app.figures.kundali_state import Data, board, ring_place, ring_tables, state
from horalens.app.present.blocks import WITHHELD, Note
from horalens.app.present.chart.tables import day_of
from horalens.app.present.common import provisional_if
from horalens.app.present.kundalis import kundali_key, view_of
from horalens.app.theme import ACCENT, GRAHA_COLOURS, MUTED
from horalens.engine.core.events import EVENT_LABELS
from horalens.engine.core.messages import Language, Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, joined, long_date, month_and_year, ordinal, series
from horalens.engine.core.zodiac import JUPITER, RAHU, SATURN, SIGNS, Graha, Sign, house_from
from horalens.engine.readings.dasha_dates import dasha_date
from horalens.engine.readings.provisional import possible
from horalens.engine.readings.years import Span, YearsReading
from horalens.engine.vedic import labels as names
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES, Period
from horalens.engine.vedic.sade_sati import PHASE_LABELS, SadeSatiPhase

SPANS: dict[Span, Message] = {
    "life": msg("A whole life"),
    "decade": msg("±10 years"),
    "year": msg("±1 year"),
}
_SLOW = (SATURN, JUPITER, RAHU)
_SADE_SATI = msg("Sade Sati")
_PHASE_COLOURS = {"rising": MUTED, "peak": ACCENT, "setting": MUTED}
_EVENT_COLOUR = "#d1547f"


def scrubber(years: YearsReading, style: Style, language: Language) -> Data:
    """A day's row is its number, its date, its age, its cards and its place for each graha."""
    reading, say, born = years.reading, language.say, years.reading.chart.birth.date
    cards = _Cards(years, language)
    rows = [
        [
            day.date.toordinal(),
            _date(day.date, language),
            _age(born, day.date),
            [
                *(cards.period(level, *each) for level, each in enumerate(day.running)),
                cards.sade_sati(day.phase, day.in_sade_sati),
            ],
            [*map(ring_place, day.sky)],
        ]
        for day in years.days
    ]
    oldest = _age(born, years.ends[1])
    view = view_of(reading.chart, transits=years.days[0].sky)
    return {
        "board": board(style, language),
        "states": [state(view, style, language, links=False)],
        "ring": ring_tables(style, view.first, language),
        "glides": [
            graha.id for graha in Graha if years.span == "year" or graha in _SLOW or graha.is_node
        ],
        "slow": [[graha, [say(_counted(years, graha, s)) for s in SIGNS]] for graha in _SLOW],
        "ages": [say(msg("age {age}", age=age)) for age in range(oldest + 1)],
        "cards": cards.drawn,
        "days": rows,
        "asOf": reading.on.toordinal(),
        "events": [*_events(years, language)],
        "slider": _slider(years, language),
        "words": {
            "use": say(msg("Use as the as-of date")),
            "back": say(msg("Back to the as-of date")),
            "events": say(msg("Life events")),
        },
    }


def key_to_marks(years: YearsReading, style: Style) -> Note:
    return kundali_key(
        style,
        [years.reading.chart],
        msg("The outer ring is the sky at noon, and the lords of the running periods are boxed."),
        msg("The bars are the Vimshottari periods, and beneath them Sade Sati (7½)."),
        None if years.reading.chart.lagna else msg("The bars are for a birth at noon."),
        msg("●: the as-of date. ◆: a client's life event."),
    )


def _age(born: dt.date, on: dt.date) -> int:
    return on.year - born.year - ((on.month, on.day) < (born.month, born.day))


@lru_cache(maxsize=8192)
def _date(date: dt.date, language: Language) -> str:
    return language.say(long_date(date))


class _Cards:
    """Each card is worded once, and known by its index."""

    def __init__(self, years: YearsReading, language: Language) -> None:
        self.years, self.say, self.chart = years, language.say, years.reading.chart
        self.drawn: list[Data] = []
        self._indexes: dict[object, int] = {}

    def period(self, level: int, at: int, provisional: bool) -> int:
        if (key := (level, at, provisional)) not in self._indexes:
            period = self.years.levels[level][at]
            until = msg("until {date}", date=dasha_date(self.chart, period.end_jd).day)
            lord = provisional_if(provisional, period.lord.label)
            self._add(key, LEVEL_NAMES[level], lord, until, period.lord)
        return self._indexes[key]

    def sade_sati(self, at: int, is_running: bool) -> int:
        if (key := (at, is_running)) not in self._indexes:
            self._add(key, _SADE_SATI, *self._phase(at, is_running))
        return self._indexes[key]

    def _phase(self, at: int, is_running: bool) -> tuple[str, str]:
        phases, clock = self.years.phases, self.chart.birth.clock
        if isinstance(phases, Withheld):
            return capital(WITHHELD), phases.reason
        phase, in_doubt = phases[at], len(self.years.reading.moon_signs) > 1
        if is_running:
            until = msg("until {date}", date=long_date(day_of(phase.end_jd, clock)))
            return provisional_if(in_doubt, capital(PHASE_LABELS[phase.phase])), until
        next_one = msg("next from {date}", date=long_date(day_of(phase.start_jd, clock)))
        return provisional_if(in_doubt, term("Sade Sati", "Not running")), next_one

    def _add(
        self, key: object, label: str, value: str, note: str, lord: Graha | None = None
    ) -> None:
        self._indexes[key] = len(self.drawn)
        words = [*map(self.say, (label, value, note))]
        self.drawn.append({"words": words, "lord": lord and lord.id})


def _counted(years: YearsReading, graha: Graha, sign: Sign) -> Message:
    chart = years.reading.chart
    moons = dict.fromkeys(ordinal(house_from(moon, sign)) for moon in years.reading.moon_signs)
    from_moon = joined(moons, "or")
    if chart.lagna is None:
        says = msg("{graha} is in {sign}, the {moon} from the Moon.")
        return says.fill(graha=graha, sign=sign, moon=from_moon)
    lagnas = possible(chart, lambda each: each.lagna)
    from_lagna = joined((ordinal(house_from(each, sign)) for each in lagnas if each), "or")
    says = msg("{graha} is in {sign}, the {moon} from the Moon and the {lagna} from the lagna.")
    return says.fill(graha=graha, sign=sign, moon=from_moon, lagna=from_lagna)


def _events(years: YearsReading, language: Language) -> Iterator[Data]:
    for event in years.events:
        yield {
            "at": max(event.date, years.ends[0]).toordinal(),
            "until": event.last_day.toordinal(),
            "label": language.say(series((EVENT_LABELS[event.kind], event.when), " · ")),
            "note": event.note,
        }


def _slider(years: YearsReading, language: Language) -> Data:
    say, (first, last) = language.say, years.ends
    phases = [] if isinstance(years.phases, Withheld) else years.phases
    ticks = [
        tick | {"label": say(tick["label"])}
        for tick in _ticks(years, phases)
        if first.toordinal() <= tick["at"] <= last.toordinal()
    ]
    shown = {"life": years.levels[:1], "decade": years.levels[:2], "year": years.levels[-2:]}
    bands = [
        [_period_band(years, period, language) for period in level] for level in shown[years.span]
    ]
    bands.append([_phase_band(years, phase, language) for phase in phases])
    return {
        "min": first.toordinal(),
        "max": last.toordinal(),
        "leap": {"life": 12, "decade": 4, "year": 7}[years.span],
        "seconds": 90,
        "ticks": ticks,
        "bands": [
            [band for band in row if band["from"] < last.toordinal()] for row in bands if row
        ],
        "scale": [{"at": day.toordinal(), "label": say(label)} for day, label in _scale(years)],
        "words": {
            "label": say(term("scrubber", "Date")),
            "play": say(term("scrubber", "Play")),
            "pause": say(term("scrubber", "Pause")),
            "previous": say(msg("Previous change or life event")),
            "next": say(msg("Next change or life event")),
        },
    }


def _lords(period: Period[Graha]) -> Message:
    return series(period.lords, " › ")


def _ticks(years: YearsReading, phases: Sequence[SadeSatiPhase]) -> Iterator[Data]:
    def tick(date: dt.date, weight: float, label: str, **more: str) -> Data:
        return {"at": date.toordinal(), "weight": weight, "label": label, **more}

    for period in years.marked_periods:
        is_major = period.lords[0] is period.lord
        yield tick(years.first_day(period.start_jd), 0.7 if is_major else 0.1, _lords(period))
    for phase in phases:
        for jd in (phase.start_jd, phase.end_jd):
            yield tick(years.first_day(jd), 0, _SADE_SATI)
    for event in years.events:
        date = max(event.date, years.ends[0])
        yield tick(date, 1, EVENT_LABELS[event.kind], shape="diamond", colour=_EVENT_COLOUR)
    yield tick(years.reading.on, 1, term("timeline", "as of"), shape="dot", colour=ACCENT)


def _band(years: YearsReading, start_jd: float, end_jd: float) -> Data:
    start, end = (years.first_day(jd).toordinal() for jd in (start_jd, end_jd))
    return {"from": start, "to": end}


def _period_band(years: YearsReading, period: Period[Graha], language: Language) -> Data:
    start_jd = max(period.start_jd, years.reading.chart.positions.jd)
    return _band(years, start_jd, period.end_jd) | {
        "label": language.say(names.short(period.lord)),
        "tip": language.say(_lords(period)),
        "colour": GRAHA_COLOURS[period.lord],
    }


def _phase_band(years: YearsReading, phase: SadeSatiPhase, language: Language) -> Data:
    tip = series((_SADE_SATI, PHASE_LABELS[phase.phase]), ": ")
    return _band(years, phase.start_jd, phase.end_jd) | {
        "label": "7½" if phase.phase == "peak" else "",
        "tip": language.say(tip),
        "colour": _PHASE_COLOURS[phase.phase],
    }


def _scale(years: YearsReading) -> Iterator[tuple[dt.date, object]]:
    first, last = years.ends
    every = {"life": 10, "decade": 2, "year": 1}[years.span]
    for year in range(first.year, last.year + 1):
        for month in (1, 5, 9) if years.span == "year" else (1,):
            if year % every == 0 and first < (day := dt.date(year, month, 1)) < last:
                yield day, month_and_year(day) if years.span == "year" else year
