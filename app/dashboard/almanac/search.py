"""The search for times to begin something."""

import datetime as dt
from functools import partial

import streamlit as st

from horalens.app.almanac_calendar import muhurta_ics
from horalens.app.dashboard.almanac.exports import export_buttons
from horalens.app.dashboard.almanac.picking import LAST_DAY, date_field, pick_into
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.navigation import page_path
from horalens.app.dashboard.people import own
from horalens.app.dashboard.sidebar.birth_form import birth_form
from horalens.app.dashboard.sidebar.form_state import is_empty
from horalens.app.dashboard.undertaking_place import FIELDS_WIDTH, moment_there, place_field
from horalens.app.dashboard.visit import Visit, chart_of
from horalens.app.pdf.almanac import muhurta_report
from horalens.app.present import muhurta
from horalens.app.present.blocks import Heading, Note, working
from horalens.app.today import now
from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import msg
from horalens.engine.readings.muhurta import DEFAULT_DAYS, MuhurtaReading, read_muhurta

_COUNTED_FROM = {
    "one": msg("The sidebar's chart"),
    "couple": msg("Both of a couple"),
    "none": msg("No chart"),
}
_LIMITS = (5, 10, 20, 50)
_BRIEF_DAYS = 30


def _undertaking(visit: Visit, name: str, opening: str | None = None) -> str | None:
    titles = {key: rules.title for key, rules in visit.rulebook.muhurta.sets.items()}
    key = own(name, str, opening if opening in titles else next(iter(titles), ""))
    return st.selectbox(
        tr("Undertaking"),
        list(titles),
        format_func=labels(titles),
        key=key,
        persist_state="session",
    )


def show_search(visit: Visit) -> None:
    if (reading := _asked(visit)) is None:
        return
    key = own("muhurta.day", dt.date | None)
    day = st.session_state.get(key)
    draw([*muhurta.best(reading), *muhurta.calendar(reading, day), muhurta.legend()])
    pick_into(key, "search")
    with st.container(width=320):
        day = date_field(tr("Look at one day, or click it above"), key)
    if day and reading.first <= day <= reading.last:
        draw(muhurta.one_day(reading, day))
    elif day:
        draw([Note(msg("That day is outside the range that was searched."))])
    draw(muhurta.beneath(reading))
    words = ("muhurta", reading.found.rule_set, reading.first)
    export_buttons(partial(muhurta_report, reading), partial(muhurta_ics, reading), words)


def show_best(visit: Visit) -> None:
    """The Chart page's short form: the best window of the coming month, with its working."""
    with st.container(horizontal=True, width=FIELDS_WIDTH):
        name = _undertaking(visit, "chart.muhurta")
        place_field("muhurta")
    if name is None or (place := moment_there(visit)) is None:
        return
    asked = (visit.chart, name, visit.on, visit.on, _days_on(visit, _BRIEF_DAYS))
    reading = _remembered(partial(read_muhurta, *asked, where=place, limit=1), visit)
    draw(muhurta.best(reading))
    label = tr("More dates, a longer range and both charts are in the Almanac")
    st.page_link(page_path("almanac"), label=label, icon=":material/calendar_month:")
    draw(working("muhurta", window.steps) for window in reading.windows)


def _asked(visit: Visit) -> MuhurtaReading | None:
    """The controls, and the search that they ask for. A fault is shown, and gives None."""
    usual = _days_on(visit, DEFAULT_DAYS)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = _undertaking(visit, "muhurta.set", "marriage")
        first = date_field(tr("From"), own(f"muhurta.from {visit.on}", dt.date | None, visit.on))
        last = date_field(tr("To"), own(f"muhurta.to {visit.on}", dt.date | None, usual))
        place_field("search")
    if name is None:
        return None
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        whose = st.radio(
            tr("Counted from"),
            list(_COUNTED_FROM),
            format_func=labels(_COUNTED_FROM),
            key=own("muhurta.whose", list(_COUNTED_FROM), "one"),
            help=tr("For a child's rite, put the child's birth in the sidebar."),
            horizontal=True,
            persist_state="session",
        )
        night_key = own(f"muhurta.night.{name}", bool, visit.rulebook.muhurta.sets[name].by_night)
        by_night = st.toggle(tr("By night too"), key=night_key, persist_state="session")
        most_key = own("muhurta.limit", _LIMITS, 10)
        most = st.selectbox(
            tr("Windows"), _LIMITS, key=most_key, width=110, persist_state="session"
        )
    partner = _partner() if whose == "couple" else None
    if (place := moment_there(visit)) is None or (whose == "couple" and partner is None):
        return None
    search = partial(
        read_muhurta,
        *(visit.chart, name, visit.on, first, last),
        where=place,
        partner=chart_of(partner, visit.rulebook) if partner else None,
        limit=most,
        by_night=by_night,
        personal=whose != "none",
    )
    return _remembered(search, visit)


def _days_on(visit: Visit, days: int) -> dt.date:
    return min(visit.on + dt.timedelta(days - 1), LAST_DAY)


def _remembered(search: "partial[MuhurtaReading]", visit: Visit) -> MuhurtaReading:
    """The last search is kept, so that looking at a day does not repeat it.

    Today's begins at the next quarter of an hour, which lets a redraw find it.
    """
    moment = now().replace(second=0, microsecond=0)
    soon = moment + dt.timedelta(minutes=15 - moment.minute % 15)
    since = soon if moment.date() == visit.on else None
    asked = (search.args, search.keywords, since)
    if st.session_state.get("muhurta asked") != asked:
        with st.spinner(tr("Searching…")):
            st.session_state["muhurta found"] = search(now=since)
        st.session_state["muhurta asked"] = asked
    reading: MuhurtaReading = st.session_state["muhurta found"]
    return reading


def _partner() -> Birth | None:
    """It is the birth that the Koota ledger has for this person's partner."""
    key = own("koota.b")
    with st.container(border=True):
        draw([Heading(msg("The partner"))])
        birth = birth_form(key, None)
        if is_empty(key):
            draw([Note(msg("Type the partner's birth, or pick a saved client."))])
    return birth if isinstance(birth, Birth) else None
