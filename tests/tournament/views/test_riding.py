"""Riding bouts from the game master's page."""

import pytest

from tests import factories
from tests.factories import (
    RecruitFactory,
    TournamentFactory,
    condition,
    decided,
    questions,
    state_of,
    throw,
)
from tests.tournament.views.visitors import form_on, game_master, spectator, text
from tournament.progress import honours

pytestmark = pytest.mark.django_db


def step(gm, bout, how):
    return gm.submit(gm.get("bout", bout), "step", bout, step=how)


@pytest.fixture
def tournament():
    return TournamentFactory(drawn=True)


def test_calling_a_bout_rolls_nothing(tournament, gm):
    step(gm, 1, "call")
    assert len(questions(tournament, 1)) == 2


def test_a_pass_is_ridden_alone(tournament, gm):
    assert [logged.title for logged in step(gm, 1, "pass").context["report"].log] == ["Pass 1"]


def test_a_bout_is_ridden_to_the_end(tournament, gm):
    step(gm, 1, "end")
    assert decided(tournament) == [1]


def test_riding_the_non_player_bouts_stops_at_the_players():
    tournament = TournamentFactory(drawn=True, players=["Ann"])
    gm = game_master(tournament)
    assert "1 bout decided" in text(gm.submit(gm.get("bracket"), "ride-day"))
    assert decided(tournament) == [2]


def test_riding_the_whole_day_leaves_tomorrows_bouts():
    tournament = TournamentFactory(drawn=True, players=["Ann"])
    game_master(tournament).post("ride-day", day=1, with_players="")
    assert decided(tournament) == [1, 2]


def test_the_articles_nine_rolls_give_the_articles_bout():
    ariosto = RecruitFactory(typed={"lance": 15, "shield": 15, "riding": 13, "ht": 12})
    gorespear = RecruitFactory(typed={"lance": 14, "shield": 13, "riding": 12, "ht": 12})
    tournament = TournamentFactory(knights=[ariosto, gorespear], days=1, drawn=True)
    gm = game_master(tournament)
    page = step(gm, 1, "call")
    for dice in "4 4 5", "2+3+3", 8, 9, 11, 10, 10, 17, 5:
        page = gm.submit(page, "answer", 1, dice=dice)
    assert (condition(tournament, 1).hp, condition(tournament, 2).hp) == (8, -3)
    assert "table dice" in spectator(tournament).read("bout", 1)


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ("112", "type 1+1+2"),
        ("19", "cannot show 19"),
        ("7 1 1", "cannot show 7"),
        ("3 4", "3 faces"),
        ("x", "Type the"),
    ],
)
def test_impossible_dice_are_refused_and_stay_in_their_box(tournament, gm, dice, message):
    page = gm.submit(step(gm, 1, "call"), "answer", 1, dice=dice)
    assert message in text(page)
    assert form_on(page, gm.url("answer", 1))["dice"] == [dice]
    assert not state_of(tournament).replies


def both_down():
    tournament = TournamentFactory(drawn=True, rules={"both_down": "on_foot"})
    factories.call(tournament, 1)
    throw(tournament, 1, 18, 18, 1, 1)
    return tournament, game_master(tournament)


def test_the_game_master_enters_the_fight_on_foot():
    tournament, gm = both_down()
    before = condition(tournament, 1).hp
    gm.submit(gm.get("bout", 1), "afoot", 1, winner=1, damage_0=3)
    assert (state_of(tournament).results[1].winner, condition(tournament, 1).hp) == (4, before - 3)
    assert "Won on foot" in gm.read("bracket")


def test_a_fight_on_foot_that_is_overruled_is_told_as_a_ruling():
    tournament, gm = both_down()
    gm.submit(gm.get("bout", 1), "afoot", 1, winner=1)
    factories.rule(tournament, 1, side=0)
    assert gm.get("bout", 1).context["report"].card.status == "By ruling"


@pytest.mark.parametrize(
    ("dice", "status", "knights_status"),
    [
        ((17,), "Could not take the field", ""),
        ((10, 12, 9, 17), "Struck down in pass 1", "Out, gravely hurt"),
    ],
)
def test_a_knight_who_cannot_go_on_is_told_from_one_who_is_out(dice, status, knights_status):
    field = [RecruitFactory(typed={"wounds": 20}), RecruitFactory()]
    tournament = TournamentFactory(knights=field, days=1, drawn=True)
    factories.call(tournament, 1)
    throw(tournament, 1, *dice)
    card = game_master(tournament).get("bout", 1).context["report"].card
    assert (card.status, card.loser.status) == (status, knights_status)


def test_a_fight_on_foot_needs_a_winner_and_keeps_what_was_typed():
    tournament, gm = both_down()
    page = gm.submit(gm.get("bout", 1), "afoot", 1, damage_0=3)
    assert form_on(page, gm.url("afoot", 1))["damage_0"] == ["3"]
    assert decided(tournament) == []


def test_a_knight_who_is_out_when_called_gives_a_walkover(tournament, gm):
    gm.post("infirmary", treatment="wound", amount=99, knights=1)
    assert "Walkover" in text(step(gm, 1, "call"))
    assert state_of(tournament).results[1].winner == 4


def test_a_final_with_no_winner_lets_the_game_master_name_a_champion():
    tournament = TournamentFactory(knights=2, days=1, drawn=True)
    factories.rule(tournament, 1, side=None)
    gm = game_master(tournament)
    assert "no winner" in spectator(tournament).read("bracket")
    gm.submit(gm.get("bracket"), "champion", knight=2)
    assert honours.champion(state_of(tournament)) == 2


def test_no_champion_is_named_while_bouts_remain(gm):
    assert "once every bout is decided" in text(gm.post("champion", knight=1))


def test_tomorrows_bout_cannot_be_ridden_today(tournament, gm):
    factories.ride_day(tournament)
    page = gm.post("step", 3, step="end", cue=gm.get("bout", 3).context["report"].cue)
    assert "Move it to ride it now" in text(page)


def test_htmx_gets_the_bout_at_once_with_its_address(gm):
    url = gm.url("step", 1)
    form = form_on(gm.get("bracket"), url)

    response = gm.client.post(url, form | {"step": "pass"}, headers={"HX-Request": "true"})

    assert (response.status_code, response["HX-Replace-Url"]) == (200, gm.url("bout", 1))
    assert "Undo pass 1 of bout 1" in text(response)
    assert response.context["report"].log == gm.get("bout", 1).context["report"].log != []


def test_a_refusal_never_leads_back_to_an_address_that_is_no_page(gm):
    came_from = {"Referer": f"http://testserver{gm.url('modifier', 1)}"}

    response = gm.client.post(gm.url("undo"), {"action": 999}, headers=came_from, follow=True)

    assert response.resolver_match.url_name == "bracket"
    assert "nothing was changed" in text(response)


def test_riding_the_others_says_what_it_has_left():
    gm = game_master(TournamentFactory(players=["Ann"], drawn=True))
    assert "1 bout decided. Those with a player’s" in text(gm.post("ride-day", day=1))
