"""A real browser for the tests of pages.

@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser

def test_page(browser, tmp_path):
    with offline(browser) as context:
        page = visit(context, tmp_path / "page.html")
"""

import os
import shutil
from contextlib import contextmanager

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def unavailable(reason):
    # A skip in CI would leave the pages untested with nobody the wiser.
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI must run the browser tests")
    pytest.skip(reason)


@contextmanager
def chromium():
    """A headless Chromium from PATH. Playwright allows one at a time, so keep it to a module."""
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        unavailable("there is no chromium on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("Playwright is not installed: it comes with the dev extra")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def offline(browser, **options):
    """A fresh profile with no network. A script error or a request for the web fails the test."""
    context = browser.new_context(offline=True, **options)
    context.set_default_timeout(30_000)
    faults = []

    def note_request(request):
        if not request.url.startswith(("file:", "data:", "blob:", "chrome")):
            faults.append(f"asked for {request.url}")

    context.on("request", note_request)
    context.on("weberror", lambda error: faults.append(f"script error: {error.error}"))
    try:
        yield context
    finally:
        context.close()
    assert not faults, faults


def visit(context, path):
    """A new tab that shows the file at `path`."""
    page = context.new_page()
    page.goto(path.resolve().as_uri())
    return page
