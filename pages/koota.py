"""Koota ledger: one pair with its working, or one person against many clients."""

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.koota.ledger import show_pada_map, show_schools
from horalens.app.dashboard.koota.many import MANY, chosen_mode, show_many
from horalens.app.dashboard.koota.subjects import pair_form
from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.live.lighting import light_in
from horalens.app.dashboard.pdf_buttons import match_report_button
from horalens.app.dashboard.visit import current_visit
from horalens.app.present.blocks import SideBySide
from horalens.app.present.kundalis import view_of
from horalens.app.present.match import charts, doshas, grid, ledger, limits, poruthams
from horalens.app.present.match.words import subject_name
from horalens.engine.readings.match import match

visit = current_visit()
a = b = None
if chosen_mode() == MANY:
    show_many(visit)
else:
    a, b, examples = pair_form(visit)
if a is not None and b is not None:
    reading = match(a, b, visit.rulebook)
    light_in([view_of(chart, title=subject_name(key)) for key, chart in reading.charts.items()])
    draw([ledger.headline(reading, examples), *limits.caveats(reading)])
    beside = [ledger.totals_plot(reading), *doshas.koota_doshas(reading)]
    draw([SideBySide([[ledger.koota_plot(reading)], beside])])
    if not examples:
        match_report_button(visit, reading)
    draw(grid.both_windows(reading))
    draw(ledger.working(reading))
    draw(poruthams.working(reading))
    draw(doshas.mangal(reading))
    draw([*charts.malefics(reading), *charts.junctions(reading, visit.on)])
    draw(charts.kundalis(reading, kundali_style()))
    show_schools(reading)
    show_pada_map(reading)
