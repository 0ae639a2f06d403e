import pytest

from tests.browser import chromium, offline


class Tabs:
    """Stands in for a context, and reuses its tabs: a new one costs more than most tests do."""

    def __init__(self, context):
        self.context = context
        self.in_use = []

    def new_page(self):
        free = (page for page in self.context.pages if page not in self.in_use)
        self.in_use.append(next(free, None) or self.context.new_page())
        return self.in_use[-1]

    def leave(self, page):
        """As if the tab were closed."""
        page.goto("about:blank")
        self.in_use.remove(page)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def profile(browser):
    """One is enough, since a page keeps its drafts by its path."""
    with offline(browser) as context:
        yield context


@pytest.fixture
def context(profile):
    tabs = Tabs(profile)
    yield tabs
    for page in list(tabs.in_use):
        tabs.leave(page)
