"""A prashna is the same on the page, in the terminal and in JSON."""

import datetime as dt
import json

from horalens.app.present.prashna import present
from horalens.engine import Chart, make_birth, read_prashna
from tests.dashboard import press, type_in, visible_text
from tests.outputs.drawn import Typed, essentials, missing, page_text, terminal_text
from tests.pseudo import bypassed

ON = dt.date(2027, 4, 15)
OWNER = Typed("1990-06-15", "10:30", "Mumbai")
ASKED = ("prashna", "--date", "2027-03-04", "--time", "10:30", "--place", "Pune")


def test_the_outputs_agree(cli, rulebook):
    chart = Chart(make_birth("2027-03-04", "10:30", place="Pune"), rulebook)
    reading = read_prashna(chart, topic="lost_thing")
    app = OWNER.page("prashna", ON)
    assert "Type the question" in visible_text(app)
    moment = {"Day, if not today": dt.date(2027, 3, 4), "Time, if not now": "10:30"}
    type_in(app, {"Matter": "lost_thing", "Where": "Pune", **moment}, app.main)
    terminal = terminal_text(cli, *ASKED, "--topic", "lost_thing", on=ON)
    assert missing(essentials(present(reading)), page=page_text(app), terminal=terminal) == []
    printed = json.loads(terminal_text(cli, *ASKED, "--topic", "lost_thing", "--json", on=ON))
    assert (printed["house"], printed["lean"], printed["text"]) == (2, reading.lean, reading.text)
    after = press(app, "Now")
    assert "The prashna is cast for" in after
    assert "10:30 on 4 March 2027" not in after


def test_every_sentence_passes_through_the_catalogue(cli, pseudo):
    for topic in ("lost_thing", "absent_person", "litigation.court_case"):
        text = terminal_text(cli, *ASKED, "--topic", topic, "--lang", "hi", on=ON)
        assert bypassed(text, ["Pune, Maharashtra, India", "default"]) == []
