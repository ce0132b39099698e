"""Prashna: a question judged on the chart of the moment and place of asking."""

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kundali_style import kundali_style, pick_style
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.prashna import ask_question, moment_asked, moment_fields
from horalens.app.dashboard.visit import chart_of, current_visit
from horalens.app.present.blocks import Paragraph, SideBySide
from horalens.app.present.prashna import present, present_chart
from horalens.engine.core.messages import msg
from horalens.engine.readings.prashna import hear

visit = current_visit()
typed = ask_question(visit)
moment_fields()
if any(typed):
    with st.spinner(tr("Reading the chart…")):
        result = hear(
            typed.question, visit.rulebook, visit.on, topic=typed.topic, house=typed.house
        )
        if result.question:
            result = result.on_chart(chart_of(moment_asked(visit), visit.rulebook))
    draw(present(result, kundali_style()))
else:
    invitation = msg(
        "Type the question as it is asked, or choose its matter. It is judged on the chart of that "
        "moment at the place under “Where”, and no birth chart is read."
    )
    chart = chart_of(moment_asked(visit, is_asked=False), visit.rulebook)
    picture = present_chart(chart, kundali_style())
    draw([SideBySide([[Paragraph(invitation)], list(picture)])])
pick_style()
