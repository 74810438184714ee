"""Lifting a visor is a moment: on every page, in the chronicle and in the channel."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, amend, hand
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import days, journal, knights

pytestmark = pytest.mark.django_db

NEWS = "Nemo was unmasked, and proved to be Sir Knight 1."


def masked(**given):
    tournament = TournamentFactory(players=["", "Ann"], drawn=True, **given)
    amend(tournament, 1, alias="Nemo")
    return tournament


def pages_that_tell_it(tournament):
    watcher, ann = spectator(tournament), player(tournament, "Ann")
    pages = watcher.read("screen"), watcher.read("bracket"), ann.read("mine")
    return sum(NEWS in page for page in pages)


def test_everyone_sees_it_until_somebody_rides_or_it_is_undone():
    tournament = masked()
    knights.unmask(hand(tournament), 1)
    assert pages_that_tell_it(tournament) == 3
    journal.undo(hand(tournament), tournament.actions.next_to_undo().number)
    assert pages_that_tell_it(tournament) == 0
    journal.redo(hand(tournament), tournament.actions.next_to_redo().number)
    assert pages_that_tell_it(tournament) == 3
    factories.call(tournament, 1)
    assert pages_that_tell_it(tournament) == 0


def test_a_knight_who_is_masked_again_is_not_given_away():
    tournament = masked()
    knights.unmask(hand(tournament), 1)
    amend(tournament, 1, alias="The Stranger")
    for page in "screen", "bracket", "chronicle":
        assert "Sir Knight 1" not in spectator(tournament).read(page)
        assert "Nemo" not in spectator(tournament).read(page)


def test_the_chronicle_tells_it_on_its_day():
    tournament = masked()
    factories.ride_day(tournament)
    days.end_day(hand(tournament), 1)
    knights.unmask(hand(tournament), 1)
    story = spectator(tournament).read("chronicle")
    assert story.index("Sir Knight 1 entered as Nemo.") < story.rindex("Day 2") < story.index(NEWS)


def test_a_masked_champion_is_unmasked_from_the_bracket_by_the_game_master_alone():
    tournament = masked(knights=2, days=1)
    factories.rule(tournament, 1)
    gm = game_master(tournament)
    assert "Unmask" not in spectator(tournament).read("bracket")
    assert "Everyone now sees Sir Knight 1" in text(gm.submit(gm.get("bracket"), "unmask", 1))
    assert "Champion" in spectator(tournament).read("screen")
