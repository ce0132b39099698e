"""Question box: a chat whose answers are cited, dated and verified."""

import streamlit as st

from horalens.app.dashboard.ask.chat import scroll_to, show_examples, show_turn
from horalens.app.dashboard.ask.conversation import clear, conversation, requested
from horalens.app.dashboard.ask.setup import (
    choose_endpoint,
    choose_place,
    ready_router,
    show_queue,
    visitor_queue,
)
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import current_visit
from horalens.app.dashboard.widgets import show_error
from horalens.engine.core.errors import HoralensError

visit = current_visit()
chat = conversation(visit)
turns = chat.turns
with st.container(horizontal=True, vertical_alignment="center"):
    endpoint = choose_endpoint()
    where = choose_place(visit)
    show_queue(visitor_queue())
    st.button(
        tr("Clear"),
        key="ask.clear",
        icon=":material/delete_sweep:",
        type="tertiary",
        on_click=clear,
    )
    st.caption(tr("What you type stays in this tab, unless you send it for review."))

router = ready_router(visit.rulebook)
# Left to place the box itself, Streamlit would keep scrolling to the foot of the answer.
typed = st.bottom.chat_input(
    tr("Ask about this chart"), key=own("ask.question"), disabled=router is None
)
requests = requested(typed)
failure, answered = None, False
try:
    if router and (requests or chat.waiting):
        with st.bottom, st.spinner(tr("Reading the chart…")):
            chat.resume(router, where)
            chat.reply(requests, router, endpoint, where)
        answered = bool(requests)
except HoralensError as error:
    failure = error
if router and not turns:
    show_examples(chat.again)
for turn in turns:
    show_turn(turn, visit, latest=turn is turns[-1])
if answered:
    scroll_to(turns[-1])
if failure:
    with st.bottom:
        show_error(failure)
