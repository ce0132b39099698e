"""A click on a claim lights the grahas that it rests on.

The drawers mark each claim with a code. One script on the page lights those grahas in every
kundali, and shows a small one, the lantern, while no other is in view.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import streamlit as st

from horalens.app.dashboard.kundali_style import COOKIE, kundali_style
from horalens.app.dashboard.language import current_language, tr
from horalens.app.dashboard.live.component import Component, numbered, this_run
from horalens.app.dashboard.visit import Visit
from horalens.app.figures.kundali_scene import LAGNA, View
from horalens.app.figures.kundali_state import board, chart_id, state
from horalens.app.present.kundalis import view_of
from horalens.app.present.rests_on import rests_on
from horalens.engine.core.messages import msg
from horalens.engine.core.words import long_date
from horalens.engine.readings.chart import ChartReading
from horalens.engine.vedic.transits import passing_at

_lighting = Component(Path(__file__).with_suffix(".js"))


def code(*values: object) -> str:
    """What some values rest on, as "Moon_Saturn_passingJupiter". It is empty for nothing."""
    grounds = rests_on(*values)
    names = [
        *[LAGNA] * grounds.lagna,
        *(graha.id for graha in sorted(grounds.natal)),
        *(f"passing{graha.id}" for graha in sorted(grounds.passing)),
    ]
    if names and grounds.chart:
        names.append(f"chart{chart_id(grounds.chart)}")
    return "_".join(names)


def marked(*codes: str) -> AbstractContextManager[object]:
    """Marks an element of Streamlit's, or each item of a list, by a class of its container."""
    if not any(codes):
        return nullcontext()
    return st.container(key=numbered("-".join(("lit", *codes))))


def light_in(views: Sequence[View]) -> None:
    """The lantern's kundalis, for a page that is not about the sidebar's birth alone."""
    this_run().lantern = views


def show_lantern(visit: Visit | None) -> None:
    """Once, after the page. With no `visit` the page is about many people, and nothing lights."""
    style, language, views = kundali_style(), current_language(), this_run().lantern
    data: dict[str, object] = {"style": style, "cookie": COOKIE, "states": []}
    if visit is not None:
        views = [view_of(visit.chart)] if views is None else views
        small = [view._replace(compact=True) for view in views]
        sky = passing_at(ChartReading(visit.chart, visit.on).jd, visit.rulebook.profile)
        ringed = [view._replace(transits=view.transits or sky) for view in small]
        ring = msg("The outer ring is the sky at noon on {date}.", date=long_date(visit.on))
        data |= {
            "board": board(style, language),
            "states": [state(view, style, language, links=False) for view in ringed],
            "words": {
                "title": tr("What this rests on"),
                "close": tr("Close"),
                "ring": language.say(ring),
                "hint": tr("Press Enter to light its grahas on the kundali."),
            },
        }
    _lighting("lantern", data)
