"""The events that a birth time is tested against."""

from typing import Annotated

import streamlit as st
from pydantic import Field

from horalens.app.dashboard.clients.life_events import event_form, remove_button, show_events
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import opened
from horalens.engine.clients.client import Client
from horalens.engine.core.events import LifeEvent

_Typed = Annotated[list[LifeEvent], Field(max_length=1000)]


def pick_events(visit: Visit, client: Client | None) -> list[LifeEvent]:
    """A saved client's are those of their record. Anyone else's are kept in the tab alone."""
    key = own("rectify.events", _Typed, [])
    typed: list[LifeEvent] = st.session_state[key]
    if panel := opened(tr("Add or remove life events"), "rectify events"):
        with panel:
            if client:
                show_events(client, visit.chart)
            else:
                st.caption(tr("They are saved only if you use a time."))
                event_form(own("rectify.event"), visit.birth.date, typed.append)
            with st.container(horizontal=True, gap="xsmall"):
                for event in dict.fromkeys(typed):
                    if remove_button(event, key):
                        typed[:] = [other for other in typed if other != event]
                        st.rerun()
    return list(dict.fromkeys((*visit.life_events, *typed)))
