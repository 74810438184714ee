from dataclasses import replace

import pytest

from tests.tournament.rosters.samples import GURPS, PITS, knights, problems, read
from tournament.rosters import Draft, check, read_player


def test_names_must_differ_whatever_their_case():
    rows = check(read("Odo\nODO\nBo").drafts, GURPS, taken=["bo"])
    assert rows[0].recruit.name == "Odo"
    assert "also at line 1" in rows[1].problems["name"]
    assert "already entered" in rows[2].problems["name"]


def test_every_bad_cell_of_a_row_is_reported():
    [row] = check([Draft({"name": "x" * 81, "player": "\0", "lance": "0", "ht": "?"})], GURPS)
    assert row.recruit is None
    assert set(row.problems) == {"name", "player", "lance", "ht"}


def test_an_essential_stat_that_the_user_blanks_is_a_guess_again():
    [row] = check([Draft({"name": "Odo", "level": ""})], PITS)
    assert row.recruit.guessed == ("level",)


def test_stats_that_contradict_each_other_are_reported():
    assert list(problems("Odo: level=2 luck=3", PITS)) == [("line 1", "luck")]


def test_a_row_is_good_once_its_doubts_are_settled():
    [draft] = read("Odo\t14\t12").drafts
    assert check([draft], GURPS)[0].recruit is None
    assert check([replace(draft, doubts={})], GURPS)[0].recruit.stats["lance"] == 14


@pytest.mark.parametrize("nobody", ["NPC", "gm", "-", "(NPC)", "N.P.C."])
@pytest.mark.parametrize(
    "roster", ["Name,Player\nOdo,{}", "Odo: player={}", "Odo\nDX 12; HT 12\nPlayer: {}"]
)
def test_no_player_is_made_of_a_word_for_nobody(roster, nobody):
    assert knights(roster.format(nobody))[0].player == ""


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        *((nobody, "") for nobody in (" ", "npc", "The GM", "Game  Master", "—", "?", "N/A")),
        *((name, name) for name in ("Ann", "Na", "G. M. Lee", "Theo", "李")),
    ],
)
def test_a_player_typed_into_the_table_is_read_like_any_other(typed, player):
    [row] = check([Draft({"name": "Odo", "player": typed})], GURPS)
    assert row.recruit.player == read_player(typed) == player
