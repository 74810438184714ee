"""Retakes the manual's pictures from the real product: `uv run python -m tests.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import PATIENCE_MS, launch, sign_in
from tests.browser.table import Table, call_the_bout, press, type_dice
from tests.filming import Film
from tests.servers import Server

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
FIELD = [
    "Dame Ysolde: lance=17 shield=16 riding=16 ht=11 player=Ann",
    "Dame Melisent: lance=15 shield=14 riding=15 ht=12",
    "Sir Ariosto: lance=15 shield=15 riding=13 ht=12 player=Bo",
    "The Green Knight: lance=16 shield=15 riding=14 ht=13",
    "Sir Hamo: ht=10",
    "Sir Gorespear: lance=13 shield=12 riding=15 ht=12",
    "Sir Bertran",
    "Sir Odo: ht=10",
]


def game_master(table, folder):
    gm = table.gm
    gm.set_viewport_size({"width": 1366, "height": 768})
    table.proclaim(FIELD)
    table.draw()
    press(gm, "Ride non-player bouts")
    press(gm, "Call the bout")
    press(gm, "Ride to the end")
    press(gm, "Call the bout")
    for ariosto, gorespear in [("4 4 5", "1 3 4"), ("2 2 4", "2 3 4"), ("2 4 5", "3 3 4")]:
        type_dice(gm, gorespear, position=1)
        type_dice(gm, ariosto)
    gm.reload()
    expect(gm.locator("[data-pending]")).to_have_count(0)
    expect(gm.locator(".signal-live")).to_be_visible()
    gm.screenshot(path=folder / "game-master.png")


def player(table, folder):
    gm = table.gm
    roster = ["Dame Ysolde: level=3 player=Ann", "Sir Odo: level=2"]
    table.proclaim(roster, "pits-and-perils", days=1, name="Midsummer Lists")
    table.draw()
    press(gm, "Call the bout")
    type_dice(gm, "4 4", position=1)
    type_dice(gm, "2 4")
    type_dice(gm, "2 3")
    phone = table.sit_down(table.players_links()[0])
    expect(phone.locator(".signal-live")).to_be_visible()
    expect(phone.locator("#stage .picture")).to_be_visible()
    phone.screenshot(path=folder / "player.png")


def joust(table, folder):
    gm = table.gm
    roster = [
        "Dame Ysolde the Blue Lion: lance=16 shield=15 riding=14",
        "Sir Brannoc the Red Eagle",
    ]
    table.proclaim(roster, days=1, name="The Midsummer Lists")
    table.draw()
    film = Film(table.sit_down(f"{table.spectators_link()}screen/", {"width": 640, "height": 360}))
    call_the_bout(gm)
    film.take("herald", start=1360, end=1360, hold=1200)
    type_dice(gm, "2 4 5", position=1)
    type_dice(gm, "1 2 4")
    film.take("charge", end=1360)
    film.take("blow", end=1040)
    film.take("outcome", end=1920, hold=800)
    film.take("victor", start=1520, end=1520, hold=1400)
    film.save(folder / "joust.webp")


SCENES = game_master, player, joust


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        server = Server(Path(folder) / "home").start()
        try:
            sign_in(browser, server)
            for take in SCENES:
                take(Table(browser, server, PATIENCE_MS), IMAGES)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
