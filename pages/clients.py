"""Clients: find, open, add, edit, import and export saved people."""

import streamlit as st

from horalens.app.client_picker import picked_client
from horalens.app.launcher import is_demo
from horalens.app.sidebar import FORM
from horalens.app.theme import MUTED
from horalens.app.views.alerts import show_alerts
from horalens.app.views.client_files import show_export, show_import
from horalens.app.views.clients import add_client, show_card, show_list
from horalens.app.views.saving import show_saved
from horalens.app.visit import current_visit, visitor_store
from horalens.app.widgets import headline

visit, client, count = current_visit(), picked_client(FORM), visitor_store().count()
if is_demo():
    st.info("This is a demo. What you save is yours alone, and is gone when you leave or reload.")
show_saved()
show_alerts(visit)
saved, add, imports, exports = st.tabs(["Saved", "Add a client", "Import", "Export and backup"])
with saved:
    if not count:
        headline("No clients yet", "", "Add one, or import a list. Nothing else is stored.", MUTED)
    else:
        left, right = st.columns([1, 2], gap="medium")
        with left:
            show_list(visit)
        with right:
            if client:
                show_card(client, visit)
            else:
                beneath = "Open one, and every page reads their birth."
                headline(f"{count:,}", "saved client" + "s" * (count > 1), beneath, MUTED)
with add:
    add_client(visit)
with imports:
    show_import()
with exports:
    show_export()
