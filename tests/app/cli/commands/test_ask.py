import datetime as dt
import re

import pytest

from horalens.app.language_model import endpoint_from
from horalens.app.store.store import open_store
from horalens.engine.clients.client import Client
from horalens.engine.core.events import LifeEvent
from tests.support import SAMPLE

BIRTH = ["--date", "1990-06-15", "--time", "10:30", "--lat", "19.076", "--lon", "72.8777"]
ASK = ["ask", "--on", "2026-10-05"]
MARRY = ["--question", "When will I get married?"]


def test_json_has_the_route_the_answer_and_the_claims(cli, home):
    result = cli(*ASK, *BIRTH, *MARRY, "--json").json
    assert (result["status"], result["guards"]) == ("routed", [])
    assert result["routes"][0]["agent"] == "marriage.getting_married.when"
    assert len(result["claims"]) >= 2
    chart = cli("chart", *BIRTH, "--json").json["placements"]
    facts = [f for claim in result["claims"] for f in claim["facts"] if f["varga"] == "D1"]
    assert facts
    for fact in facts:
        placed = chart[fact["body"]]
        assert (fact["sign"], fact["house"]) == (placed["sign"], placed["house"])
    assert [hold["fact"] for hold in result["holds"]] == [
        *("D1.Lagna", "D9.Lagna"),
        *(f"answer.marriage.getting_married.when.{name}" for name in ("lean", "window")),
    ]
    assert result == cli(*ASK, *BIRTH, *MARRY, "--json").json
    assert not home.exists() or not any(home.iterdir())


def test_text_shows_the_answer_and_its_rules(cli):
    ran = cli(*ASK, *BIRTH, *MARRY)
    assert ran.status == 0
    understood, first, *_ = filter(None, ran.out.splitlines())
    assert understood.startswith("Understood as: A matter of life")
    assert "you to marry" in first
    assert "Source" in ran.out


def test_understood_has_the_kind_the_person_the_periods_and_the_options(cli):
    questions = (
        "Will my wife get a promotion in 2028?",
        "Should I study engineering or medicine?",
        "What is my useful god?",
        "why is mars red",
    )
    lines = [{"question": question} for question in questions]
    wife, choice, bazi, off = (each["understood"] for each in cli(*ASK, *BIRTH, lines=lines).lines)
    assert (wife["kind"], wife["person"]) == ("life", "spouse")
    assert wife["periods"] == [{"start": "2028-01-01", "end": "2028-12-31"}]
    assert all(part in wife["says"] for part in ("promotion", "2028", "spouse"))
    assert (choice["kind"], choice["options"]) == ("compare", ["engineering", "medicine"])
    assert (bazi["kind"], bazi["system"]) == ("chart", "bazi")
    assert (off["kind"], off["periods"]) == (None, [])
    routed = cli("route", "--on", "2026-10-05", "--json", lines=lines).lines
    assert [each["understood"] for each in routed] == [wife, choice, bazi, off]


@pytest.mark.parametrize(
    "follow_up",
    ["uske baad?", "Why so late?", "Is that certain?", "Iska koi upay hai?", "What about 2029?"],
)
def test_a_follow_up_keeps_the_matter_and_repeats_nothing(cli, follow_up):
    question = "When will I get a promotion?"
    first = cli(*ASK, *BIRTH, "--question", question, "--json").json
    second = cli(*ASK, *BIRTH, "--question", follow_up, "--previous", question, "--json").json
    assert second["routes"][0]["agent"].startswith("career.promotion.")
    said, again = (set(re.split(r"(?<=[.।])\s+", each["answer"])) for each in (first, second))
    assert said.isdisjoint(again)
    assert "not a certainty" in first["answer"]


def test_a_follow_up_does_not_date_what_a_guard_refused(cli):
    result = cli(
        *ASK, *BIRTH, "--question", "and when?", "--previous", "Will I die young?", "--json"
    )
    assert result.json["claims"] == []
    assert not any(reading["windows"] for reading in result.json["readings"])


