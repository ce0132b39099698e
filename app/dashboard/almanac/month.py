"""A month's panchanga, with one day of it in detail."""

import calendar
import datetime as dt
from functools import partial

import streamlit as st

from horalens.app.almanac_calendar import almanac_ics
from horalens.app.dashboard.almanac.exports import export_buttons
from horalens.app.dashboard.almanac.picking import FIRST_DAY, LAST_DAY, date_field, pick_into
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.undertaking_place import moment_there, place_field
from horalens.app.dashboard.visit import Visit
from horalens.app.pdf.almanac import almanac_report
from horalens.app.present import almanac
from horalens.app.present.blocks import Folded, Heading
from horalens.engine.core.messages import msg
from horalens.engine.readings.almanac import read_almanac


def show_month(visit: Visit) -> None:
    # A new as-of date opens its own month.
    key = kept(f"almanac.day {visit.on}", dt.date | None, visit.on)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        place_field("almanac")
        day = min(max(date_field(tr("Day"), key) or visit.on, FIRST_DAY), LAST_DAY)
        for label, icon, months in (
            (tr("Previous month"), ":material/chevron_left:", -1),
            (tr("Next month"), ":material/chevron_right:", 1),
        ):
            st.button(label, icon=icon, on_click=_turn, args=(key, day, months))
    if (place := moment_there(visit)) is None:
        return
    count = calendar.monthrange(day.year, day.month)[1]
    reading = read_almanac(place, day.replace(day=1), count, visit.rulebook)
    entry = reading.days[day.day - 1]
    draw([almanac.headline(reading, entry), *almanac.calendar(reading, day)])
    pick_into(key, "month")
    words = ("panchanga", place.place.partition(",")[0], f"{day:%Y-%m}")
    export_buttons(partial(almanac_report, reading), partial(almanac_ics, reading), words)
    every_day = Folded("days", msg("Every day of the month"), partial(almanac.tables, reading))
    draw([Heading(almanac.weekday_and_date(day)), *almanac.detail(reading, entry)])
    draw([*almanac.observances(reading), *almanac.fortnights(reading)])
    draw([every_day, almanac.how_made(reading)])


def _turn(key: str, day: dt.date, months: int) -> None:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    st.session_state[key] = min(max(dt.date(year, month + 1, 1), FIRST_DAY), LAST_DAY)
