"""The script that Streamlit runs for every page."""

import sys
from importlib import import_module
from pathlib import Path

import streamlit as st

from horalens.app.dashboard.kept import fetch_copy, send_copy
from horalens.app.dashboard.live.component import start_run
from horalens.app.dashboard.live.lighting import show_lantern
from horalens.app.dashboard.navigation import menu, needs_birth
from horalens.app.dashboard.sidebar import inherited
from horalens.app.dashboard.sidebar.sidebar import keep_language, show_cast, sidebar
from horalens.app.dashboard.visit import set_visit
from horalens.app.dashboard.widgets import escape_markdown, show_error
from horalens.engine.core.errors import HoralensError

# Plotly uses pandas as soon as it is listed, so wait for an earlier run that is still loading it.
if "pandas" in sys.modules:
    import_module("pandas")
st.set_page_config(page_title="Horalens", page_icon="🪐", layout="wide")
st.html(Path(__file__).with_name("style.css"))
start_run()
if not fetch_copy():
    st.navigation(menu(), position="hidden")
    st.stop()
keep_language()
page = st.navigation(menu(), position="top")
st.title(page.title, anchor=False)
sent = None
try:
    visit = sidebar()
    set_visit(visit)
    # Sent before the page too, which may stop early or run long.
    sent = send_copy("before", watch=True)
    # Under a prashna's title, the birth would be taken for the moment of its chart.
    if needs_birth(page) or not (visit.fault or page.url_path == "prashna"):
        show_cast(visit)
    else:
        st.empty()  # The page's elements keep their places.
    page.run()
    show_lantern(visit if needs_birth(page) and not visit.fault else None)
except HoralensError as error:
    if error.code == inherited.CODE:  # It is a step on the way to a birth, and no mistake.
        st.info(escape_markdown(error.message))
    else:
        show_error(error)
send_copy("after", unless=sent)
