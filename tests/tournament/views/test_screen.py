"""The big screen and its remote."""

import pytest

from tests import contests, factories
from tests.factories import TournamentFactory, hand, state_of
from tests.tournament.views.visitors import game_master, spectator, text
from tournament.actions import days
from tournament.progress import places

pytestmark = pytest.mark.django_db


def held(tournament):
    context = spectator(tournament).get("screen").context
    return context["report"].card.number if context["is_held"] else None


def test_the_screen_follows_the_bout_in_progress():
    tournament = TournamentFactory(drawn=True)
    assert held(tournament) is None
    factories.call(tournament, 2)
    assert held(tournament) == 2


def test_the_screen_ends_on_the_champion():
    tournament = TournamentFactory(knights=2, days=1, drawn=True)
    factories.rule(tournament, 1)
    assert "Champion" in spectator(tournament).read("screen")


def test_the_remote_shows_a_days_bouts_one_by_one_and_lets_go():
    tournament = TournamentFactory(drawn=True)
    factories.ride_day(tournament)
    gm, shown = game_master(tournament), []
    while following := gm.get("remote").context["next_to_show"]:
        gm.post("remote", bout=following)
        shown.append(held(tournament))
    gm.post("remote", bout=0)
    assert (shown, held(tournament)) == ([1, 2], None)


def test_play_takes_the_screen_back_from_the_remote():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1)
    game_master(tournament).post("remote", bout=1)
    factories.call(tournament, 2)
    assert held(tournament) == 2


def test_an_undecided_bout_cannot_be_put_on_the_screen():
    assert "no result" in text(game_master(TournamentFactory(drawn=True)).post("remote", bout=1))


def test_between_bouts_the_screen_says_who_is_next():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1)
    page = spectator(tournament).get("screen")
    assert page.context["board"].coming.matchup == "Sir Knight 2 against Sir Knight 3"
    assert "Next · Bout 2" in text(page)


def test_a_contest_that_is_due_is_announced_before_the_next_bout():
    tournament = TournamentFactory(drawn=True)
    contests.a_melee(tournament)
    assert "The grand melee" not in spectator(tournament).read("screen")
    factories.ride_day(tournament)
    assert "The grand melee" in spectator(tournament).read("screen")


def test_only_those_who_won_their_last_bout_of_the_day_have_pavilions():
    tournament = TournamentFactory(knights=8, days=2, drawn=True)
    factories.ride_day(tournament)
    days.end_day(hand(tournament), 1)
    shown = spectator(tournament).get("screen").context["night"].pavilions
    assert {each.knight.number for each in shown} == set(places.knights_in(state_of(tournament), 7))
