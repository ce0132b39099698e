"""The page, the terminal, the PDF and the API tell one rectification one way."""

import datetime as dt
import json
from itertools import pairwise

import pytest

from horalens import engine
from horalens.app.dashboard.navigation import page_path
from horalens.app.present.rectification import present
from horalens.app.store.store import open_store
from horalens.engine.clients.client import Client
from tests.app.pdf.papers import pages_of
from tests.dashboard import control, live_data, own, press
from tests.engine.sensitivity.lives import EVENTS, FLAGS
from tests.outputs.drawn import ON, Typed, essentials, missing, page_text, terminal_text
from tests.pseudo import bypassed

SAMPLE = Typed("1990-06-15", "10:30", "Mumbai", uncertainty=5)
COMMAND = ("rectify", *SAMPLE.flags(), *FLAGS)


def page_of(typed):
    app = typed.page("record")
    app.session_state[own(app, "rectify.events")] = list(EVENTS)
    return app.switch_page(str(page_path("sensitivity"))).run()


def test_every_output_agrees_and_the_page_saves_a_time_and_undoes_it(cli, rulebook, tmp_path):
    reading = engine.rectify(SAMPLE.birth, rulebook, ON, EVENTS, 5)
    assert cli(*COMMAND, "--on", ON, "--json").json == json.loads(json.dumps(reading.as_json()))
    app, pdf = page_of(SAMPLE), tmp_path / "working.pdf"
    outputs = {
        "page": page_text(app),
        "terminal": terminal_text(cli, *COMMAND, "--pdf", pdf),
        "pdf": "\n".join(pages_of(pdf.read_bytes())),
    }
    said = [*essentials(present(reading)), *filter(None, [*reading.as_json()["says"].values()][1:])]
    assert missing(said, **outputs) == []

    control(app.main, "Interval").set_value(2).run()
    second = reading.second_for(reading.ranked(2))
    [scrubber] = live_data(app, "scrubber")
    assert scrubber["sentTo"]["instant"] - scrubber["origin"] == second
    assert [band["label"] for band in scrubber["moreBands"][0]] == ["1", "2", "3"]
    assert "The name is missing" in press(app, "Save ")
    control(app.main, "Whose birth is this?").set_value("Asha")
    assert "The recorded time is 10:30 ± 5 min." in press(app, "Save ")
    [client] = open_store().clients()
    assert (client.birth, client.life_events) == (reading.birth_at(second), EVENTS)
    assert "ranks 2 of" in client.rectified.reason
    assert app.session_state["visit"].birth == client.birth
    press(app, "Undo, and use the recorded time")
    assert app.session_state["visit"].birth == open_store().clients()[0].birth == SAMPLE.birth


def test_the_json_tiles_the_window_with_the_dashas_of_each_interval(cli):
    result = cli(*COMMAND, "--window=30", "--compare=1,4", "--on", ON, "--json").json
    found = result["candidates"]
    ends = found[0]["start"], found[-1]["end"]
    assert ends == ("1990-06-15T10:00:00+05:30", "1990-06-15T11:00:00+05:30")
    assert all(one["end"] == other["start"] for one, other in pairwise(found))
    assert [event["date"] for event in found[0]["events"]] == [e.iso_date for e in EVENTS]
    marriage = found[0]["events"][2]
    assert (marriage["mahadasha"], marriage["antardasha"]) == ("Saturn", "Venus")
    assert [each["rank"] for each in result["working"]] == [1, 2, 3, 4]
    assert result["comparison"]["ranks"] == [1, 4]


def test_the_command_uses_a_time_and_undoes_it(cli):
    late = engine.LifeEvent("move", dt.date(2040, 1, 1))
    open_store().add([Client("Asha", SAMPLE.birth, life_events=(*EVENTS, late))])
    command = ("rectify", "--client=Asha", "--on", ON, "--json")
    result = cli(*command, "--use=2", "--reason=Her mother agrees").json
    assert [each["code"] for each in result["left_out"]] == ["after_as_of"]
    assert result["saved"]["time"] == result["working"][1]["time"][11:19]
    [listed] = cli("clients", "list", "--json").json["clients"]
    kept = listed["rectified"]
    assert (kept["recorded_time"], kept["reason"]) == ("10:30:00", "Her mother agrees")
    assert cli(*command, "--undo").json["saved"]["time"] == "10:30:00"
    assert cli(*command, "--undo").json["error"]["code"] == "NOT_RECTIFIED"


@pytest.mark.parametrize(
    ("flags", "code", "words"),
    [
        ((), "NO_EVENTS", "--event KIND:DATE"),
        (("--event=marriage:1980",), "INVALID_EVENT", "before the birth"),
        ((*FLAGS, "--event=loss_of_mother:2031"), "INVALID_EVENT", "after the as-of date"),
        ((*FLAGS, "--window=1441"), "INVALID_OPTION", "cannot be searched"),
        ((*FLAGS, "--window=nan"), "INVALID_OPTION", "cannot be searched"),
        ((*FLAGS, "--compare=1"), "INVALID_OPTION", "not two ranks"),
        ((*FLAGS, "--compare=0,1"), "INVALID_OPTION", "No interval has the rank 0"),
        ((*FLAGS, "--use=1"), "INVALID_OPTION", "--client"),
    ],
)
def test_bad_input_names_its_cause(cli, flags, code, words):
    ran = cli("rectify", *SAMPLE.flags(), *flags, "--on", ON, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)
    assert words in ran.json["error"]["message"]


def test_no_line_of_the_terminal_bypasses_the_catalogue(cli, pseudo):
    text = terminal_text(cli, *COMMAND, "--event=other:2015", "--window=30", "--lang=hi")
    assert bypassed(text, ["Mumbai Maharashtra India default"]) == []
