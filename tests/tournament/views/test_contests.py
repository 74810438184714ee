"""The melee and trials of skill, as the game master and the players work them."""

import re

import pytest

from jousting.rulesets import RULESETS
from tests import contests, factories
from tests.contests import (
    a_melee,
    a_trial,
    field_of,
    held,
    open_keys,
    play_out,
    press,
    ranks,
    throw,
)
from tests.factories import hand, state_of, stored
from tests.tournament.views.test_junk import send, spoilt
from tests.tournament.views.visitors import form_on, game_master, player, results, spectator, text
from tournament.actions import attendants, purse
from tournament.progress.contests import field
from tournament.progress.story import Attendant

pytestmark = pytest.mark.django_db


def with_a_squire(tournament):
    attendants.appoint(hand(tournament), Attendant(0, "Pip", "Squire"))
    (number,) = state_of(tournament).attendants
    return f"attendant-{number}"


def test_a_melee_is_proclaimed_entered_from_a_phone_and_reached_by_the_next_button():
    tournament = field_of()
    gm, ann = game_master(tournament), player(tournament, "Ann")
    gm.fill_in("add-melee", name="The <b>mellay", sides="North\r\n\r\nSouth", prize="A hawk")
    assert "The <b>mellay" in spectator(tournament).read("programme")
    assert b"<b>mellay" not in ann.get("mine").content
    assert "Entered" in text(ann.submit(ann.get("mine"), "enter-contest", 1, **{"in": ""}))
    assert "Go to the melee" not in gm.read("bracket")
    factories.ride_day(tournament)
    assert "Go to the melee" in gm.read("bracket")
    gm.submit(gm.get("contest", 1), "contest-step", 1, step="end")
    (melee,) = results(tournament)["contests"]
    assert sorted(name[-1] for side in melee["sides"] for name in side) == ["1", "3", "4"]
    assert (melee["side_names"], melee["prize"], melee["over"]) == (
        ["North", "South"],
        "A hawk",
        True,
    )
    assert "Go to the melee" not in gm.read("bracket")
    assert "For North:" in ann.read("mine") or "For South:" in ann.read("mine")


def test_a_player_can_neither_enter_nor_roll_for_anothers_knight():
    tournament = field_of()
    number, bob = a_melee(tournament, {1: 0, 3: 1}, takes_all=False), player(tournament, "Bob")
    assert bob.post("enter-contest", number, who="knight-1", out="").status_code == 403
    press(tournament, number)
    before = stored(tournament)
    for key in open_keys(tournament, number):
        assert bob.post("contest-answer", number, question=key).status_code == 403
    assert stored(tournament) == before


def test_a_press_rides_the_other_pairs_and_leaves_a_players_to_the_player():
    tournament = field_of(6)
    number, ann = a_melee(tournament, [1]), player(tournament, "Ann")
    contests.put_in(tournament, number, 6, is_in=False)
    press(tournament, number)
    press(tournament, number)
    (own,) = field.open_clashes(state_of(tournament), number)
    assert 1 in own.knights
    assert "It is your turn" in ann.read("bracket")
    assert "It is your turn" not in player(tournament, "Bob").read("bracket")
    assert "cannot show 19" in text(ann.submit(ann.get("mine"), "contest-answer", number, dice=19))
    assert "table dice" in text(ann.submit(ann.get("mine"), "contest-answer", number, dice=3))
    assert field.open_clashes(state_of(tournament), number) == []


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_under_every_ruleset_the_pages_show_a_pair_asked_and_then_ridden(ruleset):
    tournament = field_of(ruleset=ruleset)
    number, gm = a_melee(tournament, [1, 2]), game_master(tournament)
    press(tournament, number)
    assert gm.url("contest-answer", number) in gm.read("contest", number)
    ann = player(tournament, "Ann")
    assert ann.url("contest-answer", number) in ann.read("mine")
    play_out(tournament, number)
    assert "the last" in spectator(tournament).read("contest", number)
    assert " scores " not in spectator(tournament).read("chronicle", full="on")


def test_a_secret_choice_can_be_changed_and_is_shown_only_once_both_are_made():
    pages = []
    for aim in "helm", "base":
        tournament = field_of(ruleset="chainmail")
        number = a_melee(tournament, {1: 0, 2: 1}, takes_all=False)
        press(tournament, number)
        own, foes = open_keys(tournament, number)
        for chosen in "chief_pale", aim:
            option = f"{chosen}/steady_seat"
            player(tournament, "Ann").post("contest-answer", number, question=own, option=option)
        pages.append(spectator(tournament).read("contest", number).replace(tournament.token, ""))
    assert pages[0] == pages[1]
    player(tournament, "Bob").post("contest-answer", number, question=foes, option=option)
    (clash,) = field.clashes(state_of(tournament), number)
    assert [event.key for event in clash.events if hasattr(event, "key")] == [option, option]


