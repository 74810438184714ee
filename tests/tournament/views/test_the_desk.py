"""Dice before the call, the running order, the Programme's moves, and sparing the field."""

import re

import pytest

from tests import contests, factories
from tests.factories import RecruitFactory, TournamentFactory, hand, state_of
from tests.recipes import changed, tournament_under
from tests.tournament.views.visitors import form_on, game_master, player, spectator, text
from tournament.actions import scenes
from tournament.progress import placing, timetable
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.story import Scene

pytestmark = pytest.mark.django_db


def begin(gm, *entered):
    page = gm.get("bout", 1)
    boxes = [name for name in form_on(page, gm.url("step", 1)) if "-first-" in name]
    return gm.submit(page, "step", 1, step="pass", **dict(zip(boxes, entered, strict=True)))


def answers(tournament):
    return [reply.answer for reply in state_of(tournament).replies]


def titles(page):
    return [tile.title for tile in page.context["order"].tiles]


def with_a_scene(**place):
    tournament = TournamentFactory(drawn=True)
    scenes.write(hand(tournament), Scene(0, "A whisper", 1, **place))
    (number,) = state_of(tournament).scenes
    return tournament, number


def test_dice_typed_before_the_call_are_used_and_nothing_else_is_rolled():
    tournament = TournamentFactory(drawn=True)
    begin(game_master(tournament), "", "4 4 5")
    assert [throw.total for throw in answers(tournament)] == [13]


def test_dice_mistyped_before_the_call_are_shown_again_and_nothing_is_called():
    tournament = TournamentFactory(drawn=True)
    page = text(begin(game_master(tournament), "9", "19"))
    assert "3d6 cannot show 19" in page
    assert re.search(r'value="19"\s+aria-invalid', page)
    assert not state_of(tournament).calls


def test_dice_typed_on_an_old_page_are_not_used():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    old = gm.get("bout", 1)
    box = next(name for name in form_on(old, gm.url("step", 1)) if "-first-" in name)
    factories.call(tournament, 1)
    assert "has moved on" in text(gm.submit(old, "step", 1, step="pass", **{box: "9"}))
    assert answers(tournament) == []


def test_a_secret_choice_can_be_entered_before_the_call():
    tournament = TournamentFactory(drawn=True, ruleset="chainmail")
    gm = game_master(tournament)
    option = gm.get("bout", 1).context["openings"][0].options[-1].key
    begin(gm, option, "")
    assert answers(tournament) == [option]


def test_the_running_order_is_the_next_buttons_and_keeps_an_unplayed_scene_secret():
    tournament, _ = with_a_scene(is_evening=True)
    contests.a_melee(tournament)
    factories.rule(tournament, 2)
    day = ["Bout 2", "Bout 1", "The grand melee", "A whisper"]
    assert titles(game_master(tournament).get("bracket")) == day
    assert titles(spectator(tournament).get("bracket")) == day[:-1]
    assert "A whisper" not in spectator(tournament).read("programme")


def test_a_scene_is_moved_before_a_bout_but_not_one_that_has_been_called():
    tournament, scene = with_a_scene()
    gm, fixtures = game_master(tournament), state_of(tournament).fixtures
    first, second = (f"bout-{bout}-{fixtures[bout].serial}" for bout in (1, 2))
    page = gm.get("programme", move=f"scene-{scene}-1")
    assert f'value="{first}"' in text(page)
    factories.call(tournament, 1)
    assert "has gone by" in text(gm.submit(page, "move-scene", scene, when=first))
    gm.submit(page, "move-scene", scene, when=second)
    assert titles(gm.get("bracket")) == ["Bout 1", "A whisper", "Bout 2"]


def test_a_contest_is_moved_to_another_day():
    tournament = TournamentFactory(drawn=True)
    number, gm = contests.a_trial(tournament), game_master(tournament)
    page = gm.get("programme", move=f"contest-{number}-1")
    gm.submit(page, "move-contest", number, when="start-2")
    state = state_of(tournament)
    assert placing.planned_day(state, state.contests[number]) == 2


def test_sparing_the_field_is_no_change_to_the_programme_that_a_redraw_could_lose():
    gm = game_master(TournamentFactory(knights=8, days=1))
    gm.fill_in("draw", format="round-robin", spare="")
    assert "your changes to the programme" not in text(gm.fill_in("draw", format="single"))


