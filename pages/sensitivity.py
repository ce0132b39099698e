"""Birth-time sensitivity: the second at which each conclusion changes, and why."""

import streamlit as st

from horalens.app.dashboard.decision.area import pick_area
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kundali_style import pick_style
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.sensitivity import controls
from horalens.app.dashboard.sensitivity.reconcile import show_reconciliation
from horalens.app.dashboard.sensitivity.rectification_section import rectification_section
from horalens.app.dashboard.sensitivity.scrubber import show_scrubber
from horalens.app.dashboard.visit import current_visit
from horalens.app.present.sensitivity import two_times, window
from horalens.app.present.sensitivity.scrubber import key_to_marks
from horalens.app.present.sensitivity.times import clock_change

visit = current_visit()
with st.container(horizontal=True, horizontal_alignment="distribute"):
    area = pick_area(visit.rulebook)
    minutes = controls.pick_window(visit)
    with st.popover(tr("Partner")):
        partner = controls.pick_partner(visit)
with st.container(), st.spinner(tr("Finding every flip in the window…")):
    study = controls.study_of(visit.birth, visit.rulebook, visit.on, minutes, partner)
    draw([two_times.lead(study, area)])

scrubber = st.container()
with st.container(horizontal=True, vertical_alignment="center"):
    division, style = controls.pick_varga(), pick_style()
draw([key_to_marks(area, division, style)])
with st.container():
    leaders = rectification_section(visit, minutes)
with scrubber:
    show_scrubber(study, area, division, bands=leaders)

with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="bottom"):
    with st.container(width="content"):
        draw([window.TITLE])
    facts = controls.pick_facts(study, area)
draw([window.counts(study), *clock_change(study)])
draw(window.strips(study, facts))
draw(window.day_shares(study, facts))
draw(window.causes(study, facts, near=0))
draw(window.other_flips(study, facts))
show_reconciliation(visit)
