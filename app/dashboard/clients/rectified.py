"""The recorded time beside a rectified one, with the way back."""

import streamlit as st

from horalens.app.dashboard.language import tr
from horalens.app.dashboard.saving import saving
from horalens.app.dashboard.visit import visitor_store
from horalens.app.dashboard.widgets import escape_markdown
from horalens.app.present.client import rectified_says
from horalens.engine.clients.client import Client
from horalens.engine.core.messages import msg


def show_rectified(client: Client) -> None:
    if client.rectified is None:
        return
    with st.container(border=True, gap="xsmall"):
        st.markdown(f"**{escape_markdown(rectified_says(client))}**")
        if client.rectified.reason:
            st.text(client.rectified.reason)
        label = tr("Undo, and use the recorded time")
        if st.button(label, key=f"unrectify {client.id}", icon=":material/undo:"):
            with saving(msg("The recorded time is in use again.")):
                visitor_store().undo_rectification(client.id)
