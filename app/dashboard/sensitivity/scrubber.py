"""The birth-time scrubber on a page."""

import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import streamlit as st
from cachetools import LRUCache, cached

from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import current_language
from horalens.app.dashboard.live.component import Component
from horalens.app.dashboard.live.lighting import code
from horalens.app.dashboard.people import own
from horalens.app.dashboard.sidebar.form_state import read, shift_form
from horalens.app.dashboard.sidebar.sidebar import FORM
from horalens.app.figures.kundali_state import Data
from horalens.app.present.sensitivity.scrubber import scrubber
from horalens.engine.core.errors import InputError
from horalens.engine.readings.birth_times import BirthTimes
from horalens.engine.readings.flips import FlipsReading

_scrubber = Component(Path(__file__).with_suffix(".js"))
_times_of = cached(LRUCache(maxsize=4), lock=threading.Lock())(BirthTimes)
_states_of = cached(LRUCache(maxsize=8), lock=threading.Lock())(partial(scrubber, lit=code))
_SENT_TO = "scrubber.sent to"


def use_as_birth_time(study: FlipsReading, second: int) -> None:
    """A callback that puts a second of the study in the sidebar, where it may be already."""
    with suppress(InputError):  # The form shows the fault.
        shift_form(FORM, second - study.sweep.second(read(FORM).moment))


def move_scrubber(study: FlipsReading, second: int) -> None:
    """Put the thumb at a second. Call it from a callback, or before the scrubber is drawn."""
    instant = round(study.sweep.moment(second).timestamp())
    st.session_state[own(_SENT_TO)] = {"instant": instant, "order": secrets.token_hex(4)}


def show_scrubber(
    study: FlipsReading,
    area: str,
    division: int,
    *,
    bands: Sequence[Sequence[Data]] = (),
    on_use: Callable[[FlipsReading, int], None] = use_as_birth_time,
) -> None:
    """`bands` are further rows for the slider. `on_use` is a callback for the chosen second."""
    states = _states_of(_times_of(study), area, division, kundali_style(), current_language())

    # An instant, since a second would count from another time once the birth had moved.
    def use(instant: object) -> None:
        if type(instant) is int and study.first <= instant - states["origin"] <= study.last:
            on_use(study, instant - states["origin"])

    more = {"moreBands": bands, "sentTo": st.session_state.get(own(_SENT_TO))}
    _scrubber("birth-times", states | more, use)
