"""The date scrubber's states, against the reading of each date on its own."""

import datetime as dt
import random
from dataclasses import replace

import pytest

from horalens.app.figures.kundali_layout import BOARDS
from horalens.app.present.chart.years import scrubber
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import ENGLISH
from horalens.engine.readings.chart import read_chart
from horalens.engine.readings.chart_timing import read_sade_sati
from horalens.engine.readings.dashas import read_dasha
from horalens.engine.readings.years import YearsReading
from horalens.engine.vedic.chart import Chart
from tests.app.figures.test_kundali import inside
from tests.support import SAMPLE, SAMPLE_ON, UNTIMED


def data_of(birth, rulebook, span="life", on=SAMPLE_ON, events=(), style="north"):
    return scrubber(
        YearsReading(read_chart(Chart(birth, rulebook), on), span, events), style, ENGLISH
    )


def cards_on(data, date):
    (row,) = (row for row in data["days"] if row[0] == date.toordinal())
    return [data["cards"][at]["words"][1:] for at in row[3]]


@pytest.mark.parametrize("span", ["life", "decade", "year"])
def test_each_day_is_what_the_page_reads_as_of_that_day(span, rulebook):
    chart, data = Chart(SAMPLE, rulebook), data_of(SAMPLE, rulebook, span)
    days, draw = [row[0] for row in data["days"]], random.Random(19)
    ticks = [days.index(tick["at"]) for tick in data["slider"]["ticks"]]
    beside_ticks = [at - side for at in draw.sample(ticks, min(8, len(ticks))) for side in (0, 1)]
    for at in (*beside_ticks, *draw.sample(range(len(days)), 8)):
        day, _, _, _, places = data["days"][at]
        reading = read_chart(chart, dt.date.fromordinal(day))
        *periods, (phase, _) = cards_on(data, reading.on)
        lords = [period.lord.id for period in read_dasha(reading, "vimshottari").chain]
        assert [lord for lord, _ in periods] == lords[: 2 if span == "life" else 3]
        found = read_sade_sati(reading)
        assert phase == (found.coming[0].phase.title() if found.is_running else "Not running")
        assert [data["ring"]["places"][place][3] for place in places] == [
            f"{t.sign} {int(t.longitude % 30)}°{'R' * t.retrograde}" for t in reading.transits
        ]


def test_the_samples_dates(rulebook):
    assert cards_on(data_of(SAMPLE, rulebook), SAMPLE_ON) == [
        ["Saturn", "until 29 June 2028"],
        ["Jupiter", "until 29 June 2028"],
        ["Setting", "until 3 June 2027"],
    ]


def test_life_events_are_stops_whatever_their_precision(rulebook):
    events = [
        LifeEvent("marriage", dt.date(2018, 2, 17), "<b>x</b>"),
        LifeEvent("move", dt.date(1990, 1, 1), precision="year"),
        LifeEvent("other", dt.date(2200, 1, 1)),
    ]
    data = data_of(SAMPLE, rulebook, events=events)
    shown = [(dt.date.fromordinal(e["at"]), e["label"], e["note"]) for e in data["events"]]
    assert shown == [
        (SAMPLE.date, "Move · 1990", ""),
        (dt.date(2018, 2, 17), "Marriage · 17 February 2018", "<b>x</b>"),
    ]
    assert cards_on(data, dt.date(2018, 2, 17))[0][0] == "Saturn"


def test_a_period_is_provisional_only_near_an_edge_that_is_in_doubt(rulebook):
    # A minute moves every date 4.5 days, so ten move the handover of 29 June 2028 by 45.
    data = data_of(replace(SAMPLE, uncertainty_minutes=10), rulebook)
    lords = [cards_on(data, dt.date(2028, month, 1))[0][0] for month in (5, 6, 8, 9)]
    assert lords == ["Saturn", "Saturn, provisional", "Mercury, provisional", "Mercury"]
    assert "the 9th or 8th from the lagna" in data["slow"][0][1][11]


def test_with_no_birth_time_there_is_no_lagna_and_sade_sati_may_be_withheld(rulebook):
    data = data_of(replace(UNTIMED, date=dt.date(1990, 6, 16)), rulebook, "year")
    (_, mahadasha_ends), (sade_sati, _) = cards_on(data, SAMPLE_ON)
    assert "uncertain day" in mahadasha_ends
    assert sade_sati == "Withheld"
    assert data["slow"][0][1][0] == "Saturn is in Aries, the 3rd or 2nd from the Moon."


def test_no_period_runs_before_the_birth(rulebook):
    data = data_of(SAMPLE, rulebook, "year", on=SAMPLE.date)
    assert len(cards_on(data, SAMPLE.date - dt.timedelta(days=1))) == 1
    assert cards_on(data, SAMPLE.date)[0][0] == "Rahu"


@pytest.mark.parametrize("style", BOARDS)
def test_the_ring_has_a_slot_for_any_crowd_in_its_own_sign(style, rulebook):
    board, slots = BOARDS[style], data_of(SAMPLE, rulebook, "year", style=style)["ring"]["slots"]
    for sign, by_count in enumerate(slots):
        cell = board.ring[sign if board.by_sign else sign - 3]  # Cancer rises.
        assert [len(each["at"]) for each in by_count] == [*range(1, 10)]
        assert all(inside(cell.outline, *at) for each in by_count for at in each["at"])
