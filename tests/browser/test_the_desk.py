"""What is typed at the table is used, and what a choice is about is in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import answered, press, type_dice
from tests.tourneys import PITS

pytestmark = pytest.mark.slow


def call(table, *roster):
    """Returns the first player's phone."""
    table.proclaim(roster, PITS, days=1)
    table.draw()
    press(table.gm, "Call the bout")
    return table.sit_down(table.players_links()[0])


def test_dice_half_typed_for_a_non_player_outlast_the_players_roll(table):
    gm, phone = table.gm, call(table, "Sir Ann: level=2 player=Ann", "Sir Other: level=2")
    box = gm.get_by_label("Table dice for Sir Other")
    with gm.expect_response("**/hold-roll/"):
        box.press_sequentially("4 ")
    type_dice(phone, "3")
    expect(gm.locator(".table-dice")).to_have_count(1)
    gm.keyboard.type("5")
    answered(gm, lambda: gm.keyboard.press("Enter"))
    expect(phone.get_by_label("Dice: 4, 5")).to_be_visible()


def test_one_players_two_knights_and_their_luck(table):
    gm, phone = table.gm, call(table, "Sir Ann: level=4 player=Cy", "Sir Bo: level=4 player=Cy")
    gm.set_viewport_size({"width": 1280, "height": 800})
    expect(phone.locator(".question-text > b:visible")).to_have_text(["Ann", "Bo"])
    for first, second in ("1 2", "2 2"), ("1 3", "2 3"), ("4 4", "4 5"), ("2 4", "1 4"):
        phone.get_by_label("Table dice for Sir Bo").fill(second)
        type_dice(phone, first)

    latest, earlier = (phone.get_by_text(f"Pass {n}", exact=True).bounding_box() for n in (3, 2))
    assert latest["y"] < earlier["y"]
    expect(gm.locator(".choice")).to_have_count(2)
    expect(gm.locator(".log").get_by_label("Dice: 1, 4")).to_be_in_viewport(ratio=1)
    expect(gm.get_by_role("button", name="Fall, and keep").last).to_be_in_viewport(ratio=1)
