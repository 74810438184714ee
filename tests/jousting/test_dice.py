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
        ("0", Dice(0)),
        ("1d–3", Dice(1, 6, -3)),
        ("9+2d6", Dice(2, 6, 9)),
        ("-1 + d6 + 1d + 3", Dice(2, 6, 2)),
        ("2W6", Dice(2)),
        ("(2d8)", Dice(2, 8)),
        ("d%", Dice(1, 100)),
        ("1D00+5", Dice(1, 100, 5)),
    ],
)
def test_reads_an_expression_and_writes_it_back(text, dice):
    assert Dice.parse(text) == dice
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize("text", ["", "abc", "-3", "0d6", "101d6", "1d1", "1d6+", "²", "9" * 5000])
def test_refuses_what_is_not_dice(text):
    with pytest.raises(Refusal):
        Dice.parse(text)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("2d4+1d6+2", range(5, 17)),
        ("D6+D4", range(2, 11)),
        ("1d6 − 1d4", range(-3, 6)),
        ("10-1d6", range(4, 10)),
        ("2d4×10", range(20, 81, 10)),
        ("2d4 x 10 + 5", range(25, 86, 10)),
        ("1dX3", range(3, 19, 3)),
        ("3*1W4", range(3, 13, 3)),
        ("(1d4+1) × 10", range(20, 51, 10)),
        ("20-2x(d4-1)", range(14, 21, 2)),
    ],
)
def test_sums_differences_and_multiples_give_every_total_and_no_other(text, totals):
    dice, rng = Dice.parse(text), Random(1)
    throws = [dice.roll(rng) for _ in range(1000)]
    assert {throw.total for throw in throws} == set(totals)
    assert {len(throw.faces) for throw in throws} == {dice.count}
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d4+1×10", "brackets"),
        ("2d6 3", "not a number or dice"),
        ("1d6 1d4", "not a number or dice"),
        ("1d6x1d6", "not a number or dice"),
        ("(1d6+2", "not a number or dice"),
        ("1d6/2", "not a number or dice"),
        ("2-12", "less than nothing"),
        ("-1d6", "less than nothing"),
        ("1d6x0", "by 0"),
        ("60d6+60d4", "100 dice at a time, not 120"),
        ("100d100x1000", "1,000,000"),
        ("1+" * 5000 + "1", "200 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        Dice.parse(text)


def test_mixed_dice_from_the_table_are_typed_one_by_one():
    dice = Dice.parse("1d6x10-1d4+2")
    assert dice.read("5 3") == Throw(49, (5, 3), at_table=True)
    for typed in ("8", "3 5", "five"):
        with pytest.raises(Refusal):
            dice.read(typed)


def test_a_ten_is_typed_as_it_is_marked_among_other_dice_too():
    dice = Dice.parse("1d10+1d6")
    assert dice.read("0 4").total == 14
    with pytest.raises(Refusal, match="cannot show 0"):
        dice.read("4 0")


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
