"""A real browser in front of the real server."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.table import Table
from tests.discord import Discord
from tests.servers import Server

PATIENCE_MS = 20_000
# The first has no windows of its own to draw, which saves about a quarter of the work.
BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
]


def launch(playwright):
    for name in BROWSERS:
        if path := shutil.which(name):
            return playwright.chromium.launch(executable_path=path)
    # Playwright knows where these are kept on Windows and macOS.
    for channel in ("chrome", "msedge"):
        try:
            return playwright.chromium.launch(channel=channel)
        except Error:
            continue
    return None


def sign_in(browser, server):
    """The link works once, so its cookies are kept for every game master's browser."""
    context = browser.new_context()
    context.new_page().goto(server.sign_in_link)
    server.cookies = context.cookies()
    context.close()


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: Playwright's event loop would upset Django's other tests."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if browser is None:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("The browser tests need Chrome, Chromium or Edge, and none is installed.")
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def discord():
    with Discord() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def shared_server(browser, discord, tmp_path_factory):
    home = tmp_path_factory.mktemp("site") / "home"
    server = Server(home, TILTYARD_DISCORD_API=discord.api).start()
    sign_in(browser, server)
    yield server
    server.stop()


@pytest.fixture
def table(browser, shared_server):
    table = Table(browser, shared_server, PATIENCE_MS)
    yield table
    table.clear_away()
    assert table.errors == []
