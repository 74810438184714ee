"""Players at their phones, and the links that let people in."""

import pytest
from django.urls import reverse

from tests import factories
from tests.factories import TournamentFactory, amend, condition, questions, state_of, stored, throw
from tests.tournament.views.visitors import form_on, game_master, player, spectator, text
from tests.tourneys import PITS
from tournament.actions import days

pytestmark = pytest.mark.django_db


def duel(second="Bob", **given):
    tournament = TournamentFactory(knights=2, days=1, players=["Ann", second], drawn=True, **given)
    factories.call(tournament, 1)
    return tournament


def test_two_players_answer_from_pages_shown_at_the_same_time():
    tournament = duel()
    phones = [player(tournament, name) for name in ("Bob", "Ann")]
    for phone, page in [(phone, phone.get("mine")) for phone in phones]:
        phone.submit(page, "answer", 1, dice=9)
    assert len(state_of(tournament).replies.of(1)) == 2
    assert tournament.actions.last().by == "Ann"


@pytest.mark.parametrize(("rolls_for_others", "replies"), [(True, 2), (False, 1)])
def test_a_non_player_knights_dice_follow_the_players(rolls_for_others, replies):
    tournament = duel("", rolls_for_others=rolls_for_others)
    ann = player(tournament, "Ann")
    ann.submit(ann.get("mine"), "answer", 1, dice=9)
    assert len([r for r in state_of(tournament).replies if r.question <= 2]) == replies


def test_a_player_types_dice_only_if_allowed():
    tournament = duel(players_type_dice=False)
    ann = player(tournament, "Ann")
    assert "Tap to roll" in text(ann.submit(ann.get("mine"), "answer", 1, dice=3))
    assert not state_of(tournament).replies
    ann.submit(ann.get("mine"), "answer", 1)
    assert state_of(tournament).replies


def test_a_players_impossible_dice_stay_in_their_box():
    ann = player(duel(), "Ann")
    page = ann.submit(ann.get("mine"), "answer", 1, dice=2)
    assert "cannot show 2" in text(page)
    assert form_on(page, ann.url("answer", 1))["dice"] == ["2"]


def fail_a_save_by_one(tournament):
    throw(tournament, 1, 5, 9, 6)


@pytest.mark.parametrize(("option", "luck", "falls"), [("spend", 1, False), ("keep", 2, True)])
def test_a_player_is_asked_whether_to_spend_luck(option, luck, falls):
    tournament = duel(ruleset=PITS)
    fail_a_save_by_one(tournament)
    ann = player(tournament, "Ann")
    assert "Spend 1 luck and stay in the saddle" in ann.read("mine")
    assert "Spend 1 luck" not in player(tournament, "Bob").read("mine")
    ann.submit(ann.get("mine"), "answer", 1, option=option)
    assert (condition(tournament, 1).luck, 1 in state_of(tournament).results) == (luck, falls)


def test_the_game_master_can_answer_for_a_player():
    tournament = duel(ruleset=PITS)
    fail_a_save_by_one(tournament)
    gm = game_master(tournament)
    gm.submit(gm.get("bout", 1), "answer", 1, option="spend")
    assert condition(tournament, 1).luck == 1


@pytest.mark.parametrize(("habit", "luck"), [("always_save", 1), ("never", 2)])
def test_a_habit_answers_in_the_players_place(habit, luck):
    tournament = duel(ruleset=PITS)
    ann = player(tournament, "Ann")
    ann.submit(ann.get("mine"), "habit", 1, habit=habit)
    fail_a_save_by_one(tournament)
    assert condition(tournament, 1).luck == luck
    assert "Spend 1 luck" not in ann.read("mine")


@pytest.mark.parametrize("owner", ["Bob", ""])
def test_a_player_can_do_nothing_for_anothers_knight(owner):
    tournament = duel(owner, ruleset=PITS)
    ann, before = player(tournament, "Ann"), stored(tournament)
    attempts = [
        ann.post("answer", 1, question=questions(tournament, 1)[1]),
        ann.post("habit", 2, habit="never"),
        ann.post("arms", 2, reroll=""),
        ann.post("arms", 2, field="purpure"),
    ]
    assert [response.status_code for response in attempts] == [403] * 4
    assert stored(tournament) == before


