"""The dice that the table threw are the dice used, and everyone knows whose are awaited."""

import re
from io import BytesIO

import pytest
from openpyxl import load_workbook

from jousting.dice import Dice, Throw
from tests import factories
from tests.factories import TournamentFactory, questions, state_of, throw
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.reports.results import bout_result
from tournament.reports.vantage import GAME_MASTER, Vantage

pytestmark = pytest.mark.django_db


def called(*players, **terms):
    tournament = TournamentFactory(knights=2, days=1, players=players, drawn=True, **terms)
    factories.call(tournament, 1)
    return tournament


def dice(tournament):
    return bout_result(Vantage(tournament, GAME_MASTER, state_of(tournament)), 1)["dice"]


def asked(tournament):
    report = game_master(tournament).get("bout", 1).context["report"]
    return [(each.knight.number, each.title, each.is_automatic) for each in report.questions]


def test_a_total_typed_with_its_bonus_is_refused_with_the_remedy():
    tournament = called("Ann", ruleset="pits-and-perils")
    page = player(tournament, "Ann").post(
        "answer", 1, question=questions(tournament, 1)[0], dice=13
    )
    assert re.search(r"Leave out the \+ \d, which is added for you", text(page))


class TestAgainstAPlayer:
    @pytest.mark.parametrize(
        ("ruleset", "totals", "title"),
        [("gurps", (10, 14), "Damage from the fall"), ("pits-and-perils", (9, 3), "Save")],
    )
    def test_a_knight_whose_dice_were_typed_is_asked_for_the_next(self, ruleset, totals, title):
        tournament = called("Ann", ruleset=ruleset)
        anns, others = questions(tournament, 1)
        game_master(tournament).post("answer", 1, question=others, dice=totals[1])
        player(tournament, "Ann").post("answer", 1, question=anns, dice=totals[0])
        assert asked(tournament) == [(2, title, False)]
        assert "Waiting for <b>Knight 2</b>" in player(tournament, "Ann").read("mine")

    def test_leaving_the_box_blank_makes_them_automatic_again(self, monkeypatch):
        monkeypatch.setattr(Dice, "roll", lambda *_: Throw(3, (1, 2)))
        tournament = called("Ann", ruleset="pits-and-perils")
        anns, others = questions(tournament, 1)
        gm = game_master(tournament)
        gm.post("answer", 1, question=anns, dice=3, **{f"dice-{others}": 3})
        assert asked(tournament) == [(1, "Attack", False), (2, "Attack", False)]
        gm.post("answer", 1, question=questions(tournament, 1)[1])
        throw(tournament, 1, 3)
        assert asked(tournament) == [(1, "Attack", False), (2, "Attack", True)]

    def test_dice_that_are_being_typed_are_waited_for(self):
        tournament = called("Ann")
        anns, others = questions(tournament, 1)
        assert game_master(tournament).post("hold-roll", question=others).status_code == 204
        player(tournament, "Ann").post("answer", 1, question=anns, dice=10)
        throw(tournament, 1, 11)
        assert dice(tournament) == [10, 11]

    def test_a_player_cannot_slip_in_the_foes_dice(self):
        tournament = called("Ann")
        anns, others = questions(tournament, 1)
        player(tournament, "Ann").post("answer", 1, question=anns, **{f"dice-{others}": 18})
        assert dice(tournament) == []


class TestBetweenOnePlayersKnights:
    def test_each_has_one_box(self):
        page = player(called("Ann", "Ann"), "Ann").read("mine")
        assert [page.count(f"Table dice for Sir Knight {n}") for n in (1, 2)] == [1, 1]

    def test_both_boxes_count_whichever_button_is_pressed(self):
        tournament = called("Ann", "Ann")
        first, second = questions(tournament, 1)
        player(tournament, "Ann").post("answer", 1, question=second, dice=9, **{f"dice-{first}": 8})
        assert dice(tournament) == [8, 9]

    def test_neither_counts_where_players_may_not_type(self):
        tournament = called("Ann", "Ann", players_type_dice=False)
        first, second = questions(tournament, 1)
        page = player(tournament, "Ann").post("answer", 1, question=second, **{f"dice-{first}": 8})
        assert "only the game master types dice" in text(page)
        assert dice(tournament) == []


class TestSecrets:
    @pytest.mark.parametrize("hides_numbers", [False, True])
    @pytest.mark.parametrize("foes_player", ["Bo", ""])
    def test_a_masked_foe_is_waited_for_whoever_plays_them(self, foes_player, hides_numbers):
        tournament = called("Ann", foes_player, hides_numbers=hides_numbers)
        factories.amend(tournament, 2, alias="The Grey")
        page = player(tournament, "Ann").read("mine")
        assert "Also waiting for <b>The Grey</b>" in page
        assert "Also waiting" not in spectator(tournament).read("bout", 1)

    def test_hidden_dice_are_said_to_be_hidden(self):
        tournament = called("Ann", hides_numbers=True)
        throw(tournament, 1, 10)
        assert "keeps the dice of Sir Knight 2 hidden" in spectator(tournament).read("bout", 1)
        assert "keeps the dice" not in game_master(tournament).read("bout", 1)
        assert "dice hidden" in spectator(tournament).read("chronicle", full="on")

    def test_a_hidden_wound_is_put_in_words_in_the_workbook(self):
        tournament = called(hides_numbers=True)
        throw(tournament, 1, 10, 12)
        workbook = load_workbook(BytesIO(spectator(tournament).get("export", "xlsx").content))
        assert [row[3] for row in workbook["Wounds"].values] == ["Change", "hurt"]
