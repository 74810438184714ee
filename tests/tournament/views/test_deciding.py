"""A bout that has been decided stays so, and is told the same way everywhere."""

import pytest

from jousting.odds import Odds
from tests import factories
from tests.factories import TournamentFactory, state_of, throw
from tests.herald import once_ready
from tests.tournament.views.visitors import form_on, game_master, text
from tournament.herald.odds import ready_odds

pytestmark = pytest.mark.django_db


def called(*dice, **terms):
    tournament = TournamentFactory(knights=2, days=1, drawn=True, **terms)
    factories.call(tournament, 1)
    throw(tournament, 1, *dice)
    return tournament


def odds_in(tournament):
    return once_ready(lambda: ready_odds(state_of(tournament), 1))


def test_during_first_aid_the_odds_are_certain():
    tournament = called(rules={"first_aid": "yes"})
    assert odds_in(tournament).first == pytest.approx(0.5, abs=0.01)
    throw(tournament, 1, 7, 12)
    assert odds_in(tournament) == Odds.certain(0)


@pytest.mark.parametrize(
    ("route", "number", "posted"),
    [
        ("excuse", 1, {"reason": "withdrawn"}),
        ("excuse", 1, {"reason": "disqualified"}),
        ("yield", 1, {"knight": 1}),
    ],
)
def test_during_first_aid_the_winner_cannot_give_the_bout_away(route, number, posted):
    tournament = called(7, 12, rules={"first_aid": "yes"})
    gm = game_master(tournament)
    cue = gm.get("bout", 1).context["report"].cue
    assert "Bout 1 is decided" in text(gm.post(route, number, cue=cue, **posted))
    throw(tournament, 1, 4)
    assert (state_of(tournament).results[1].winner, len(state_of(tournament).absences)) == (1, 0)


@pytest.mark.parametrize(
    ("ruleset", "dice"), [("gurps", (18, 18, 1, 1)), ("pits-and-perils", (2, 2))]
)
def test_a_fight_on_foot_cannot_put_its_winner_out(ruleset, dice):
    tournament = called(*dice, ruleset=ruleset, rules={"both_down": "on_foot"})
    gm = game_master(tournament)
    page = gm.submit(gm.get("bout", 1), "afoot", 1, winner=0, damage_0=99)
    assert "would leave Sir Knight 1 unfit to ride" in text(page)
    assert form_on(page, gm.url("afoot", 1))["damage_0"] == ["99"]
    assert not state_of(tournament).results
