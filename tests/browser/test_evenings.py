"""Whole evenings of play, from the home page to the results."""

import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.hands import Keyboard, Pointer
from tests.browser.table import LAPTOP, PHONE, answered, press, type_dice
from tests.tournament.rosters.samples import FOUNDRY, GCA

pytestmark = pytest.mark.slow

SHEETS = [
    {"name": "odo.gca5", "mimeType": "text/xml", "buffer": GCA.encode()},
    {
        "name": "hamo.json",
        "mimeType": "text/plain",
        "buffer": FOUNDRY.replace("Odo", "Hamo").encode(),
    },
]


def results(table):
    return table.gm.request.get(f"{table.spectators_link()}results.json").json()


def fill_the_lists(hands, size):
    gm = hands.page
    hands.type(gm.get_by_label("Knights", exact=True), str(size))
    hands.press("Generate knights")
    expect(gm.get_by_role("heading", level=1)).to_have_text(f"{size} knights")


def enter_four_players(hands):
    gm = hands.page
    hands.type(gm.locator("#id_text"), "Dame Ysolde: wounds=6 player=Ann\nSir Bors: player=Bo")
    with gm.expect_file_chooser() as chooser:
        hands.use(gm.get_by_label("Or files"))
    chooser.value.set_files(SHEETS)
    hands.press("Read the knights")
    for row, player in (2, "Cy"), (3, "Dee"):
        hands.type(gm.locator("[name=player]").nth(row), player)
    hands.press("Add the knights")


def ride_out_the_day(hands, phone):
    """Ann's real dice always show 3, which cannot lose. Bo taps. The rest is the red button."""
    gm = hands.page
    while not gm.locator("#next", has_text=re.compile("End day|Share")).count():
        anns_dice = gm.get_by_label("Table dice for Dame Ysolde")
        if anns_dice.count():
            hands.type(anns_dice, "1 1 1")
            answered(gm, lambda: gm.keyboard.press("Enter"))
        elif gm.get_by_label("Table dice for Sir Bors").count():
            catch_up(phone, gm)
            press(phone, "Roll")
            catch_up(gm, phone)
        elif gm.locator(".prompt .tag-player").count():
            # The red button would ride the whole pass, and might roll for Ann.
            hands.follow(gm.locator(".question button").first)
        else:
            hands.follow(gm.locator("#next"))


def catch_up(page, ahead):
    version = ahead.locator("#page").get_attribute("data-version")
    expect(page.locator("#page")).to_have_attribute("data-version", version)


def end_day(hands, day):
    hands.press(f"End day {day}…")
    hands.press(f"Begin day {day + 1}")


@pytest.mark.parametrize(
    ("way", "screen"),
    [(Pointer, LAPTOP), (Pointer, PHONE), (Keyboard, LAPTOP)],
    ids=["laptop", "phone", "keyboard"],
)
def test_three_days_of_gurps(table, way, screen):
    gm, hands = table.gm, way(table.gm)
    gm.set_viewport_size(screen)
    hands.press("New tournament")
    hands.type(gm.get_by_label("Name", exact=True), "Caithness")
    hands.type(gm.get_by_label("Days", exact=True), "3")
    hands.press("Create the tournament")
    table.home = gm.url.removesuffix("knights/")
    enter_four_players(hands)
    fill_the_lists(hands, 13)
    hands.choose(gm.get_by_label("Seeding"), "In roster order")
    hands.press("Make the draw")
    hands.press("give the players their links")
    phone = table.sit_down(gm.locator(".player-card .address").nth(1).inner_text())
    hands.press("Bracket")

    hands.press("Ride non-player bouts")
    hands.follow(gm.locator(".match.is-decided:visible").first)
    hands.press("Bend the story")
    hands.press("Reopen…")
    hands.press("Reopen the bout")
    expect(gm.locator("#next")).to_have_text("Ride pass 1", use_inner_text=True)
    ride_out_the_day(hands, phone)
    end_day(hands, 1)
    ride_out_the_day(hands, phone)

    hands.press("Infirmary")
    hands.type(gm.get_by_label("Number or dice"), "1d6")
    hands.type(gm.get_by_label("Cause"), "A potion")
    hands.tick(gm.get_by_role("checkbox", name="Dame Ysolde"))
    hands.press("Apply to those ticked")
    winners = [bout["winner"] for bout in results(table)["bouts"] if bout["winner"]]
    rival = next(name for name in reversed(winners) if name != "Dame Ysolde")
    hands.follow(gm.get_by_role("link", name=rival, exact=True))
    hands.press("Withdraw")
    hands.press("Bracket")
    end_day(hands, 2)
    ride_out_the_day(hands, phone)

    ended = results(table)
    assert (ended["champion"], ended["day"]) == ("Dame Ysolde", 3)
    assert ended["bouts"][-1]["ending"] == "walkover"
    assert [w["day"] for w in ended["wounds"] if w["cause"] == "A potion"] == [2]
    press(phone, "Bracket")
    expect(phone.locator(".champion .name")).to_have_text("Dame Ysolde")
    hands.press("Share the results")
    with gm.expect_download() as download:
        hands.use(hands.control("Download PDF"))
    assert "A potion" in "".join(
        page.extract_text() for page in PdfReader(download.value.path()).pages
    )
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    hands.press("View and copy Discord")
    hands.use(hands.control("Copy message 1"))
    expect(gm.get_by_role("status")).to_have_text("Copied.")
    assert "Caithness" in gm.evaluate("() => navigator.clipboard.readText()")


