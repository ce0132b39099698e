"""Decision breakdown: the verdict for one area, and everything that stands beside it."""

import streamlit as st

from horalens.app.dashboard.decision.area import choose_area, pick_area
from horalens.app.dashboard.decision.log_decision import log_decision
from horalens.app.dashboard.decision.question import ask_framing, ask_question, decision_of
from horalens.app.dashboard.decision.what_if import show_what_if, stop_at_distressed_move
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.pdf_buttons import report_button
from horalens.app.dashboard.visit import current_visit
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present.decision import question, risks, whole
from horalens.engine.core.messages import msg
from horalens.engine.decision.labels import area_label

visit = current_visit()
stop_at_distressed_move()
with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
    area = pick_area(visit.rulebook)
    with st.container(width="content"):
        report_button(visit, area)
answer = st.container()
st.subheader(tr("Your question"), anchor=False)
asked = ask_question(visit)
reading = decision_of(visit, area)
with answer:
    draw(whole.opening(reading))
draw(whole.kind_line(reading))
if whole.is_read(reading):
    ask_framing()
    draw(question.findings(reading))
    if other := reading.other_area:
        offer = msg("Read it for {area}", area=area_label(other))
        st.button(escape_markdown(offer), on_click=choose_area, args=(other,))
    log_decision(visit, area, asked)
    draw(risks.kinds_of_risk(reading))
    draw(risks.figures(reading.decision))
    show_what_if(reading, visit)
