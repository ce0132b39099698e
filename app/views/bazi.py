"""The BaZi page's answer, natal chart and comparison of schools."""

import streamlit as st

from horalens.app.figures.bazi import (
    TIER_COLOURS,
    balance_figure,
    luck_strip,
    pillar_cards,
    tier_text,
)
from horalens.app.theme import MUTED
from horalens.app.views.bazi_timing import ratings_of, span_title
from horalens.app.views.holds import show_hold
from horalens.app.visit import Visit
from horalens.app.widgets import as_typed, headline, plot, table, trace, withheld
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.luck import Luck
from horalens.engine.bazi.reading import BaziReading
from horalens.engine.bazi.schools import SCHOOL_TITLES, Elements, Gods, School
from horalens.engine.bazi.spans import Span, as_of
from horalens.engine.bazi.terms import TIER_CHARACTERS, score_text, steps_of
from horalens.engine.bazi.timing import Timing
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, joined, long_date, number, percent


def answer(
    reading: BaziReading, school: School, visit: Visit, own_gods: tuple[Elements, Elements]
) -> None:
    timing, chart = reading.timing[school], reading.chart
    if isinstance(timing, Withheld):
        known = " ".join(pillar.characters for pillar in chart.pillars.known().values())
        headline(known, "", f"The year's tier is withheld. {timing.reason}", MUTED)
        show_hold(visit, "bazi.hour" if visit.birth.has_time else "bazi.day")
    else:
        span, overall = timing.span, timing.overall
        score = score_text(overall.score, overall.shift)
        luck = f"in {span.luck} luck" if span.luck else "before the first luck pillar"
        headline(
            f"{TIER_CHARACTERS[overall.tier]} {capital(overall.label)}",
            f"{score} for {span.year}, the {span.annual} year, {luck}",
            " · ".join(f"{capital(name)}: {each.label}" for name, each in timing.domains.items()),
            TIER_COLOURS[overall.tier],
        )
        show_hold(visit, f"bazi.{school}.tier", gods=own_gods)
        _second_opinion(reading, school, overall.tier)
        for flag in timing.flags:
            step = flag.term.step
            st.info(as_typed(f"{step.fact} {step.rule}"), icon=":material/flag:")
    for step in reading.low_confidence(school):
        st.warning(f"**Low confidence.** {as_typed(f'{step.fact} {step.rule}')}")


def _second_opinion(reading: BaziReading, school: School, tier: int) -> None:
    """The climate school always stands beside the answer, or strength-balancing beside it."""
    other: School = "strength" if school == "climate" else "climate"
    timing = reading.timing[other]
    if isinstance(timing, Timing):
        stance = "agrees" if timing.overall.tier == tier else "**disagrees**"
        st.markdown(
            f"The {SCHOOL_TITLES[other].lower()} school {stance}: {tier_text(timing.overall)}."
        )


def natal_chart(chart: BaziChart, gods: Gods) -> None:
    left, right = st.columns([5, 4], gap="medium")
    with left:
        st.subheader("Four pillars", anchor=False)
        st.html(pillar_cards(chart))
    with right:
        st.subheader("Element balance", anchor=False)
        plot(balance_figure(chart, gods), key="bazi.balance")
    master, strength = chart.day_master, chart.strength
    st.markdown(
        f"The day master, {master} ({master.polarity} {master.element.label.lower()}), is "
        f"**{strength.verdict}** with {percent(strength.support)} support, in the "
        f"**{chart.pattern}** pattern. Useful: **{_listed(gods.useful)}**. "
        f"Taboo: **{_listed(gods.taboo)}**."
    )
    with st.expander("How the pillars, strength and luck were found"):
        luck = chart.luck.steps if isinstance(chart.luck, Luck) else ()
        trace((*chart.steps, *luck), "BaZi chart working")
        table(_stem_rows(chart), "BaZi pillars")
        rows = [
            {
                "Element": str(element),
                "Points": number(points),
                "Share": percent(chart.share(element)),
            }
            for element, points in chart.balance.items()
        ]
        table(rows, "BaZi element balance")


def _stem_rows(chart: BaziChart) -> list[dict[str, str]]:
    return [
        {
            "Position": capital(position),
            "Pillar": f"{pillar.characters} {pillar}",
            "Stem's god": "Day master" if position == "day" else str(chart.god(pillar.stem)),
            "Hidden stems": ", ".join(
                f"{stem} ({chart.god(stem)})" for stem in chart.tables.hidden[pillar.branch]
            ),
        }
        for position, pillar in chart.pillars.known().items()
    ]


def luck_pillars(reading: BaziReading, gods: Gods) -> None:
    st.subheader("Luck pillars", anchor=False)
    chart, luck = reading.chart, reading.chart.luck
    if isinstance(luck, Withheld):
        withheld("Luck", luck)
        st.caption("Give the sex in the sidebar, under “Sex, coordinates, offset”.")
        return
    now = as_of(chart, reading.on)
    current = None if isinstance(now, Withheld) else luck.period_at(now)
    beyond = [current] if current and current not in luck.periods else []
    st.html(luck_strip(chart, gods, [*luck.periods, *beyond], current))
    about = "" if chart.birth.has_time else "about "
    st.caption(
        f"For a {chart.birth.sex} birth, luck runs {luck.direction} from {about}"
        f"{long_date(luck.start.date())}, at an age of {luck.start_age}. "
        "Each tier here is the luck pillar's alone."
    )


def schools(reading: BaziReading, chosen: School, span: Span) -> None:
    """One column for each school, with ≠ where it differs from the chosen one."""
    st.subheader("The schools side by side", anchor=False)
    found = {school: gods for school, gods in reading.gods.items() if isinstance(gods, Gods)}
    cells = {school: _school_cells(reading.chart, gods, span) for school, gods in found.items()}
    rows = [
        {"": name}
        | {
            SCHOOL_TITLES[school]: f"{'' if own[name][0] == compared else '≠ '}{own[name][1]}"
            for school, own in cells.items()
        }
        for name, (compared, _) in cells[chosen].items()
    ]

    st.caption(
        f"For {span_title(span)}. ≠ marks gods or a tier that differ from "
        f"“{SCHOOL_TITLES[chosen]}”. Schools are never averaged."
    )
    table(rows, "BaZi schools")
    for gods in reading.gods.values():
        if isinstance(gods, Withheld):
            st.caption(gods.reason)
    with st.expander("How each school chose its gods"):
        for tab, gods in zip(
            st.tabs([SCHOOL_TITLES[s] for s in found]), found.values(), strict=True
        ):
            with tab:
                steps = (*gods.steps(reading.chart.rules.relations), *steps_of(gods.doubts))
                trace(steps, f"BaZi gods {gods.school}")


def _school_cells(chart: BaziChart, gods: Gods, span: Span) -> dict[str, tuple[object, str]]:
    """By row: what is compared between schools, and what is shown."""
    cells: dict[str, tuple[object, str]] = {
        "Useful": (set(gods.useful), _listed(gods.useful)),
        "Taboo": (set(gods.taboo), _listed(gods.taboo)),
    }
    ratings = ratings_of(chart, gods, span)
    cells |= {capital(name): (rating.tier, tier_text(rating)) for name, rating in ratings.items()}
    if gods.doubts:
        cells["Useful"] = (set(gods.useful), f"{_listed(gods.useful)} (disputed)")
    return cells


def _listed(elements: Elements) -> str:
    return joined(elements).lower() or "none"
