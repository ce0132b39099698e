"""Timeline: one area's score and risk across the handovers."""

import streamlit as st

from horalens.app.figures.decision import timeline_figure
from horalens.app.theme import VERDICT_COLOURS
from horalens.app.views.decision import pick_area
from horalens.app.views.holds import dasha_date, handover_range, show_hold
from horalens.app.visit import current_visit
from horalens.app.widgets import headline, plot, table
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, long_date, the
from horalens.engine.decision.score import as_of, band
from horalens.engine.decision.standing import standing_at
from horalens.engine.decision.timeline import timeline
from horalens.engine.vedic.sade_sati import sade_sati

LIFE_YEARS = 100

visit = current_visit()
chart, rulebook = visit.chart, visit.rulebook
with st.container(horizontal=True, horizontal_alignment="distribute"):
    area = pick_area(rulebook)
    span = st.segmented_control(
        "Span",
        ["Five years", "Whole life"],
        default="Five years",
        required=True,
        key="span",
        label_visibility="collapsed",
    )

now = standing_at(chart, area, as_of(chart, visit.on))
then = standing_at(chart, area, now.mahadasha.end_jd)
handover = f"{dasha_date(chart, then.jd)}, when {the(then.mahadasha.lord)}'s Mahadasha begins"
if isinstance(now.score, Withheld) or isinstance(then.score, Withheld):
    headline(
        "Score withheld",
        "",
        f"Without a birth time only a provisional risk is drawn, by the Moon at noon. Depending "
        f"on the hour, this period ends {handover}.",
        VERDICT_COLOURS["WITHHELD"],
    )
else:
    headline(
        capital(band(now.score.total, rulebook)),
        f"{now.score.total} of 100 for {area}: {now.score.verdict}",
        f"The score holds until {handover}. It is then {then.score.total}: {then.score.verdict}. "
        "Between Mahadashas only the risk moves.",
        VERDICT_COLOURS[now.score.verdict],
    )
show_hold(visit, f"decision.{area}.verdict")

born = chart.positions.jd
start, end = max(born, now.jd - YEAR_DAYS / 4), now.jd + 5 * YEAR_DAYS
if span == "Whole life":
    start, end = born, max(end, born + LIFE_YEARS * YEAR_DAYS)
points, phases = timeline(chart, area, start, end), sade_sati(chart, start, end)
plot(timeline_figure(points, phases, end, now.jd))

st.subheader("Each step")
table(
    [
        {
            "From": point.standing.moment.date(),
            "Mahadasha": f"{point.standing.major.graha}, {point.standing.major.grade}",
            "Antardasha": f"{point.standing.minor.graha}, {point.standing.minor.grade}",
            "Saturn from the Moon": point.standing.saturn_house,
            "Score": point.score,
            "Band": None if point.score is None else band(point.score, rulebook),
            "Risk": point.risk.value,
        }
        | handover_range(point.standing)
        for point in points
    ],
    "timeline",
    grid=span == "Whole life",
)
st.subheader("Sade Sati")
if not phases:
    st.write("Sade Sati does not fall in this span.")
table(
    [
        {
            "Phase": capital(phase.phase),
            "Saturn in": f"{phase.sign}{', entered backward' if phase.retrograde else ''}",
            "From": long_date(now.local(phase.start_jd)),
            "To": long_date(now.local(phase.end_jd)),
        }
        for phase in phases
    ],
    "Sade Sati",
)
