import json

import pytest
from playwright.sync_api import expect

from tests.browser.rosters import ARTICLE, THIRTEEN
from tests.browser.table import LAPTOP, answered, press, type_dice


def test_thirteen_pasted_knights_are_drawn_within_six_clicks(table):
    gm = table.gm
    press(gm, "New tournament")
    gm.keyboard.type("Thirteen")
    press(gm, "Create the tournament")
    gm.click("#id_text")
    gm.keyboard.insert_text("\n".join(f"Sir Knight {letter}" for letter in "ABCDEFGHIJKLM"))
    press(gm, "Read the knights")
    press(gm, "Add the knights")
    press(gm, "Make the draw")

    expect(gm.locator(".match")).to_have_count(12)


@pytest.mark.slow
def test_three_days_are_ridden_while_a_spectator_follows(table):
    gm = table.gm
    table.proclaim(THIRTEEN)
    spectator = table.sit_down(table.spectators_link(), LAPTOP)
    spectator.evaluate("() => { window.neverReloaded = true }")
    expect(spectator.get_by_text("The draw is still to come")).to_be_visible()

    table.draw()
    expect(spectator.locator(".match")).to_have_count(12)
    press(gm, "Ride pass 1")
    expect(spectator.locator(".pass .story").first).to_have_text(
        gm.locator(".pass .story").first.inner_text()
    )

    for day in (1, 2):
        press(gm, "Ride the whole day")
        press(gm, f"End day {day}…")
        expect(gm.get_by_text("Rode today, so heals nothing").first).to_be_visible()
        press(gm, f"Begin day {day + 1}")
        expect(spectator.locator(".signal-live")).to_have_text(f"Day {day + 1} · Live")
    press(gm, "Ride to the end")

    champion = gm.locator(".champion .name").inner_text()
    expect(spectator.locator(".champion .name")).to_have_text(champion)
    assert spectator.evaluate("() => window.neverReloaded")
    press(gm, "Share the results")
    gm.get_by_text("spreadsheets and JSON").click()
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download Results JSON").click()
    assert json.loads(download.value.path().read_text("utf-8"))["champion"] == champion


def test_typing_the_articles_nine_rolls_gives_the_articles_bout(table):
    gm = table.gm
    table.proclaim(ARTICLE, days=1)
    table.draw()

    type_dice(gm, "19")
    expect(gm.get_by_role("alert")).to_contain_text("3d6 cannot show 19")
    expect(gm.locator(".table-dice").first).to_have_value("19")
    for dice in ("4 4 5", "8", "2+2+4", "9", "11", "10", "10", "17", "5"):
        expect(gm.locator(".table-dice").first).to_be_focused()
        type_dice(gm, dice)

    expect(gm.locator(".verdict")).to_contain_text("Sir Ariosto wins")
    expect(gm.locator(".verdict")).to_contain_text("Unhorsed in pass 4")
    expect(gm.locator(".rider .health")).to_have_text(["8/12 HT", "−3/12 HT"])
    expect(gm.locator(".at-table")).to_have_count(9)


@pytest.mark.slow
def test_two_phones_ride_a_bout_and_the_game_master_undoes_a_slip(table):
    gm = table.gm
    table.proclaim(
        ["Dame Ysolde: level=3 player=Ann", "Sir Odo: level=3 player=Bo"], "pits-and-perils", days=1
    )
    table.draw()
    ann, bo = map(table.sit_down, table.players_links())
    press(gm, "Call the bout")

    bo.locator(".table-dice").fill("4 4")
    type_dice(ann, "2 3")
    expect(ann.get_by_text("Waiting for Bo")).to_be_visible()
    expect(bo.get_by_text("Waiting for Ann")).to_be_hidden()
    expect(bo.locator(".table-dice")).to_have_value("4 4")
    answered(bo, lambda: bo.keyboard.press("Enter"))

    expect(ann.locator(".prompt")).to_contain_text("Save")
    type_dice(ann, "2 3")
    expect(bo.get_by_text("Waiting for Ann to decide")).to_be_visible()
    press(ann, "Fall, and keep the luck")
    expect(bo.locator(".verdict")).to_contain_text("Sir Odo wins")

    press(gm, "Undo the choice for Dame Ysolde")
    press(ann, "Spend 2 luck and stay in the saddle")
    expect(ann.locator(".portrait .luck")).to_contain_text("1 of 3")

    # Bo's phone has gone flat.
    bo.close()
    press(ann, "Roll")
    expect(gm.locator(".table-dice")).to_have_count(1)
    press(gm, "Roll for Odo")
    expect(ann.locator(".pass-title").nth(1)).to_have_text("Pass 2")
