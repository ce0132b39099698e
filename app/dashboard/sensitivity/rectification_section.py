"""The page's section on rectification. The scoring is not loaded until there are events."""

import streamlit as st

from horalens.app.dashboard.clients.rectified import show_rectified
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.saving import show_saved
from horalens.app.dashboard.sensitivity.events import pick_events
from horalens.app.dashboard.sidebar.client_picker import picked_client
from horalens.app.dashboard.sidebar.sidebar import FORM
from horalens.app.dashboard.visit import Visit
from horalens.app.figures.kundali_state import Data


def rectification_section(visit: Visit, minutes: int | None) -> list[list[Data]]:
    """It gives further rows for the scrubber's slider."""
    client = picked_client(FORM)
    st.subheader(tr("Rectification"), anchor=False)
    show_saved()
    with st.container():
        if client:
            show_rectified(client)
    if not (events := pick_events(visit, client)):
        st.caption(
            tr(
                "Add things that have happened, such as a marriage, a child's birth or a new job, "
                "to see which times in the window fit them. Five or more do best."
            )
        )
        return []
    from horalens.app.dashboard.sensitivity.rectification import show_rectification

    return show_rectification(visit, client, events, minutes)
