"""A saved client as blocks: who they are, and their life events with the dashas then running."""

import datetime as dt
from collections.abc import Iterator, Sequence

from horalens.app.present.blocks import Block, Column, Headline, Notice, Table
from horalens.engine.birth.unlikely_dates import unlikely_event
from horalens.engine.clients.client import Client
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import EVENT_LABELS, LifeEvent
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import clock_time, long_date, number, sentences, series
from horalens.engine.core.zodiac import MOON, Graha, nakshatra_of
from horalens.engine.decision.record import Entry
from horalens.engine.readings.dasha_dates import dasha_date
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, between, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari


def client_headline(name: str, chart: Chart, on: dt.date, entries: Sequence[Entry]) -> Headline:
    sign, star = chart.signs[MOON], nakshatra_of(chart.longitudes[MOON])
    if chart.lagna is None:
        signs = msg("Moon in {sign}, {star} at noon", sign=sign, star=star)
    else:
        signs = msg(
            "{lagna} lagna, Moon in {sign}, {star}", lagna=chart.lagna, sign=sign, star=star
        )
    logged = msg(
        "Decisions logged: {count}, of which {waiting} without an outcome.",
        count=len(entries),
        waiting=sum(entry.outcome is None for entry in entries),
    )
    return Headline(
        name, signs, sentences(_born(chart), _running(chart, on), logged if entries else None)
    )


def saved_time_says(client: Client) -> Message:
    return msg("The saved time is now {time}.", time=_time(client.birth))


def rectified_says(client: Client) -> Message | None:
    if (kept := client.rectified) is None:
        return None
    chosen, recorded = _time(kept.chosen), _time(kept.recorded)
    if kept.chosen.date != kept.recorded.date:
        recorded = msg("{time} on {date}", time=recorded, date=long_date(kept.recorded.date))
    return msg(
        "Rectified to {chosen} on {date}. The recorded time is {recorded}.",
        chosen=chosen,
        date=long_date(kept.on),
        recorded=recorded,
    )


def rectified_json(client: Client) -> JsonObject | None:
    if (kept := client.rectified) is None:
        return None
    return {
        "recorded_date": plain(kept.recorded.date),
        "recorded_time": plain(kept.recorded.time),
        "recorded_uncertainty_minutes": kept.recorded.uncertainty_minutes,
        "reason": kept.reason,
        "on": plain(kept.on),
    }


def event_blocks(events: Sequence[LifeEvent], chart: Chart, today: dt.date) -> Iterator[Block]:
    titles = [msg("Date"), msg("Event"), msg("Note"), msg("Dasha then")]
    rows = [
        [
            e.date if e.precision == "day" else e.when,
            EVENT_LABELS[e.kind],
            e.note,
            _dashas(e, chart),
        ]
        for e in events
    ]
    # With no birth time the dashas could be years out.
    width = len(titles) - (not chart.birth.has_time)
    yield Table("life events", [*map(Column, titles[:width])], [row[:width] for row in rows])
    for event in events:
        if doubt := unlikely_event(event, chart.birth.date, today):
            yield Notice(series((EVENT_LABELS[event.kind], doubt), ": "), kind="warning")


def _born(chart: Chart) -> Message:
    birth, date = chart.birth, long_date(chart.birth.date)
    if birth.time is None:
        return msg("Born on {date} at an unknown time.", date=date)
    time, minutes = clock_time(birth.time), number(birth.uncertainty_minutes)
    if birth.uncertainty_minutes:
        return msg(
            "Born on {date} at {time} ± {minutes} min.", date=date, time=time, minutes=minutes
        )
    return msg("Born on {date} at {time}.", date=date, time=time)


def _time(birth: Birth) -> str:
    if birth.time is None:
        return term("birth time", "unknown")
    time, minutes = clock_time(birth.time), birth.uncertainty_minutes
    return msg("{time} ± {minutes} min", time=time, minutes=number(minutes)) if minutes else time


def _running(chart: Chart, on: dt.date) -> Message | None:
    if not chart.birth.has_time or on < chart.birth.date:
        return None
    period = running(vimshottari(chart), chart.jd_on(on), 2)[-1]
    until = dasha_date(chart, period.end_jd).span
    return msg("{lords} runs until {date}.", lords=_lords(period), date=until)


def _dashas(event: LifeEvent, chart: Chart) -> Message | None:
    """Every Antardasha that ran on some day on which the event may have happened."""
    if event.last_day < chart.birth.date:
        return None
    first, last = chart.jd_on(max(event.date, chart.birth.date)), chart.jd_on(event.last_day)
    periods = [*between(vimshottari(chart), first, last, 2)] if first < last else []
    return series(map(_lords, periods or running(vimshottari(chart), last, 2)[1:]), " → ")


def _lords(period: Period[Graha]) -> Message:
    return series(period.lords, "–")
