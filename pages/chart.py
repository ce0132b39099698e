"""The chart, section by section. Only the open section is computed."""

import streamlit as st

from horalens.app.dashboard.chart import calendar, placements, strength
from horalens.app.dashboard.chart.dashas import dashas_section
from horalens.app.dashboard.chart.yogas import yogas_section
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kundali_style import pick_style
from horalens.app.dashboard.pdf_buttons import report_button
from horalens.app.dashboard.tabs import tabs
from horalens.app.dashboard.visit import current_visit
from horalens.app.present.chart.summary import summary
from horalens.engine.core.messages import term
from horalens.engine.readings.chart import read_chart

SECTIONS = {
    "Kundali": (term("section", "Kundali"), placements.kundali_section),
    "Vargas": (term("section", "Vargas"), placements.vargas_section),
    "Years": (term("section", "Through the years"), calendar.years_section),
    "Houses": (term("section", "Houses"), placements.houses_section),
    "Chalit": (term("section", "Chalit"), placements.chalit_section),
    "KP": (term("section", "KP"), placements.kp_section),
    "Strength": (term("section", "Strength"), strength.strength_section),
    "Ashtakavarga": (term("section", "Ashtakavarga"), strength.ashtakavarga_section),
    "Dashas": (term("section", "Dashas"), dashas_section),
    "Yogas": (term("section", "Yogas"), yogas_section),
    "Points": (term("section", "Points"), placements.points_section),
    "Transits": (term("section", "Transits"), calendar.transits_section),
    "Panchanga": (term("section", "Panchanga"), calendar.panchanga_section),
    "Muhurta": (term("section", "Muhurta"), calendar.muhurta_section),
}

visit = current_visit()
reading = read_chart(visit.chart, visit.on)
# In a container, so that a notice that comes and goes does not move the tabs.
with st.container():
    draw(summary(reading))
    with st.container(
        horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"
    ):
        pick_style()
        with st.container(width="content"):
            report_button(visit)

drawn = tabs("chart.section", {name: title for name, (title, _) in SECTIONS.items()})
for tab, (_, section) in zip(drawn, SECTIONS.values(), strict=True):
    if tab.open:
        with tab:
            section(reading)
