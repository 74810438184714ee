"""A page never says "Live" while it is stale, and catches up by whatever gets through."""

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Proxy
from tests.browser.rosters import ARTICLE
from tests.browser.table import LAPTOP, press

pytestmark = pytest.mark.slow


@pytest.fixture
def proxy(table):
    table.proclaim([f"{ARTICLE[0]} player=Ann", ARTICLE[1]], days=1)
    table.draw()
    with Proxy(table.server) as proxy:
        yield proxy


def is_stream(request):
    return request.path.endswith("/events")


def is_refresh(request):
    return request.headers["HX-Trigger"] == "live"


def expect_signal(page, words):
    expect(page.locator(".signal span:visible")).to_have_text([words])


def test_a_stream_that_is_held_back_from_the_start_gives_way_to_polling(table, proxy):
    proxy.holds = is_stream
    ann = table.sit_down(proxy.in_front_of(table.players_links()[0]))
    expect_signal(ann, "Delayed")

    press(table.gm, "Call the bout")
    expect(ann.get_by_role("button", name="Roll")).to_be_visible()
    proxy.holds = lambda request: True
    expect_signal(ann, "Reconnecting…")

    proxy.holds = lambda request: False
    ann.evaluate("() => dispatchEvent(new Event('online'))")
    expect_signal(ann, "Day 1 · Live")


def test_polling_leaves_a_forms_errors_alone_and_follows_a_replaced_link(table, proxy):
    proxy.holds = is_stream
    infirmary = proxy.in_front_of(f"{table.home}infirmary/")
    gm = table.sit_down(infirmary, LAPTOP, cookies=table.server.cookies)
    spectator = table.sit_down(proxy.in_front_of(table.spectators_link()))
    gm.fill("#id_amount", "a lot")
    press(gm, "Apply to those ticked")
    for _ in range(2):
        gm.wait_for_event("requestfinished", lambda request: request.url.endswith("/version"))
    expect(gm.locator(".errorlist").first).to_be_visible()

    table.gm.goto(f"{table.home}share/")
    press(table.gm, "Replace it")
    expect(spectator.get_by_text("Nothing is here")).to_be_visible()
    expect(gm.locator("#page")).to_have_attribute(
        "data-events", table.gm.locator("#page").get_attribute("data-events")
    )
    expect_signal(gm, "Delayed")


def test_a_stream_that_falls_silent_gives_way_to_polling(table, proxy):
    spectator = table.sit_down("about:blank")
    spectator.clock.install()
    spectator.goto(proxy.in_front_of(table.spectators_link()))
    expect_signal(spectator, "Day 1 · Live")
    proxy.holds = is_stream
    spectator.clock.fast_forward(21_000)
    expect_signal(spectator, "Delayed")


def test_a_refresh_that_hangs_is_owned_up_to_and_tried_again(table, proxy):
    spectator = table.sit_down(proxy.in_front_of(table.spectators_link()))
    expect_signal(spectator, "Day 1 · Live")
    proxy.holds = is_refresh
    press(table.gm, "Call the bout")
    expect_signal(spectator, "Reconnecting…")

    proxy.holds = lambda request: False
    version = table.gm.locator("#page").get_attribute("data-version")
    expect(spectator.locator("#page")).to_have_attribute("data-version", version)
    expect_signal(spectator, "Day 1 · Live")


def test_a_tap_whose_answer_hangs_holds_up_neither_the_page_nor_the_next_tap(table, proxy):
    press(table.gm, "Call the bout")
    ann = table.sit_down(proxy.in_front_of(table.players_links()[0]))
    before = ann.locator("#page").get_attribute("data-version")
    proxy.holds = lambda request: "HX-Request" in request.headers and not is_refresh(request)
    ann.get_by_role("button", name="Roll").click()

    expect(ann.locator("#page")).not_to_have_attribute("data-version", before)
    expect(ann.get_by_role("status")).to_contain_text("has not answered", timeout=60_000)
    proxy.holds = lambda request: False
    press(ann, "Bracket")
    expect(ann.locator(".match")).to_have_count(1)


def test_a_phone_without_the_newest_calls_of_htmx_and_idiomorph_keeps_up(table, proxy):
    """Neither iOS 16.4 nor Chrome 111 has them all."""
    ann = table.sit_down("about:blank")
    ann.add_init_script(
        """delete Document.parseHTMLUnsafe;
        delete Document.prototype.startViewTransition;
        for (const node of [Element, Document, DocumentFragment])
            delete node.prototype.moveBefore;"""
    )
    ann.goto(table.players_links()[0])
    press(table.gm, "Call the bout")
    press(ann, "Roll")
    expect(ann.locator(".dice").first).to_be_visible()
    expect_signal(ann, "Day 1 · Live")


def test_the_game_master_sees_a_player_come_in_without_reloading(table, proxy):
    table.gm.goto(f"{table.home}share/")
    expect(table.gm.locator("#openings")).to_contain_text("Not opened yet")
    table.sit_down(table.players_links()[0])
    expect(table.gm.locator("#openings")).to_contain_text("Opened just now")
