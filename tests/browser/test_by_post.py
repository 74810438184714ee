"""A player who is away from the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_at_every_width
from tests.browser.table import answered, press
from tests.discord import ADDRESS

pytestmark = pytest.mark.slow
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_hidden_tab_shows_the_turn_and_the_switch_then_rides_it(table):
    table.proclaim(["Dame Ysolde: player=Ann", "Sir Odo: player=Bo", "Sir Kay", "Sir Bors"], days=2)
    table.draw()
    ann = table.sit_down(table.players_links()[0])
    icon, is_turn = ann.locator("link[rel=icon]"), re.compile("^Your turn|your-turn")
    ann.evaluate(HIDE)
    press(table.gm, "Call all ready bouts")
    expect(table.gm.locator("#awaited time")).to_have_count(2)
    expect(ann).to_have_title(is_turn)
    expect(icon).to_have_attribute("href", is_turn)

    answered(ann, ann.get_by_label("Roll for me until I have a choice").check)
    expect(ann.locator(".verdict")).to_contain_text("wins")
    expect(ann).not_to_have_title(is_turn)
    expect(icon).not_to_have_attribute("href", is_turn)
    expect(table.gm.locator("#awaited b")).to_have_text(["Bo"])


def test_a_channel_is_connected_and_its_pages_pass_inspection(table, discord):
    gm = table.gm
    table.proclaim(["Dame Ysolde: player=Ann", "Sir Odo"], "d20", days=1)
    table.draw()
    gm.goto(f"{table.home}share/")
    gm.get_by_text("Post to a Discord channel").click()
    gm.locator("#discord").get_by_role("textbox").fill(ADDRESS)
    press(gm, "Connect and send a test")
    assert "This is a test message" in discord.texts[0]

    discord.is_offline = True
    press(gm, "Send a test message")
    expect(gm.locator("#outbox")).to_contain_text("keeps trying")
    ann = table.sit_down(table.players_links()[0])
    ann.get_by_text("Be told in Discord").click()
    assert faults_at_every_width(gm) + faults_at_every_width(ann) == []
