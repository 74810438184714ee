"""Adding, editing, removing and generating knights."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, amend, condition, state_of, stored
from tests.tournament.views.visitors import form_on, game_master, generate, player, text
from tests.tourneys import PITS
from tournament.heraldry import PLAIN, Arms

pytestmark = pytest.mark.django_db


def names(tournament):
    return [entrant.name for entrant in state_of(tournament).entrants.values()]


def test_a_knight_is_added_with_stats_a_player_and_wounds():
    tournament = TournamentFactory(knights=0)
    game_master(tournament).fill_in("add-knight", name=" Sir  Odo ", player="Ann", ht=13, wounds=2)
    assert (names(tournament), condition(tournament, 1).hp) == (["Sir Odo"], 11)
    assert "Sir Odo" in player(tournament, "Ann").read("mine")


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("lance", "abc", "Lance must be a whole number from 1 to 40"),
        ("lance", "500", "Lance must be a whole number from 1 to 40"),
        ("wounds", "99", "Wounds must be below"),
        ("name", "sir knight 1", "There is already a knight called"),
        ("alias", "Sir Knight 1", "There is already a knight called"),
        ("name", "n" * 81, "at most 80 characters"),
        ("notes", "n" * 2001, "at most 2000 characters"),
    ],
)
@pytest.mark.parametrize("address", [("add-knight",), ("edit-knight", 2)])
def test_a_bad_value_is_explained_beside_its_field(address, key, value, message):
    tournament = TournamentFactory()
    visitor, before = game_master(tournament), stored(tournament)
    typed = {"name": "Sir Odo", "shield": "15", key: value}
    page = visitor.post(*address, **typed)
    form = page.context["form"]
    assert message in (form.errors | form.stats.errors)[key][0]
    assert message in text(page)
    assert all(form_on(page, visitor.url(*address))[key] == [typed[key]] for key in typed)
    assert stored(tournament) == before


@pytest.mark.parametrize("ruleset", ["gurps", PITS])
def test_saving_a_knight_unchanged_records_nothing(ruleset):
    tournament = factories.finish(TournamentFactory(ruleset=ruleset, drawn=True))
    before = state_of(tournament).standing()
    assert game_master(tournament).fill_in("edit-knight", 1).status_code == 200
    assert state_of(tournament).standing() == before


def test_new_stats_leave_past_bouts_and_wounds_as_they_were():
    tournament = TournamentFactory(drawn=True)
    factories.rule(tournament, 1, damage=(3, 0))
    game_master(tournament).fill_in("edit-knight", 1, hp=20)
    assert condition(tournament, 1).hp == 17
    assert state_of(tournament).calls[1].entries[0].stats["hp"] == 11


def test_stats_wait_for_the_bout_in_progress():
    tournament = TournamentFactory(drawn=True)
    factories.call(tournament, 1)
    assert "is riding bout 1" in text(game_master(tournament).fill_in("edit-knight", 1, lance=20))


@pytest.mark.parametrize("level", [1, 5])
def test_full_luck_follows_a_change_of_level(level):
    tournament = TournamentFactory(ruleset=PITS)
    game_master(tournament).fill_in("edit-knight", 1, level=level)
    assert state_of(tournament).sheets[1].stats["level"] == condition(tournament, 1).luck == level


def test_a_players_name_in_another_case_is_the_same_player():
    tournament = TournamentFactory(players=["Ann"])
    game_master(tournament).fill_in("edit-knight", 2, player="ANN")
    assert "Sir Knight 2" in player(tournament, "Ann").read("mine")
    assert tournament.players.count() == 1


def test_a_removed_knight_frees_the_name():
    tournament = TournamentFactory(knights=2)
    visitor = game_master(tournament)
    visitor.post("remove-knight", knight=1)
    visitor.fill_in("add-knight", name="Sir Knight 1")
    assert names(tournament) == ["Sir Knight 2", "Sir Knight 1"]


@pytest.mark.parametrize(("how", "size"), [("fill", 16), ("add", 20)])
def test_generating_fills_to_a_size_or_adds_a_number(how, size):
    tournament = TournamentFactory()
    generate(game_master(tournament), how=how, count=16)
    assert len(set(names(tournament))) == size


@pytest.mark.parametrize(
    ("how", "count", "message"),
    [("fill", 3, "already 4 knights"), ("add", 1021, "1,024"), ("fill", 1025, "1024")],
)
def test_generating_too_few_or_too_many_is_refused(how, count, message):
    tournament = TournamentFactory()
    assert message in text(generate(game_master(tournament), how=how, count=count))
    assert len(names(tournament)) == 4


def test_a_reroll_replaces_one_knight_in_place():
    tournament = TournamentFactory(knights=3)
    game_master(tournament).post("reroll", knight=2)
    first, second, third = names(tournament)
    assert (first, third) == ("Sir Knight 1", "Sir Knight 3")
    assert second != "Sir Knight 2"


def test_a_player_picks_arms_after_a_preview_that_saves_nothing():
    tournament = TournamentFactory(players=["Ann"])
    ann, chosen = player(tournament, "Ann"), Arms.from_code("purpure-chevron-or")
    assert chosen.blazon in ann.read("arms", 1, **chosen.parts)
    assert state_of(tournament).entrants[1].arms != chosen.code
    ann.fill_in("arms", 1, **chosen.parts)
    assert state_of(tournament).entrants[1].arms == chosen.code


def test_arms_can_be_rerolled():
    tournament = TournamentFactory()
    before = state_of(tournament).entrants[1].arms
    game_master(tournament).post("arms", 1, reroll="")
    assert state_of(tournament).entrants[1].arms != before


def test_anothers_arms_and_the_plain_shield_are_refused():
    tournament = TournamentFactory()
    visitor, borne = game_master(tournament), Arms.from_code(state_of(tournament).entrants[2].arms)
    assert "already bears" in text(visitor.fill_in("arms", 1, **borne.parts))
    assert "kept for mystery knights" in text(visitor.fill_in("arms", 1, **PLAIN.parts))


def test_a_knight_who_gains_a_player_is_asked_about_luck():
    tournament = TournamentFactory(ruleset=PITS)
    amend(tournament, 1, player="Ann")
    assert state_of(tournament).entrants[1].habit == "ask_on_saves"
