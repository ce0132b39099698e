"""An almanac, and a search for muhurtas, as iCalendar files. They hold no birth data."""

import datetime as dt
from collections.abc import Iterator

from horalens.app.ics import Entry, calendar_bytes
from horalens.app.present import almanac, muhurta
from horalens.app.present.common import clock_note, place_name, sources
from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import Language, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, sentences, series
from horalens.engine.readings.almanac import AlmanacReading
from horalens.engine.readings.muhurta import MuhurtaReading
from horalens.engine.vedic.almanac import AlmanacDay
from horalens.engine.vedic.labels import LIMBS
from horalens.engine.vedic.panchanga import LIMB_PARTS


def almanac_ics(reading: AlmanacReading, now: dt.datetime, language: Language) -> bytes:
    """An all-day event for each day, and one more for each thing to note."""
    entries = (entry for day in reading.days for entry in _of_a_day(reading, day))
    name = msg("Panchanga for {place}", place=place_name(reading.place))
    return calendar_bytes("Almanac", name, entries, now, language)


def muhurta_ics(reading: MuhurtaReading, now: dt.datetime, language: Language) -> bytes:
    """A timed event for each window, and an all-day one for each barred span."""
    return calendar_bytes("Muhurta", reading.found.title, _of_a_search(reading), now, language)


def _site(place: Birth) -> str:
    return f"{place.latitude:.3f} {place.longitude:.3f}"


def _of_a_day(reading: AlmanacReading, day: AlmanacDay) -> Iterator[Entry]:
    key, date = f"almanac {_site(reading.place)} {day.date}", day.date
    rows = [(LIMBS[kind], almanac.limb_ends(reading, day, kind)) for kind in LIMB_PARTS]
    periods = [] if isinstance(day.day, Withheld) else almanac.periods(reading, day)
    top = almanac.headline(reading, day)
    lines = (top.beneath, *(series(row, ": ") for row in (*rows, *periods)))
    star = LIMB_PARTS["nakshatra"][day.limbs["nakshatra"][0].number - 1]
    told = series((*lines, clock_note(reading.noon(date))), "\n")
    yield Entry(key, date, date, series((top.answer, star if periods else None), " · "), told)
    for event in day.events:
        yield Entry(f"{key} {event.kind}", date, date, event.title, almanac.told(reading, event))


def _of_a_search(reading: MuhurtaReading) -> Iterator[Entry]:
    found = reading.found
    key = f"muhurta {_site(reading.place)} {found.rule_set} {found.natives}"
    for window in reading.windows:
        start, end = reading.moment(window.start_jd), reading.moment(window.end_jd)
        title = msg("{hours}: {score} of 100", hours=found.title, score=round(window.score))
        weak = muhurta.weaknesses(window)
        told = sentences(
            msg("At {place}.", place=place_name(reading.place)),
            *(step.fact for step in window.advice),
            *([msg("Against it:"), *weak] if weak else []),
        )
        yield Entry(f"{key} {start.date()}", start, end, title, told)
    for span in found.barred:
        first = reading.moment(span.start_jd).date()
        last = min(reading.moment(span.end_jd).date(), reading.last)
        title = msg("Barred: {reason}", reason=span.reason)
        told = sentences(series((capital(found.title), "."), ""), sources(span.source))
        yield Entry(f"{key} {span.rule_id} {first}", first, last, title, told)
