"""What was typed or made stays, or its loss is announced and can be taken back."""

from urllib.parse import urlsplit

import pytest

from tests import factories
from tests.factories import RecruitFactory, TournamentFactory, amend, hand, state_of
from tests.tournament.views.posts import ANNS_PICK, betting_at, sound_bodies
from tests.tournament.views.visitors import form_on, game_master, player, spectator, text
from tests.tourneys import PITS
from tournament.actions import days, knights, lineup
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.models import PlacedBet, Purse, SetPrice
from tournament.progress import draw, places, timetable
from tournament.progress.draw import DrawOrder, Seeding

pytestmark = pytest.mark.django_db


def undo(tournament):
    return game_master(tournament).post("undo", action=tournament.actions.next_to_undo().number)


def redo(tournament):
    return game_master(tournament).post("redo", action=tournament.actions.next_to_redo().number)


def knight_in_full(tournament, knight):
    state = state_of(tournament)
    return state.entrants[knight], state.sheets[knight].stats


def through_the_archive(tournament):
    return import_archive(tournament.owner, write_archive(tournament))


@pytest.mark.parametrize("carry", [lambda same: same, through_the_archive])
@pytest.mark.parametrize("press", ["reroll", "unmask", "arms"])
def test_a_press_that_overwrites_a_knight_is_undone_and_redone(press, carry):
    tournament = TournamentFactory()
    amend(tournament, 2, character="Made by hand", alias="The Black Knight")
    made = knight_in_full(tournament, 2)
    game_master(tournament).post(press, *[2] * (press != "reroll"), knight=2, reroll="")
    changed = knight_in_full(tournament, 2)
    tournament = carry(tournament)
    undo(tournament)
    assert knight_in_full(tournament, 2) == made != changed
    redo(tournament)
    assert knight_in_full(tournament, 2) == changed


def test_undoing_an_unmasking_hides_the_name_again():
    tournament = TournamentFactory(drawn=True)
    amend(tournament, 2, name="Sir Secret", alias="The Black Knight")
    assert "Undo unmasking Sir Secret" in text(game_master(tournament).post("unmask", 2))
    undo(tournament)
    assert "Sir Secret" not in spectator(tournament).read("chronicle")


def test_undoing_a_reroll_keeps_a_name_typed_since():
    tournament = TournamentFactory()
    game_master(tournament).post("reroll", knight=2)
    amend(tournament, 2, name="Sir Typed")
    undo(tournament)
    assert state_of(tournament).name(2) == "Sir Typed"


def test_a_reroll_is_not_undone_onto_a_name_that_another_knight_has_taken():
    tournament = TournamentFactory()
    game_master(tournament).post("reroll", knight=2)
    amend(tournament, 3, name="Sir Knight 2")
    assert "already a knight called Sir Knight 2" in text(undo(tournament))


def test_rerolled_arms_are_only_a_preview_until_they_are_borne():
    tournament = TournamentFactory()
    gm, old = game_master(tournament), state_of(tournament).entrants[1].arms
    preview = gm.get("arms", 1, by_lot="")
    assert state_of(tournament).entrants[1].arms == old != preview.context["arms"].code
    gm.submit(preview, "arms", 1)
    assert state_of(tournament).entrants[1].arms == preview.context["arms"].code


def test_a_knight_who_brings_a_mask_notes_and_being_out_keeps_them():
    brought = RecruitFactory(name="Sir Secret", alias="Nemo", notes="A spy", out=True)
    tournament = TournamentFactory(knights=[brought])
    assert state_of(tournament).entrants[1].notes == "A spy"
    assert factories.condition(tournament, 1).out
    assert "Sir Secret" not in spectator(tournament).read("knights")


def test_a_second_ruling_keeps_the_first_ones_note():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    for note in "A cut girth", "", "Proved at the feast":
        gm.fill_in("ruling", 1, winner=0, note=note)
    assert state_of(tournament).results[1].note == "A cut girth\nProved at the feast"


@pytest.mark.parametrize("bring_back", ["add-day", "settings", "undo"])
def test_only_undo_brings_back_a_removed_days_name(bring_back):
    tournament = TournamentFactory(drawn=bring_back == "undo")
    gm = game_master(tournament)
    days.name_day(hand(tournament), 3, "Lammas")
    gm.post("remove-day", day=3)
    presses = {
        "add-day": lambda: gm.post("add-day", day=3),
        "settings": lambda: gm.fill_in("settings", days=3),
        "undo": lambda: undo(tournament),
    }
    presses[bring_back]()
    assert state_of(tournament).days == 3
    assert ("Lammas" in gm.read("programme")) == (bring_back == "undo")


@pytest.fixture
def arranged():
    """Knight 9 stands in for knight 2, the final is a day early, and there is a challenge."""
    order = DrawOrder(Seeding.SKILL, players_apart=True)
    tournament = TournamentFactory(knights=8, players=("Ann", "", "Bob"), draw=order, days=4)
    gm = game_master(tournament)
    gm.fill_in("newcomer", name="Sir Stand-in", place="knight-2")
    days.move_stage(hand(tournament), 3, 3)
    lineup.challenge(hand(tournament), 1, 9, 2)
    return tournament


def riders(state):
    opening = (f.bout for f in state.fixtures if f.pairing.stage == 1)
    return {knight for bout in opening for knight in places.knights_in(state, bout)}


