"""A recipe's passes with no questions and no story, for forecasts, which ride a great many."""

from collections.abc import Iterator
from random import Random

from jousting.dice import Dice
from jousting.rulesets.recipes._formulas import DICE, Formula, Value, Values
from jousting.rulesets.recipes._recipe import Blow, Recipe, before_stances, facing
from jousting.rulesets.tolls import Toll
from jousting.tilt import Entry


def draw_passes(
    recipe: Recipe, entries: tuple[Entry, Entry], rng: Random
) -> Iterator[tuple[Toll, Toll]]:
    first, second = map(before_stances, entries)
    one, other, meetings = facing(first, second), facing(second, first), recipe.stance_meetings
    while True:
        ones, others = meetings[int(rng.random() * len(meetings))]
        one |= ones
        other |= others
        recipe.strike_facing(one, other, _roll(recipe.dice, rng), _roll(recipe.dice, rng))
        blow, other_blow = recipe.blow(one), recipe.blow(other)
        yield (
            _toll(recipe, blow, other_blow, one, _damage(other_blow.damage, other, rng), rng),
            _toll(recipe, other_blow, blow, other, _damage(blow.damage, one, rng), rng),
        )


def _toll(recipe: Recipe, own: Blow, foes: Blow, values: Values, dealt: int, rng: Random) -> Toll:
    is_down = own.falls or foes.seat == "lost"
    if not is_down and foes.seat == "roll" and (seat := recipe.seat):
        is_down = not seat.keeps.value({**values, "damage": dealt, "roll": _roll(seat.dice, rng)})
    return Toll(dealt + (_damage(recipe.fall, values, rng) if is_down else 0), is_down, own.points)


def _damage(formula: Formula | None, values: Values, rng: Random) -> Value:
    if formula is None:
        return 0
    return max(formula.value({**values, DICE: formula.dice and _roll(formula.dice, rng)}), 0)


def _roll(dice: Dice, rng: Random) -> int:
    total = dice.count
    for _ in range(dice.count):
        total += int(rng.random() * dice.sides)
    return total
