"""Every page, with awkward data: accessible, and no wider than the screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.table import press, type_dice

pytestmark = pytest.mark.slow

PLAYERS_KNIGHT = "Dame Ysolde: level=3 player=Bartholomew"
# They get hit points enough that no dice can leave her without an opponent.
OTHERS = [
    "Sir Maximilian Fitzwilliam-Montmorency de la Tour d'Auvergne, the Unready",
    "Ser Добрыня Никитич",
    "Sir <b>Odo</b>",
    "W" * 80,
    *(f"Sir Knight {number}" for number in range(8)),
]
FOR_EVERYONE = (
    "bouts/2/ knights/ knights/2/ knights/5/ standings/ programme/ rules/ chronicle/?full=on"
)
FOR_GAME_MASTER = (
    "settings/ infirmary/ journal/ players/ screen/ night/ challenge/ draw/ draw/swap/ "
    "draw/newcomer/ knights/1/edit/ knights/1/arms/ bouts/2/ruling/ bouts/2/reopen/ forecast/ "
    "purse/ purse/terms/ share/ share/discord/ share/csv/ share/pdf/ share/json/"
)
OUTSIDE = "/ /tournaments/new/ /tournaments/restore/ /quick-joust/ /rules/gurps/ /nowhere/"
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def faults_of(page):
    found = [
        f"{page.url}: {violation['id']} at {violation['nodes'][0]['target']}"
        for violation in Axe().run(page, options=WCAG).response["violations"]
    ]
    if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
        found.append(f"{page.url}: scrolls sideways")
    return found


def visit(table, urls, width, scheme):
    viewport = {"width": width, "height": 800}
    page = table.sit_down(urls[0], viewport, table.server.cookies, color_scheme=scheme)
    faults = []
    for url in urls:
        page.goto(url)
        faults += faults_of(page)
    return faults


@pytest.mark.parametrize(
    ("width", "scheme", "format_key"),
    [
        (390, "light", "single"),
        (768, "dark", "pools"),
        (1366, "light", "double"),
        (1366, "dark", "swiss"),
    ],
)
def test_every_page_is_accessible_and_fits(table, width, scheme, format_key):
    gm = table.gm
    table.proclaim([PLAYERS_KNIGHT, *(f"{name}: hp=200" for name in OTHERS)], "pits-and-perils")
    faults = visit(table, [f"{table.home}knights/", table.spectators_link()], width, scheme)
    table.draw(format_key)
    gm.goto(f"{table.home}purse/")
    gm.get_by_label("Ransom").fill("5")
    press(gm, "Open the purse")
    gm.goto(table.home)
    press(gm, "Ride non-player bouts")
    press(gm, "Call the bout")
    type_dice(gm, "3 3")

    watching, (playing,) = table.spectators_link(), table.players_links()
    urls = [table.home + path for path in ["", *f"{FOR_EVERYONE} {FOR_GAME_MASTER}".split()]]
    urls += [watching, f"{watching}screen/", playing, f"{playing}purse/"]
    urls += [table.server.url + path for path in OUTSIDE.split()]

    assert faults + visit(table, urls, width, scheme) == []
