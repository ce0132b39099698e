import os

import pytest
from hypothesis import HealthCheck, settings

from horalens.engine.rules.loading import load_rulebook

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Indexes are built once and kept between runs, apart from the user's own."""
    os.environ["HORALENS_CACHE"] = str(config.cache.mkdir("horalens"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has an empty data folder."""
    monkeypatch.setenv("HORALENS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def rulebook():
    return load_rulebook()
