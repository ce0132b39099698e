"""The Chart page's yogas and doshas."""

from collections.abc import Sequence

import streamlit as st

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import labels, tr
from horalens.app.dashboard.people import own
from horalens.app.present.blocks import Heading
from horalens.app.present.chart import yogas
from horalens.app.present.kundalis import kundali
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.yogas import YogaReading, read_yogas


def yogas_section(reading: ChartReading) -> None:
    both = read_yogas(reading)
    draw([yogas.counts(*both)])
    _one_finding(reading, both)
    for each in both:
        draw([Heading(yogas.TITLES[each.kind]), *yogas.found(each)])


def _one_finding(reading: ChartReading, both: Sequence[YogaReading]) -> None:
    """A finding in full, beside the kundali with its grahas boxed."""
    found = {finding.id: (each, finding) for each in both for finding in each.findings.found}
    if not found:
        return
    left, right = st.columns([2, 3], gap="large")
    with right:
        chosen = st.selectbox(
            tr("Show on the chart"),
            list(found),
            format_func=labels({key: yogas.option(pair[1]) for key, pair in found.items()}),
            key=own("chart.yoga", str),
            persist_state="session",
        )
        of_its_kind, finding = found[chosen]
        draw(yogas.in_full(of_its_kind, finding))
    with left:
        bodies = {fact.body for fact in finding.facts if fact.body is not None}
        draw([kundali(reading.chart, 1, kundali_style(), highlight=bodies)])
