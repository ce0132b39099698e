"""The Chart page's sections on the passing sky: the years, transits, panchanga and muhurta."""

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.undertaking_place import (
    forget_fold,
    moment_there,
    place_field,
)
from horalens.app.dashboard.visit import current_visit
from horalens.app.present.blocks import Heading, SideBySide
from horalens.app.present.chart import almanac, transits
from horalens.app.present.kundalis import kundali
from horalens.engine.core.messages import msg
from horalens.engine.core.words import long_date
from horalens.engine.readings.chart import ChartReading


def transits_section(reading: ChartReading) -> None:
    title = msg("D1, ringed by the sky of {date}", date=long_date(reading.on))
    ringed = kundali(reading.chart, 1, kundali_style(), transits=reading.transits, title=title)
    beside = [*transits.favourable(reading), *transits.sade_sati(reading)]
    draw([SideBySide([[ringed], beside]), *transits.each_graha(reading)])


def years_section(reading: ChartReading) -> None:
    from horalens.app.dashboard.live.years import show_years
    from horalens.app.present.chart.years import SPANS, key_to_marks
    from horalens.engine.readings.years import YearsReading

    span = st.segmented_control(
        tr("Span of years"),
        list(SPANS),
        required=True,
        format_func=labels(SPANS),
        key=kept("chart.span", list(SPANS), "life"),
        label_visibility="collapsed",
        persist_state="session",
    )
    years = YearsReading(reading, span or "life", current_visit().life_events)
    show_years(years)
    draw([key_to_marks(years, kundali_style())])


def panchanga_section(reading: ChartReading) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        draw(almanac.at_birth(reading))
    with right:
        draw([Heading(msg("On {date}", date=long_date(reading.on)))])
        with st.container(horizontal=True):
            time = st.text_input(
                tr("At what time"),
                key=own("chart.time", str, "12:00"),
                on_change=forget_fold,
                persist_state="session",
            )
            place_field("panchanga")
        if moment := moment_there(current_visit(), time):
            draw(almanac.at_moment(reading, moment))


def muhurta_section(_reading: ChartReading) -> None:
    from horalens.app.dashboard.almanac.search import show_best  # Only this section needs it.

    show_best(current_visit())
