"""A pool's qualifier who is out does not lose the place unnoticed."""

import pytest

from jousting.dice import Dice
from jousting.questions import Verdict
from tests import factories
from tests.factories import TournamentFactory, hand, state_of
from tests.tournament.views.visitors import game_master, spectator
from tournament.actions import care, corrections
from tournament.actions.care import Treatment
from tournament.progress import places
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.riding import cue

pytestmark = pytest.mark.django_db


def test_the_game_master_is_warned_until_the_knight_is_healed():
    order = DrawOrder(Seeding.ROSTER, "pools")
    tournament = TournamentFactory(ruleset="pits-and-perils", days=2, draw=order)
    for bout in (1, 2):
        corrections.declare(hand(tournament), bout, cue(state_of(tournament), bout), Verdict(0), "")
    care.treat(hand(tournament), [1], Treatment.WOUND, Dice(0, bonus=99), "A brawl")
    gm, warning = game_master(tournament), "<strong>Sir Knight 1</strong>"

    assert warning in gm.read("night")
    assert warning in gm.read("bracket")
    assert spectator(tournament).read("bracket").count(">Passed over<") == 1

    care.treat(hand(tournament), [1], Treatment.HEAL, Dice(0, bonus=1), "A potion")
    assert warning not in gm.read("night")
    assert gm.read("bracket").count(">Through<") == 2


def test_the_warning_outlasts_a_knock_out_bout_between_other_pools():
    order = DrawOrder(Seeding.ROSTER, "pools", {"pools": "4", "advance": "1"})
    tournament = TournamentFactory(knights=8, ruleset="pits-and-perils", days=1, draw=order)
    for bout in 1, 2, 3, 4:
        factories.rule(tournament, bout)
    state = state_of(tournament)
    hurt = places.knights_in(state, 6)[0]
    care.treat(hand(tournament), [hurt], Treatment.WOUND, Dice(0, bonus=99), "A brawl")
    gm, warning = game_master(tournament), f"<strong>{state.name(hurt)}</strong>"

    factories.call(tournament, 5)
    assert warning in gm.read("bracket")
    factories.call(tournament, 6)
    assert warning not in gm.read("bracket")
