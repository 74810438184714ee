"""Double clicks, old tabs and failures halfway through a write."""

import pytest
from django.db import DatabaseError

from tests import factories
from tests.factories import TournamentFactory, hand, state_of, stored
from tests.tournament.views.addresses import routes
from tests.tournament.views.posts import (
    OUTSIDE_THE_JOURNAL,
    STAGE_THAT_ACCEPTS,
    sound_bodies,
    tournament_at,
)
from tests.tournament.views.visitors import game_master, text
from tournament.actions import knights, lineup, storing
from tournament.progress.draw import DrawOrder, Seeding

pytestmark = pytest.mark.django_db

LIKELIEST_TO_BREAK = ("import-confirm", "newcomer", "answer", "infirmary", "draw")


def remembered(tournament):
    state = state_of(tournament)
    return state.standing(), dict(state.scenes), dict(state.attendants)


def click(name):
    tournament = tournament_at(STAGE_THAT_ACCEPTS[name])
    gm = game_master(tournament)
    route = next(route for route in routes("gm") if route.name == name)
    body = sound_bodies(tournament)[name] | {"csrfmiddlewaretoken": "as-on-one-page"}
    return tournament, lambda: gm.client.post(route.url(key=gm.key, bout=2, knight=4), body)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if name in LIKELIEST_TO_BREAK else pytest.mark.slow)
        for name in STAGE_THAT_ACCEPTS
        if name not in OUTSIDE_THE_JOURNAL
    ],
)
def test_a_click_that_fails_halfway_stores_nothing_and_a_double_one_acts_once(name, monkeypatch):
    def fail(*_):
        raise DatabaseError("The disk is full")

    tournament, post = click(name)
    rows, facts = stored(tournament), remembered(tournament)
    with monkeypatch.context() as patch:
        # By then the journal's line and the facts have been written.
        patch.setattr(storing, "store_entrants", fail)
        with pytest.raises(DatabaseError):
            post()
    assert (stored(tournament), remembered(tournament)) == (rows, facts)

    assert post().status_code == 303
    once = stored(tournament)
    assert remembered(tournament) != facts
    assert post().status_code == 303
    assert stored(tournament) == once


def test_the_same_thing_can_be_done_again_from_a_fresh_page():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    for _ in range(2):
        gm.fill_in("infirmary", treatment="wound", amount=1, knights=1)
    assert factories.condition(tournament, 1).wounds == 2


@pytest.mark.parametrize("name", ["step", "ride-day", "night", "add-day", "remove-day", "undo"])
def test_a_button_that_another_tab_has_pressed_changes_nothing(name):
    tournament = tournament_at("drawn")
    gm, body = game_master(tournament), sound_bodies(tournament)[name]
    address = (name, 2) if name == "step" else (name,)
    gm.post(*address, **body)
    once = stored(tournament)
    assert list(gm.post(*address, **body).context["messages"])
    assert stored(tournament) == once


def test_a_bout_whose_knights_have_changed_is_not_ridden_from_an_old_tab():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    old = gm.get("bout", 1)
    lineup.swap(hand(tournament), 1, 2)
    assert "moved on" in text(gm.submit(old, "step", 1, step="end"))
    assert not state_of(tournament).calls


@pytest.mark.parametrize(
    "name",
    [
        "add-knight",
        "generate",
        "reroll",
        "remove-knight",
        "import",
        "import-earlier",
        "import-confirm",
    ],
)
def test_the_roster_is_closed_to_a_tab_from_before_the_draw(name):
    tournament = tournament_at("drawn")
    before = stored(tournament)
    page = game_master(tournament).post(name, **sound_bodies(tournament)[name])
    assert "the roster is closed" in text(page)
    assert stored(tournament) == before


def from_its_own_page(visitor, *address):
    url = visitor.url(*address)
    return visitor.client.post(url, {"name": "Odo"}, headers={"Referer": url}, follow=True)


@pytest.mark.parametrize("route", ["edit-knight", "arms"])
def test_a_form_for_a_removed_knight_leads_to_the_roster(route):
    tournament = TournamentFactory()
    knights.remove(hand(tournament), 4)
    page = from_its_own_page(game_master(tournament), route, 4)
    assert page.resolver_match.url_name == "knights"
    assert "no longer in the tournament" in text(page)


@pytest.mark.parametrize("route", ["ruling", "reopen"])
def test_a_form_for_a_bout_that_a_redraw_took_away_leads_to_the_bracket(route):
    tournament = TournamentFactory(draw=DrawOrder(Seeding.ROSTER, "round-robin"))
    lineup.make_draw(hand(tournament), DrawOrder())
    page = from_its_own_page(game_master(tournament), route, 6)
    assert page.resolver_match.url_name == "bracket"
    assert "no bout 6" in text(page)
