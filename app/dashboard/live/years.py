"""The date scrubber."""

import datetime as dt
from pathlib import Path

import streamlit as st

from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import current_language
from horalens.app.dashboard.live.component import Component
from horalens.app.present.chart.years import scrubber
from horalens.engine.readings.years import YearsReading

_years = Component(Path(__file__).with_suffix(".js"))


def show_years(years: YearsReading) -> None:
    """Its button makes the day in view the sidebar's as-of date."""
    first, last = (day.toordinal() for day in years.ends)

    def use(day: object) -> None:
        if type(day) is int and first <= day <= last:
            st.session_state["on"] = dt.date.fromordinal(day)

    _years("years", scrubber(years, kundali_style(), current_language()), use)
