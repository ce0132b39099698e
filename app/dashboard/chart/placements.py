"""The Chart page's sections on where things stand: kundalis, vargas, houses and points."""

import streamlit as st

from horalens.app.dashboard.chart.explorer import explore
from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import labels, say, tr
from horalens.app.figures.kundali import varga_name
from horalens.app.present.blocks import Heading, SideBySide
from horalens.app.present.chart import cusps, grahas, houses, points
from horalens.app.present.chart.tables import at_noon
from horalens.app.present.common import limit
from horalens.app.present.kundalis import kundali_key, view_of
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import long_date, series
from horalens.engine.readings.chart import ChartReading
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.vargas import DIVISIONS

_VARGA_WIDTH = 250
_SIDES = (("chart.left", msg("Left varga"), 1), ("chart.right", msg("Right varga"), 9))


def kundali_section(reading: ChartReading) -> None:
    chart = reading.chart
    with st.container(horizontal=True, vertical_alignment="center"):
        divisions = [_pick_varga(chart.rulebook, *side) for side in _SIDES]
        overlay = st.toggle(
            tr("Show transits"), key=kept("chart.overlay", bool, False), persist_state="session"
        )
    passing = reading.transits if overlay else ()
    explore(reading, [view_of(chart, n, transits=passing) for n in divisions], "kundali")
    if chart.lagna:
        draw(limit(reading.hold(f"D{n}.Lagna")) for n in dict.fromkeys(divisions) if n != 1)
    ring = msg("The outer ring is the sky at noon on {date}.", date=long_date(reading.on))
    key_to_marks = kundali_key(kundali_style(), [chart], ring if overlay else None)
    draw([key_to_marks, Heading(at_noon(chart, grahas.TITLE)), *grahas.grahas(reading)])


def _pick_varga(rulebook: Rulebook, key: str, label: Message, default: int) -> int:
    rules = rulebook.vargas.divisions
    names = {n: series((varga_name(rulebook, n), rules[f"D{n}"].read_for), ": ") for n in DIVISIONS}
    return st.selectbox(
        say(label),
        DIVISIONS,
        format_func=labels(names),
        key=kept(key, DIVISIONS, default),
        label_visibility="collapsed",
        width=_VARGA_WIDTH,
        persist_state="session",
    )


def vargas_section(reading: ChartReading) -> None:
    chart, style = reading.chart, kundali_style()
    explore(reading, [view_of(chart, n, compact=True) for n in DIVISIONS], "vargas")
    draw([kundali_key(style, [chart]), Heading(grahas.VARGAS)])
    draw([*grahas.varga_signs(reading), *grahas.vimshopaka_scores(reading)])


def houses_section(reading: ChartReading) -> None:
    draw([*houses.houses(reading), *houses.natures(reading)])


def points_section(reading: ChartReading) -> None:
    left, right = [points.ARUDHAS, *points.arudha_padas(reading)], [*points.karakas(reading)]
    draw([*points.arudha_lagna(reading), SideBySide([left, right]), *points.points(reading)])
    draw(points.upagrahas(reading))


def chalit_section(reading: ChartReading) -> None:
    draw(cusps.bhava_chalit(reading, kundali_style()))


def kp_section(reading: ChartReading) -> None:
    draw(cusps.krishnamurti(reading))
