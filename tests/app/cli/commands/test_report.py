from dataclasses import replace

import pytest

from horalens.app.store.store import open_store
from tests.app.pdf.papers import hide_system_fonts, pages_of
from tests.practice import ASHA, BEN

BIRTH = ("--date", "1990-06-15", "--time", "10:30", "--lat", 19.076, "--lon", 72.8777)
BIRTH += ("--tz", "+05:30", "--on", "2026-10-05")
PADAS = ("--a-nakshatra", "Ashwini", "--a-pada", 1, "--b-nakshatra", "Bharani", "--b-pada", 1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    hide_system_fonts(monkeypatch)
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return tmp_path / "out"


def text_of(path):
    return " ".join(pages_of(path.read_bytes()))


def test_a_birth_is_written_here_whatever_its_name(cli, folder):
    ran = cli("report", *BIRTH, "--name", "../José", "--area", "career", "--style", "South")
    assert ran == (0, "Wrote jose-report.pdf\n", "")
    text = text_of(folder / "jose-report.pdf")
    assert "83 of 100" in text
    assert "Signs run clockwise" in text


def test_a_file_is_replaced_only_by_force(cli, folder):
    (folder / "match.pdf").write_text("mine")
    assert cli("report", *PADAS, "--json").json["error"]["code"] == "FILE_EXISTS"
    assert (folder / "match.pdf").read_text() == "mine"
    assert cli("report", *PADAS, "--force").status == 0
    assert "Bharani" in text_of(folder / "match.pdf")
    assert [path.name for path in folder.iterdir()] == ["match.pdf"]


def test_saved_clients_by_name_or_id(cli, folder):
    _, ben = open_store().add([ASHA, BEN])
    assert cli("report", "--client", BEN.name.upper(), "-o", "b.pdf").status == 0
    assert "New York City" in text_of(folder / "b.pdf")
    ran = cli("report", "--a-client", ben.client.id, "--b-client", ASHA.name, "--json")
    assert f"{BEN.name} and Asha" in text_of(folder / ran.json["file"])


def test_a_name_must_be_whole_and_belong_to_one_client(cli):
    added = open_store().add([BEN, replace(ASHA, name=BEN.name)])
    error = cli("report", "--client", BEN.name, "--json").json["error"]
    assert all(each.client.id in error["message"] for each in added)
    assert cli("report", "--client", "Ben", "--json").json["error"]["code"] == "UNKNOWN_CLIENT"


def test_a_missing_font_is_a_warning(cli, folder):
    ran = cli("report", *PADAS, "--a-name", "李明")
    assert ran.status == 0
    assert "Noto Sans CJK" in ran.err
    assert (folder / "liming-match.pdf").exists()


def test_a_batch_goes_on_past_a_bad_line(cli):
    ran = cli("report", *PADAS, lines=[{"output": "x.pdf"}, {"output": "x.pdf"}, {"a_name": "Z"}])
    assert [line.get("file") for line in ran.lines] == ["x.pdf", None, "z-match.pdf"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((), "MISSING_DATE"),
        ((*BIRTH, "--style", "west"), "INVALID_OPTION"),
        ((*BIRTH, "--area", "luck"), "UNKNOWN_AREA"),
        ((*BIRTH, "--on", "1980-01-01"), "DATE_BEFORE_BIRTH"),
        ((*BIRTH, "--name", "x" * 201), "INVALID_NAME"),
        ((*BIRTH, "--client", "Asha"), "INVALID_OPTION"),
        ((*BIRTH, *PADAS), "INVALID_OPTION"),
        ((*PADAS, "-o", "absent/x.pdf"), "FILE_UNWRITABLE"),
        ((*PADAS, "-o", ".", "--force"), "FILE_EXISTS"),
    ],
)
def test_bad_input_writes_nothing(cli, folder, arguments, code):
    ran = cli("report", *arguments, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)
    assert not list(folder.iterdir())


def test_a_birth_report_takes_the_options_of_a_decision(cli, folder):
    asked = ("--area", "career", "--wait-until", "2029-03-04", "--versus", "money")
    assert cli("report", *BIRTH, *asked, "-o", "a.pdf").status == 0
    text = text_of(folder / "a.pdf")
    assert "4 March 2029" in text
    assert "Two options" in text
    assert "--where" in cli("report", *BIRTH, "--where", "Xqzzy", "--json").json["error"]["message"]
    assert cli("report", *PADAS, "--versus", "money").status == 2
