import pytest

from tests.contests import a_melee, a_trial, play_out, press
from tests.factories import TournamentFactory, amend, hand, state_of, undo
from tests.tournament.post.channels import ANN, BOB, posting, send
from tests.tournament.views.visitors import game_master
from tournament.actions import _orders
from tournament.progress._awaiting import waits

pytestmark = pytest.mark.django_db
either = pytest.mark.parametrize("proclaim", [a_melee, a_trial])


@either
def test_players_are_told_their_turn_and_then_the_outcome(discord, proclaim):
    tournament = posting(ids={"Ann": ANN, "Bob": BOB})
    amend(tournament, 4, alias="Nemo")
    number = proclaim(tournament, [1, 2, 3, 4])
    name = state_of(tournament).contests[number].name
    press(tournament, number)
    send()
    assert discord.pings == [ANN]
    assert f"<b>Bob</b> in “{name}”" in game_master(tournament).read("bracket")
    play_out(tournament, number)
    send()
    (told,) = discord.texts
    assert told.startswith(f"### {name}")
    undo(tournament)
    send()
    assert [text[:21] for text in discord.texts] == [f"<@{ANN}>"]


@either
def test_the_switch_rolls_whether_it_is_set_before_or_during(proclaim):
    tournament = TournamentFactory(players=("Ann", "Bob"), drawn=True)
    number = proclaim(tournament, [1, 2, 3, 4])
    _orders.give_orders(hand(tournament), 1, rolls_unasked=True, stance="")
    press(tournament, number)
    assert {wait.player for wait in waits(state_of(tournament))} == {"Bob"}
    _orders.give_orders(hand(tournament), 2, rolls_unasked=True, stance="")
    assert not list(waits(state_of(tournament)))
