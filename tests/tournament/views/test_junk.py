"""Whatever is sent, the server does not fail. The test client raises any fault that it meets."""

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from tests.factories import amend, stored
from tests.herald import settled_page
from tests.tournament.views.addresses import allows, pages, quick_kinds, routes, taken_back
from tests.tournament.views.posts import (
    OUTSIDE_THE_JOURNAL,
    STAGE_THAT_ACCEPTS,
    STAGES,
    betting_at,
    sound_bodies,
    tournament_at,
)
from tests.tournament.views.visitors import Visitor, game_master, player, spectator
from tests.tourneys import PITS
from tournament.actions import accounts, invitations
from tournament.models import PlacedBet, Tournament

pytestmark = pytest.mark.django_db

MARKUP = "<x-junk a='\"{0}{{ 7 }}%s>"
PAST_EACH_COLUMN = (2**15, 2**31, 2**63)
JUNK = ("", "-1", "999999999", 2**63, "9" * 5000, "NaN", "²٣", "a\0b", MARKUP)
QUERY_KEYS = (
    *("part", "round", "follow", "tree", "page", "full", "keep", "pair_afresh", "blank"),
    *("ruleset", "field", "ordinary", "charge", "format", "next"),
    *("move", "after", "from", "by_lot"),
)
PARTS = (
    "day-0",
    "day-2",
    "day-99",
    "bout-1",
    "bout-2",
    "bout-7",
    "bout-99",
    "knight-99",
    "knight-",
)
MOSTLY_SLOW = ["empty", *(pytest.param(stage, marks=pytest.mark.slow) for stage in STAGES[1:])]
PURSE_CLOSED_AND_OPEN = [tournament_at, pytest.param(betting_at, marks=pytest.mark.slow)]
OTHER_BUTTONS = {
    "arms": {"reroll": ""},
    "modifier": {"take_back": 1},
    "purse-terms": {"close": ""},
}
PASSWORD = "quintain and tilt"
OUTSIDE = {
    "new": {"name": "Lists", "ruleset": "gurps", "days": 2, "gurps-unhorse_margin": 4},
    "quick-joust": {"first-name": "Red", "second-name": "Blue", "first-lance": 12},
    "quick-joust-ride": dict.fromkeys(("question", "dice", "option", "cue", "step"), "pass"),
    "restore-archive": {"archive": ""},
}


def everyone(tournament):
    players = [player(tournament, "Ann")] if tournament.players.exists() else []
    return [game_master(tournament), *players, spectator(tournament)]


def send(visitor, url, body):
    with taken_back():
        response = visitor.client.post(url, body)
    assert response.status_code < 500, (url, body)
    assert b"<x-junk" not in response.content, (url, body)


def ask(visitor, url, query):
    response = visitor.client.get(url, query)
    assert response.status_code < 500, (url, query)
    assert b"<x-junk" not in response.content, (url, query)


def forms_of(tournament):
    bodies = sound_bodies(tournament)
    for visitor in everyone(tournament)[:-1]:
        for route in routes(visitor.door):
            url = route.url(key=visitor.key, bout=2, knight=4)
            if allows(url, "POST"):
                yield route.name, visitor, url, bodies.get(route.name, {})
                if route.name in OTHER_BUTTONS:
                    yield route.name, visitor, url, OTHER_BUTTONS[route.name]


def spoilt(body):
    """The body with each field in turn missing or spoilt."""
    for key in body:
        yield {other: value for other, value in body.items() if other != key}
        yield from (body | {key: value} for value in JUNK)


@pytest.mark.parametrize("stage", MOSTLY_SLOW)
@pytest.mark.parametrize("make", PURSE_CLOSED_AND_OPEN)
def test_every_form_takes_a_sound_an_empty_and_a_senseless_body_at_any_stage(make, stage):
    for _, visitor, url, body in forms_of(make(stage)):
        for sent in body, {}, dict.fromkeys(body, f"{MARKUP}\0"):
            send(visitor, url, sent)


@pytest.mark.slow
@pytest.mark.parametrize("stage", STAGES[1:])
def test_every_field_takes_junk_at_the_stage_where_its_form_is_accepted(stage):
    ruleset = PITS if stage == "mid-bout" else "gurps"
    for name, visitor, url, body in forms_of(betting_at(stage, ruleset=ruleset)):
        if STAGE_THAT_ACCEPTS.get(name, "undrawn" if "import" in name else "mid-bout") == stage:
            for sent in spoilt(body):
                send(visitor, url, sent)


@pytest.mark.slow
def test_the_bodies_that_are_spoilt_for_the_purse_are_otherwise_accepted():
    tournament = betting_at("drawn")
    for name, visitor, url, body in forms_of(tournament):
        if name in OUTSIDE_THE_JOURNAL:
            with taken_back():
                visitor.client.post(url, body)
                assert Tournament.objects.get().version == tournament.version + 1, name


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["undrawn", "drawn"])
def test_another_tournaments_ids_neither_show_it_nor_change_it(stage):
    theirs, ours = betting_at("drawn", name="Unshared"), betting_at(stage)
    amend(theirs, 4, name="Sir Unshared")
    before, own = (stored(theirs), PlacedBet.by_id(theirs)), sound_bodies(ours)
    foreign = {name: body for name, body in sound_bodies(theirs).items() if body != own[name]}
    assert {"import-earlier", "replace-players-link", "bet", "strike-bet"} <= foreign.keys()
    for name, visitor, url, _ in forms_of(ours):
        if name in foreign:
            with taken_back():
                response = visitor.client.post(url, foreign[name], follow=True)
                assert (stored(theirs), PlacedBet.by_id(theirs)) == before, url
            assert response.status_code < 500, url
            assert b"Unshared" not in response.content, url


