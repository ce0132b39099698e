"""Koota ledger: ashtakoota matching of two subjects, with its working."""

from functools import partial

from horalens.app.views import koota
from horalens.app.views.holds import show_koota_holds
from horalens.app.views.koota_subjects import pair_form
from horalens.app.views.report import match_report_button
from horalens.app.visit import current_visit
from horalens.engine.matching.admission import Direction
from horalens.engine.matching.facade import match

visit = current_visit()
a, b, examples = pair_form(visit)
if a is not None and b is not None:
    result = match(a, b, visit.rulebook, Direction.A_TO_B)
    reverse = match(a, b, visit.rulebook, Direction.B_TO_A).ledger
    koota.answer(result, reverse, examples, partial(show_koota_holds, visit, a, b))
    if not examples:
        match_report_button(visit, a, b)
    koota.working(result.ledger, reverse)
    koota.schools(result.ledger, visit.rulebook)
    koota.mangal(visit, a, b)
    koota.all_padas(result.ledger, visit.rulebook)
