"""The Year ahead page's controls: the year, and the place that its chart is cast for."""

import streamlit as st

from horalens.app.dashboard.language import tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.place_input import place_input
from horalens.app.dashboard.visit import Visit
from horalens.engine.ask.answer.kinds.annual.tajika_year import year_ahead
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.readings.annual import YearReading, read_year
from horalens.engine.vedic.tajika.year import LAST_TAJIKA_YEAR

_YEAR_WIDTH = 190


def chosen_year(visit: Visit) -> YearReading:
    """It is kept with the chart, so that opening a part of the working reads nothing again."""
    chart, year, where = visit.chart, _year(visit), _place(visit)
    key = (read_year, visit.on, year, where, visit.life_events)
    if key not in chart.facts:
        chart.facts[key] = read_year(
            chart, visit.on, year, where=where, life_events=visit.life_events
        )
    reading: YearReading = chart.facts[key]
    return reading


def _year(visit: Visit) -> int:
    """Another as-of date opens its own year."""
    born, running = visit.birth.date.year, year_ahead(visit.chart, visit.on)
    key = own(f"annual.year {running}", int, running)
    st.session_state[key] = max(min(st.session_state[key], LAST_TAJIKA_YEAR), born)
    return st.number_input(
        tr("From the birthday in"),
        born,
        max(born, LAST_TAJIKA_YEAR),
        key=key,
        width=_YEAR_WIDTH,
        persist_state="session",
    )


def _place(visit: Visit) -> Birth | None:
    """It is not the place of an undertaking, which would move the chart unasked."""
    key = own("annual.place", str, "")
    typed = place_input(tr("Cast for"), key, tr("the birthplace"), lambda: None).strip()
    try:
        return make_birth(visit.on, place=typed) if typed else None
    except InputError as error:
        raise InputError(error.code, msg("In “Cast for”: {fault}", fault=error.message)) from None
