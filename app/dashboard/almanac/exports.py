"""The buttons that save what is on the Almanac page."""

import datetime as dt
from collections.abc import Callable, Sequence

import streamlit as st

from horalens.app.dashboard.language import current_language, tr
from horalens.app.dashboard.pdf_buttons import offer_pdf
from horalens.app.pdf.document import Document
from horalens.app.pdf.files import file_name
from horalens.app.today import now
from horalens.engine.core.messages import Language


@st.fragment
def export_buttons(
    report: Callable[[], Document],
    calendar: Callable[[dt.datetime, Language], bytes],
    words: Sequence[object],
) -> None:
    """`words` make up the files' names, and the first is unique on its page."""
    language = current_language()
    with st.container(horizontal=True):
        st.download_button(
            tr("Calendar (.ics)"),
            lambda: calendar(now(), language),
            file_name(*words).removesuffix(".pdf") + ".ics",
            "text/calendar",
            key=f"{words[0]} ics",
            on_click="ignore",
            icon=":material/event:",
        )
        if st.button(tr("Make the PDF"), f"{words[0]} pdf", icon=":material/picture_as_pdf:"):
            with st.spinner(tr("Typesetting")):
                offer_pdf(report(), words)
