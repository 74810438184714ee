"""The story sample, from its first scene to the squire's favour."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_at_every_width
from tests.browser.table import answered, press


@pytest.mark.slow
def test_space_plays_a_scene_onto_the_phones_and_a_squire_gives_a_favour(table):
    gm = table.gm
    table.open_the_story()
    squire = table.sit_down(table.players_links()[-1])
    expect(squire.locator(".signal-live")).to_be_visible()
    expect(squire.get_by_text("The proclamation")).to_have_count(0)
    answered(gm, lambda: gm.keyboard.press(" "))
    expect(squire.locator("#scene")).to_contain_text("Trumpets sound")
    expect(squire.get_by_text("short of breath")).to_have_count(0)
    press(squire, "Tie it to this knight’s lance")
    expect(squire.locator("#part")).to_contain_text("Player 3’s favour")
    expect(gm.locator("#undo")).to_contain_text("favour")
    press(gm, "Undo")
    expect(squire.get_by_role("button", name="Tie it")).to_be_visible()


@pytest.mark.slow
def test_the_storys_pages_pass_inspection(table):
    gm = table.gm
    table.open_the_story()
    faults = faults_at_every_width(gm)
    press(gm, "Play the scene")
    paths = "scenes/add/", "attendants/add/", "knights/1/", "knights/1/modifier/", "purse/pay/"
    for url in *(table.home + path for path in paths), table.players_links()[-1]:
        gm.goto(url)
        faults += faults_at_every_width(gm)
    assert faults == []
