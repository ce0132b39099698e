"""The script that Streamlit runs for every page."""

from pathlib import Path

import streamlit as st

from horalens.app.navigation import menu
from horalens.app.sidebar import sidebar
from horalens.app.visit import set_visit
from horalens.app.widgets import as_typed, show_error
from horalens.engine.core.errors import HoralensError
from horalens.engine.vedic.provenance import birth_line, notices, rulebook_line

st.set_page_config(page_title="Horalens", page_icon="🪐", layout="wide")
st.html(Path(__file__).with_name("style.css"))
page = st.navigation(menu(), position="top")
st.title(page.title, anchor=False)
try:
    visit = sidebar()
    set_visit(visit)
    who = f"{visit.name} · " if visit.name else ""
    cast = as_typed(f"{who}{birth_line(visit.birth)} · {rulebook_line(visit.rulebook)}")
    # The sidebar has the notices too, but on a phone it is closed.
    notes = (f":orange-badge[:material/warning: Note] {as_typed(n)}" for n in notices(visit.birth))
    st.caption("  \n".join([cast, *notes]))
    page.run()
except HoralensError as error:
    show_error(error)
