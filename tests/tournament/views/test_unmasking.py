"""Lifting a visor is a moment: on every page, in the chronicle and in the channel."""

import re

import pytest

from jousting.dice import Dice
from tests import contests, factories
from tests.factories import RecruitFactory, TournamentFactory, amend, hand, redo, state_of, undo
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import care, days, knights
from tournament.actions.riding import Step
from tournament.progress.draw import DrawOrder, Seeding
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.vantage import GAME_MASTER, SPECTATOR, Vantage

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
    undo(tournament)
    assert pages_that_tell_it(tournament) == 0
    redo(tournament)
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
    assert story.index("Nemo against") < story.rindex("Day 2") < story.index(NEWS)
    of_the_knight = chronicle(Vantage(tournament, SPECTATOR), Scope(knight=1))
    assert "knew this knight as Nemo" in " ".join(of_the_knight.opening)
    for_the_game_master = chronicle(Vantage(tournament, GAME_MASTER), Scope())
    assert "Sir Knight 1 entered as Nemo." in " ".join(for_the_game_master.opening)


@pytest.mark.parametrize("format_key", ["single", "round-robin"])
@pytest.mark.parametrize("full", [False, True])
def test_the_story_up_to_then_stays_as_it_was_told(format_key, full):
    """The full account has figures, and those of an unmasked player's knight are not hidden."""
    order = DrawOrder(Seeding.ROSTER, format_key)
    field = [RecruitFactory(player="Ann", typed={"wounds": 3}), *RecruitFactory.create_batch(4)]
    tournament = TournamentFactory(
        knights=field, days=4, rules={"recovery": "nightly"}, draw=order, hides_numbers=not full
    )
    amend(tournament, 1, name="Sir Secret", alias="Nemo")
    contests.play_out(tournament, contests.a_melee(tournament))
    for day in 1, 2:
        care.treat(hand(tournament), [1], care.Treatment.HEAL, Dice.parse("1"), "A poultice")
        factories.ride_day(tournament)
        days.end_day(hand(tournament), day)

    def so_far():
        told = chronicle(Vantage(tournament, SPECTATOR), Scope(full=full))
        return told.opening[:2], told.chapters[:2]

    before = so_far()
    knights.unmask(hand(tournament), 1)
    assert "Nemo" in repr(before)
    assert so_far() == before


def test_a_masked_champion_is_unmasked_from_the_bracket_by_the_game_master_alone():
    tournament = masked(knights=2, days=1)
    factories.rule(tournament, 1)
    gm = game_master(tournament)
    assert "Unmask" not in spectator(tournament).read("bracket")
    assert "Everyone now sees Sir Knight 1" in text(gm.submit(gm.get("bracket"), "unmask", 1))
    assert "Champion" in spectator(tournament).read("screen")


def test_the_game_master_can_read_a_bouts_story_aloud():
    tournament = masked()
    factories.call(tournament, 1, Step.END)
    page = game_master(tournament).get("bout", 1)
    story = re.search(r'class="log".*?Watch the replay', text(page), re.DOTALL)[0]
    assert "Nemo" in story
    assert "Knight 1" not in story
    assert page.context["report"].riders[0].knight.name == "Sir Knight 1"


def test_a_closing_scene_hides_neither_the_champion_nor_the_unmasking():
    tournament = masked(knights=2, days=1)
    factories.rule(tournament, 1)
    gm, watcher = game_master(tournament), spectator(tournament)
    gm.fill_in("add-scene", title="The crowning", when="evening-1")
    gm.post("play-scene", max(state_of(tournament).scenes))
    assert re.search("The crowning.*Champion<.*Nemo", watcher.read("screen"), re.DOTALL)
    knights.unmask(hand(tournament), 1)
    assert "Champion, who rode as Nemo" in watcher.read("screen")


def test_a_melee_that_waits_only_for_masks_has_a_next_button():
    tournament = TournamentFactory(drawn=True)
    amend(tournament, 1, alias="Nemo")
    number = contests.a_melee(tournament)
    for _ in "begin", "round":
        contests.press(tournament, number)
    page = game_master(tournament).read("contest", number)
    assert re.search(r'id="next"[^>]*>\s*Roll for your mystery knights', page)
    assert "Others see Nemo" in page
    assert "Others see" not in spectator(tournament).read("contest", number)


@pytest.mark.parametrize(
    ("alias", "player", "small_print"),
    [
        ("", "", None),
        ("", "Ann", "for each pair with no player"),
        ("Nemo", "", "for each pair with no mystery knight"),
        ("Nemo", "Ann", "for each pair with no player or mystery knight"),
    ],
)
def test_a_melees_round_says_whom_it_leaves_out(alias, player, small_print):
    tournament = TournamentFactory(drawn=True, knights=8)
    amend(tournament, 1, alias=alias)
    amend(tournament, 2, player=player)
    number = contests.a_melee(tournament)
    contests.put_in(tournament, number, 2)
    contests.press(tournament, number)
    page = game_master(tournament).read("contest", number)
    assert re.search(r"Ride round 1\s*(?:<small>(.*)</small>)?", page)[1] == small_print


def test_a_beaten_villain_is_unmasked_before_everyone_after_the_final():
    tournament = masked(knights=2, days=1)
    factories.rule(tournament, 1, side=1)
    knights.unmask(hand(tournament), 1)
    assert pages_that_tell_it(tournament) == 3


def test_the_game_master_can_unmask_from_a_scene_or_a_bout_and_nobody_else_is_offered_it():
    tournament = masked()
    gm = game_master(tournament)
    action = f'action="{gm.url("unmask", 1)}"'
    assert action not in gm.read("bout", 1)
    assert action in gm.read("ruling", 1)
    gm.fill_in("add-scene", title="The helm falls", knights=[1], play="")
    assert action in gm.read("bracket")
    for page in spectator(tournament).read("bracket"), player(tournament, "Ann").read("mine"):
        assert "The helm falls" in page
        assert "Unmask" not in page


def test_a_knight_who_is_still_masked_at_the_end_is_offered_and_the_champion_stays_on_the_screen():
    tournament = masked(knights=2, days=1)
    factories.rule(tournament, 1, side=1)
    gm, watcher = game_master(tournament), spectator(tournament)
    assert "Unmask Nemo" in gm.read("bracket")
    assert "true names" in gm.read("chronicle")
    assert "true names" not in watcher.read("chronicle")
    gm.post("unmask", 1)
    assert "true names" in gm.read("chronicle")
    assert re.search(rf"{NEWS}</p>\s*<p>Sir Knight 2 is the champion", watcher.read("screen"))
