import os
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright
from support.studio import Studio, chromium, launch

_PATIENCE_MS = 60_000  # Only a test that fails waits this long.
_numbers = count(1)

expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """Shared, since it is slow to start. `outside` is a folder beside its own."""
    with Studio(tmp_path_factory.mktemp("studio")) as running:
        running.outside = tmp_path_factory.mktemp("outside")
        yield running


@pytest.fixture
def write_book(studio):
    """Writes a config in the studio's folder, under a name that no other test has."""

    def write(text="sections: [{count: 2, size: 6}]\n"):
        path = studio.folder / f"book{next(_numbers)}.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture(scope="session")
def browser():
    if not chromium():
        missing = "the browser tests need Chromium on the PATH, or named by CHROMIUM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser):
    """The smallest window that the studio is for. No script may fail, or reach for the network."""
    context = browser.new_context(viewport={"width": 1024, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(_PATIENCE_MS)
    faults, addresses = [], []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda request: addresses.append(request.url))
    yield context.new_page()
    context.close()
    assert faults == []
    assert [url for url in addresses if not url.startswith("http://127.0.0.1:")] == []


@pytest.fixture
def open_book(studio, page, write_book):
    """Writes a config and opens it in the browser."""

    def open_(*text, tab="Book"):
        path = write_book(*text)
        page.goto(studio.url(book=path.name, tab=tab))
        expect(page.locator("#page")).to_be_visible()
        expect(page.get_by_role("tab", name=tab)).to_be_visible()
        return path

    return open_
