"""The buttons that make a PDF. Nothing is built, or even imported, until one is pressed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import streamlit as st

from horalens.app.dashboard.decision.question import decision_of
from horalens.app.dashboard.kept import send_copy, worded
from horalens.app.dashboard.koota.subjects import name_keys, own_name_key
from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import current_language, labels, tr
from horalens.app.dashboard.undertaking_place import named_place
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import escape_markdown, show_error
from horalens.app.figures.kundali import Style
from horalens.app.pdf.document import Document
from horalens.app.present.kundalis import STYLES
from horalens.engine.bazi.schools import School
from horalens.engine.clients.client import LONGEST_NAME
from horalens.engine.core.errors import HoralensError
from horalens.engine.core.words import capital
from horalens.engine.decision.labels import area_label
from horalens.engine.readings.bazi import BaziReading
from horalens.engine.readings.match import MatchReading

if TYPE_CHECKING:
    from horalens.engine.readings.annual import YearReading

_ICON = ":material/picture_as_pdf:"


@st.fragment
def report_button(visit: Visit, area: str = "general") -> None:
    """The birth report. `area` is the one that its form opens on."""
    areas = {name: capital(area_label(name)) for name in visit.rulebook.decision.areas}
    with st.popover(tr("PDF report"), icon=_ICON):
        name = _name_field(tr("Name on the report"), own_name_key(visit))
        send_copy("report")  # The page's own copy is not sent when this fragment runs alone.
        opening = list(areas).index(area) if area in areas else 0
        chosen = st.selectbox(
            tr("Area to read"), list(areas), opening, labels(areas), worded(f"report.area.{area}")
        )
        style = _style_field()
        if not st.button(tr("Make the PDF")):
            return
        from horalens.app.pdf.natal import birth_report

        try:
            with st.spinner(tr("Typesetting")):
                reading = replace(decision_of(visit, chosen), where=named_place(visit))
                document = birth_report(reading, name, style)
                offer_pdf(document, (name or visit.birth.date, "report"))
        except HoralensError as error:
            show_error(error)


@st.fragment
def match_report_button(visit: Visit, reading: MatchReading) -> None:
    """The match report of the pair on the page."""
    with st.popover(tr("PDF match report"), icon=_ICON):
        name_a, name_b = (
            _name_field(tr("Name of {side}", side=side), key)
            for side, key in zip("AB", name_keys(visit), strict=True)
        )
        send_copy("match")
        style = _style_field()
        if not st.button(tr("Make the PDF")):
            return
        from horalens.app.pdf.matching import match_report

        try:
            with st.spinner(tr("Typesetting")):
                document = match_report(reading, (name_a, name_b), style, visit.on)
                offer_pdf(document, (name_a, name_b, "match"))
        except HoralensError as error:
            show_error(error)


@st.fragment
def bazi_report_button(visit: Visit, reading: BaziReading, school: School) -> None:
    """The report of the reading on the page, with its weights, clock and gods."""
    with st.popover(tr("PDF report"), icon=_ICON):
        name = _name_field(tr("Name on the report"), own_name_key(visit))
        send_copy("bazi")
        if not st.button(tr("Make the PDF")):
            return
        from horalens.app.pdf.bazi import bazi_report

        with st.spinner(tr("Typesetting")):
            offer_pdf(bazi_report(reading, school, name), (name or visit.birth.date, "bazi"))


@st.fragment
def year_report_button(visit: Visit, reading: "YearReading") -> None:
    with st.popover(tr("PDF report"), icon=_ICON):
        name = _name_field(tr("Name on the report"), own_name_key(visit))
        send_copy("year")
        style = _style_field()
        if not st.button(tr("Make the PDF")):
            return
        from horalens.app.pdf.annual import year_report

        with st.spinner(tr("Typesetting")):
            words = (name or visit.birth.date, "year", reading.year.year)
            offer_pdf(year_report(reading, name, style), words)


def _name_field(label: str, key: str) -> str:
    return st.text_input(
        label,
        key=key,
        max_chars=LONGEST_NAME,
        placeholder=tr("optional"),
        autocomplete="off",
        persist_state="session",
    )


def _style_field() -> Style:
    styles = list(STYLES)
    start = styles.index(kundali_style())
    return st.radio(
        tr("Kundalis"),
        styles,
        start,
        labels(STYLES),
        worded(f"report.style.{start}"),
        horizontal=True,
    )


def offer_pdf(document: Document, words: Sequence[object]) -> None:
    from horalens.app.pdf.files import file_name
    from horalens.app.pdf.typeset import typeset

    pdf, name = typeset(document, current_language()), file_name(*words)
    for warning in pdf.warnings:
        st.warning(escape_markdown(warning), icon=":material/font_download_off:")
    st.download_button(
        tr("Download {file}", file=name),
        pdf.content,
        name,
        "application/pdf",
        on_click="ignore",
        type="primary",
        icon=":material/download:",
    )
