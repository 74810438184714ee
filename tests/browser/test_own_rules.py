"""Writing rules in the form, with the trial following."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_at_every_width
from tests.browser.table import press

pytestmark = pytest.mark.slow


def test_a_game_master_writes_rules_and_proclaims_a_tournament_under_them(table):
    gm = table.gm
    press(gm, "Make my own rules")
    gm.get_by_role("link", name="Start from this").last.click()
    gm.get_by_label("Name", exact=True).fill("The Hedge Lists")

    gm.get_by_role("button", name="Add a stat").click()
    expect(gm.locator("#stats-8-label")).to_be_focused()
    gm.keyboard.type("Cold nerve")
    expect(gm.locator("#verdict")).to_contain_text("Cold nerve counts for nothing")
    gm.locator("#strike").get_by_label("Put a word").select_option(label="Cold nerve")
    expect(gm.locator("#strike-notes")).to_contain_text("the modifier + Cold nerve.")

    gm.keyboard.type(" + nreve")
    expect(gm.locator("#strike-problems")).to_contain_text("There is no “nreve” here")
    expect(gm.locator("#strike-total")).to_be_focused()
    faults = faults_at_every_width(gm)
    for _ in " + nreve":
        gm.keyboard.press("Backspace")
    gm.keyboard.press("Enter")
    expect(gm.locator("#verdict")).to_be_hidden()

    gm.locator("#blows-6-raise").click()
    expect(gm.locator("#verdict")).to_contain_text("“Broken on the helm” can never happen")
    gm.locator("#blows-5").get_by_role("button", name="Remove").click()
    expect(gm.locator("#blows-5")).to_have_count(0)
    sample = gm.locator(".recipe-sample").inner_text()
    gm.get_by_role("button", name="Ride another").click()
    expect(gm.locator(".recipe-sample")).not_to_have_text(sample, use_inner_text=True)

    gm.get_by_role("button", name="Save").click()
    expect(gm.locator("#notices")).to_contain_text("“The Hedge Lists” is kept")
    faults += faults_at_every_width(gm)
    press(gm, "New tournament")
    gm.keyboard.type("The Hedge Cup")
    press(gm, "Create the tournament")
    gm.goto(gm.url.replace("knights/", "rules/"))
    expect(gm.locator("main")).to_contain_text("Cold nerve (0 to 10)")
    expect(gm.locator("main")).not_to_contain_text("Broken on the helm")
    assert faults == []


def test_rows_that_are_added_while_the_server_is_slow_all_arrive(table):
    gm = table.gm
    press(gm, "Make my own rules")
    gm.get_by_role("link", name="Start from this").first.click()
    stats, stances = (gm.locator(f"[name={kind}]") for kind in ("stats", "stances"))
    expect(stats).to_have_count(5)
    held = []
    gm.route(gm.url, lambda route: held.append(route), times=1)
    gm.get_by_role("button", name="Add a stat").click()
    gm.get_by_role("button", name="Add a stance").click()
    held[0].continue_()
    expect(stances).to_have_count(6)
    expect(stats).to_have_count(6)
