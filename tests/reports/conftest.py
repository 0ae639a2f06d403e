import pytest

from tests.browser import chromium, offline


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    with offline(browser) as context:
        yield context
