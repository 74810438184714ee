"""The draw, and changing who rides where."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, condition, state_of
from tests.tournament.views.visitors import game_master, spectator, text
from tournament.heraldry import Arms
from tournament.progress.places import knights_in

pytestmark = pytest.mark.django_db


def undo(tournament):
    game_master(tournament).post("undo", action=tournament.actions.next_to_undo().number)


def test_the_roster_page_makes_the_draw_as_it_stands():
    tournament = TournamentFactory(knights=13)
    gm = game_master(tournament)
    assert gm.submit(gm.get("knights"), "draw").resolver_match.url_name == "bracket"
    assert len(state_of(tournament).fixtures) == 15


@pytest.mark.parametrize("size", [0, 1])
def test_a_draw_needs_two_knights(size):
    tournament = TournamentFactory(knights=size)
    page = game_master(tournament).fill_in("draw")
    assert (page.status_code, state_of(tournament).is_drawn) == (422, False)
    assert page.context["draw_form"].non_field_errors()


def test_a_bad_option_is_explained_beside_it_and_the_old_draw_stands():
    tournament = TournamentFactory(drawn=True)
    page = game_master(tournament).fill_in("draw", format="pools", **{"pools-pools": "200"})
    assert page.context["draw_form"].options.errors
    assert state_of(tournament).format.key == "single"


def test_a_redraw_can_change_the_format():
    tournament = TournamentFactory(drawn=True)
    game_master(tournament).fill_in("draw", format="swiss", **{"swiss-rounds": "3"})
    assert len(state_of(tournament).format.stages) == 3


def test_going_back_to_the_roster_opens_it_again():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    gm.post("return-to-roster")
    gm.fill_in("add-knight", name="Sir Odo")
    assert len(state_of(tournament).entrants) == 5


def test_the_draw_stands_after_the_first_roll():
    tournament = TournamentFactory(drawn=True)
    factories.call(tournament, 1)
    factories.throw(tournament, 1, 9)
    gm = game_master(tournament)
    assert "the draw stands" in text(gm.post("return-to-roster"))
    assert "the draw stands" in text(gm.post("draw", seeding="lot", format="double"))
    assert state_of(tournament).format.key == "single"


def test_two_knights_swap_places():
    tournament = TournamentFactory(drawn=True)
    game_master(tournament).fill_in("swap", first=1, second=2)
    assert knights_in(state_of(tournament), 1) == [2, 4]


def test_a_substitute_takes_a_place_and_disturbs_no_result():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1)
    game_master(tournament).fill_in("newcomer", name="Sir Odo", place="knight-2")
    state = state_of(tournament)
    assert (knights_in(state, 2), knights_in(state, 3)) == ([5, 3], [1])


def test_a_latecomer_takes_a_bye_and_may_come_masked():
    tournament = TournamentFactory(knights=3, drawn=True)
    game_master(tournament).fill_in("newcomer", name="Sir Odo", alias="Nemo", place="seed-4")
    assert knights_in(state_of(tournament), 1) == [1, 4]
    assert "Sir Odo" not in spectator(tournament).read("bracket")


def test_adding_a_knight_after_the_draw_leads_to_the_latecomers_form():
    page = game_master(TournamentFactory(drawn=True)).get("add-knight")
    assert page.resolver_match.url_name == "newcomer"


@pytest.mark.parametrize("key", ["name", "alias"])
@pytest.mark.parametrize("taken", ["Sir Odo", "Nemo"])
def test_an_undone_latecomers_names_are_kept_for_redo(key, taken):
    tournament = TournamentFactory(knights=3, drawn=True)
    gm = game_master(tournament)
    gm.fill_in("newcomer", name="Sir Odo", alias="Nemo")
    undo(tournament)
    assert "already a knight called" in text(gm.fill_in("edit-knight", 1, **{key: taken}))


def test_an_undone_latecomers_arms_are_kept_for_redo():
    tournament = TournamentFactory(knights=3, drawn=True)
    gm = game_master(tournament)
    gm.fill_in("newcomer", name="Sir Odo")
    arms = Arms.from_code(state_of(tournament).entrants[4].arms)
    undo(tournament)
    assert "already bears" in text(gm.fill_in("arms", 1, **arms.parts))


def test_an_undone_latecomer_can_be_entered_afresh():
    tournament = TournamentFactory(knights=3, drawn=True)
    gm = game_master(tournament)
    gm.fill_in("newcomer", name="Sir Odo")
    undo(tournament)
    gm.fill_in("newcomer", name="Sir Odo", lance=20)
    assert state_of(tournament).sheets[4].stats["lance"] == 20


def test_a_challenge_wounds_but_counts_for_nothing():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    assert gm.fill_in("challenge", first=1, second=2).request["PATH_INFO"] == gm.url("bout", 4)
    factories.rule(tournament, 4, damage=(0, 5))
    assert condition(tournament, 2).hp == 6
    assert not any(row.wins for row in gm.get("standings").context["rows"])


def test_a_challenge_can_be_called_off():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    gm.fill_in("challenge")
    gm.post("call-off", 4)
    assert 4 not in state_of(tournament).fixtures


@pytest.mark.parametrize("route", ["swap", "challenge"])
def test_a_knight_cannot_be_paired_with_the_same_knight(route):
    page = game_master(TournamentFactory(drawn=True)).fill_in(route, first=1, second=1)
    assert "Choose two different knights" in text(page)
