import pytest

from tests.tournament.views.visitors import game_master


@pytest.fixture
def gm(tournament):
    return game_master(tournament)
