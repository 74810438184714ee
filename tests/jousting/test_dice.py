from random import Random

import pytest

from jousting.dice import Dice, Throw
from jousting.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("1d6", Dice(1)),
        ("1d-3", Dice(1, 6, -3)),
        (" 2D + 1 ", Dice(2, 6, 1)),
        ("1d−3", Dice(1, 6, -3)),
        ("d20", Dice(1, 20)),
        ("100d6", Dice(100)),
        ("7", Dice(0, bonus=7)),
    ],
)
def test_reads_an_expression_and_writes_it_back(text, dice):
    assert Dice.parse(text) == dice
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize("text", ["", "abc", "-3", "0d6", "101d6", "1d1", "1d6+", "²", "9" * 5000])
def test_refuses_what_is_not_dice(text):
    with pytest.raises(Refusal):
        Dice.parse(text)


def test_a_roll_keeps_its_faces():
    throws = [Dice(2, bonus=1).roll(Random(seed)) for seed in range(300)]
    assert all(throw.total == sum(throw.faces) + 1 and not throw.at_table for throw in throws)
    assert {throw.total for throw in throws} == set(range(3, 14))


def test_a_plain_number_rolls_itself():
    assert Dice.parse("4").roll(Random(0)) == Throw(4)


@pytest.mark.parametrize("text", ["4 4 5", "4+4+5", " 4, 4, 5 ", "4 + 4 + 5"])
def test_typed_faces_are_kept(text):
    assert Dice(3).read(text) == Throw(13, (4, 4, 5), at_table=True)


def test_a_typed_total_has_no_faces():
    assert Dice(3).read("13") == Throw(13, at_table=True)


def test_the_bonus_is_added_to_what_the_dice_showed():
    assert Dice(2, bonus=1).read("12").total == Dice(2, bonus=1).read("6 6").total == 13


@pytest.mark.parametrize("text", ["", "2", "19", "4 4", "1 1 1 1", "7 1 1", "0 4 4", "-5", "ten"])
def test_refuses_an_impossible_throw(text):
    with pytest.raises(Refusal):
        Dice(3).read(text)
