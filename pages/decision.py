"""Decision breakdown: the verdict for one area, and everything that stands beside it."""

import streamlit as st

from horalens.app.views.decision import pick_area, show_signals, show_verdict, show_working
from horalens.app.views.decision_question import ask_question, show_sentence
from horalens.app.views.decision_risks import show_rail, show_risk_map
from horalens.app.views.holds import show_hold
from horalens.app.views.log_decision import log_decision
from horalens.app.views.report import report_button
from horalens.app.views.what_if import show_what_if
from horalens.app.visit import current_visit
from horalens.app.widgets import as_typed
from horalens.engine.decision.reading import decide

visit = current_visit()
area = pick_area(visit.rulebook)
answer = st.container()
question, framing = ask_question(visit.rulebook)
decision = decide(
    visit.chart,
    area,
    visit.on,
    question=question,
    framing=framing,
    life_events=len(visit.life_events),
)
with answer:
    show_verdict(decision)
    show_hold(visit, f"decision.{area}.verdict")
    st.caption(f"**What this does not mean.** {as_typed(decision.does_not_mean)}")
    report_button(visit, area)
    show_working(decision)
    show_signals(decision)
show_sentence(decision)
log_decision(visit, area, question)
show_risk_map(decision)
show_rail(decision)
show_what_if(decision)