def test_a_player_cannot_settle_a_fight_on_foot():
    tournament = duel(rules={"both_down": "on_foot"})
    throw(tournament, 1, 18, 18, 1, 1)
    response = player(tournament, "Ann").post("answer", 1, question=questions(tournament, 1)[0])
    assert response.status_code == 403


def test_a_knight_given_to_another_player_is_out_of_the_firsts_hands():
    tournament = duel()
    ann = player(tournament, "Ann")
    page = ann.get("mine")
    amend(tournament, 1, player="Cy")
    assert ann.submit(page, "answer", 1).status_code == 403


def test_the_cards_hold_every_players_link():
    tournament = duel()
    page = game_master(tournament).read("players")
    assert all(each.get_absolute_url() in page for each in tournament.players.all())


def test_a_replaced_players_link_stops_working_and_no_other_does():
    tournament = duel()
    old, bob = player(tournament, "Ann"), player(tournament, "Bob")
    ann = tournament.players.get(name="Ann")
    game_master(tournament).post("replace-players-link", player=ann.pk)
    statuses = [each.get("mine").status_code for each in (old, player(tournament, "Ann"), bob)]
    assert statuses == [404, 200, 200]


def test_a_link_in_another_tournament_cannot_be_replaced():
    theirs = duel()
    ann = player(theirs, "Ann")
    game_master(duel()).post("replace-players-link", player=theirs.players.get(name="Ann").pk)
    assert ann.get("mine").status_code == 200


def test_a_replaced_spectators_link_stops_working():
    tournament = duel()
    old = spectator(tournament)
    old.read("bracket")
    game_master(tournament).post("replace-link")
    tournament.refresh_from_db()
    assert [old.get(route).status_code for route in ("bracket", "events", "results")] == [404] * 3
    assert spectator(tournament).get("bracket").status_code == 200


def test_a_former_player_is_shut_out_with_the_old_spectators():
    tournament = duel()
    former = player(tournament, "Ann")
    amend(tournament, 1, player="")
    game_master(tournament).post("replace-link")
    assert former.get("share").status_code == 404
    assert player(tournament, "Bob").get("share").status_code == 200


def test_no_link_to_a_binned_tournament_works():
    tournament = duel()
    visitors = spectator(tournament), player(tournament, "Ann")
    visitors[0].read("bracket")
    game_master(tournament).client.post(reverse("put-in-bin", args=[tournament.pk]))
    assert [visitor.get("bracket").status_code for visitor in visitors] == [404, 404]


def test_a_player_who_has_rolled_first_sees_the_dice_and_only_the_game_master_does_too():
    tournament = duel()
    throw(tournament, 1, 11)
    assert "You rolled 11" in player(tournament, "Ann").read("mine")
    bobs = player(tournament, "Bob").read("mine")
    assert "rolled 11" not in bobs + spectator(tournament).read("bracket")
    assert "Knight 1 rolled 11" in game_master(tournament).read("bout", 1)


@pytest.mark.parametrize("players", [["Ann"], []])
def test_riding_to_the_end_asks_first_if_it_rolls_for_a_player(players):
    tournament = TournamentFactory(knights=2, days=1, players=players, drawn=True)
    page = game_master(tournament).read("bout", 1)
    assert ("to the end, rolling for the players too?" in page) == bool(players)


def test_a_players_own_roll_comes_before_the_wait_for_the_foe():
    page = player(duel(), "Bob").read("mine")
    assert page.index("Your roll") < page.index("Also waiting for <b>Ann")


def test_a_player_who_comes_back_a_day_later_finds_the_last_bout():
    tournament = TournamentFactory(players=["Ann"], drawn=True)
    factories.rule(tournament, 1, side=1)
    ann = player(tournament, "Ann")
    assert "Last bout" not in ann.read("mine")
    days.end_day(factories.hand(tournament), 1)
    assert "Last bout · Semi-finals" in ann.read("mine")
