"""The journal's page, undo and redo."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, state_of
from tests.tournament.views.visitors import game_master, text

pytestmark = pytest.mark.django_db


def press(gm, route):
    action = getattr(gm.get("journal").context["controls"], route)
    return action and gm.post(route, action=action.number)


def test_undo_names_what_it_takes_back():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1)
    gm = game_master(tournament)
    assert "Undo the ruling on bout 1" in gm.read("bracket")
    assert "Undone: the ruling on bout 1" in text(press(gm, "undo"))


def test_undo_goes_back_across_the_nights_to_the_draw_and_redo_returns():
    tournament = factories.finish(TournamentFactory(drawn=True))
    gm, finished = game_master(tournament), state_of(tournament).standing()
    while press(gm, "undo"):
        pass
    state = state_of(tournament)
    assert (state.is_drawn, state.today, len(state.entrants)) == (False, 1, 4)
    while press(gm, "redo"):
        pass
    assert state_of(tournament).standing() == finished


def test_something_new_ends_redo_and_a_plain_edit_does_not():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1)
    press(game_master(tournament), "undo")
    factories.amend(tournament, 1, name="Sir Odo")
    assert tournament.actions.next_to_redo()
    factories.rule(tournament, 2)
    assert not tournament.actions.next_to_redo()


def test_the_journal_lists_the_newest_first():
    tournament = TournamentFactory(drawn=True)
    labels = [action.label for action in game_master(tournament).get("journal").context["actions"]]
    assert labels == ["the draw", "entering 4 knights", "proclaiming the tournament"]


def test_undo_beside_one_bout_opens_the_bout_that_it_changed():
    tournament = TournamentFactory(drawn=True)
    factories.call(tournament, 1)
    factories.rule(tournament, 1)
    gm = game_master(tournament)
    page = gm.submit(gm.get("bout", 2), "undo", action=tournament.actions.next_to_undo().number)
    assert page.context["report"].card.number == 1


@pytest.mark.parametrize("shown", [("bout", 2), ("bout", 3), ("bracket",)])
def test_undo_opens_the_bout_that_it_changed(shown):
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1)
    factories.call(tournament, 2)
    gm, action = game_master(tournament), tournament.actions.next_to_undo().number
    page = gm.submit(gm.get(*shown), "undo", action=action)
    assert page.context["report"].card.number == 2
