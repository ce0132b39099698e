"""BaZi: the four pillars, and how each year and month stands to the useful gods."""

import streamlit as st

from horalens.app.dashboard.bazi import controls, timing
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.pdf_buttons import bazi_report_button
from horalens.app.dashboard.visit import current_visit
from horalens.app.figures.bazi_characters import FALLBACK
from horalens.app.present.bazi import extras, natal, periods
from horalens.app.present.bazi.answer import answer, doubts, notice

visit = current_visit()
top = st.container()
with top:
    reading = controls.reading_of(visit)
with st.container(horizontal=True, vertical_alignment="center"):
    school = controls.pick_school(reading)
    controls.popovers(visit.birth, visit.rulebook)
    with st.container(width="content"):
        bazi_report_button(visit, reading, school)
with top:
    draw(answer(reading, school))
    controls.offer_sex(reading)
    rulebook = reading.chart.rulebook
    changed_to = rulebook.short_hash if rulebook != visit.rulebook else ""
    draw([*doubts(reading, school), notice(changed_to)])
left, right = st.columns([5, 4], gap="medium")
with left:
    draw(natal.pillars(reading))
with right:
    draw(natal.balance(reading, school))
draw([*natal.day_master(reading, school), *extras.particulars(reading)])
draw([*natal.luck_pillars(reading, school), periods.YEARS])
controls.weight_controls(visit.rulebook)
year = timing.years(reading, school)
draw(extras.meetings(reading, year.span))
timing.months(reading, school, year)
draw(periods.schools(reading, school, year.span))
st.html(FALLBACK, unsafe_allow_javascript=True)
