import pytest

from tests.browser.driver import chromium


@pytest.fixture
def browser():
    with chromium() as running:
        yield running