def test_one_press_spares_a_round_robin_and_one_undo_takes_it_back():
    tournament = TournamentFactory(knights=8, days=1)
    gm = game_master(tournament)
    page = gm.get("draw")
    assert "Draw it over 4 days, with everyone healed each night" in text(page)
    gm.submit(page, "draw", format="round-robin", spare="")
    state = state_of(tournament)
    assert state.rules["recovery"] == "full"
    assert [len(rounds) for rounds in timetable.bouts_by_day(state).values()] == [2, 2, 2, 1]
    assert "too hurt to finish" not in gm.read("draw")
    gm.post("undo", action=tournament.actions.last().number)
    state = state_of(tournament)
    assert (state.days, state.rules["recovery"], state.is_drawn) == (1, "rest_days", False)


@pytest.mark.slow
def test_a_round_robin_of_64_weighs_at_most_three_times_one_of_16():
    order = DrawOrder(Seeding.ROSTER, "round-robin")
    small, large = (spectator(TournamentFactory(knights=n, draw=order)) for n in (16, 64))
    assert len(large.read("bracket")) <= 3 * len(small.read("bracket"))
    assert small.read("bracket", tree=1).count("cell-coming") == 16 * 15


def test_space_rolls_for_a_player_only_while_they_have_no_phone():
    tournament = TournamentFactory(drawn=True, players=("Ann", "Bob"))
    gm = game_master(tournament)
    factories.call(tournament, 1)
    player(tournament, "Bob").get("mine")
    assert 'id="next"' in gm.read("bout", 1)
    player(tournament, "Ann").get("mine")
    page = gm.read("bout", 1)
    assert 'id="next"' not in page
    assert "without waiting for Ann" in page


def test_riding_on_between_two_players_says_that_it_rolls_for_both():
    tournament = TournamentFactory(drawn=True, knights=2, days=1, players=("Ann", "Bob"))
    factories.call(tournament, 1)
    factories.throw(tournament, 1, 10)
    assert "without waiting for either player" in game_master(tournament).read("bout", 1)


def test_a_bout_that_runs_over_its_passes_says_why():
    tournament = tournament_under(changed("d20", {"points = 3": "passes = 1"}))
    factories.amend(tournament, 4, player="Bob")
    gm = game_master(tournament)
    factories.call(tournament, 1)
    assert "most in 1 pass" in gm.read("bout", 1)
    for question in factories.questions(tournament, 1):
        gm.post("answer", 1, question=question, option="steady")
    factories.throw(tournament, 1, 1, 1)
    assert "level after pass 1, so first to lead" in gm.read("bout", 1)


def test_the_game_master_is_reminded_of_links_until_all_have_been_opened():
    tournament = TournamentFactory(drawn=True, players=("Ann", "Bob"))
    for name in "Ann", "Bob":
        assert "give the players their links" in game_master(tournament).read("bracket")
        player(tournament, name).get("mine")
    assert "give the players their links" not in game_master(tournament).read("bracket")


@pytest.mark.parametrize(("days", "players"), [(1, ()), (3, ("Ann",))])
def test_the_roster_offers_scenes_to_a_festival_and_attendants_to_a_party(days, players):
    page = game_master(TournamentFactory(days=days, players=players)).read("knights")
    assert ("Plan scenes or a melee" in page) == (days > 1)
    assert ("Add a squire" in page) == bool(players)


def test_a_bout_that_nobody_wins_says_why_and_what_the_game_master_can_do():
    frail = [RecruitFactory(ruleset="points", typed={"hp": 1}) for _ in range(4)]
    tournament = TournamentFactory(knights=frail, ruleset="points", days=1, drawn=True)
    factories.rule(tournament, 2)
    factories.call(tournament, 1)
    factories.throw(tournament, 1, 8, 8)
    page = game_master(tournament).read("bout", 1)
    assert "Both were struck down" in page
    assert "declare one" in page
    assert f"{frail[1].name}, with no foe" in page
    assert "declare one" not in spectator(tournament).read("bout", 1)


def test_the_running_order_tells_namesakes_apart_without_giving_a_mask_away():
    names = "Sir Bors of Ley", "Sir Bors the Red", "Sir Odo", "Sir Hugh"
    tournament = TournamentFactory(knights=[RecruitFactory(name=n) for n in names], drawn=True)
    factories.amend(tournament, 2, alias="Nemo")

    def first_tile(visitor):
        return visitor.get("bracket").context["order"].tiles[0].detail

    assert first_tile(game_master(tournament)) == "Sir Bors of Ley and Hugh"
    assert first_tile(spectator(tournament)) == "Bors and Hugh"


def test_a_card_keeps_the_end_of_a_name_once_another_knight_shares_its_start():
    tournament = TournamentFactory(drawn=True)
    factories.amend(tournament, 1, name="Sir Bors the Elder")
    assert "<span>Sir Bors</span><span> the Elder</span>" in spectator(tournament).read("bracket")
    factories.amend(tournament, 2, name="Sir Bors the Younger")
    assert "<span>Sir Bors the</span><span> Elder</span>" in spectator(tournament).read("bracket")
