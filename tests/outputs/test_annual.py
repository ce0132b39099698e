"""The year is the same on the page, in the terminal and in a PDF."""

import json

import pytest

from horalens.app.present import annual
from horalens.engine import Chart, read_year
from horalens.engine.core.zodiac import separation
from tests.dashboard import type_in, visible_text
from tests.outputs.drawn import (
    ON,
    Typed,
    essentials,
    missing,
    page_text,
    pdf_text,
    terminal_text,
)
from tests.pseudo import bypassed
from tests.support import reference

UNCERTAIN, UNTIMED = Typed("1990-06-15", "10:30", "Mumbai", 20), Typed("1998-03-21", "", "Pune")
POLAR = Typed("1990-06-15", "10:30", "Longyearbyen")


@pytest.mark.parametrize("typed", [UNCERTAIN, UNTIMED], ids=["uncertain", "untimed"])
def test_the_outputs_agree(cli, tmp_path, rulebook, typed):
    reading = read_year(Chart(typed.birth, rulebook), ON, 2028)
    app = type_in(typed.page("annual"), {"From the birthday in": 2028})
    options = ("--year", "2028", *typed.flags())
    outputs = {
        "page": page_text(app),
        "terminal": terminal_text(cli, "annual", *options),
        "pdf": pdf_text(cli, tmp_path, "--kind", "year", *options),
    }
    assert missing([*essentials(annual.present(reading)), *reading.paragraphs], **outputs) == []
    if typed is UNCERTAIN:
        assert "London" in visible_text(type_in(app, {"Cast for": "London"}))


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("typed", [UNCERTAIN, POLAR], ids=["uncertain", "polar"])
def test_no_sentence_bypasses_the_catalogue(cli, typed):
    text = terminal_text(cli, "annual", *typed.flags(), "--lang", "hi")
    assert bypassed(text, [typed.birth.place, "default"]) == []


def test_the_commands_keys_and_errors(cli, tmp_path):
    case, lines = reference("annual_cases")["cases"][0], tmp_path / "lines.jsonl"
    birth = {key: case["birth"][key] for key in ("date", "time", "lat", "lon")} | {"tz": 5.5}
    polar = {"lat": 78.2, "lon": 15.6, "date": "1972-06-20"}
    changes = ({}, {"time": None}, polar, {"year": 1971}, {"year": "soon"})
    lines.write_text("\n".join(json.dumps(birth | {"year": case["year"]} | c) for c in changes))
    good, untimed, polar, *bad = map(json.loads, cli("annual", "--batch", lines).out.splitlines())
    for key in case.keys() - {"id", "birth", "sahams", "lagna_longitude"}:
        assert good[key] == case[key]
    assert separation(good["sahams"]["punya"], case["sahams"]["punya"]) < 0.03
    assert good["claims"]
    assert len(good["months"]) == len(untimed["months"]) == 12
    for key in ("return_utc", "lagna_sign", "muntha_sign", "year_lord", "sahams", "mudda"):
        assert (untimed[key], key in untimed["withheld"]) == (None, True)
    assert {"by_day", "year_lord", "sahams"} <= polar["withheld"].keys()
    assert polar["muntha_sign"]
    assert [each["error"]["code"] for each in bad] == ["DATE_OUT_OF_RANGE", "INVALID_OPTION"]
    for stray in (["--year=2027"], ["--kind=year", "--area=career"]):
        refused = cli("report", *UNTIMED.flags(), *stray, "--json")
        assert refused.json["error"]["code"] == "INVALID_OPTION"
