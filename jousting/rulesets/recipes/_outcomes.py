"""The exact chance of everything that one pass can do, for the odds.

Once both strikes are known, what befalls one knight no longer depends on what befalls the other.
So every pair of stances and rolls is a row, the rows are grouped by what each knight's fate
depends on, and the later dice are followed once for each group.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

import numpy as np
from numpy.typing import NDArray

from jousting.dice import Dice
from jousting.rulesets.recipes._formulas import DICE, Formula, Value, Values
from jousting.rulesets.recipes._recipe import MISS, NO_STANCE, Blow, Recipe
from jousting.rulesets.tables import chances_of
from jousting.rulesets.tolls import Outcomes, Toll
from jousting.tilt import Entry

MOST_ROWS = 100_000
MOST_WORK = 30_000_000
"""Operations on single numbers, at some hundreds of millions a second."""
ARRAY_WORK = 2_000
"""What any operation on an array costs, however small the array."""
MOST_TOLLS = 400


class _TooVaried(Exception):
    pass


def pass_outcomes(recipe: Recipe, entries: tuple[Entry, Entry]) -> Outcomes | None:
    """None if they are too many to work out at once."""
    try:
        return _Reckoning(recipe, entries).outcomes()
    except _TooVaried:
        return None


def blow_numbers(recipe: Recipe, values: Values, rows: int) -> NDArray[np.intp]:
    """For each row, the place of its blow in the recipe. A miss comes last."""
    holds = [np.broadcast_to(blow.when.value(values), rows) != 0 for blow in (*recipe.blows, MISS)]
    numbers: NDArray[np.intp] = np.argmax(holds, axis=0)
    return numbers


@dataclass(frozen=True)
class _Fates:
    """What can befall one knight."""

    group_of_row: NDArray[np.intp]
    tolls: list[Toll]
    chances: NDArray[np.float64]
    """By group and toll."""


class _Reckoning:
    def __init__(self, recipe: Recipe, entries: tuple[Entry, Entry]) -> None:
        self.recipe, self.entries, self.work = recipe, entries, 0
        stances = recipe.stances or (NO_STANCE,)
        totals, chances = _totals(recipe.dice)
        shape = len(stances), len(stances), len(totals), len(totals)
        self.rows = prod(shape)
        if self.rows > MOST_ROWS:
            raise _TooVaried
        self._spend(2 * self.rows, recipe.total, *(blow.when for blow in recipe.blows))
        *chosen, first_roll, second_roll = np.indices(shape).reshape(4, -1)
        first, second = (
            _by_row([recipe.bearing(entry, stance) for stance in stances], stance_of_row)
            for entry, stance_of_row in zip(entries, chosen, strict=True)
        )
        self.values = recipe.strike(first, second, totals[first_roll], totals[second_roll])
        self.blows = [blow_numbers(recipe, values, self.rows) for values in self.values]
        self.chances = chances[first_roll] * chances[second_roll] / len(stances) ** 2

    def outcomes(self) -> Outcomes:
        first, second = self._fates(0), self._fates(1)
        together = np.zeros((len(first.chances), len(second.chances)))
        np.add.at(together, (first.group_of_row, second.group_of_row), self.chances)
        joint = first.chances.T @ together @ second.chances
        return {
            (first.tolls[one], second.tolls[other]): float(joint[one, other])
            for one, other in np.argwhere(joint).tolist()
        }

    def _fates(self, side: int) -> _Fates:
        recipe, own, foes = self.recipe, self.values[side], self.values[1 - side]
        of_blows = {name for b in recipe.blows if b.damage for name in b.damage.names}
        of_seat = recipe.seat.keeps.names - {"roll", "damage"} if recipe.seat else frozenset()
        of_own = of_seat | (recipe.fall.names if recipe.fall else frozenset())
        group_of_row = self.blows[0] * (len(recipe.blows) + 1) + self.blows[1]
        for column in (*(foes[name] for name in of_blows), *(own[name] for name in of_own)):
            if np.ndim(column):
                self._spend(20 * self.rows)
                # Renumbering the groups each time keeps their numbers small.
                group_of_row = _ranks(group_of_row * self.rows + _ranks(column))
        _, examples, group_of_row = np.unique(group_of_row, return_index=True, return_inverse=True)
        self._spend(len(examples) ** 2)
        blows, tolls, fates = (*recipe.blows, MISS), dict[Toll, int](), []
        for group, row in enumerate(examples):
            own_blow, foes_blow = blows[self.blows[side][row]], blows[self.blows[1 - side][row]]
            known = _row(own, of_own, row), _row(foes, of_blows, row)
            for toll, chance in self._tolls(side, own_blow, foes_blow, *known):
                fates.append((group, tolls.setdefault(toll, len(tolls)), chance))
            if len(tolls) > MOST_TOLLS:
                raise _TooVaried
        chances = np.zeros((len(examples), len(tolls)))
        for group, number, chance in fates:
            chances[group, number] = chance
        return _Fates(group_of_row, list(tolls), chances)

    def _tolls(
        self, side: int, own: Blow, foes: Blow, values: Values, foes_values: Values
    ) -> Iterator[tuple[Toll, float]]:
        dealt, chances = self._damage(foes.damage, foes_values)
        kept = self._kept(own, foes, values, dealt)
        fall, of_fall = self._damage(self.recipe.fall, values)
        self._spend(4 * len(dealt) * len(fall))
        for is_down, damage, weights in (
            (False, dealt, chances * kept),
            (True, np.add.outer(dealt, fall), np.outer(chances * (1 - kept), of_fall)),
        ):
            lost = np.minimum(damage, self.entries[side].stats["hp"])
            by_loss = np.bincount(lost.ravel(), weights.ravel())
            self._spend(100 * int(np.count_nonzero(by_loss)))
            for loss in np.flatnonzero(by_loss > 0).tolist():
                yield Toll(loss, is_down, own.points), float(by_loss[loss])

    def _kept(self, own: Blow, foes: Blow, values: Values, dealt: Value) -> Value:
        """The chance of staying in the saddle, by the damage dealt."""
        if own.falls or foes.seat == "lost":
            return 0.0
        if foes.seat == "kept" or self.recipe.seat is None:
            return 1.0
        keeps, (totals, chances) = self.recipe.seat.keeps, _totals(self.recipe.seat.dice)
        self._spend(len(dealt) * len(totals), keeps)
        holds = keeps.value({**values, "damage": dealt[:, None], "roll": totals})
        return (np.broadcast_to(holds, (len(dealt), len(totals))) != 0) @ chances

    def _damage(self, formula: Formula | None, values: Values) -> tuple[Value, Value]:
        """What it can come to, and the chance of each."""
        if formula is None:
            return np.zeros(1, int), np.ones(1)
        totals, chances = _totals(formula.dice or Dice(0))
        self._spend(len(totals), formula)
        damage = np.maximum(formula.value({**values, DICE: totals}), 0)
        return np.broadcast_to(damage, len(totals)), chances

    def _spend(self, numbers: int, *formulas: Formula) -> None:
        """Count work before it is done, and give up rather than keep anyone waiting."""
        self.work += (numbers + ARRAY_WORK) * max(sum(formula.size for formula in formulas), 1)
        if self.work > MOST_WORK:
            raise _TooVaried


def _totals(dice: Dice) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    chances = chances_of(dice)
    return np.array(list(chances), np.int64), np.array(list(chances.values()))


def _by_row(by_stance: list[dict[str, Value]], stance_of_row: NDArray[np.intp]) -> Values:
    return {
        name: np.array([each[name] for each in by_stance])[stance_of_row]
        if name.startswith("stance.")
        else value
        for name, value in by_stance[0].items()
    }


def _row(values: Values, names: set[str] | frozenset[str], row: int) -> Values:
    return {
        name: int(values[name][row]) if np.ndim(values[name]) else values[name] for name in names
    }


def _ranks(column: Value) -> NDArray[np.intp]:
    return np.unique(column, return_inverse=True)[1]
