"""Koota ledger: ashtakoota matching of two subjects, with its working."""

from functools import partial

import streamlit as st

from horalens.app.views import koota
from horalens.app.views.holds import show_koota_holds
from horalens.app.views.koota_subjects import PADA, SIDEBAR, subject_form
from horalens.app.views.report import match_report_button
from horalens.app.visit import current_visit
from horalens.engine.matching.admission import Direction
from horalens.engine.matching.facade import match
from horalens.engine.matching.mangal import mangal_pair

visit = current_visit()
left, right = st.columns(2)
with left:
    a = subject_form("A", "by tradition the groom", SIDEBAR, visit)
with right:
    b = subject_form("B", "by tradition the bride", PADA, visit)

if a is not None and b is not None:
    result = match(a, b, visit.rulebook, Direction.A_TO_B)
    reverse = match(a, b, visit.rulebook, Direction.B_TO_A).ledger
    koota.answer(result, reverse, partial(show_koota_holds, visit, a, b))
    match_report_button(visit, a, b)
    koota.working(result.ledger, reverse)
    koota.schools(result.ledger, visit.rulebook)
    koota.mangal(mangal_pair(a, b, visit.rulebook))
    koota.all_padas(result.ledger, visit.rulebook)
