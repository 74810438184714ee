"""Who gets in at every route. A new route needs its line here."""

from functools import partial

import pytest
from django.test import Client
from django.urls import reverse

from tests.factories import GameMasterFactory, stored
from tests.tournament.views.addresses import routes, taken_back
from tests.tournament.views.posts import sound_bodies, tournament_at
from tests.tournament.views.visitors import Visitor, game_master, player, spectator

pytestmark = pytest.mark.django_db

# Every request is about the player's knight and the bout that the knight is riding.
ROLES = ("nobody", "spectator", "player", "another player", "game master", "another game master")
NO_ONE = set()
GAME_MASTER = {"game master"}
SIGNED_IN = {"game master", "another game master"}
SPECTATOR = {"spectator"}
PLAYERS = {"player", "another player"}
KNIGHTS_OWN = GAME_MASTER | {"player"}
THE_GROUP = GAME_MASTER | PLAYERS | SPECTATOR
ANYONE = set(ROLES)

IN_A_TOURNAMENT = {
    "bracket": THE_GROUP,
    "bout": THE_GROUP,
    "replay": THE_GROUP,
    "knights": THE_GROUP,
    "knight": THE_GROUP,
    "standings": THE_GROUP,
    "programme": THE_GROUP,
    "contest": THE_GROUP,
    "forecast": THE_GROUP,
    "purse": THE_GROUP,
    "rules": THE_GROUP,
    "chronicle": THE_GROUP,
    "share": THE_GROUP,
    "preview": THE_GROUP,
    "export": GAME_MASTER | SPECTATOR,
    "events": SPECTATOR,
    "version": SPECTATOR,
    "screen": SPECTATOR,
    "results": SPECTATOR,
    "unfurl": SPECTATOR,
    "mine": PLAYERS,
    "bet": PLAYERS,
    "cure": PLAYERS,
    "favour": PLAYERS,
    "ransom": GAME_MASTER | PLAYERS,  # It leads away all but the victor.
    "answer": KNIGHTS_OWN,
    "contest-answer": GAME_MASTER | PLAYERS,  # Whose question it is, the action checks.
    "enter-contest": GAME_MASTER | PLAYERS,
    "habit": KNIGHTS_OWN,
    "orders": KNIGHTS_OWN,
    "discord-id": PLAYERS,
    "arms": KNIGHTS_OWN,
    "settings": GAME_MASTER,
    "rewrite": GAME_MASTER,
    "add-knight": GAME_MASTER,
    "generate": GAME_MASTER,
    "reroll": GAME_MASTER,
    "remove-knight": GAME_MASTER,
    "import": GAME_MASTER,
    "import-earlier": GAME_MASTER,
    "import-confirm": GAME_MASTER,
    "roster-file": GAME_MASTER,
    "edit-knight": GAME_MASTER,
    "unmask": GAME_MASTER,
    "restore": GAME_MASTER,
    "excuse": GAME_MASTER,
    "reinstate": GAME_MASTER,
    "draw": GAME_MASTER,
    "return-to-roster": GAME_MASTER,
    "swap": GAME_MASTER,
    "newcomer": GAME_MASTER,
    "challenge": GAME_MASTER,
    "step": GAME_MASTER,
    "afoot": GAME_MASTER,
    "hold-roll": GAME_MASTER,
    "ruling": GAME_MASTER,
    "modifier": GAME_MASTER,
    "yield": GAME_MASTER,
    "result": GAME_MASTER,
    "ride-so-that": GAME_MASTER,
    "line": GAME_MASTER,
    "feature": GAME_MASTER,
    "bestow": GAME_MASTER,
    "amend-modifier": GAME_MASTER,
    "add-scene": GAME_MASTER,
    "edit-scene": GAME_MASTER,
    "play-scene": GAME_MASTER,
    "delete-scene": GAME_MASTER,
    "add-attendant": GAME_MASTER,
    "edit-attendant": GAME_MASTER,
    "pay": GAME_MASTER,
    "strike-payment": GAME_MASTER,
    "reopen": GAME_MASTER,
    "move-bout": GAME_MASTER,
    "call-off": GAME_MASTER,
    "add-melee": GAME_MASTER,
    "add-trial": GAME_MASTER,
    "edit-contest": GAME_MASTER,
    "call-off-contest": GAME_MASTER,
    "arrange-entrant": GAME_MASTER,
    "contest-step": GAME_MASTER,
    "contest-places": GAME_MASTER,
    "champion": GAME_MASTER,
    "ride-day": GAME_MASTER,
    "night": GAME_MASTER,
    "move-round": GAME_MASTER,
    "move-scene": GAME_MASTER,
    "move-contest": GAME_MASTER,
    "add-day": GAME_MASTER,
    "remove-day": GAME_MASTER,
    "name-day": GAME_MASTER,
    "infirmary": GAME_MASTER,
    "show-odds": GAME_MASTER,
    "purse-terms": GAME_MASTER,
    "set-prices": GAME_MASTER,
    "copy-prices": GAME_MASTER,
    "strike-bet": GAME_MASTER,
    "journal": GAME_MASTER,
    "undo": GAME_MASTER,
    "redo": GAME_MASTER,
    "players": GAME_MASTER,
    "replace-players-link": GAME_MASTER,
    "rename-player": GAME_MASTER,
    "remote": GAME_MASTER,
    "replace-link": GAME_MASTER,
    "call-ready": GAME_MASTER,
    "roll-for-everyone": GAME_MASTER,
    "discord-connect": GAME_MASTER,
    "discord-choose": GAME_MASTER,
    "discord-tend": GAME_MASTER,
}

