"""Clients: find, search by chart, open, add, edit, import, export and back up saved people."""

import streamlit as st

from horalens.app.dashboard.clients.alerts import show_alerts
from horalens.app.dashboard.clients.backups import show_backups, show_report, show_way_out
from horalens.app.dashboard.clients.book import show_card, show_heading, show_list
from horalens.app.dashboard.clients.editing import add_client, show_edit
from horalens.app.dashboard.clients.files import show_export, show_import
from horalens.app.dashboard.clients.life_events import show_unsaved_event
from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.launcher import is_demo
from horalens.app.dashboard.saving import show_saved
from horalens.app.dashboard.sidebar.client_picker import pick_client, picked_client
from horalens.app.dashboard.sidebar.sidebar import FORM
from horalens.app.dashboard.tabs import tabs
from horalens.app.dashboard.visit import current_visit, visitor_store
from horalens.app.dashboard.widgets import headline
from horalens.app.store.database import DamagedStoreError, MisnumberedStoreError
from horalens.app.theme import MUTED
from horalens.engine.core.messages import msg, plural

try:
    count = visitor_store().count()
except (DamagedStoreError, MisnumberedStoreError) as error:
    show_way_out(error)
    st.stop()

visit, client = current_visit(), picked_client(FORM)
if is_demo():
    st.info(
        tr("This is a demo. What you save is yours alone, and is gone when you leave or reload.")
    )
show_saved()
show_report()

TABS: dict[str, str] = {
    "saved": msg("Saved"),
    "research": msg("Search by chart"),
    "add": msg("Add a client"),
    "import": msg("Import"),
    "alerts": msg("Alerts"),
    "export": msg("Export and backup"),
}
state, open_tab = st.session_state, kept("clients.tab", list(TABS))
if state.pop("clients.added", False):
    state[open_tab] = "saved"
if state.setdefault(open_tab, "saved" if count else "add") == "saved" and client:
    show_heading(client, visit)
elif count:
    saved_clients = plural("saved client", "saved clients", count=count)
    headline(f"{count:,}", saved_clients, msg("Open one, and every page reads their birth."), MUTED)
else:
    beneath = msg("Add one, or import a list. Nothing else is stored.")
    headline(msg("No clients yet"), "", beneath, MUTED)


def open_found(client_id: str) -> None:
    pick_client(FORM, client_id)
    state[open_tab] = "saved"


saved, research, add, imports, alerts, exports = tabs(open_tab, TABS)
with saved:
    left, right = st.columns([1, 2], gap="medium")
    with left:
        show_list(visit)
    with right:
        if not show_edit(client) and client:
            show_card(client, visit)
        show_unsaved_event()
if research.open:
    from horalens.app.dashboard.clients.research import show_research

    with research:
        show_research(visit, open_found)
with add:
    add_client(visit)
with imports:
    show_import()
if alerts.open:
    with alerts:
        show_alerts(visit)
with exports:
    show_backups()
    show_export()
