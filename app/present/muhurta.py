"""Times to begin something: the best, the rest on a calendar, and the spans that are barred."""

import datetime as dt
from collections.abc import Iterator

from horalens.app.present.almanac import weekday_and_date
from horalens.app.present.blocks import (
    Block,
    Bullets,
    Calendar,
    CalendarDay,
    Column,
    Folded,
    Heading,
    Headline,
    Note,
    Notice,
    Paragraph,
    Table,
    working,
)
from horalens.app.present.common import clock_note, limit, place_name, provisional_if
from horalens.app.theme import GOOD, MIXED, MUTED
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, date_range, joined, long_date, sentences, series
from horalens.engine.core.zodiac import Sign
from horalens.engine.readings.muhurta import MuhurtaReading
from horalens.engine.vedic.muhurta import Window
from horalens.engine.vedic.muhurta_bars import Barred
from horalens.engine.vedic.muhurta_sky import span_of

_WHOSE = (msg("The first chart."), msg("The partner."))
_FAULTS_IN_A_ROW = 3


def present(reading: MuhurtaReading) -> Iterator[Block]:
    yield from best(reading)
    yield from beneath(reading)


def beneath(reading: MuhurtaReading) -> Iterator[Block]:
    """What follows the calendar, where one is drawn."""
    yield from ranked(reading)
    yield from barred(reading)
    if reading.windows:
        yield how_scored(reading.windows[0], msg("How the best window is scored"), "muhurta")


def best(reading: MuhurtaReading) -> Iterator[Block]:
    scope = {"place": place_name(reading.place), "dates": date_range(reading.first, reading.last)}
    title = series((reading.found.title, "."), "")
    if none := reading.found.none:
        nothing = msg("At {place}, {dates}.", **scope)
        yield Headline(msg("No window"), "", sentences(title, nothing, none.reason), MUTED)
        if later := reading.later:
            after = msg(
                "{when}, scores {score} of 100.",
                when=_when(reading, later),
                score=round(later.score),
            )
            yield Notice(after, msg("The best of the next open month:"))
        return
    window = reading.windows[0]
    start = reading.moment(window.start_jd)
    yield Headline(
        weekday_and_date(start.date()),
        msg("{hours}: {score} of 100", hours=hours(reading, window), score=round(window.score)),
        sentences(title, msg("The best window at {place}, {dates}.", **scope), clock_note(start)),
        MIXED if reading.is_provisional(window) else GOOD,
    )
    for index, hold in reading.holds.items():
        yield limit(hold, whose=_WHOSE[index] if len(reading.subjects) > 1 else "")
    yield from _about(window)
    yield from _left_out(reading)


def calendar(reading: MuhurtaReading, chosen: dt.date | None = None) -> Iterator[Block]:
    ranks = {reading.moment(w.start_jd).date(): (n, w) for n, w in enumerate(reading.windows, 1)}
    open_dates = reading.found.search.open_dates(reading.found.natives)

    def cell(date: dt.date) -> CalendarDay:
        if date in ranks:
            rank, window = ranks[date]
            return CalendarDay(date, (), [f"#{rank}"], "good", _scored(reading, window))
        if date in open_dates:
            return CalendarDay(date, (), ["+"], "fair", msg("It has a lesser window."))
        start, end = span_of(date, date, reading.place)
        noon = (start + end) / 2
        if bars := [bar.reason for bar in reading.found.barred if bar[0] <= noon < bar[1]]:
            return CalendarDay(date, (), ["×"], "barred", capital(series(bars, "; ")))
        return CalendarDay(date, tone="outside" if end <= reading.as_of_jd else "plain")

    count = (reading.last - reading.first).days + 1
    yield Calendar([cell(reading.first + dt.timedelta(n)) for n in range(count)], True, chosen)


def legend() -> Note:
    return Note(
        msg(
            "# is a window's rank, + a day with a lesser window, and × a day that is barred. "
            "The other days fail a required condition, or score too low."
        )
    )


