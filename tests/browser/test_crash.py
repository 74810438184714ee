"""The server is killed under open pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import LAPTOP, press, type_dice
from tests.servers import Server

pytestmark = pytest.mark.slow


def test_every_page_catches_up_by_itself_after_the_server_is_killed_in_mid_bout(table):
    gm, server = table.gm, table.server
    table.proclaim(["Dame Ysolde: player=Ann", "Sir Odo: player=Bo"], days=1)
    table.draw()
    ann = table.sit_down(table.players_links()[0])
    spectator = table.sit_down(table.spectators_link(), LAPTOP)
    press(gm, "Call the bout")
    type_dice(ann, "9")
    pages = gm, ann, spectator
    for page in pages:
        expect(page.locator(".signal-live")).to_be_visible()
        page.evaluate("() => { window.neverReloaded = true }")

    server.kill()
    for page in pages:
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    # Play goes on where these pages cannot hear it, so only reconnecting can tell them.
    elsewhere = Server(server.home)
    try:
        other_tab = table.sit_down(
            table.home.replace(server.url, elsewhere.start().url), LAPTOP, cookies=server.cookies
        )
        expect(other_tab.locator(".table-dice")).to_have_count(1)
        press(other_tab, "Ride to the end")
        version = other_tab.locator("#page").get_attribute("data-version")
        other_tab.close()
    finally:
        elsewhere.kill()
    assert version not in {page.locator("#page").get_attribute("data-version") for page in pages}

    server.start()
    for page in pages:
        expect(page.locator("#page")).to_have_attribute("data-version", version)
        expect(page.locator(".signal-live")).to_be_visible()
        assert page.evaluate("() => window.neverReloaded")
    expect(spectator.locator(".match.is-decided")).to_have_count(1)
    expect(spectator.locator(".at-table")).to_have_count(1)