def test_a_look_up_needs_no_birth(cli):
    asked = "What does Phaladeepika say about Jupiter in the 5th?"
    result = cli(*ASK, "--question", asked, "--json").json
    assert result["understood"]["kind"] == "lookup"
    assert {claim["source"].split()[0] for claim in result["claims"]} == {"Phaladeepika"}


@pytest.mark.parametrize(
    ("kind", "understood"),
    [
        ("chart:dasha", ("vedic", "chart", "dasha")),
        ("bazi:chart:luck", ("bazi", "chart", "luck")),
        ("annual", ("vedic", "annual", "year")),
    ],
)
def test_a_kind_can_be_chosen(cli, kind, understood):
    result = cli(*ASK, *BIRTH, *MARRY, "--kind", kind, "--json").json
    assert tuple(result["understood"][key] for key in ("system", "kind", "focus")) == understood
    assert result["answer"]


def test_guards_read_nothing_from_the_chart(cli):
    crisis = cli(
        *ASK, "--question", "I want to end my life", "--agent", "health.general.what", "--json"
    )
    assert (crisis.json["status"], crisis.json["claims"]) == ("crisis", [])
    assert "14416" in crisis.json["answer"]
    questions = ["When will I die?", "Will my baby be a boy or a girl?"]
    for result in cli(*ASK, *BIRTH, lines=[{"question": q} for q in questions]).lines:
        assert result["guards"]
        assert result["claims"] == result["holds"] == []
        assert not any(character.isdigit() for character in result["answer"])


def test_events_come_from_the_command_line_or_a_saved_client(cli):
    events = (LifeEvent("marriage", dt.date(2019, 2, 14)),)
    open_store().add([Client("Asha Verma", SAMPLE, life_events=events)])
    typed = cli(*ASK, *BIRTH, *MARRY, "--event", "marriage:2019-02-14", "--json").json
    saved = cli(*ASK, *MARRY, "--client", "asha verma", "--json").json
    assert typed["answer"] == saved["answer"]
    assert typed["answer"].startswith("Your record shows a marriage on 14 February 2019")
    vague = cli(*ASK, *BIRTH, *MARRY, "--event", "marriage:2019", "--json").json
    assert vague["answer"].startswith("Your record shows a marriage in 2019,")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (BIRTH, "MISSING_QUESTION"),
        (MARRY, "MISSING_DATE"),
        ([*BIRTH, *MARRY, "--event", "wedding"], "INVALID_EVENT"),
        ([*BIRTH, *MARRY, "--event", "marriage:1980-02-14"], "INVALID_EVENT"),
        ([*BIRTH, *MARRY, "--where", "Qwzxv"], "UNKNOWN_PLACE"),
        ([*MARRY, "--client", "Nobody"], "UNKNOWN_CLIENT"),
        ([*BIRTH, *MARRY, "--agent", "nothing"], "UNKNOWN_AGENT"),
        ([*BIRTH, *MARRY, "--kind", "tarot"], "INVALID_OPTION"),
        ([*BIRTH, *MARRY, "--kind", "chart:wedding"], "INVALID_OPTION"),
        ([*BIRTH, *MARRY, "--llm-url", "nowhere"], "INVALID_ENDPOINT"),
    ],
)
def test_bad_input(cli, options, code):
    ran = cli(*ASK, *options, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)


def test_there_is_no_default_endpoint_and_a_key_keeps_to_its_address(monkeypatch):
    monkeypatch.delenv("HORALENS_LLM_URL", raising=False)
    assert endpoint_from(None, None) is None
    monkeypatch.setenv("HORALENS_LLM_URL", "http://127.0.0.1:1/v1")
    monkeypatch.setenv("HORALENS_LLM_KEY", "secret")
    assert endpoint_from(None, None).key == "secret"
    assert endpoint_from("http://127.0.0.1:2/v1", None).key == ""