def test_pools_of_pits_and_perils_over_two_weeks(table):
    gm, hands = table.gm, Pointer(table.gm)
    roster = ["Dame Ysolde: level=3 player=Ann", "Sir Odo: level=3 player=Bo", "Sir Secret"]
    table.proclaim(roster, "pits-and-perils")
    fill_the_lists(hands, 24)
    hands.follow(gm.get_by_role("link", name="Edit").nth(2))
    hands.use(gm.get_by_text("Secrets:"))
    hands.type(gm.get_by_label("Rides as a mystery knight"), "The Black Knight")
    hands.press("Save")
    table.draw("pools")
    ann, bo = map(table.sit_down, table.players_links())
    screen = table.sit_down(f"{table.spectators_link()}screen/", LAPTOP)
    expect(screen.locator(".backdrop")).to_contain_text("Pool A")
    watching = table.sit_down(f"{table.spectators_link()}knights/")
    expect(watching.locator("main")).to_contain_text("The Black Knight")
    hands.press("Knights")
    hands.press("Challenge…")
    hands.choose(gm.get_by_label("Against"), "Sir Odo")
    hands.press("Throw down the gauntlet")
    challenge = gm.url
    hands.press("Purse")
    hands.press("Open the purse")

    press(ann, "Bets and winnings")
    market = ann.locator(".markets form", has_text="Challenge")
    market.get_by_label("Dame Ysolde").check()
    market.get_by_placeholder("Stake").fill("10")
    answered(ann, market.get_by_role("button").click)
    expect(market).to_contain_text("You have 10 on Dame Ysolde")
    gm.goto(challenge)
    hands.press("Call the bout")
    press(ann, "It is your turn")
    type_dice(ann, "2 3")
    type_dice(bo, "4 4")
    expect(ann.locator(".prompt")).to_contain_text("Save")
    type_dice(ann, "2 3")
    expect(screen.locator(".stage")).to_contain_text("Waiting for Ann to decide")

    table.server.stop()
    expect(bo.get_by_text("Reconnecting…")).to_be_visible()
    table.server.start()
    for page in gm, ann:
        page.reload()
    press(ann, "Spend 2 luck and stay in the saddle")
    type_dice(ann, "6 6")
    type_dice(bo, "2 3")
    expect(screen.locator(".stage .cry")).to_contain_text("Dame Ysolde wins")
    press(ann, "Bets and winnings")
    expect(ann.locator("#bets")).to_contain_text("Won")

    for day in 1, 2:
        hands.press("Ride the whole day")
        end_day(hands, day)
    hands.press("Ride the whole day")
    expect(screen.locator(".backdrop [data-news]")).to_be_attached()
    ended = results(table)
    assert all(bout["ending"] for bout in ended["bouts"])
    assert {"pool A", "main", "challenge"} <= {bout["section"] for bout in ended["bouts"]}
    assert "Sir Secret" not in json.dumps(ended)