def test_a_redraw_keeps_the_seeding_the_programme_the_challenge_and_the_substitute(arranged):
    for _ in range(2):
        assert "Gone with" not in text(game_master(arranged).fill_in("draw"))
    state = state_of(through_the_archive(arranged))
    (challenge,) = draw.challenges(state)
    assert (state.draws[0].seeding, state.draws[0].players_apart) == ("skill", True)
    assert (places.knights_in(state, challenge.bout), state.stage_days[3].day) == ([1, 9], 3)
    assert timetable.day_of(state, challenge.bout) == 2
    assert riders(state) == {1, 3, 4, 5, 6, 7, 8, 9}


def test_a_redraw_says_what_it_could_not_keep(arranged):
    gm = game_master(arranged)
    gm.post("modifier", 8, knight=1, amount=1, cause="A favour")
    assert "1 modifier and your changes to the programme" in text(
        gm.fill_in("draw", format="swiss")
    )


@pytest.mark.parametrize(("removed", "rides"), [(None, 9), (2, 9), (9, 2)])
def test_a_substitute_takes_one_place_by_way_of_the_roster_too(arranged, removed, rides):
    assert "1 challenge" in text(game_master(arranged).post("return-to-roster"))
    if removed:
        knights.remove(hand(arranged), removed)
    restored = through_the_archive(arranged)
    game_master(restored).fill_in("draw")
    assert riders(state_of(restored)) == {1, 3, 4, 5, 6, 7, 8, rides}


OLD_TABS = {
    "settings": (
        ("settings",),
        {"hides_numbers": "on", "gurps-recovery": "full"},
        {"name": "Renamed", "players_type_dice": []},
    ),
    "knight": (
        ("edit-knight", 1),
        {"alias": "Nemo", "lance": "17"},
        {"notes": "A\r\nB", "ht": "9"},
    ),
    "purse": (("purse-terms",), {"limit": "3", "shows_odds": []}, {"coin": "marks"}),
}


@pytest.mark.parametrize(("page", "newer", "older"), OLD_TABS.values(), ids=OLD_TABS)
def test_an_old_tab_changes_only_what_was_touched_in_it(page, newer, older):
    gm = game_master(betting_at("drawn"))
    old_tab = gm.get(*page)
    gm.fill_in(*page, **newer)
    gm.submit(old_tab, *page, **older)
    now = form_on(gm.get(*page), gm.url(*page))
    wanted = {key: [typed] if typed else [] for key, typed in (newer | older).items()}
    assert {key: now.get(key, []) for key in wanted} == wanted


def test_an_old_tab_of_prices_changes_only_the_price_that_was_touched():
    tournament = betting_at("drawn")
    gm = game_master(tournament)
    old_tab = gm.get("purse")
    gm.submit(old_tab, "set-prices", **{"bout-2-4": "3"})
    gm.submit(old_tab, "set-prices", **{"bout-2-5": "0.5"})
    assert sorted(SetPrice.by_pick(tournament).values()) == [50, 300]


def test_a_refused_name_is_not_shown_as_the_tournaments():
    tournament = TournamentFactory(name="As stored")
    page = game_master(tournament).fill_in("settings", name="As typed", days=0)
    assert "Settings · As stored" in text(page)


@pytest.mark.parametrize(
    ("ruleset", "own", "edit", "figures"),
    [
        ("gurps", {}, {"ht": 14}, (14, 0)),
        ("gurps", {"hp": 9}, {"ht": 14}, (9, 0)),
        (PITS, {}, {"level": 4}, (16, 4)),
        (PITS, {"level": 3, "hp": 9, "luck": 1}, {"level": 4}, (9, 1)),
    ],
)
def test_stats_that_followed_from_others_follow_them_still(ruleset, own, edit, figures):
    tournament = TournamentFactory(
        ruleset=ruleset, knights=[RecruitFactory(ruleset=ruleset, typed=own)]
    )
    game_master(tournament).fill_in("edit-knight", 1, **edit)
    now = factories.condition(tournament, 1)
    assert (now.hp, now.luck) == figures


def test_npc_typed_as_the_player_makes_no_player():
    tournament = TournamentFactory()
    game_master(tournament).fill_in("add-knight", name="Sir New", player="NPC")
    assert (state_of(tournament).name(5), tournament.players.count()) == ("Sir New", 0)


@pytest.mark.parametrize("retyped_first", [False, True])
def test_a_renamed_player_keeps_the_link_the_bets_and_the_limit(retyped_first):
    tournament = betting_at("drawn")
    gm, ann = game_master(tournament), player(tournament, "Ann")
    row = tournament.players.get(name="Ann")
    if retyped_first:
        assert "use Rename" in text(gm.fill_in("edit-knight", ANNS_PICK.knight, player="Anne"))
        assert urlsplit(gm.url("rename-player", row.pk)).path in gm.read("players")
    gm.fill_in("rename-player", row.pk, name="Anne")
    assert "Sir Knight 4" in ann.read("mine")
    assert [bet.player for bet in PlacedBet.by_id(tournament).values()] == ["Anne"]
    too_much = sound_bodies(tournament)["bet"] | {"stake": Purse.of(tournament).limit}
    assert "you have 2 on it already" in text(ann.post("bet", **too_much))
    assert sorted(tournament.players.values_list("name", flat=True)) == ["Anne", "Bob"]


@pytest.mark.parametrize(("name", "refusal"), [("bob", "already a player"), ("NPC", "Give a")])
def test_a_player_is_not_renamed_to_another_or_to_nobody(name, refusal):
    tournament = betting_at("drawn")
    ann = tournament.players.get(name="Ann")
    assert refusal in text(game_master(tournament).fill_in("rename-player", ann.pk, name=name))
