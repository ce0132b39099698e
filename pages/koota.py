"""Koota ledger: ashtakoota matching of two subjects, with its working."""

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.koota.ledger import show_pada_map, show_schools
from horalens.app.dashboard.koota.subjects import pair_form
from horalens.app.dashboard.live.lighting import light_in
from horalens.app.dashboard.pdf_buttons import match_report_button
from horalens.app.dashboard.visit import current_visit
from horalens.app.present.blocks import SideBySide
from horalens.app.present.kundalis import view_of
from horalens.app.present.match import doshas, grid, ledger, limits
from horalens.app.present.match.words import subject_name
from horalens.engine.readings.match import match
from horalens.engine.vedic.chart import Chart

visit = current_visit()
a, b, examples = pair_form(visit)
if a is not None and b is not None:
    reading = match(a, b, visit.rulebook)
    charts = {key: each for key, each in reading.subjects.items() if isinstance(each, Chart)}
    light_in([view_of(chart, title=subject_name(key)) for key, chart in charts.items()])
    draw([ledger.headline(reading, examples), *limits.caveats(reading)])
    beside = [ledger.totals_plot(reading), *doshas.koota_doshas(reading)]
    draw([SideBySide([[ledger.koota_plot(reading)], beside])])
    if not examples:
        match_report_button(visit, reading)
    draw(grid.both_windows(reading))
    draw(ledger.working(reading))
    show_schools(reading)
    draw(doshas.mangal(reading))
    show_pada_map(reading)