@pytest.mark.slow
def test_the_forms_of_a_hosted_site_take_junk(settings):
    settings.HOSTED = settings.OPEN_SIGN_UP = True
    User.objects.create_user("aldith", password=PASSWORD)
    signed_in = Visitor("", "", User.objects.get())
    forgetful = Visitor("", "")
    reset = forgetful.client.get(accounts.make_reset_path("aldith")).url
    new_account = {"username": "odo", "password1": PASSWORD, "password2": PASSWORD}
    new_password = {"new_password1": PASSWORD, "new_password2": PASSWORD}
    for visitor, url, body in [
        (Visitor("", ""), "/sign-in/", {"username": "aldith", "password": PASSWORD, "next": "/"}),
        (Visitor("", ""), "/sign-up/", new_account),
        (Visitor("", ""), invitations.make_invitation_path(), new_account),
        (signed_in, "/password/", new_password | {"old_password": PASSWORD}),
        (forgetful, reset, new_password),
    ]:
        for sent in spoilt(body):
            send(visitor, url, sent)
        with taken_back():
            assert visitor.client.post(url, body).url == "/"
    for value in JUNK:
        ask(forgetful, f"/reset/{urlsafe_base64_encode(f'{value} '.encode())}/made-up/", {})


@pytest.mark.parametrize("value", ["a\0" * 9, "9" * 5000, MARKUP], ids=["NUL", "long", "markup"])
def test_a_senseless_cookie_is_no_sign_in(value, settings):
    visitor = Visitor("", "")
    for name in settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, "messages":
        visitor.client.cookies[name] = value
    assert visitor.client.get("/", follow=True).resolver_match.url_name == "signed-out"


@pytest.mark.slow
@pytest.mark.parametrize("name", OUTSIDE)
def test_forms_outside_a_tournament_take_junk(name):
    visitor = game_master(tournament_at("empty"))
    urls = {route.name: route.url() for route in routes("")}
    visitor.client.post(urls["quick-joust"], OUTSIDE["quick-joust"])
    extras = [{key: value} for key in ("undo", "again", "afoot") for value in JUNK]
    for sent in *spoilt(OUTSIDE[name]), *extras:
        send(visitor, urls[name], sent)


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n\0", b"PK\3\4", b"{}", b"[" * 9999])
def test_a_senseless_file_is_refused_beside_its_field(content):
    tournament = tournament_at("empty")
    visitor, before = game_master(tournament), stored(tournament)
    for url, field in (visitor.url("import"), "uploads"), ("/tournaments/restore/", "archive"):
        response = visitor.client.post(url, {field: SimpleUploadedFile("knights.json", content)})
        assert response.status_code == 422
    assert stored(tournament) == before


@pytest.mark.parametrize("stage", MOSTLY_SLOW)
@pytest.mark.parametrize("make", PURSE_CLOSED_AND_OPEN)
def test_every_page_shows_at_any_stage_whatever_its_query(make, stage):
    tournament = make(stage)
    if tournament.shows_odds:
        visitor = game_master(tournament)
        settled_page(visitor.client, visitor.url("purse"))
    for visitor in everyone(tournament):
        for url in pages(visitor, bouts=[2], knights=[4]):
            ask(visitor, url, dict.fromkeys(QUERY_KEYS, f"{MARKUP}\0"))


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["undrawn", "mid-bout"])
def test_every_page_takes_numbers_out_of_range(stage):
    for visitor in everyone(betting_at(stage, ruleset=PITS)):
        for url in pages(visitor, bouts=[2], knights=[4]):
            for value in "0", "999999999", "9" * 5000:
                ask(visitor, url, dict.fromkeys(QUERY_KEYS, value))


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["empty", "mid-bout"])
def test_any_part_of_any_export_can_be_asked_for(stage):
    visitor = spectator(betting_at(stage))
    urls = [visitor.url(route, kind) for route in ("preview", "export") for kind in quick_kinds()]
    for url in *urls, visitor.url("chronicle"), visitor.url("share"):
        for part in PARTS:
            ask(visitor, url, {"part": part, "full": "on"})


@pytest.mark.parametrize(
    "number", [0, 10**30, *(pytest.param(n, marks=pytest.mark.slow) for n in PAST_EACH_COLUMN)]
)
def test_numbers_in_an_address_that_name_nothing(number, settings):
    settings.HOSTED = True
    tournament = tournament_at("drawn")
    bodies, before = sound_bodies(tournament), stored(tournament)
    visitor = game_master(tournament)
    things = "bout", "knight", "stage", "day", "contest", "scene", "attendant", "player", "recipe"
    numbers = dict.fromkeys((*things, "pk", "user"), number)
    for route in *routes("gm"), *routes(""):
        # Saving a scene that has been deleted writes it anew.
        if numbers.keys() & route.parameters and route.name != "edit-scene":
            url = route.url(key=visitor.key, **numbers)
            ask(visitor, url, {})
            assert visitor.client.post(url, bodies.get(route.name, {})).status_code < 500
    removal = reverse("remove-co-game-master", args=[tournament.pk, number])
    assert visitor.client.post(removal).status_code == 303
    assert Visitor("gm", number, tournament.owner).get("bracket").status_code == 404
    assert stored(tournament) == before


@pytest.mark.parametrize("referer", ["http://[", "https://elsewhere.example/", "//x.example", ""])
def test_a_refusal_leads_home_when_it_came_from_nowhere_known(referer):
    visitor = game_master(tournament_at("drawn"))
    response = visitor.client.post(visitor.url("redo"), {"action": 1}, headers={"Referer": referer})
    assert response.headers["Location"] == visitor.url("bracket")