def test_a_second_press_of_an_old_button_rides_nothing():
    tournament = field_of(6)
    number, gm = a_melee(tournament), game_master(tournament)
    press(tournament, number)
    tabs = gm.get("contest", number), gm.get("contest", number)
    gm.submit(tabs[0], "contest-step", number, step="round")
    before = stored(tournament)
    for tab in tabs:
        gm.submit(tab, "contest-step", number, step="round")
    assert stored(tournament) == before


def test_undo_goes_back_through_a_melee_a_press_at_a_time():
    tournament = field_of(8)
    gm, states = game_master(tournament), [state_of(tournament).standing()]
    number = a_melee(tournament)
    for step in None, None, contests.Step.END:
        states.append(state_of(tournament).standing())
        press(tournament, number, step)
    assert state_of(tournament).wounds
    for earlier in reversed(states):
        gm.submit(
            gm.get("contest", number), "undo", action=tournament.actions.next_to_undo().number
        )
        assert state_of(tournament).standing() == earlier


def test_a_trial_adds_each_bonus_to_every_roll_and_rolls_off_a_tie_for_first():
    tournament = field_of()
    squire = with_a_squire(tournament)
    number = a_trial(tournament, {1: 0, 2: 2}, takes_all=False, rounds=2)
    pip = player(tournament, "Pip")
    pip.submit(pip.get("mine"), "enter-contest", number, **{"in": ""})
    press(tournament, number)
    throw(tournament, number, 9, 9, 7, 7)
    for dice in "4", "2 2":
        pip.submit(pip.get("mine"), "contest-answer", number, dice=dice)
    assert "Roll-off" in player(tournament, "Ann").read("mine")
    throw(tournament, number, 6, 4, 5, 4)
    assert ranks(tournament, number) == {"knight-1": 2, "knight-2": 1, squire: 3}
    (trial,) = results(tournament)["contests"]
    assert trial["sides"] == [["Sir Knight 2"], ["Sir Knight 1"], ["Pip"]]
    assert [place["score"] for place in trial["places"]] == [18, 18, 8]
    assert "tied for first, and went again. Sir Knight 2 won." in pip.read("chronicle")
    assert "3rd, scoring 8" in pip.read("mine")


def test_a_press_in_a_trial_rolls_once_for_all_who_are_not_waited_for():
    tournament = field_of()
    number = a_trial(tournament, [1])
    for _ in range(2):
        press(tournament, number)
    assert [len(who.throws) for who in field.contestants(state_of(tournament), number)] == [0, 1, 1]


def test_a_trial_at_the_table_takes_places_and_wounds_and_pays_its_prizes():
    tournament = field_of()
    purse.open_purse(hand(tournament), shows_odds=False, prizes="", entry_fee=0, ransom=0, cut=0)
    gm = game_master(tournament)
    gm.fill_in("add-trial", name="Wrestling", dice="", coins="30, 10")
    gm.post("arrange-entrant", 1, who="knight-1", entry="in")
    assert "at least one entrant a place" in text(gm.fill_in("contest-places", 1))
    gm.fill_in(
        "contest-places", 1, **{"place-knight-1": 2, "place-knight-3": 2, "wound-knight-4": 3}
    )
    assert ranks(tournament, 1) == {"knight-1": 1, "knight-3": 1, "knight-4": None}
    (wound,) = results(tournament)["wounds"]
    assert (wound["contest"], wound["bout"], wound["change"]) == (1, None, -3)
    assert "Wrestling: a wound" in gm.read("knight", 4)
    assert "Sir Knight 1 20; Sir Knight 3 20" in gm.read("chronicle")


@pytest.mark.parametrize(
    ("route", "typed", "cause"),
    [
        ("add-melee", {"sides": "Alone"}, "from 2 to 16 sides"),
        ("add-melee", {"sides": "Red, red"}, "same name"),
        ("add-melee", {"rounds": 51}, "less than or equal to 50"),
        ("add-trial", {"dice": "3"}, "has no dice in it"),
        ("add-trial", {"dice": "arrows"}, "not a number or dice"),
    ],
)
def test_bad_terms_are_refused_with_the_cause_and_what_was_typed(route, typed, cause):
    page = text(game_master(field_of()).fill_in(route, name="Kept", **typed))
    assert cause in page
    assert 'value="Kept"' in page


