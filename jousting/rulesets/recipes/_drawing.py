"""A recipe's passes with no questions and no story, for forecasts, which ride a great many."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from random import Random
from typing import Generic, TypeVar

from jousting.dice import Dice
from jousting.rulesets.recipes._formulas import DICE, Formula, Value, Values
from jousting.rulesets.recipes._recipe import Blow, Recipe, before_stances
from jousting.rulesets.tables import chances_of, ladder_of
from jousting.rulesets.tolls import Toll, toll_of
from jousting.tilt import Entry

T = TypeVar("T")
Known = dict[str, Value]
"""What formulas know so far of one knight."""
Chance = Callable[[], float]

HP_LEFT = "<hp left>"
MOST_REMEMBERED = 16_384


class Answers(dict[tuple[object, object], T], Generic[T]):
    """The same few numbers come up again and again, and looking them up is quicker.

    The key is what `own` takes from the knight, and what `foes` takes from the foe.
    """

    __slots__ = ("_names", "_work", "foes", "own")

    def __init__(self, work: Callable[[Values], T], names: Iterable[str]) -> None:
        asked = set(names)
        # A getter needs some name, and every knight has a modifier.
        own = [name for name in asked if not name.startswith("foe.")] or ["modifier"]
        foes = [name for name in asked if name.startswith("foe.")] or ["foe.modifier"]
        self.own = itemgetter(*own)
        self.foes = itemgetter(*(name.removeprefix("foe.") for name in foes))
        self._work, self._names = work, own + foes

    def __missing__(self, key: tuple[object, object]) -> T:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        # A getter of one name gives no tuple.
        numbers = (n for part in key for n in (part if isinstance(part, tuple) else [part]))
        found = self[key] = self._work(dict(zip(self._names, numbers, strict=True)))
        return found


class Drawing:
    def __init__(self, recipe: Recipe) -> None:
        self._stances = recipe.numbers_by_stance
        self._strikes = _bounds(recipe.dice)
        self._totals = Answers(recipe.total.value, recipe.total.names)
        self._blows = Answers(recipe.blow, (n for b in recipe.blows for n in b.when.names))
        self._damage = {blow: _damage(blow.damage) for blow in recipe.blows if blow.damage}
        self._fall = _damage(recipe.fall) if recipe.fall else None
        if seat := recipe.seat:
            self._seats = _bounds(seat.dice)
            self._keeps = Answers(seat.keeps.value, seat.keeps.names)

    def passes(self, entries: tuple[Entry, Entry], rng: Random) -> Iterator[tuple[Toll, Toll]]:
        one, other = before_stances(entries[0]), before_stances(entries[1])
        one[HP_LEFT], other[HP_LEFT] = entries[0].hp, entries[1].hp
        stances, strikes, chance = self._stances, self._strikes, rng.random
        totals, blows, toll = self._totals, self._blows, self._toll
        while True:
            if stances:
                one |= stances[int(chance() * len(stances))]
                other |= stances[int(chance() * len(stances))]
            one["roll"], other["roll"] = bisect(strikes, chance()), bisect(strikes, chance())
            one["total"] = totals[totals.own(one), totals.foes(other)]
            other["total"] = totals[totals.own(other), totals.foes(one)]
            ones = blows[blows.own(one), blows.foes(other)]
            others = blows[blows.own(other), blows.foes(one)]
            yield toll(one, other, ones, others, chance), toll(other, one, others, ones, chance)

    def _toll(self, knight: Known, foe: Known, own: Blow, foes: Blow, chance: Chance) -> Toll:
        lost = self._damage[foes](foe, knight, chance) if foes.damage else 0
        if lost >= knight[HP_LEFT]:
            return toll_of(lost, False, own.points)
        is_down = own.falls or foes.seat == "lost"
        if foes.seat == "roll" and not is_down:
            strike, keeps = knight["roll"], self._keeps
            knight["damage"], knight["roll"] = lost, bisect(self._seats, chance())
            is_down = not keeps[keeps.own(knight), keeps.foes(foe)]
            knight["roll"] = strike
        if is_down and self._fall:
            lost += self._fall(knight, foe, chance)
        knight[HP_LEFT] -= lost
        return toll_of(lost, is_down, own.points)


drawing_by = lru_cache(maxsize=2)(Drawing)
"""Few are kept, since each remembers so much."""


def _damage(formula: Formula) -> Callable[[Known, Known, Chance], int]:
    bounds = _bounds(formula.dice or Dice(0))
    harms = Answers(lambda values: max(int(formula.value(values)), 0), [*formula.names, DICE])

    def damage(knight: Known, foe: Known, chance: Chance) -> int:
        knight[DICE] = bisect(bounds, chance())
        return harms[harms.own(knight), harms.foes(foe)]

    return damage


def _bounds(dice: Dice) -> list[float]:
    """Where a number from 0 to 1 falls among these is a total of the dice."""
    chances = chances_of(dice)
    return ladder_of({total: chances.get(total, 0) for total in range(max(chances) + 1)})[1]
