"""The what-if: the signal range, the coming handovers and a window to begin in."""

import datetime as dt

import streamlit as st

from horalens.app.views.holds import dasha_date
from horalens.app.widgets import as_typed, opened, table, trace
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import clock_time, long_date, number, utc_offset
from horalens.engine.decision.reading import Decision
from horalens.engine.decision.what_if import Alternative, Kind, is_repeating, starting_window

_KINDS: dict[Kind, str] = {
    "better": "Better dates",
    "avoid": "Dates to avoid",
    "no_difference": "No difference",
}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def show_what_if(decision: Decision) -> None:
    st.subheader("What if I wait?")
    simulation, rulebook = decision.what_if, decision.standing.chart.rulebook
    _run_again(decision)
    if simulation.signal_range is None:
        st.write(
            "With the score withheld, there is no signal range and the dates cannot be sorted."
        )
    else:
        low, high = simulation.signal_range
        st.markdown(
            f"The signal range is **{low} to {high}**. It widens as system confidence falls, "
            "and is not a probability."
        )
        years = rulebook.decision.what_if.within_years
        for column, (kind, title) in zip(st.columns(3, border=True), _KINDS.items(), strict=True):
            lines = [_line(item) for item in simulation.listed[kind]]
            column.markdown(
                "\n\n".join([f"**{title}**", *(lines or [f"None within {years} years."])])
            )
        _show_window(decision)
    if panel := opened(
        f"The next {len(simulation.alternatives)} handovers, and how they are sorted", "handovers"
    ):
        with panel:
            table([_row(item) for item in simulation.alternatives], "handovers")
            trace(simulation.steps, "what-if")


def _run_again(decision: Decision) -> None:
    """Runs of one what-if are counted for this sitting only."""
    standing = decision.standing
    with (
        st.form("what if", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        move = st.text_input(
            "The move you have in mind", placeholder="Resign in January", max_chars=200
        )
        pressed = st.form_submit_button("Run the what-if")
    if not pressed:
        return
    now = dt.datetime.now(dt.UTC)
    inputs = (standing.chart.fingerprint, standing.chart.rulebook.hash, standing.area, decision.on)
    runs = st.session_state.setdefault("what-if runs", {}).setdefault(inputs, [])
    runs.append(now)
    named = f"“{move.strip()}”" if move.strip() else "The move"
    st.markdown(
        as_typed(f"{named} is read as a {standing.area} decision. Its words are not scored.")
    )
    if is_repeating(runs, now, standing.chart.rulebook):
        st.info(
            f"You have run this {len(runs)} times. The birth, area and date are the same, so the "
            "answer will be too.",
            icon=":material/replay:",
        )


def _show_window(decision: Decision) -> None:
    if not decision.what_if.listed["better"]:
        return
    window, standing = starting_window(decision.what_if), decision.standing
    if isinstance(window, Withheld):
        st.caption(as_typed(f"No window to begin in. {window.reason}"))
        return
    start, end = standing.local(window.start_jd), standing.local(window.end_jd)
    offset = utc_offset(standing.chart.birth.utc_offset_seconds)
    st.success(
        f"**A window to begin in:** {_WEEKDAYS[start.weekday()]} {long_date(start)}, "
        f"{clock_time(start.time())} to {clock_time(end.time())} at the birthplace (UTC{offset}). "
        f"It scores {number(window.score)} of 100 by the rule set “{as_typed(window.title)}”.",
        icon=":material/schedule:",
    )
    if panel := opened("How the window is scored"):
        with panel:
            trace(window.steps, "window")


def _line(item: Alternative) -> str:
    standing = item.point.standing
    return (
        f"{dasha_date(standing.chart, standing.jd)}, "
        f"{standing.mahadasha.lord}–{standing.antardasha.lord}  \n"
        f":gray[score {item.point.score} ({item.score_change:+}), "
        f"risk {item.point.risk.value} ({item.risk_change:+})]"
    )


def _row(item: Alternative) -> dict[str, object]:
    standing = item.point.standing
    unsorted = "withheld" if item.point.score is None else "too far ahead"
    return {
        "Handover": dasha_date(standing.chart, standing.jd),
        "Mahadasha": str(standing.mahadasha.lord),
        "Antardasha": str(standing.antardasha.lord),
        "Score": item.point.score,
        "Risk": item.point.risk.value,
        "Sorted as": (item.kind or unsorted).replace("_", " "),
    }
