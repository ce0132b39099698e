"""Two paths: acting now against waiting, and one option against another."""

import datetime as dt

import streamlit as st

from horalens.app.figures.decision import paths_figure
from horalens.app.theme import ACCENT, MUTED
from horalens.app.views.decision import pick_area
from horalens.app.views.holds import dasha_date, show_hold
from horalens.app.visit import current_visit
from horalens.app.widgets import as_typed, headline, opened, plot, table, trace
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, long_date
from horalens.engine.decision.paths import compare_options
from horalens.engine.decision.reading import decide

CALLS = {"now": "Act now", "wait": "Wait", "level": "Level", "withheld": "Withheld"}
BASES = {
    "chosen": "The later date is the one that you entered, at noon.",
    "better_date": "The later date is the first handover that reads better.",
    "next_turn": "No better date was found, so the later date is simply the next handover.",
}

visit = current_visit()
with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="bottom"):
    area = pick_area(visit.rulebook)
    wait_until = st.date_input(
        "Wait until (optional)",
        None,
        dt.date(visit.on.year, 1, 1),
        dt.date(LAST_YEAR, 12, 31),
        key="wait until",
        format="YYYY-MM-DD",
        width=200,
    )
decision = decide(visit.chart, area, visit.on, life_events=len(visit.life_events))
paths = decision.two_paths(wait_until)

colour = ACCENT if paths.call in ("now", "wait") else MUTED
headline(CALLS[paths.call], paths.says, f"{paths.step.fact} {BASES[paths.basis]}", colour)
if visit.birth.has_time:
    show_hold(visit, f"paths.{area}.call", wait_until=wait_until)
else:
    show_hold(visit, f"decision.{area}.verdict")
plot(paths_figure(paths))

sides = {"Act now": paths.now, "Wait": paths.later}
for column, (name, side) in zip(st.columns(2, border=True), sides.items(), strict=True):
    score = (
        "withheld"
        if isinstance(side.score, Withheld)
        else f"{side.score.total}, {side.score.verdict}"
    )
    is_handover = side is paths.later and paths.basis != "chosen"
    date = long_date(side.moment)
    span = dasha_date(side.chart, side.jd) if is_handover else date
    doubt = "" if span == date else f" With the birth time in doubt, this date ranges over {span}."
    column.markdown(
        f"**{name}: {date}**  \n"
        f"{side.major.graha} Mahadasha ({side.major.grade}), {side.minor.graha} Antardasha "
        f"({side.minor.grade}). {side.saturn_fact} The score is {score}.{doubt}"
    )
table(
    [
        {
            "Axis": capital(axis.name),
            "Act now": None if axis.winner == "withheld" else axis.now.value,
            "Wait": None if axis.winner == "withheld" else axis.later.value,
            "Points measured": " and ".join(
                map(str, dict.fromkeys([axis.now.measured, axis.later.measured]))
            ),
            "Better": CALLS[axis.winner],
        }
        for axis in paths.axes
    ],
    "two paths",
)
st.caption(
    f"{paths.step.rule} It can differ from the verdict: the verdict says whether the period "
    "supports the move, and the paths say on which date the ground is better."
)
for axis in paths.axes:
    if panel := opened(f"How {axis.name} adds up"):
        with panel:
            for name, figure in (("Act now", axis.now), ("Wait", axis.later)):
                st.markdown(f"**{name}**")
                trace(figure.steps, f"{axis.name} {name}")

st.subheader("Two options")
areas = list(visit.rulebook.decision.areas)
other = st.selectbox(
    as_typed(f"Compare this {area} option with one in"),
    areas,
    index=None,
    format_func=capital,
    key="versus",
    width=320,
)
if other:
    options = compare_options(decision.areas, area, other, visit.rulebook)
    st.info(as_typed(options.says))
    st.caption(f"{options.step.rule} Source: {options.step.source}.")
