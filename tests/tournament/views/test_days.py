"""The night and the programme."""

import pytest

from tests import contests, factories
from tests.factories import TournamentFactory, condition, state_of
from tests.tournament.views.visitors import game_master, spectator, text
from tests.tourneys import PITS
from tournament.actions import scenes
from tournament.progress.story import Scene
from tournament.progress.timetable import day_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(drawn=True, ruleset=PITS)


def test_the_night_is_shown_before_it_falls(tournament, gm):
    factories.rule(tournament, 1, damage=(3, 0))
    gm.post("infirmary", treatment="spend_luck", amount=2, knights=1)
    page = gm.read("night")
    assert "Rode today, so heals nothing tonight" in page
    assert "Regains 2 luck" in page
    gm.fill_in("night", day=1)
    now = condition(tournament, 1)
    assert (state_of(tournament).today, now.wounds, now.luck) == (2, 3, 2)


def test_unridden_bouts_move_to_a_day_that_is_added():
    tournament = TournamentFactory(drawn=True, days=1)
    game_master(tournament).post("night", day=1)
    state = state_of(tournament)
    assert (state.days, day_of(state, 1)) == (2, 2)


def test_the_day_cannot_end_in_mid_bout(tournament, gm):
    factories.call(tournament, 1)
    assert "still being ridden" in text(gm.post("night", day=1))
    assert state_of(tournament).today == 1


def test_days_are_added_and_removed(tournament, gm):
    gm.post("add-day", day=4)
    assert state_of(tournament).days == 4
    gm.post("remove-day", day=4)
    gm.post("remove-day", day=3)
    assert day_of(state_of(tournament), 3) == 2


def test_a_day_is_named_and_unnamed(tournament, gm):
    gm.post("name-day", 2, name="Midsummer Eve")
    assert "Midsummer Eve" in spectator(tournament).read("programme")
    gm.post("name-day", 2, name="")
    assert "Midsummer Eve" not in spectator(tournament).read("programme")


def test_a_round_and_a_bout_are_moved(tournament, gm):
    gm.submit(gm.get("programme", move="round-2-3"), "move-round", 2, day=2)
    gm.submit(gm.get("ruling", 1), "move-bout", 1, day=2)
    assert [day_of(state_of(tournament), bout) for bout in (1, 2, 3)] == [2, 1, 2]


def test_a_bout_cannot_move_to_before_what_feeds_it(gm):
    gm.post("move-bout", 1, day=2)
    assert "waits for bout 1" in text(gm.post("move-bout", 3, day=1))


def test_the_night_says_how_much_a_recipe_heals_each_knight():
    tournament = TournamentFactory(ruleset="d20", rules={"recovery": "nightly"}, drawn=True)
    factories.rule(tournament, 1, damage=(0, 9))
    assert "Rests, and regains up to 5." in game_master(tournament).read("night")


def test_the_programme_and_the_desk_agree_on_what_is_left_over(tournament, gm):
    contests.a_melee(tournament, name="The mellay", is_evening=False)
    scenes.write(factories.hand(tournament), Scene(0, "The feast", 1, is_evening=True))
    gm.post("night", day=1)
    for page in gm.read("programme"), gm.read("bracket"):
        assert page.index("The mellay") < page.index("The feast")


def test_a_night_page_left_open_does_not_become_the_next_night():
    gm = game_master(TournamentFactory(drawn=True))
    assert f'{gm.url("night")}?after=1"' in gm.read("bracket")
    gm.post("night", day=1)
    assert "The night after" not in gm.read("night", after=1)
    assert "The night after day 2" in gm.read("night", after=2)
