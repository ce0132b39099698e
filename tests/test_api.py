import doctest
import re
from pathlib import Path

from horalens import engine

MANUAL = Path(__file__).parent.parent / "docs" / "api.md"


def test_the_documented_examples_run_with_no_model(monkeypatch):
    monkeypatch.setenv("HORALENS_OFFLINE", "1")
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_every_public_name_exists_and_is_documented():
    documented = set(re.findall(r"`(\w+)[`(.]", MANUAL.read_text("utf-8")))
    assert {getattr(engine, name).__name__ for name in engine.__all__} == set(engine.__all__)
    assert set(engine.__all__) <= documented
