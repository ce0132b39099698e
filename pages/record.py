"""Record: the decisions that were logged, what came of them, and what that adds up to."""

import streamlit as st

from horalens.app.dashboard.decision.area import pick_area
from horalens.app.dashboard.decision.log_decision import log_decision
from horalens.app.dashboard.decision.question import (
    ask_question,
    offer_support,
    question_key,
    stop_at_distress,
)
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.record.answers import show_refused
from horalens.app.dashboard.record.entries import show_entries
from horalens.app.dashboard.saving import show_saved
from horalens.app.dashboard.visit import current_visit, visitor_store
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present.common import limit
from horalens.app.present.record import summary_blocks
from horalens.engine.core.messages import msg
from horalens.engine.decision.record import new_entry, summarise
from horalens.engine.readings.holds import verdict_holds

visit, store = current_visit(), visitor_store()
stop_at_distress(question_key(), lambda: ask_question(visit))
everyone = visit.client_id is None or st.toggle(tr("All clients together"), key="record.everyone")
entries = store.entries(None if everyone else visit.client_id)
summary = summarise([entry for _, entry in entries], visit.rulebook)
# In a container, so that the forms below keep their places when another tab changes the figures.
with st.container():
    draw(summary_blocks(summary, None if everyone else visit.name))

show_saved()
show_refused()
show_entries(entries, visit.rulebook)

st.subheader(tr("A new entry"), anchor=False)
area = pick_area(visit.rulebook)
question = ask_question(visit)
offer_support(question)
reading = new_entry(visit.chart, area, visit.on).given.says
whose = msg("For {name}:", name=visit.name) if visit.name else msg("For the birth in the sidebar:")
st.markdown(f"{escape_markdown(whose)} **{escape_markdown(reading)}**.")
draw([limit(*verdict_holds(visit.chart, visit.on, area))])
log_decision(visit, area, question)
