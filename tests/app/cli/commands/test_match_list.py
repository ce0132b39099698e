import csv

import pytest

ASKED = ("match", "--a-client", "Ravi", "--b-tag", "seeking")


@pytest.fixture(autouse=True)
def clients(cli, tmp_path):
    path = tmp_path / "clients.csv"
    path.write_text(
        "name,date,time,place,tags\nRavi,1998-03-21,06:10,Pune,seeking\n"
        "Asha,1992-03-09,14:20,Pune,seeking\nBina,1999-08-04,,Chennai,seeking\n"
        "Chitra,1997-01-20,09:00,Pune,seeking\nDevi,1996-05-02,09:00,Pune,other\n"
    )
    assert cli("clients", "import", path).status == 0


def test_each_row_is_that_pairs_own_match(cli):
    matches = cli(*ASKED, "--json").json["matches"]
    assert [each["client"] for each in matches] == ["Asha", "Bina", "Chitra"]
    assert matches[1]["answer"]["range"] == [13, 20]
    for each in matches:
        pair = cli(*ASKED[:3], "--b-client", each["client_id"], "--json").json
        assert all(each[key] == pair[key] for key in ("answer", "poruthams", "rajju", "a", "b"))
    listed = ("--a-list", "Devi", "--a-list", "Ravi", "--b-client", "Asha", "--json")
    assert cli("match", *listed).json["matches"][1]["answer"] == matches[0]["answer"]


def test_a_filter_keeps_whoever_may_pass_and_the_file_is_the_table(cli, tmp_path):
    path = tmp_path / "list.csv"
    shaped = ("--min-points", 20, "--sort", "points", "--csv", path)
    matches = cli(*ASKED, *shaped, "--json").json["matches"]
    assert (matches[-1]["client"], matches[-1]["certain"]) == ("Bina", False)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["Name"] for row in rows] == [each["client"] for each in matches]
    assert (rows[-1]["Points, least"], rows[-1]["Points, most"]) == ("13", "20")
    assert cli(*ASKED, *shaped, "--json").json["error"]["code"] == "FILE_EXISTS"
    clear = cli(*ASKED, "--without", "nadi,rajju", "--json").json["matches"]
    assert all(each["rajju"]["possible"] != ["present"] for each in clear)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((*ASKED[:4], "seekng"), "UNKNOWN_TAG"),
        ((*ASKED[:4], ""), "UNKNOWN_TAG"),
        ((*ASKED, "--b-list", "Nobody"), "UNKNOWN_CLIENT"),
        ((*ASKED, "--a-tag", "other"), "INVALID_OPTION"),
        ((*ASKED, "--b-client", "Asha"), "INVALID_OPTION"),
        ((*ASKED, "--min-points", "nan"), "INVALID_OPTION"),
        ((*ASKED, "--without", "luck"), "INVALID_OPTION"),
        ((*ASKED[:3], "--b-client", "Asha", "--sort", "points"), "INVALID_OPTION"),
    ],
)
def test_bad_options_are_refused(arguments, code, cli):
    assert cli(*arguments, "--json").json["error"]["code"] == code
