"""Every page, with awkward data, at three widths and in both themes."""

from secrets import token_urlsafe

import pytest
from django.template.loader import render_to_string

from tests.browser.inspection import faults_at_every_width
from tests.browser.table import press, type_dice
from tests.tournament.hosting.visitors import Visitor, proclaim, sign_up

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
FIELD = [PLAYERS_KNIGHT, *(f"{name}: hp=200" for name in OTHERS)]
TO_READ = (
    "bouts/2/ knights/ knights/2/ knights/5/ programme/ rules/ chronicle/?full=on forecast/ purse/ "
    "journal/ players/ screen/ share/ share/discord/ share/csv/ share/pdf/ share/json/ "
    "bouts/3/replay/"
)
TO_FILL_IN = (
    "settings/ infirmary/ night/ challenge/ draw/ draw/swap/ draw/newcomer/ knights/1/edit/ "
    "knights/1/arms/ bouts/2/ruling/ bouts/3/ruling/ bouts/2/reopen/ purse/terms/"
)
OUTSIDE = "/ /tournaments/new/ /tournaments/restore/ /quick-joust/ /rules/gurps/ /nowhere/"
OUTSIDE += " /rules/d20/ /rules/chainmail/ /my-rules/"


def faults_on(page, urls):
    found = []
    for url in urls:
        page.goto(url)
        found += faults_at_every_width(page)
    return found


def faults_in(table, documents):
    """For pages that this server cannot be made to give. It still serves their styles."""
    page, found = table.gm, []
    for number, html in enumerate(documents):
        url = f"{table.server.url}/shown/{number}"
        page.route(
            url, lambda route, _, html=html: route.fulfill(content_type="text/html", body=html)
        )
        found += faults_on(page, [url])
    return found


def in_mid_bout(table, format_key):
    gm = table.gm
    table.proclaim(FIELD, "pits-and-perils")
    table.draw(format_key)
    gm.goto(f"{table.home}purse/")
    gm.get_by_label("Ransom").fill("5")
    press(gm, "Open the purse")
    gm.goto(table.home)
    press(gm, "Ride non-player bouts")
    press(gm, "Call the bout")
    type_dice(gm, "3 3")


def test_the_pages_before_the_draw(table):
    gm = table.gm
    gm.goto(f"{table.server.url}/tournaments/new/")
    gm.keyboard.type("Nobody yet")
    press(gm, "Create the tournament")
    faults = faults_at_every_width(gm)
    gm.fill("#id_text", "\n".join([*FIELD, "Sir Amiss: level=abc"]))
    press(gm, "Read the knights")
    faults += faults_at_every_width(gm)
    table.proclaim(FIELD, "pits-and-perils")
    paths = "knights/", "knights/add/", "infirmary/", "standings/", "forecast/"
    watching, (playing,) = table.spectators_link(), table.players_links()
    urls = [*(table.home + path for path in paths), watching, f"{watching}screen/", playing]

    assert faults + faults_on(gm, urls) == []


@pytest.mark.parametrize("paths", [TO_READ, TO_FILL_IN], ids=["to read", "to fill in"])
def test_the_game_masters_pages(table, paths):
    in_mid_bout(table, "single")
    assert faults_on(table.gm, [table.home + path for path in paths.split()]) == []


def test_the_players_pages(table):
    in_mid_bout(table, "single")
    (playing,) = table.players_links()
    paths = "", "bracket/", "purse/", "share/"
    assert faults_on(table.sit_down(playing), [playing + path for path in paths]) == []


@pytest.mark.parametrize("format_key", ["single", "double", "round-robin", "swiss", "pools"])
def test_the_bracket_in_each_format(table, format_key):
    in_mid_bout(table, format_key)
    urls = [table.home, f"{table.home}standings/", f"{table.spectators_link()}screen/"]
    assert faults_on(table.gm, urls) == []


def test_the_pages_outside_a_tournament(table):
    gm = table.gm
    faults = faults_on(gm, [table.server.url + path for path in OUTSIDE.split()])
    faults += faults_on(table.sit_down(table.server.url), [table.server.url])
    gm.goto(table.server.url)
    press(gm, "Run from my phone")
    faults += faults_at_every_width(gm)
    gm.goto(f"{table.server.url}/quick-joust/")
    press(gm, "To the lists")
    type_dice(gm, "19")

    assert faults + faults_at_every_width(gm) == []


def test_the_error_pages(table):
    assert (
        faults_in(table, [render_to_string(f"{code}.html") for code in (400, 403, 500, 503)]) == []
    )


def test_the_pages_of_a_hosted_site(table, server):
    site = "https://lists.example.org"
    server.environment |= {"TILTYARD_HOSTED_URL": site, "TILTYARD_SECRET_KEY": token_urlsafe(50)}
    headers = {"Host": "lists.example.org", "X-Forwarded-Proto": "https", "Origin": site}
    server.start()
    stranger, game_master = (Visitor(server, headers=headers) for _ in range(2))
    invitation = server.run("invite").stdout.strip()
    pages = [stranger.get("/sign-in/"), stranger.get(invitation.removeprefix(site))]
    sign_up(game_master, invitation, "aldith")
    pages += [stranger.get(invitation.removeprefix(site)), game_master.get("/")]
    helpers = game_master.get(f"{proclaim(game_master).path}co-game-masters/")
    pages += [game_master.get("/password/"), game_master.submit(helpers.form())]

    assert faults_in(table, [page.text for page in pages]) == []
