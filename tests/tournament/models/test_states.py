"""The state that is kept between requests."""

import pytest
from django.db.models import F

from tests import factories
from tests.factories import TournamentFactory, state_of
from tournament.models import Tournament, states

pytestmark = pytest.mark.django_db


def test_an_unchanged_tournament_is_not_loaded_again(django_assert_num_queries):
    tournament = TournamentFactory(drawn=True)
    with django_assert_num_queries(0):
        states.current_state(tournament)


def test_a_change_by_another_process_is_noticed():
    tournament = TournamentFactory()
    tournament.knights.filter(number=1).update(name="Sir Odo")
    Tournament.objects.filter(pk=tournament.pk).update(version=F("version") + 1)
    assert state_of(tournament).name(1) == "Sir Odo"


def test_a_reader_with_an_old_row_gets_the_row_and_the_state_of_one_version():
    tournament = TournamentFactory(drawn=True)
    old = Tournament.objects.get(pk=tournament.pk)
    factories.rule(tournament, 1)
    assert 1 in states.current_state(old).results
    assert old.version == tournament.version


def test_a_write_leaves_the_state_that_readers_hold_alone():
    tournament = TournamentFactory(drawn=True)
    held = state_of(tournament)
    before = held.standing()
    factories.finish(tournament)
    assert held.standing() == before
