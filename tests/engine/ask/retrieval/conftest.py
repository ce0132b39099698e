import pytest

from horalens.engine.ask.retrieval.search import rule_index


@pytest.fixture(scope="session")
def index(rulebook):
    index = rule_index(rulebook)
    assert index.notice is None
    return index


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setenv("HORALENS_OFFLINE", "1")
