"""The Chart page's yogas and doshas."""

from collections.abc import Mapping, Sequence

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.live.kundalis import show_kundalis
from horalens.app.dashboard.people import own
from horalens.app.present.blocks import Folded, Heading, working
from horalens.app.present.chart import yogas
from horalens.app.present.kundalis import view_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.yogas import YogaReading, read_yogas


def yogas_section(reading: ChartReading) -> None:
    from horalens.app.present.chart.chief_yogas import chief_yogas
    from horalens.engine.ask.answer.kinds.chart.yoga_ranks import ranked_yogas

    both, ranked = read_yogas(reading), ranked_yogas(reading.chart, reading.on)
    strengths = {each.finding.id: each.steps for each in ranked}
    draw([yogas.counts(*both)])
    with st.container(horizontal=True, gap="medium", key="explorer-yogas"):
        with st.container():
            show_kundalis([view_of(reading.chart)])
        with st.container():
            draw(chief_yogas(both[0], ranked))
            _one_finding(both, strengths)
    for each in both:
        draw([Heading(yogas.TITLES[each.kind]), *yogas.found(each, list(strengths))])


def _one_finding(both: Sequence[YogaReading], strengths: Mapping[str, Sequence[Step]]) -> None:
    """`strengths` has the working of each ranked yoga, in order of rank."""
    found = {f.id: (each, f) for each in both for f in yogas.in_order(each, list(strengths))}
    if not found:
        return
    chosen = st.selectbox(
        tr("Read one in full"),
        list(found),
        format_func=labels({key: yogas.option(pair[1]) for key, pair in found.items()}),
        key=own("chart.yoga", str),
        persist_state="session",
    )
    draw(yogas.in_full(*found[chosen]))
    if steps := strengths.get(chosen):
        title = msg("How its strength adds up")
        draw([Folded("yoga strength", title, lambda: [working("yoga strength", steps)])])
