"""BaZi: the four pillars, and how each year and month stands to the useful gods."""

from dataclasses import replace

import streamlit as st

from horalens.app.views import bazi, bazi_controls, bazi_timing
from horalens.app.visit import current_visit
from horalens.app.widgets import show_error
from horalens.engine.bazi.reading import NOTICE, read_bazi
from horalens.engine.bazi.schools import SCHOOL_TITLES, Gods
from horalens.engine.core.errors import InputError

visit = current_visit()
answer = st.container()
bar = st.container(horizontal=True, vertical_alignment="center")
with bar:
    school_choice = st.container(width="content")
    with st.popover("Your own gods"):
        useful, taboo = bazi_controls.god_controls(visit.birth)
    with st.popover("Clock"):
        clock = bazi_controls.clock_controls(visit.rulebook)
    with st.popover("Lunar date"):
        bazi_controls.lunar_entry(visit.birth)
natal = st.container()
st.subheader("Years", anchor=False)
with st.expander("Change the weights"):
    weights = bazi_controls.weight_controls(visit.rulebook)

changes = {subject: keys for subject, keys in (("profile", clock), ("bazi", weights)) if keys}
rulebook = visit.rulebook.amended(changes) if changes else visit.rulebook
try:
    reading = read_bazi(visit.birth, rulebook, visit.on, useful, taboo)
except InputError as error:
    with answer:
        show_error(error)
    useful, taboo = [], []
    reading = read_bazi(visit.birth, rulebook, visit.on)

offered = {school: gods for school, gods in reading.gods.items() if isinstance(gods, Gods)}
school = school_choice.segmented_control(
    "School",
    list(offered),
    default=reading.lead,
    required=True,
    format_func=SCHOOL_TITLES.__getitem__,
    key=f"bazi.school.{'.'.join(offered)}",
    label_visibility="collapsed",
)
gods = offered[school]
with answer:
    bazi.answer(reading, school, replace(visit, rulebook=rulebook), (tuple(useful), tuple(taboo)))
    changed = f" Changed on this page, the rulebook is {rulebook.short_hash}." if changes else ""
    st.caption(NOTICE + changed)
with natal:
    bazi.natal_chart(reading.chart, gods)
    bazi.luck_pillars(reading, gods)
year = bazi_timing.years(reading, gods)
bazi_timing.months(reading.chart, gods, year)
bazi.schools(reading, school, year)