def ranked(reading: MuhurtaReading) -> Iterator[Block]:
    if not reading.windows:
        return
    yield Heading(msg("The windows, best first"))
    columns = [
        Column(msg("Rank")),
        Column(msg("Date"), 3),
        Column(msg("Time"), 2),
        Column(msg("Score")),
        Column(msg("Lagna"), 2),
        Column(msg("Weakest in"), 6),
    ]
    rows = [
        [
            rank,
            weekday_and_date(reading.moment(window.start_jd).date()),
            hours(reading, window),
            provisional_if(reading.is_provisional(window), str(round(window.score))),
            _lagnas(window.lagnas),
            sentences(*weaknesses(window)[:_FAULTS_IN_A_ROW]) or None,
        ]
        for rank, window in enumerate(reading.windows, 1)
    ]
    yield Table("windows", columns, rows)
    start = reading.moment(reading.as_of_jd)
    past = msg("None is before {date}, {time}.", date=long_date(start), time=f"{start:%H:%M}")
    yield Note(
        sentences(
            msg(
                "A day has at most one window, and a condition counts only if it holds all through."
            ),
            msg("The points are our convention."),
            past if start.date() >= reading.first else None,
        )
    )


def barred(reading: MuhurtaReading) -> Iterator[Block]:
    if not reading.found.barred:
        return
    yield Heading(msg("Barred spans"))
    columns = [
        Column(msg("From"), 3),
        Column(msg("Until"), 3),
        Column(msg("Why"), 6),
        Column(msg("Source"), 3),
        Column(msg("Rule id"), printed=False),
    ]
    rows = [
        [*_ends(reading, span), capital(span.reason), span.source, span.rule_id]
        for span in reading.found.barred
    ]
    yield Table("barred", columns, rows)


def one_day(reading: MuhurtaReading, date: dt.date) -> Iterator[Block]:
    """Any day of the range: its best window, or why it has none."""
    search, natives = reading.found.search, reading.found.natives
    if (window := search.best_on(date, natives)) is None:
        yield Paragraph("", msg("{date} has no window.", date=weekday_and_date(date)))
        yield Bullets([capital(clause) for clause in search.obstacles(date, natives)])
        return
    yield Paragraph("", series((_scored(reading, window), "."), ""))
    yield from _about(window)
    yield how_scored(window, msg("How this window is scored"), "muhurta of a day")


def how_scored(window: Window, title: Message, key: str) -> Folded:
    return Folded(key, title, lambda: [working(key, (*window.steps, *window.advice))], printed=True)


def hours(reading: MuhurtaReading, window: Window) -> Message:
    start, end = reading.moment(window.start_jd), reading.moment(window.end_jd)
    ends = {"start": f"{start:%H:%M}", "end": f"{end:%H:%M}"}
    if window.day.date < start.date():
        return msg("{start} to {end}, in {weekday}'s night", weekday=window.day.weekday, **ends)
    return msg("{start} to {end}", **ends)


def weaknesses(window: Window) -> list[str]:
    return list(dict.fromkeys(step.fact for step in window.weak))


def _about(window: Window) -> Iterator[Block]:
    rising = msg("The lagna is {signs}.", signs=_lagnas(window.lagnas))
    yield Paragraph(sentences(rising, *(step.fact for step in window.advice)))
    if weak := weaknesses(window):
        yield Paragraph(sentences(*weak), msg("Against it:"))


def _left_out(reading: MuhurtaReading) -> Iterator[Block]:
    if not reading.subjects:
        yield Note(msg("Nothing is counted from a birth chart."))
    elif any(native.lagna is None for native in reading.found.natives):
        left = msg(
            "With no birth time, what counts from the natal lagna is left out, and so is what "
            "counts from a Moon that changed its star or sign that day."
        )
        yield Notice(left, kind="withheld")


def _lagnas(signs: tuple[Sign, ...]) -> Message:
    *earlier, last = signs
    if not earlier:
        return last.label
    return msg("{ended}, then {last}", ended=joined(earlier), last=last)


def _when(reading: MuhurtaReading, window: Window) -> Message:
    date = reading.moment(window.start_jd).date()
    return series((weekday_and_date(date), hours(reading, window)))


def _scored(reading: MuhurtaReading, window: Window) -> Message:
    score = msg("{hours}: {score} of 100", hours=_when(reading, window), score=round(window.score))
    return series((provisional_if(reading.is_provisional(window), score),))


def _ends(reading: MuhurtaReading, span: Barred) -> Iterator[Message]:
    """A span that runs past the days searched says so, and gives no false end."""
    sky = reading.found.search.sky
    for jd in (span.start_jd, span.end_jd):
        moment = reading.moment(jd)
        if jd == sky.start_jd:
            yield msg("before {date}", date=long_date(reading.first))
        elif jd == sky.end_jd:
            yield msg("after {date}", date=long_date(reading.last))
        else:
            yield series((long_date(moment), f"{moment:%H:%M}"))