OUTSIDE = {
    "healthz": ANYONE,
    "rules": ANYONE,
    "arms": ANYONE,
    "signed-out": ANYONE,
    "sign-in": SIGNED_IN,  # With a made-up link, which only sends home those already in.
    "home": SIGNED_IN,
    "new": SIGNED_IN,
    "sample": SIGNED_IN,
    "story-sample": SIGNED_IN,
    "restore-archive": SIGNED_IN,
    "own-rules": SIGNED_IN,
    "new-recipe": SIGNED_IN,
    "edit-recipe": NO_ONE,  # Unless that recipe is theirs.
    "recipe-file": NO_ONE,
    "discard-recipe": SIGNED_IN,  # It deletes only their own.
    "phone": SIGNED_IN,
    "lan": NO_ONE,  # Unless they sit at the laptop itself.
    "lan-address": NO_ONE,
    "quick-joust": SIGNED_IN,
    "quick-joust-ride": SIGNED_IN,
    "put-in-bin": GAME_MASTER,
    "take-from-bin": GAME_MASTER,
    "delete-for-good": GAME_MASTER,
}

WHEN_HOSTED = {
    "sign-up": NO_ONE,  # Unless the site is open to all.
    "join": NO_ONE,  # With a made-up invitation.
    "sign-out": NO_ONE,  # It sends everyone away.
    "reset-password": ANYONE,
    "change-password": SIGNED_IN,
    "co-game-masters": GAME_MASTER,
    "withdraw-invitations": GAME_MASTER,
    "remove-co-game-master": GAME_MASTER,
    "leave-tournament": NO_ONE,  # It is for co-game-masters.
}


@pytest.fixture
def tournament():
    return tournament_at("mid-bout")


def visitor_as(role, tournament):
    return {
        "nobody": partial(Visitor, "spectator", "made-up"),
        "spectator": partial(spectator, tournament),
        "player": partial(player, tournament, "Ann"),
        "another player": partial(player, tournament, "Bob"),
        "game master": partial(game_master, tournament),
        "another game master": lambda: Visitor("gm", tournament.pk, GameMasterFactory()),
    }[role]()


def url_for(visitor, route, tournament):
    """A link's secret is tried at both doors that take one. A tournament's id is no secret."""
    key = tournament.pk if route.door == "gm" else visitor.key
    return route.url(key=key, pk=tournament.pk, bout=2, knight=4)


def gets_in(visitor, url, body):
    def admits(request):
        cookies = visitor.client.cookies.copy()
        with taken_back():
            response = request()
        visitor.client.cookies.update(cookies)
        led_to = response.get("Location", "")
        # A button's address takes a GET, and only leads back to where the visitor came in.
        is_bounced = response.request["REQUEST_METHOD"] == "GET" and led_to == visitor.home
        sent_away = is_bounced or led_to.startswith(reverse("signed-out"))
        return response.status_code not in (403, 404, 405) and not sent_away

    client = visitor.client
    return admits(partial(client.get, url)) or admits(partial(client.post, url, body))


def reached(role, tournament, tried):
    visitor, bodies = visitor_as(role, tournament), sound_bodies(tournament)
    return {
        route.name
        for route in tried
        if gets_in(visitor, url_for(visitor, route, tournament), bodies.get(route.name, {}))
    }


def open_to(role, table):
    return {name for name, roles in table.items() if role in roles}


def test_every_route_is_listed():
    assert {route.name for route in routes() if route.door} == IN_A_TOURNAMENT.keys()
    assert {route.name for route in routes("")} == OUTSIDE.keys() | WHEN_HOSTED.keys()


@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_in_where_it_is_listed_and_nowhere_else(role, tournament):
    inside = [route for route in routes() if route.door]
    assert reached(role, tournament, inside) == open_to(role, IN_A_TOURNAMENT)
    assert reached(role, tournament, routes("")) == open_to(role, OUTSIDE)


@pytest.mark.slow
@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_in_where_it_is_listed_on_a_hosted_site(role, tournament, settings):
    settings.HOSTED = True
    hosted = [route for route in routes("") if route.name in WHEN_HOSTED]
    assert reached(role, tournament, hosted) == open_to(role, WHEN_HOSTED)


def test_a_spectator_can_change_nothing(tournament):
    visitor, before = spectator(tournament), stored(tournament)
    for route in routes("spectator"):
        assert visitor.client.post(url_for(visitor, route, tournament)).status_code == 405
    assert stored(tournament) == before


def test_a_post_from_another_site_is_refused(tournament):
    client, before = Client(enforce_csrf_checks=True), stored(tournament)
    client.force_login(tournament.owner)
    bodies = sound_bodies(tournament)
    for visitor in game_master(tournament), player(tournament, "Ann"):
        for route in routes(visitor.door):
            url = url_for(visitor, route, tournament)
            assert client.post(url, bodies.get(route.name, {})).status_code == 403
    assert stored(tournament) == before
