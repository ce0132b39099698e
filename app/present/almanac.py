"""The almanac: its days as a calendar and as tables, and one day in detail."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from horalens.app.present.blocks import (
    Block,
    Calendar,
    CalendarDay,
    Column,
    Facts,
    Folded,
    Heading,
    Headline,
    Note,
    Notice,
    SideBySide,
    Table,
    working,
)
from horalens.app.present.common import clock_note, place_name
from horalens.app.theme import MUTED
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import NO_SUNRISE, Withheld
from horalens.engine.core.words import (
    WEEKDAYS,
    date_range,
    long_date,
    percent,
    sentences,
    series,
)
from horalens.engine.readings.almanac import AlmanacReading
from horalens.engine.vedic.almanac import AlmanacDay, Choghadiya, Event, KalaKind
from horalens.engine.vedic.labels import LIMBS
from horalens.engine.vedic.lunar_calendar import LunarDate
from horalens.engine.vedic.panchanga import LIMB_PARTS, LimbKind

_KALAS: dict[KalaKind, Message] = {
    "rahu_kala": msg("Rahu kala"),
    "yamaganda": msg("Yamaganda"),
    "gulika_kala": msg("Gulika kala"),
    "abhijit": msg("Abhijit"),
}
_PAKSHAS = {"shukla": term("paksha", "Shukla"), "krishna": term("paksha", "Krishna")}
_DATE, _SUNRISE, _SUNSET = msg("Date"), msg("Sunrise"), msg("Sunset")


def present(reading: AlmanacReading) -> Iterator[Block]:
    first, *others = reading.days
    if not others:
        yield headline(reading, first)
        yield from detail(reading, first)
    else:
        yield Headline(span_title(reading), place_name(reading.place))
        yield from calendar(reading)
        yield from fortnights(reading)
        yield from observances(reading)
        yield from tables(reading)
    yield how_made(reading)


def span_title(reading: AlmanacReading) -> Message:
    return date_range(reading.days[0].date, reading.days[-1].date)


def weekday_and_date(date: dt.date) -> Message:
    return series((WEEKDAYS[date.weekday()], long_date(date)), " ")


def headline(reading: AlmanacReading, entry: AlmanacDay) -> Headline:
    when = msg(
        "{date} at {place}", date=weekday_and_date(entry.date), place=place_name(reading.place)
    )
    if isinstance(entry.lunar, Withheld):
        return Headline(msg("No lunar date"), when, entry.lunar.reason, MUTED)
    return Headline(entry.lunar.tithi.label, when, month_and_years(reading, entry))


def month_and_years(reading: AlmanacReading, entry: AlmanacDay) -> str:
    if isinstance(entry.lunar, Withheld) or isinstance(entry.eras, Withheld):
        return ""
    years = msg("Vikram {vikram}, Shaka {shaka}, Kali {kali}", **entry.eras._asdict())
    return series((_months(reading, entry.lunar), years), " · ")


def calendar(reading: AlmanacReading, chosen: dt.date | None = None) -> Iterator[Block]:
    yield Calendar([_cell(reading, entry) for entry in reading.days], chosen=chosen)
    if unlit := [entry.date for entry in reading.days if isinstance(entry.day, Withheld)]:
        lacking = msg(
            "On {count} of these days the Sun does not both rise and set there. Their lunar date "
            "and the periods of the day are withheld, and their limbs run from midnight.",
            count=len(unlit),
        )
        yield Notice(lacking, kind="withheld")
    yield Note(
        msg(
            "A day is named by its sunrise, and each time is an end. "
            "A time with +1 is after the coming midnight."
        )
    )


def fortnights(reading: AlmanacReading) -> Iterator[Block]:
    named = [
        (entry.date, (_PAKSHAS[entry.lunar.paksha], *_month_names(entry.lunar), *entry.eras[:2]))
        for entry in reading.days
        if not (isinstance(entry.lunar, Withheld) or isinstance(entry.eras, Withheld))
    ]
    runs = [(names, [date for date, _ in run]) for names, run in groupby(named, itemgetter(1))]
    if runs:
        yield Heading(msg("Fortnights"))
        titles = msg("Paksha"), msg("Amanta"), msg("Purnimanta"), msg("Vikram"), msg("Shaka")
        columns = [Column(msg("Sunrises of"), 2), *(Column(title, 1) for title in titles)]
        rows = [[date_range(dates[0], dates[-1]), *names] for names, dates in runs]
        yield Table("fortnights", columns, rows)


def observances(reading: AlmanacReading) -> Iterator[Block]:
    rows = [
        [entry.date, event.title, told(reading, event)]
        for entry in reading.days
        for event in entry.events
    ]
    if rows:
        yield Heading(msg("Days to note"))
        columns = [Column(_DATE), Column(term("almanac", "Event"), 2), Column(msg("When"), 4)]
        yield Table("days to note", columns, rows)


def told(reading: AlmanacReading, event: Event) -> Message:
    start, end = reading.moment(event.start_jd), reading.moment(event.end_jd)
    ends = {"start": _instant(start), "end": _instant(end)}
    if event.sign:
        return msg("The Sun enters {sign} on {start}", sign=event.sign, start=ends["start"])
    if event.kind != "eclipse":
        return ends["start"] if start == end else msg("{start} to {end}", **ends)
    if not event.seen:
        return msg("Not seen from there. Elsewhere, {start} to {end}", **ends)
    if not event.seen.magnitude:
        return msg("The Moon only dims, {start} to {end}", **ends)
    hidden = percent(min(event.seen.magnitude, 1))
    return msg("Seen {start} to {end}, with {share} of its width hidden", share=hidden, **ends)


def tables(reading: AlmanacReading) -> Iterator[Block]:
    """Two tables, since one would be too wide to print."""
    days = reading.days
    yield Heading(msg("The limbs, day by day"))
    columns = [Column(_DATE), *(Column(LIMBS[kind], 1) for kind in LIMB_PARTS)]
    rows: list[list[object]] = [
        [
            entry.date,
            *(limb_ends(reading, entry, kind) for kind in LIMB_PARTS),
        ]
        for entry in days
    ]
    yield Table("limbs", columns, rows)
    yield Heading(msg("The periods, day by day"))
    columns = [Column(title, 1) for title in (_SUNRISE, _SUNSET)]
    columns += [Column(title, 2) for title in _KALAS.values()]
    rows = [[entry.date, *(value for _, value in periods(reading, entry))] for entry in days]
    yield Table("periods", [Column(_DATE), *columns], rows)
    yield Note(sentences(*dict.fromkeys(clock_note(reading.noon(entry.date)) for entry in days)))


def detail(reading: AlmanacReading, entry: AlmanacDay) -> Iterator[Block]:
    limbs = [(LIMBS[kind], limb_ends(reading, entry, kind)) for kind in LIMB_PARTS]
    moon = _until(reading, entry, [(stay.sign, stay.end_jd) for stay in entry.moon_signs])
    sky = Facts([(msg("Vara"), WEEKDAYS[entry.date.weekday()]), *limbs, (msg("Moon's sign"), moon)])
    yield SideBySide([[sky], [Facts(periods(reading, entry))]])
    for event in entry.events:
        yield Notice(told(reading, event), series((event.title, ":"), ""))
    if isinstance(entry.lunar, LunarDate) and isinstance(entry.lunar.purnimanta, Withheld):
        yield Notice(entry.lunar.purnimanta.reason, kind="withheld")
    if entry.choghadiyas:
        yield Heading(msg("Choghadiya"))
        yield SideBySide([[_choghadiyas(reading, entry, by_night)] for by_night in (False, True)])
    later = msg("A time with +1 is after the coming midnight.")
    yield Note(sentences(clock_note(reading.noon(entry.date)), later))


def how_made(reading: AlmanacReading) -> Folded:
    title = msg("How the months and periods are reckoned")
    return Folded("almanac", title, lambda: [working("almanac", reading.steps)], printed=True)


def limb_ends(reading: AlmanacReading, entry: AlmanacDay, kind: LimbKind) -> Message:
    parts = [(LIMB_PARTS[kind][limb.number - 1], limb.end_jd) for limb in entry.limbs[kind]]
    return _until(reading, entry, parts)


def periods(reading: AlmanacReading, entry: AlmanacDay) -> list[tuple[str, object]]:
    day = entry.day
    if isinstance(day, Withheld):
        return [(title, NO_SUNRISE) for title in (_SUNRISE, _SUNSET, *_KALAS.values())]
    spans: dict[KalaKind, str] = {
        kind: _span(reading, entry, *span) for kind, span in entry.kalas.items()
    }
    if day.weekday_lord in reading.rulebook.panchanga.abhijit.not_on:
        spans["abhijit"] = msg("not on {weekday}", weekday=day.weekday)
    return [
        (_SUNRISE, _time(reading, entry, day.sunrise_jd)),
        (_SUNSET, _time(reading, entry, day.sunset_jd)),
        *((title, spans[kind]) for kind, title in _KALAS.items()),
    ]


def _cell(reading: AlmanacReading, entry: AlmanacDay) -> CalendarDay:
    """The tithi and the star at sunrise, and the month where its name changes."""
    kinds: tuple[LimbKind, ...] = ("tithi", "nakshatra")
    lines = [
        series((LIMB_PARTS[kind][limb.number - 1], _time(reading, entry, limb.end_jd)), " ")
        for kind in kinds
        for limb in entry.limbs[kind][:1]
    ]
    marks = [
        msg("{eclipse}, not seen", eclipse=event.title)
        if event.kind == "eclipse" and not event.seen
        else event.title
        for event in entry.events
    ]
    at = (entry.date - reading.days[0].date).days
    month = _leading(reading, entry)
    if month and (at == 0 or month != _leading(reading, reading.days[at - 1])):
        marks.insert(0, month)
    if isinstance(entry.day, Withheld):
        return CalendarDay(entry.date, lines, marks, "outside", entry.day.reason)
    return CalendarDay(entry.date, lines, marks, tip=month_and_years(reading, entry))


def _leading(reading: AlmanacReading, entry: AlmanacDay) -> Message | None:
    amanta, purnimanta = _month_names(entry.lunar)
    name = amanta if reading.rulebook.panchanga.calendar.leading == "amanta" else purnimanta
    return None if isinstance(name, Withheld) else name


def _month_names(lunar: LunarDate | Withheld) -> tuple[Message | Withheld, Message | Withheld]:
    if isinstance(lunar, Withheld):
        return lunar, lunar
    other, own = lunar.purnimanta, lunar.month.label
    if isinstance(other, Withheld):
        return own, other
    return own, own if other is lunar.amanta else other.label


def _months(reading: AlmanacReading, lunar: LunarDate) -> Message:
    amanta, purnimanta = _month_names(lunar)
    if amanta == purnimanta:
        return msg("{month} (amanta and purnimanta)", month=amanta)
    names = [msg("{month} (amanta)", month=amanta)]
    if not isinstance(purnimanta, Withheld):
        names.append(msg("{month} (purnimanta)", month=purnimanta))
    return series(names if reading.rulebook.panchanga.calendar.leading == "amanta" else names[::-1])


def _choghadiyas(reading: AlmanacReading, entry: AlmanacDay, by_night: bool) -> Table:
    parts = [part for part in entry.choghadiyas if part.by_night is by_night]
    good = [part for part in parts if part.good and not part.in_rahu_kala]

    def nature(part: Choghadiya) -> Message:
        if not part.good:
            return term("choghadiya", "avoid")
        return term("choghadiya", "good") if part in good else msg("avoid: it is Rahu kala")

    rows = [
        [_span(reading, entry, part.start_jd, part.end_jd), part.name, nature(part)]
        for part in parts
    ]
    titles = msg("By night") if by_night else msg("By day"), msg("Name"), msg("Nature")
    name = "choghadiya by night" if by_night else "choghadiya by day"
    marked = [at for at, part in enumerate(parts) if part in good]
    return Table(name, [*map(Column, titles)], rows, marked)


def _until(
    reading: AlmanacReading, entry: AlmanacDay, parts: Sequence[tuple[object, float]]
) -> Message:
    """Each with its end, but for one that follows another and runs into the next day."""
    *ended, (last, _) = parts
    named = [
        msg("{name} to {time}", name=name, time=_time(reading, entry, end))
        for name, end in ended or parts
    ]
    return msg("{ended}, then {last}", ended=series(named), last=last) if ended else named[0]


def _time(reading: AlmanacReading, entry: AlmanacDay, jd: float) -> str:
    moment = reading.moment(jd)
    days = (moment.date() - entry.date).days
    return f"{moment:%H:%M}{days:+}" if days else f"{moment:%H:%M}"


def _span(reading: AlmanacReading, entry: AlmanacDay, start_jd: float, end_jd: float) -> str:
    return f"{_time(reading, entry, start_jd)}–{_time(reading, entry, end_jd)}"


def _instant(moment: dt.datetime) -> Message:
    return series((long_date(moment), f"{moment:%H:%M}"))
