"""How often each of a recipe's blows is struck, from many strikes thrown at once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jousting.rulesets.recipes._formulas import Value, Values
from jousting.rulesets.recipes._recipe import MISS, NO_STANCE, Recipe
from jousting.tilt import Entry

STRIKES = 20_000
MODIFIERS = (-10, -4, -2, -1, *[0] * 8, 1, 2, 4, 10)

Numbers = NDArray[np.int64]


@dataclass(frozen=True)
class Frequency:
    shares: tuple[float, float]
    """Of each knight's strikes."""
    can_happen: bool
    """Between any two knights that the recipe allows."""
    hidden_by: str
    """For one that cannot: the earlier blow that most often fits too, if any does."""


def frequencies(recipe: Recipe, entries: tuple[Entry, Entry]) -> list[Frequency]:
    """One for each blow."""
    strikes = _Strikes(recipe)
    first, second = ({**entry.stats, "modifier": 0} for entry in entries)
    of_each = [holds.argmax(axis=0) for holds in strikes.holding(first, second, strikes.thrown)]
    anyones = np.hstack(strikes.holding(strikes.anyone(), strikes.anyone(), strikes.any_total))
    struck, found = anyones.argmax(axis=0), []
    for number in range(len(recipe.blows)):
        one, other = (float(np.mean(blows == number)) for blows in of_each)
        can_happen = bool(one or other or number in struck)
        overlaps = (anyones[:number] & anyones[number]).sum(axis=1)
        is_hidden = not can_happen and overlaps.any()
        earlier = recipe.blows[overlaps.argmax()].name if is_hidden else ""
        found.append(Frequency((one, other), can_happen, earlier))
    return found


class _Strikes:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.rng = recipe, np.random.default_rng(1)

    def holding(
        self, first: Values, second: Values, roll: Callable[[], Numbers]
    ) -> list[NDArray[np.bool_]]:
        """For each knight, by blow and strike: whether its condition holds. A miss comes last."""
        recipe = self.recipe
        sides = recipe.strike(self._in_a_stance(first), self._in_a_stance(second), roll(), roll())
        blows = (*recipe.blows, MISS)
        return [
            np.array([np.broadcast_to(blow.when.value(values), STRIKES) != 0 for blow in blows])
            for values in sides
        ]

    def thrown(self) -> Numbers:
        dice = self.recipe.dice
        faces = self.rng.integers(1, dice.sides + 1, (dice.count, STRIKES))
        return np.asarray(faces.sum(axis=0))

    def any_total(self) -> Numbers:
        dice = self.recipe.dice
        return self._anywhere(dice.count, dice.count * dice.sides)

    def anyone(self) -> dict[str, Value]:
        stats = {stat.key: self._anywhere(stat.low, stat.high) for stat in self.recipe.stats}
        return {**stats, "modifier": self.rng.choice(MODIFIERS, STRIKES)}

    def _anywhere(self, low: int, high: int) -> Numbers:
        """Half are at one end or the other, where the rare blows are."""
        beyond = (high - low) // 2
        return self.rng.integers(low - beyond, high + beyond + 1, STRIKES).clip(low, high)

    def _in_a_stance(self, knight: Values) -> Values:
        stances = self.recipe.stances or (NO_STANCE,)
        chosen = self.rng.integers(len(stances), size=STRIKES)
        numbers = {
            f"stance.{key}": np.array([stance.numbers.get(key, 0) for stance in stances])[chosen]
            for key in sorted(self.recipe.stance_numbers)
        }
        return {**knight, **numbers}
