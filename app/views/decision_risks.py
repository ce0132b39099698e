"""The risk map, "If you go ahead", and the rail of three figures."""

import streamlit as st

from horalens.app.widgets import as_typed, opened, trace
from horalens.engine.canon.yogas import dosha_steps
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital
from horalens.engine.decision.reading import Decision

_MARKS = {
    "Low": ":green[:material/check_circle:]",
    "Medium": ":orange[:material/error:]",
    "High": ":red[:material/warning:]",
    None: ":gray[:material/visibility_off:]",
}


def show_risk_map(decision: Decision) -> None:
    st.subheader("Kinds of risk")
    for column, risk in zip(
        st.columns(len(decision.risks), border=True), decision.risks, strict=True
    ):
        column.markdown(f"{_MARKS[risk.level]} **{_title(risk.name)}: {risk.level or 'withheld'}**")
        column.markdown(as_typed(risk.says))
        column.caption(as_typed(risk.step.fact))
    ahead = decision.go_ahead
    lead = f"{_title(ahead.risk)} risk leads. " if ahead.risk else ""
    advice = as_typed(f"{lead}{ahead.hold} {ahead.caution or ''}")
    st.info(f"**If you go ahead.** {advice}", icon=":material/front_hand:")
    if panel := opened("How the four risks are read"):
        with panel:
            trace([risk.step for risk in decision.risks], "risk map")


def show_rail(decision: Decision) -> None:
    st.subheader("Strength of the reading")
    figures = {
        "Risk": decision.risk,
        "Impact": decision.impact,
        "System confidence": decision.confidence,
    }
    notes = (
        "For the whole area, from the periods, Saturn, the ruler and doshas.",
        "How central and how active the house is.",
        "How much there is to read from. It is not the score.",
    )
    for column, (name, figure), note in zip(
        st.columns(3, border=True), figures.items(), notes, strict=True
    ):
        if isinstance(figure, Withheld):
            column.metric(name, "Withheld")
            column.caption(figure.reason)
            continue
        column.metric(name, f"{figure.value}, {figure.level}")
        column.progress(figure.value)
        partial = f" Provisional: {figure.measured} of its 100 points could be measured."
        column.caption(note + (partial if figure.provisional else ""))
    if panel := opened("How the three figures add up"):
        with panel:
            for name, figure in figures.items():
                if not isinstance(figure, Withheld):
                    st.markdown(f"**{name}**")
                    trace(figure.steps, name)
            if steps := dosha_steps(decision.standing.chart):
                st.markdown("**Dosha load**")
                trace(steps, "dosha load")


def _title(name: str) -> str:
    return capital(name.replace("_", "-"))
