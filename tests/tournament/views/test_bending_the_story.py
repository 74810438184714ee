"""Featured knights, a draw to order, a bout to order, and modifiers that last."""

from random import Random

import pytest

from jousting.refusal import Refusal
from tests import factories, tourneys
from tests.factories import RecruitFactory, TournamentFactory, amend, hand, state_of, throw, undo
from tests.tournament.views.posts import betting_at
from tests.tournament.views.visitors import form_on, game_master, player, spectator, text
from tournament.actions import days, scenes
from tournament.brackets import FORMATS
from tournament.exports import export
from tournament.herald.odds import conditions
from tournament.progress import draw, fixing, places, riding, roster
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.story import Scene
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import GAME_MASTER, Vantage

pytestmark = pytest.mark.django_db


def modifiers_in(tournament, bout):
    return [entry.modifier for entry in conditions(state_of(tournament), bout)[1]]


def bestow(tournament, span, **rest):
    posted = {"amount": 2, "cause": "A cut girth", "span": span} | rest
    return game_master(tournament).fill_in("bestow", 1, **posted)


def so_that(tournament, bout, winner):
    cue = riding.cue(state_of(tournament), bout)
    return game_master(tournament).post("ride-so-that", bout, cue=cue, winner=winner)


def test_the_panel_shows_notes_and_character_to_the_game_master_alone():
    tournament = TournamentFactory(players=["Ann"], drawn=True)
    amend(tournament, 4, notes="Hides a cracked rib", character="Vain")
    assert "Hides a cracked rib" in game_master(tournament).read("bout", 1)
    assert "cracked" not in player(tournament, "Ann").read("bout", 1)


def test_the_game_masters_own_note_comes_before_a_foes_temperament():
    tournament = TournamentFactory(drawn=True)
    amend(tournament, 1, character="Vain")
    amend(tournament, 4, notes="Poisoned the duke")
    page = game_master(tournament).read("bout", 1)
    assert page.index("Poisoned the duke") < page.index("Vain")


def test_riding_in_bulk_stops_at_a_featured_knight():
    tournament = TournamentFactory(drawn=True)
    gm = game_master(tournament)
    gm.post("feature", 2, star=1)
    assert "Ride unstarred bouts" in gm.read("bracket")
    gm.post("ride-day", day=1)
    assert [result.bout for result in state_of(tournament).results] == [1]


@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("size", [6, 13])
def test_two_knights_meet_in_the_first_round_of_any_format(format_key, size):
    state = tourneys.entered(size)
    order = DrawOrder(Seeding.LOT, format_key, challenger=2, defender=5)
    draw.make_draw(state, order, Random(size))
    first_round = (f.bout for f in state.fixtures if f.pairing.stage == 1)
    assert {2, 5} in [set(places.knights_in(state, bout)) for bout in first_round]


@pytest.mark.parametrize("seed", range(12))
def test_a_rival_can_meet_no_player_before_the_final(seed):
    rng = Random(seed)
    state = tourneys.entered(rng.randint(7, 24))
    rival, *heroes = rng.sample(sorted(state.entrants), 4)
    for knight in heroes:
        roster.amend(state, knight, player=f"Player {knight}")
    draw.make_draw(state, DrawOrder(players_apart=seed % 2, rival=rival), rng)
    seeds = {seat.knight: seat.seed for seat in state.seats}
    gaps = {state.format.separation(seeds[rival], seeds[knight]) for knight in heroes}
    assert gaps == {state.format.rounds}


def test_wishes_that_cannot_be_met_are_refused_by_name():
    gm = game_master(TournamentFactory(players=["Ann", "Bob", "Cy"]))
    assert "cannot all be in the other half" in text(gm.fill_in("draw", rival=4))
    assert "Choose two different knights" in text(gm.fill_in("draw", challenger=1))


def test_a_plain_roster_is_offered_no_wishes():
    assert "Arrange a meeting" not in game_master(TournamentFactory()).read("knights")


@pytest.mark.parametrize("winner", [2, 3])
def test_a_bout_is_ridden_to_order_as_one_action_that_only_the_journal_explains(winner):
    tournament = TournamentFactory(drawn=True)
    before = tournament.actions.count()
    so_that(tournament, 2, winner)
    state = state_of(tournament)
    result = state.results[2]
    assert (result.winner, result.ending.settles_bets) == (winner, True)
    assert riding.replay(state, state.calls[2]).events == list(result.events)
    assert tournament.actions.count() == before + 1
    assert "So that" in game_master(tournament).read("journal")
    assert "So that" not in spectator(tournament).read("chronicle", full="on")


def test_it_is_refused_for_a_players_bout_and_while_a_bet_stands():
    tournament = betting_at("drawn")
    assert "A bet stands on this bout" in text(so_that(tournament, 2, 5))
    other = TournamentFactory(players=["Ann"], drawn=True)
    assert "A player’s knight is in this bout" in text(so_that(other, 1, 4))
    assert not state_of(other).calls


def test_it_is_refused_when_it_cannot_happen(monkeypatch):
    monkeypatch.setattr(fixing, "MOST_ANSWERS", 500)
    skills = ("lance", "shield", "riding", "ht")
    field = [RecruitFactory(typed=dict.fromkeys(skills, n)) for n in (25, 3)]
    state = state_of(TournamentFactory(knights=field, drawn=True, days=1)).copy()
    with pytest.raises(Refusal, match="did not win once"):
        fixing.ride_so_that(state, 1, 2, Random(1))


