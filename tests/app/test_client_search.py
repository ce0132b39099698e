"""Searching the clients by a condition: the command, the builder and the page."""

from dataclasses import replace

import pytest

from horalens.app.present import condition_builder as builder
from horalens.app.store.store import open_store
from horalens.engine.birth.intake import make_birth
from horalens.engine.birth.population import population
from horalens.engine.clients.client import Client
from horalens.engine.readings.client_search import search_clients, typed_condition
from horalens.engine.vedic.chart import Chart
from tests.dashboard import control, copy_of, open_page, press, reloaded, type_in, visible_text
from tests.practice import ASHA, BEN
from tests.pseudo import bypassed
from tests.support import SAMPLE, SAMPLE_ON

# The sample has Saturn in the 7th, until the lagna leaves Cancer 35 seconds later.
SATURN = "Saturn in 7 and dasha is Saturn"
ON = ("--on", SAMPLE_ON)


@pytest.fixture
def saved():
    unsure = Client("*Chitra* <b>", replace(SAMPLE, uncertainty_minutes=5))
    open_store().add([ASHA, BEN, unsure, Client("Dev", replace(SAMPLE, time=None))])


def names(ran):
    return [client["name"] for client in ran.json["clients"]]


def test_it_finds_whom_arithmetic_on_the_longitudes_finds(rulebook):
    clients = [Client(str(n), birth) for n, birth in enumerate(population(300, seed=19))]
    skies = [Chart(client.birth, rulebook).positions for client in clients]
    seventh = [(sky.longitudes[6] // 30 - sky.ascendant // 30) % 12 == 6 for sky in skies]
    search = search_clients(clients, typed_condition("saturn in 7"), rulebook, SAMPLE_ON)
    assert search.found == [client for client, is_in in zip(clients, seventh, strict=True) if is_in]
    assert 10 < len(search.found) < 50


def test_the_list_has_those_found_and_counts_the_unknown_on_standard_error(cli, saved):
    ran = cli("clients", "list", "--when", SATURN, *ON, "--json")
    assert (ran.status, names(ran)) == (0, ["*Chitra* <b>", ASHA.name])
    assert "unknown for 1 client, who is left out" in ran.err
    found = ran.json["clients"]
    assert [client.pop("provisional") for client in found] == [True, False]
    assert found == cli("clients", "list", "--json").json["clients"][:2]
    assert "Depends on the exact" in " ".join(
        cli("clients", "list", "--when", SATURN, *ON).out.split()
    )
    assert names(cli("clients", "list", "--when", SATURN, *ON, "--tag=family", "--json")) == [
        ASHA.name
    ]
    assert names(cli("clients", "list", "--when", SATURN, "--on=2030-01-01", "--json")) == []


def test_a_doubtful_offset_is_still_pointed_out(cli):
    oslo = make_birth("1962-07-10", "07:30", lat=59.91, lon=10.75)
    open_store().add(
        [Client("Ola", replace(oslo, utc_offset_seconds=3600, summer_seconds=0, typed=None))]
    )
    (found,) = cli("clients", "list", "--when", "Sun in Gemini", "--json").json["clients"]
    assert found["correction"]["utc_offset_seconds"] == 7200


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Satrun in 7", "Did you mean"),
        ("Saturn in 13", "At character 11"),
        ("Saturn in 7 and", "At character"),
        ("", "At character 1"),
        ("Sun in 1 or " * 500, "at most 2000 characters"),
    ],
    ids=range(5),
)
def test_a_faulty_condition_is_refused_with_its_cause(cli, saved, text, cause):
    ran = cli("clients", "list", "--when", text, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, "INVALID_CONDITION")
    assert cause in ran.json["error"]["message"]


def test_those_found_are_tagged_untagged_and_exported(cli, saved, tmp_path):
    before, tag = (
        open_store().clients(),
        ("clients", "tag", "study", "--when", SATURN, *ON, "--json"),
    )
    assert cli(*tag).json == {"found": 2, "changed": 2}
    assert cli(*tag).json == {"found": 2, "changed": 0}
    assert [c.tags for c in open_store().clients(tag="study")] == [
        ("study",),
        (*ASHA.tags, "study"),
    ]
    assert cli(*tag, "--remove").json["changed"] == 2
    assert (
        cli("clients", "tag", "everyone").status
        == cli("clients", "tag", " ,", "--tag=family").status
        == 2
    )
    assert open_store().clients() == before
    cli("clients", "export", tmp_path / "found.csv", "--when", SATURN, *ON)
    assert names(cli("clients", "import", tmp_path / "found.csv", "--dry-run", "--json")) == [
        client.name for client in before[:2]
    ]


def test_whatever_the_builder_offers_can_be_read_and_not_is_its_opposite(rulebook):
    for subject in ("Saturn", "Rahu", "Lagna", "dasha", "antardasha", "lord(7)", "darakaraka"):
        for verb in builder.verbs_for(subject):
            every = list(builder.VERBS[verb].targets)
            for chart in {"D1", "D9", "D60", "transit"} & set(builder.charts_for(subject, verb)):
                for targets in (every, every[:1], every[-1:]):
                    texts = (
                        builder.Clause(subject, verb, targets, chart, no).text
                        for no in (False, True)
                    )
                    searches = [
                        search_clients([ASHA], typed_condition(t), rulebook, SAMPLE_ON)
                        for t in texts
                    ]
                    assert sum(len(search.found) for search in searches) == 1, searches[0].when


def research():
    app = open_page("clients")
    app.session_state["clients.tab"] = "research"
    return app.run()


def test_the_page_builds_a_condition_and_tags_and_opens_those_found(saved):
    app = type_in(research(), {"Graha or lagna": "Saturn", "Any of": ["7"]})
    press(app, "Add a condition")
    app.selectbox(key="research.row 1 subject").set_value("dasha").run()
    app.multiselect[1].set_value(["Venus", "Saturn"]).run()
    condition, text = "Saturn in 7 and dasha is (Venus, Saturn)", visible_text(app)
    assert app.code[0].value == reloaded(copy_of(app), "clients").code[0].value == condition
    assert "2 of 4 clients" in text
    assert "unknown for 1 client" in text
    assert "Saturn is in Capricorn" in text
    assert text.count("Depends on the exact time") == 1
    assert "The tag is missing" in press(app, "Add the tag")
    control(app, "A tag for all of them").set_value("study")
    assert "2 clients are newly tagged" in press(app, "Add the tag")
    assert open_store().count(tag="study") == 2
    assert control(type_in(app, {"Type the condition": True}), "Condition").value == condition
    assert "Did you mean" in visible_text(type_in(app, {"Condition": "Satrun in 7"}))
    (ben,) = open_store().clients("ben")
    type_in(app, {"Condition": "male"}).button(key=f"found {ben.id}").click().run()
    assert (app.session_state["clients.tab"], app.session_state["visit"].name) == (
        "saved",
        BEN.name,
    )


def test_no_word_of_the_search_bypasses_the_catalogue(pseudo):
    open_store().add([Client("1", SAMPLE), Client("2", replace(SAMPLE, time=None))])
    app = type_in(research(), {"Graha or lagna": "Saturn", "Any of": ["7"]})
    tab = app.selectbox(key="language").set_value("hi").run().tabs[1]
    lists = [*tab.selectbox, *tab.multiselect]
    words = [each.label for each in (*lists, *tab.button, *tab.checkbox, *tab.toggle)]
    words += [each.value for each in tab.caption] + [o for each in lists for o in each.options]
    assert len(words) > 40
    assert bypassed("\n".join(words)) == []
