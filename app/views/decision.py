"""The verdict and its working, and the area picker that the Decide pages share."""

import streamlit as st

from horalens.app.figures.decision import two_terms
from horalens.app.theme import VERDICT_COLOURS
from horalens.app.views.holds import dasha_date
from horalens.app.widgets import as_typed, headline, opened, plot, table, trace
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, ordinal, percent, the
from horalens.engine.decision.reading import Decision
from horalens.engine.decision.score import Score
from horalens.engine.decision.strength import strength_steps, tier
from horalens.engine.rules.rulebook import Rulebook


def pick_area(rulebook: Rulebook) -> str:
    """The choice is kept from one Decide page to the next."""
    areas = list(rulebook.decision.areas)
    remembered = st.session_state.get("chosen area")
    st.session_state["area"] = area = remembered if remembered in areas else areas[0]
    st.segmented_control(
        "Area of life",
        areas,
        format_func=lambda name: as_typed(capital(name)),
        required=True,
        key="area",
        on_change=lambda: st.session_state.update({"chosen area": st.session_state["area"]}),
        label_visibility="collapsed",
    )
    return str(area)


def show_verdict(decision: Decision) -> None:
    standing, colour = decision.standing, VERDICT_COLOURS[decision.verdict]
    score, rulebook = standing.score, standing.chart.rulebook
    if isinstance(score, Withheld):
        survives = "Timing and long-term risk still read, from the Moon at noon."
        headline("Score withheld", "", f"{score.reason} {survives}", colour)
        return
    ends = dasha_date(standing.chart, standing.mahadasha.end_jd)
    headline(
        score.verdict,
        f"{score.total} of 100 for {score.area}",
        f"{capital(the(score.lord.graha))}'s Mahadasha, which runs to {ends}, is "
        f"{score.lord.grade}: {score.period_points} points. "
        f"{capital(the(score.ruler.graha))} rules the "
        f"{ordinal(score.house)} and is {tier(score.ruler.share, rulebook)}, at "
        f"{percent(score.ruler.share)}: {score.ruler_points} points.",
        colour,
    )


def show_working(decision: Decision) -> None:
    chart, score = decision.standing.chart, decision.standing.score
    if isinstance(score, Withheld) or isinstance(decision.areas, Withheld):
        return
    plot(two_terms(list(decision.areas.values()), score.area, chart.rulebook))
    st.subheader("From fact to rule to points")
    trace(decision.steps, "score")
    name = the(score.ruler.graha)
    if panel := opened(f"How {name} comes to {percent(score.ruler.share)}", "ruler"):
        with panel:
            st.caption("This is the twenty-point strength. The full shadbala is on the Chart page.")
            trace(strength_steps(chart, score.ruler), "twenty-point strength")
    st.subheader("All areas")
    table([_area_row(each, chart.rulebook) for each in decision.areas.values()], "areas")


def show_signals(decision: Decision) -> None:
    st.subheader("Beside the score")
    st.caption("Neither of these moves the score.")
    alignment, year = decision.alignment, decision.personal_year
    cards = (
        ("Timing alignment", capital(alignment.value), alignment.says, alignment.step),
        ("Personal Year", f"{year.number}, {year.tone}", year.says, year.step),
    )
    for column, (label, value, says, step) in zip(st.columns(2, border=True), cards, strict=True):
        column.metric(label, value)
        column.write(says)
        column.caption(as_typed(f"{step.fact} {step.rule} Source: {step.source}."))


def _area_row(score: Score, rulebook: Rulebook) -> dict[str, object]:
    share = score.ruler.share
    return {
        "Area": capital(score.area),
        "House": ordinal(score.house),
        "Ruler": str(score.ruler.graha),
        "Twenty-point strength": f"{percent(share)}, {tier(share, rulebook)}",
        "Mahadasha + ruler": f"{score.period_points} + {score.ruler_points}",
        "Score": score.total,
        "Verdict": score.verdict,
    }
