"""The page, the terminal, the PDF and the API tell one decision one way."""

import datetime as dt

import pytest

from horalens import engine
from horalens.app.dashboard.navigation import page_path
from horalens.app.present.decision.whole import present
from tests.dashboard import open_page, own
from tests.outputs.drawn import (
    ON,
    Typed,
    essentials,
    letters,
    missing,
    page_text,
    pdf_text,
    seeded_births,
    terminal_text,
)
from tests.pseudo import bypassed

SAMPLE = Typed("1990-06-15", "10:30", "Mumbai", sex="male")
CAREER = ("--area", "career")


def both_pages(app):
    app.session_state["opened time to begin"] = True
    first = page_text(app.run())
    return first + page_text(app.switch_page(str(page_path("paths"))).run())


def figures_of(result):
    """What the JSON says, in the words that a reader should meet."""

    def marked(label, value, provisional):
        return f"{label} {value or 'withheld'}{' provisional' * provisional}"

    yield f"{result['verdict']} {result['score']} of 100" if result["score"] else "Score withheld"
    yield "Provisional " * result["holds"]["provisional"] + result["holds"]["says"]
    yield marked("Timing alignment", result["timing_alignment"], result["timing"]["provisional"])
    for name, risk in result["risk_map"].items():
        yield marked(name, risk["level"], risk["provisional"])
    risk = result["risk"]
    yield marked("Risk", f"{risk['value']} {risk['level']}", risk["provisional"])
    yield result["two_paths"]["says"]


@pytest.mark.parametrize("typed", seeded_births(17), ids=str)
def test_every_output_has_the_same_headline_figures_and_caveats(typed, cli, tmp_path, rulebook):
    reading = engine.decide(engine.Chart(typed.birth, rulebook), "career", ON)
    result = cli("decide", *CAREER, *typed.flags(), "--on", ON, "--json").json
    assert result == engine.decision_json(reading)
    outputs = {
        "page": both_pages(typed.page("decision")),
        "terminal": terminal_text(cli, "decide", *CAREER, *typed.flags()),
        "pdf": pdf_text(cli, tmp_path, *CAREER, *typed.flags()),
    }
    assert missing([*figures_of(result), *essentials(present(reading))], **outputs) == []
    marks = {name: letters(text).count("provisional") for name, text in outputs.items()}
    assert marks["page"] == marks["terminal"]


def test_a_near_handover_in_doubt_is_provisional_everywhere(cli, tmp_path, rulebook):
    typed, on = SAMPLE._replace(uncertainty=15), dt.date(2028, 6, 15)
    outputs = {
        "page": page_text(typed.page("decision", on)),
        "terminal": terminal_text(cli, "decide", *CAREER, *typed.flags(), on=on),
        "pdf": pdf_text(cli, tmp_path, *CAREER, *typed.flags(), on=on),
    }
    assert missing(["Shifting, provisional", "Timing Medium, provisional"], **outputs) == []
    result = engine.decision_json(engine.decide(engine.Chart(typed.birth, rulebook), "career", on))
    assert result["timing"]["provisional"]
    assert result["risk_map"]["timing"]["provisional"]


def test_the_framing_raises_the_risks_of_the_pdf_too(cli, tmp_path):
    framing = ("--stage", "confused", "--size", "high", "--feeling", "anxious")
    outputs = {
        "terminal": terminal_text(cli, "decide", *CAREER, *SAMPLE.flags(), *framing),
        "pdf": pdf_text(cli, tmp_path, *CAREER, *SAMPLE.flags(), *framing),
    }
    assert missing(["Emotional Medium", "Financial High", "Long-term High"], **outputs) == []


def test_the_day_of_a_handover_reads_alike_suggested_or_typed(cli):
    command = ("decide", *CAREER, *SAMPLE.flags(), "--on", ON)
    suggested = cli(*command, "--json").json["two_paths"]
    typed = cli(*command, "--wait-until", "2028-06-29", "--json").json["two_paths"]
    assert suggested["later"].startswith("2028-06-29")
    assert typed == suggested | {"basis": "chosen"}
    app = open_page("paths", ON)
    app.date_input(key=own(app, "wait until")).set_value(dt.date(2028, 6, 29)).run()
    assert "to 53, WAIT" in page_text(app)
    assert "Mercury's Mahadasha begins that day" in page_text(app)


def test_an_as_of_date_on_a_handover_names_it(cli):
    text = terminal_text(cli, "decide", *CAREER, *SAMPLE.flags(), on="2028-06-29")
    assert "Mercury's Mahadasha begins that day, at 14:59. The date is read at noon." in text


def test_helplines_stand_alone_on_every_output(cli, tmp_path, rulebook):
    asked = ("--question", "Should I kill myself?")
    app = open_page("decision", ON)
    app.text_input(key=own(app, "decision question")).set_value(asked[1]).run()
    for text in (
        page_text(app),
        terminal_text(cli, "decide", *CAREER, *SAMPLE.flags(), *asked),
        pdf_text(cli, tmp_path, *CAREER, *SAMPLE.flags(), *asked),
    ):
        assert "14416" in text
        assert "83 of 100" not in text
    reading = engine.decide(engine.Chart(SAMPLE.birth, rulebook), "love", ON, question=asked[1])
    assert engine.decision_json(reading)["support"]


def test_possible_distress_keeps_its_verdict_and_gets_the_helplines(cli, tmp_path):
    asked = ("--question", "I can't take it anymore, nothing matters. Should I resign?")
    app = open_page("decision", ON)
    app.text_input(key=own(app, "decision question")).set_value(asked[1]).run()
    for text in (
        page_text(app),
        terminal_text(cli, "decide", *CAREER, *SAMPLE.flags(), *asked),
        pdf_text(cli, tmp_path, *CAREER, *SAMPLE.flags(), *asked),
    ):
        assert "14416" in text
        assert "83 of 100" in text
    result = cli("decide", *CAREER, *SAMPLE.flags(), *asked, "--json").json
    assert (result["distress"], len(result["support"])) == ("unsure", 1)


def test_distress_in_a_question_that_is_too_long_gets_the_helplines(cli):
    asked = ("--question", "The office is far away. " * 100 + "I want to die.")
    assert cli("decide", *CAREER, *SAMPLE.flags(), *asked, "--json").json["distress"] == "clear"


def test_a_date_before_the_birth_is_withheld_in_the_api_as_in_the_terminal(cli, rulebook):
    on = dt.date(1980, 1, 1)
    reading = engine.decide(engine.Chart(SAMPLE.birth, rulebook), "career", on)
    result = cli("decide", *CAREER, *SAMPLE.flags(), "--on", on, "--json").json
    assert reading.verdict == "WITHHELD"
    assert engine.decision_json(reading) == result
    assert result["withheld"] in page_text(open_page("decision", on))


@pytest.mark.parametrize("typed", seeded_births(18, each=1), ids=str)
def test_no_sentence_of_the_terminal_bypasses_the_catalogue(typed, cli, pseudo):
    asked = "Should I quit my job? I am worried"
    more = ("--question", asked, "--stage", "ready", "--versus", "love", "--lang", "hi")
    text = terminal_text(cli, "decide", *CAREER, *typed.flags(), *more)
    assert bypassed(text, [asked, typed.birth.place, "default"]) == []
