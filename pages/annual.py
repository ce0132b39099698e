"""Year ahead: the year from a birthday, with its Tajika chart."""

import streamlit as st

from horalens.app.dashboard.annual import chosen_year
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kundali_style import pick_style
from horalens.app.dashboard.live.lighting import light_in
from horalens.app.dashboard.pdf_buttons import year_report_button
from horalens.app.dashboard.visit import current_visit
from horalens.app.present import annual
from horalens.app.present.blocks import Heading, SideBySide
from horalens.app.present.kundalis import view_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld

visit = current_visit()
with st.container(horizontal=True, vertical_alignment="bottom"):
    reading = chosen_year(visit)
    style = pick_style()
    with st.container(width="content"):
        year_report_button(visit, reading)

natal = reading.chart
cast = None if isinstance(reading.year.annual, Withheld) else reading.year.annual.chart
if cast:
    light_in([view_of(natal, title=annual.BIRTH_CHART), view_of(cast, title=annual.ANNUAL_CHART)])
kundali = annual.annual_kundali(reading, style) or annual.birth_kundali(reading, style)
draw(annual.answer(reading), cast)
left = [*annual.picture(reading), *annual.verdict(reading)]
draw([SideBySide([left, [*kundali, annual.key_to_kundalis(reading, style, live=True)]])])
draw([*annual.prose(reading), *annual.months(reading)], natal)
draw(annual.annual_chart(reading), cast)
draw([Heading(msg("The working")), *annual.all_working(reading)], natal)