@pytest.mark.parametrize(
    ("span", "later_today", "tomorrow"),
    [("next_bout", 0, 0), ("today", 2, 0), ("until_removed", 2, 2)],
)
def test_a_modifier_lasts_as_long_as_it_was_given_for(span, later_today, tomorrow):
    tournament = TournamentFactory(drawn=True)
    bestow(tournament, span)
    assert modifiers_in(tournament, 1) == [2, 0]
    factories.rule(tournament, 1)
    factories.rule(tournament, 2)
    days.move_bout(hand(tournament), 3, 1)
    assert modifiers_in(tournament, 3) == [later_today, 0]
    days.end_day(hand(tournament), 1)
    assert modifiers_in(tournament, 3) == [tomorrow, 0]


def test_taking_one_off_leaves_the_bouts_that_were_ridden_with_it():
    tournament = TournamentFactory(drawn=True)
    bestow(tournament, "until_removed")
    factories.rule(tournament, 1)
    factories.rule(tournament, 2)
    origin = state_of(tournament).modifiers[None].origin
    game_master(tournament).post("amend-modifier", take_off=origin)
    assert (modifiers_in(tournament, 1), modifiers_in(tournament, 3)) == ([2, 0], [0, 0])


def test_given_in_mid_pass_it_counts_from_the_next():
    tournament = TournamentFactory(knights=2, drawn=True, days=1)
    factories.call(tournament, 1)
    throw(tournament, 1, 10)
    gm = game_master(tournament)
    gm.post("modifier", 1, knight=2, amount=-3, cause="Sun in the eyes")

    def aims():
        return [asked.wording for asked in gm.get("bout", 1).context["report"].questions]

    (as_called,) = aims()
    throw(tournament, 1, 10)
    target = int(as_called.split()[-1])
    assert [int(wording.split()[-1]) for wording in aims()] == [target, target - 3]


def test_a_secret_one_shows_its_cause_once_revealed_and_undo_hides_it_again():
    tournament = TournamentFactory(players=["Ann"], drawn=True)
    bestow(tournament, "today", is_secret="on")
    factories.rule(tournament, 1)
    ann = player(tournament, "Ann")

    def told():
        pages = ann.read("mine"), ann.read("bout", 1), ann.read("chronicle", full="on")
        return ["cut girth" in page.lower() for page in pages]

    assert told() == [False] * 3
    assert "for a cause unknown" in ann.read("mine")
    origin = state_of(tournament).modifiers[None].origin
    game_master(tournament).post("amend-modifier", reveal=origin)
    assert told() == [True] * 3
    undo(tournament)
    assert told() == [False] * 3


def test_the_big_screen_gives_a_secret_ones_figure_for_a_cause_unknown():
    tournament = TournamentFactory(players=["Ann"], drawn=True)
    bestow(tournament, "today", is_secret="on")
    factories.call(tournament, 1)
    screen = spectator(tournament).read("screen")
    assert "for a cause unknown" in screen
    assert "cut girth" not in screen.lower()


def test_a_knight_has_only_so_many():
    tournament = TournamentFactory()
    gm = game_master(tournament)
    for number in range(21):
        page = gm.post("bestow", 1, amount=1, cause=f"Charm {number}", span="until_removed")
    assert "A knight has 20 modifiers at most." in text(page)


def test_played_at_the_table_a_players_bout_is_a_form_and_the_rest_are_ridden():
    tournament = betting_at("drawn", plays_at_table=True, knights=8)
    gm = game_master(tournament)
    gm.post("ride-day", day=1, with_players="")
    assert {result.bout for result in state_of(tournament).results} == {3, 4}
    page = gm.get("bout", 2)
    refused = gm.submit(page, "result", 2, winner="0", damage_0="999", note="Steel rang.")
    assert "such a knight cannot win" in text(refused)
    assert "Steel rang." in text(refused)
    gm.submit(page, "result", 2, winner="0", damage_1="3", note="Steel rang.")
    assert factories.condition(tournament, 5).wounds == 3
    assert "Won at the table" in spectator(tournament).read("bout", 2)
    assert "Steel rang." in spectator(tournament).read("chronicle")
    assert "Won 3" in player(tournament, "Ann").read("purse")


def test_a_file_with_a_secret_cause_or_an_unplayed_scene_is_marked():
    tournament = TournamentFactory(drawn=True)

    def marked():
        vantage = Vantage(tournament, GAME_MASTER, state_of(tournament))
        return [
            "secrets" in export(vantage, kind, Scope()).name for kind in ("markdown", "archive")
        ]

    scenes.write(hand(tournament), Scene(0, "An ambush", 2))
    assert marked() == [False, True]
    bestow(tournament, "today", is_secret="on")
    assert marked() == [True, True]


def test_wishes_that_pull_two_ways_get_a_warning():
    gm = game_master(TournamentFactory(knights=8, players=["Ann", "Bob", "Cy"]))
    assert "may meet one another early" in text(gm.fill_in("draw", rival=4, players_apart="on"))


def test_a_warning_about_wishes_does_not_hide_the_one_about_rematches():
    gm = game_master(TournamentFactory(knights=8, players=["Ann", "Bob", "Cy"]))
    swiss = {"format": "swiss", "swiss-rounds": 9}
    page = text(gm.fill_in("draw", rival=4, players_apart="on", **swiss))
    assert "may meet one another early" in page
    assert "without rematches" in page


def test_a_mystery_knight_is_offered_as_the_one_to_win():
    tournament = TournamentFactory(drawn=True)
    factories.amend(tournament, 4, alias="The Ashen Knight")
    gm = game_master(tournament)
    assert form_on(gm.get("ruling", 1), gm.url("ride-so-that", 1))["winner"] == ["4"]
