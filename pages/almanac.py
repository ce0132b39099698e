"""Almanac: a month's panchanga at any place, and the times to begin something."""

from functools import partial

from horalens.app.dashboard.almanac.month import show_month
from horalens.app.dashboard.almanac.search import show_search
from horalens.app.dashboard.tabs import lazy_tabs
from horalens.app.dashboard.visit import current_visit
from horalens.engine.core.messages import term

visit = current_visit()
lazy_tabs(
    "almanac.section",
    {
        "panchanga": (term("section", "Panchanga"), partial(show_month, visit)),
        "muhurta": (term("section", "Muhurta"), partial(show_search, visit)),
    },
)
