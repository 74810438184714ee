"""A melee and a trial of skill, at the game master's desk and on a player's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_at_every_width
from tests.browser.table import LAPTOP, answered, press, type_dice

pytestmark = pytest.mark.slow

FIELD = ["Dame Ysolde: player=Ann", "W" * 80, "Sir <b>Odo</b>", "Sir Hal"]


def proclaim(table, what):
    table.gm.goto(f"{table.home}contests/{what}/")
    table.gm.get_by_label("When").select_option("start-1")
    press(table.gm, "Proclaim it")


def test_a_player_risks_the_melee_and_rides_their_own_pair(table):
    gm = table.gm
    table.proclaim(FIELD, "d20")
    table.draw()
    phone = table.sit_down(*table.players_links())
    screen = table.sit_down(f"{table.spectators_link()}screen/", LAPTOP)
    proclaim(table, "melee")
    expect(gm.get_by_text("Yet to say, and so not entered: Dame Ysolde")).to_be_visible()
    press(phone, "Enter")
    expect(gm.locator("#next")).to_contain_text("4 entrants")
    answered(gm, lambda: gm.get_by_label("Dame Ysolde’s entry").select_option(label="The Lion"))
    expect(phone.get_by_role("button", name="Entered for The Lion")).to_be_visible()
    faults = faults_at_every_width(gm)

    gm.goto(table.home)
    for _ in "go to it", "begin", "ride round 1":
        answered(gm, lambda: gm.keyboard.press("Space"))
    expect(gm.locator(".melee-pairs .is-asking")).to_have_count(1)
    expect(screen.get_by_text("The grand melee").first).to_be_visible()
    faults += faults_at_every_width(gm)
    phone.locator(".pick").first.click()
    press(phone, "Commit")
    press(phone, "Roll")
    expect(phone.locator(".my-contest .pass")).to_contain_text("Round 1")
    faults += faults_at_every_width(phone)

    # One round can end a melee of four, and then there is nothing left to ride.
    gm.reload()
    if gm.locator("#to-the-end").count():
        press(gm, "Ride to the end")
    expect(phone.locator(".outings")).to_contain_text("For the Lion")
    answered(gm, lambda: gm.keyboard.press("Space"))
    expect(gm.locator(".lists")).to_be_visible()
    assert faults == []


def test_the_scores_of_a_trial_fill_as_a_player_rolls(table):
    gm = table.gm
    table.proclaim(FIELD)
    table.draw()
    phone = table.sit_down(*table.players_links())
    proclaim(table, "trial")
    press(phone, "Enter")
    expect(gm.locator("#next")).to_contain_text("4 entrants")
    bonus = gm.get_by_label("Bonus for Dame Ysolde")
    bonus.fill("30")
    answered(gm, lambda: bonus.press("Tab"))
    press(gm, "Begin")
    for total in "32", "64", "96":
        expect(phone.locator(".table-dice")).to_be_visible()
        type_dice(phone, "1 1")
        expect(gm.locator("#score-knight-1 b")).to_have_text(total)
    faults = faults_at_every_width(gm)
    press(gm, "Roll to the end")
    expect(phone.locator(".my-contest")).to_contain_text("Won by Dame Ysolde")
    assert faults + faults_at_every_width(phone) == []


def test_a_foes_long_name_fits_above_the_dice(table):
    table.proclaim(FIELD[:2], days=1)
    table.draw()
    proclaim(table, "melee")
    phone = table.sit_down(*table.players_links())
    press(phone, "Enter")
    table.gm.reload()
    press(table.gm, "Ride to the end")
    expect(phone.locator(".my-contest .sides")).to_be_visible()
    assert faults_at_every_width(phone) == []


def test_a_turn_that_appears_above_where_a_player_has_scrolled_comes_into_view(table):
    table.proclaim(FIELD, "d20")
    table.draw()
    phone = table.sit_down(*table.players_links(), {"width": 390, "height": 400})
    proclaim(table, "melee")
    press(phone, "Enter")
    phone.evaluate("scrollTo(0, 9999)")
    expect(table.gm.locator("#next")).to_contain_text("4 entrants")
    press(table.gm, "Begin")
    expect(phone.locator(".my-contest h2")).to_be_in_viewport()
