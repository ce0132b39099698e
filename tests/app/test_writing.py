import pytest


@pytest.mark.parametrize(
    ("command", "name", "advice"),
    [
        ("clients export", "x.xlsx", ".csv or .txt"),
        ("clients export", "x.jhd", "--format jhd"),
        ("clients export --format=jhd", "x.zip", "Leave the ending out"),
        ("clients backup", "x.sqlite", ".json"),
        ("report -o", "x.docx", ".pdf"),
        ("alerts --ics", "x.csv", ".ics"),
        ("review default gentle-houses --html", "x.pdf", ".html"),
    ],
)
def test_an_ending_that_promises_another_format_is_refused(cli, tmp_path, command, name, advice):
    ran = cli(*command.split(), tmp_path / name)
    assert ran.status == 2
    assert advice in ran.err
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("name", ["ALL.JSON", "all", "all.2026-12-25"])
def test_any_case_and_no_ending_are_taken(cli, tmp_path, name):
    assert cli("clients", "backup", tmp_path / name).status == 0
