"""Chromium, a running app, and pages that fail their test on any error or request to another host."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.programs import required
from tests.servers import Server

PATIENCE_MS = 30_000
# What a browser logs by itself while a test has the server down.
LOST_SERVER = ("ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "WebSocket", "Client Error", "502 (Bad Gateway)")


@pytest.fixture(scope="session")
def browser():
    chromium = required("chromium-headless-shell", "chromium", "chromium-browser")  # the lightest first
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def app(browser):
    with Server() as server:
        yield server


@pytest.fixture
def app_url(app):
    """The shared server's address, without a final slash."""
    logged = len(app.output())
    yield app.url
    if "Traceback" in (output := app.output()[logged:]):
        pytest.fail(output)


@pytest.fixture
def start_server(browser):
    """Starts a `Server` of the test's own, which it may stop or restart."""
    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(Server(*arguments, **options))


@pytest.fixture
def new_page(browser, request):
    """Opens a page as a new visitor. Takes the options of Playwright's `new_context`."""
    contexts, faults = [], []
    expected = LOST_SERVER if "start_server" in request.fixturenames else ()

    def on_console(message):
        if message.type == "error" and not any(text in message.text for text in expected):
            faults.append(f"console: {message.text}")

    def on_request(sent):
        address = urlsplit(sent.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"request to another host: {sent.url}")

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(f"page: {error}"))
        page.on("request", on_request)
        return page

    yield open_page
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def page(new_page):
    return new_page()