@pytest.mark.slow
def test_an_old_tab_of_the_terms_changes_only_what_was_typed_in_it():
    tournament = field_of()
    number, gm = a_melee(tournament), game_master(tournament)
    old = form_on(gm.get("edit-contest", number), gm.url("edit-contest", number))
    gm.fill_in("edit-contest", number, rounds=4, sides="East\nWest")
    gm.post("edit-contest", number, **old | {"name": "Renamed"})
    contest = state_of(tournament).contests[number]
    assert (contest.name, contest.rounds, contest.sides) == ("Renamed", 4, ("East", "West"))


def test_a_bulk_ride_stops_at_a_bout_that_a_contest_comes_before():
    tournament = field_of()
    a_trial(tournament, is_evening=False, bout=2, fixture=state_of(tournament).fixtures[2].serial)
    factories.ride_day(tournament)
    assert [result.bout for result in state_of(tournament).results] == [1]
    assert "Go to the trial" in game_master(tournament).read("bracket")


@pytest.mark.slow
def test_the_reopening_and_the_forecast_say_how_they_treat_a_melee():
    tournament = field_of()
    gm, number = game_master(tournament), a_melee(tournament)
    factories.rule(tournament, 1, damage=(0, 2))
    assert "does not count the side contests" in gm.read("forecast")
    assert "kept as it was ridden" not in gm.read("reopen", 1)
    play_out(tournament, number)
    assert "The grand melee</a>, which is kept as it was ridden" in gm.read("reopen", 1)


@pytest.mark.slow
def test_a_redraw_says_that_a_contest_has_lost_its_bout():
    tournament = field_of()
    a_trial(tournament, is_evening=False, bout=2, fixture=state_of(tournament).fixtures[2].serial)
    assert "“Archery” came before a bout" in text(game_master(tournament).fill_in("draw"))


@pytest.mark.slow
def test_every_field_takes_junk():
    tournament = held()
    a_trial(tournament)
    gm, who = game_master(tournament), {"who": "knight-1"}
    cue = form_on(gm.get("contest", 4), gm.url("contest-step", 4))["cue"]
    for route, number, body in [
        ("arrange-entrant", 5, who | {"entry": "in", "bonus": 1}),
        ("enter-contest", 5, who),
        ("edit-contest", 2, {"name": "Games", "prize": "A ring"}),
        ("contest-places", 3, {"place-knight-1": 1, "wound-knight-3": 1}),
        ("contest-step", 4, {"cue": cue, "step": "players"}),
        *(
            ("contest-answer", n, {"question": open_keys(tournament, n)[0], "dice": 7})
            for n in (3, 4)
        ),
    ]:
        for sent in spoilt(body):
            send(gm, gm.url(route, number), sent)


def test_a_squire_sees_the_melee_that_their_knight_is_in():
    tournament = field_of(knights=2)
    attendants.appoint(hand(tournament), Attendant(0, "Pip", follows=1))
    attendants.appoint(hand(tournament), Attendant(0, "Quin"))
    press(tournament, a_melee(tournament, {1: 0, 2: 1}))
    assert "Waiting for <b>Ann</b>" in player(tournament, "Pip").read("mine")
    assert "Mounted:" not in player(tournament, "Quin").read("mine")


def test_a_players_page_names_their_side_of_the_melee():
    tournament = field_of(knights=2)
    press(tournament, a_melee(tournament, {1: 0, 2: 1}))
    page = player(tournament, "Ann").read("mine")
    assert "For the Hart: Sir Knight 1." in page
    assert "For the Lion:" not in page


def test_the_screen_waits_only_for_the_player_who_has_still_to_roll():
    tournament = field_of(knights=2)
    number = a_melee(tournament, {1: 0, 2: 1})
    press(tournament, number)
    assert "Waiting for <b>Ann, Bob</b>" in spectator(tournament).read("screen")
    throw(tournament, number, 10)
    assert re.search("Waiting for <b>(Ann|Bob)</b>", spectator(tournament).read("screen"))


@pytest.mark.parametrize(("recovery", "said"), [("full", "heal this knight"), ("none", "Not fit")])
def test_a_knight_who_cannot_ride_today_is_told_whether_tomorrows_melee_is_lost(recovery, said):
    tournament = field_of(ruleset="d20", rules={"recovery": recovery})
    a_melee(tournament, day=2)
    factories.rule(tournament, 1, side=1, out=(True, False))
    page = player(tournament, "Ann").read("mine")
    assert said in page
    assert "Unfit to ride" in page
    assert results(tournament)["knights"][0]["condition"] == "Out, gravely hurt"


def test_a_melee_warns_of_entrants_who_are_still_to_joust_today():
    tournament = field_of()
    number, gm = a_melee(tournament), game_master(tournament)
    assert "Still to joust today" in gm.read("contest", number)
    factories.ride_day(tournament)
    assert "Still to joust today" not in gm.read("contest", number)
