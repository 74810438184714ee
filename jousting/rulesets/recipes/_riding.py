"""One pass by a recipe: stances, strikes, blows, damage, seats and falls."""

from collections.abc import Mapping, Sequence

from jousting.events import OVERKILL, Cause
from jousting.questions import Choice, Option, Roll, Script, choose, roll
from jousting.rulesets.recipes._formulas import DICE, Formula, Values
from jousting.rulesets.recipes._phrasing import added_to, bonus_and_aim, needed_for, what_it_does
from jousting.rulesets.recipes._recipe import MISS, NO_STANCE, Blow, Recipe, Stance, facing
from jousting.rulesets.recipes._words import tell_the_pass
from jousting.tilt import Rider, Tilt


def _verbatim(label: str) -> str:
    """An option's `{foe}` is replaced by a name, but a game master's words stay as typed."""
    return label.replace("{", "{\N{WORD JOINER}")


class Pass:
    values: Sequence[Values]
    """What formulas know so far, from each knight's side."""

    def __init__(self, recipe: Recipe, tilt: Tilt) -> None:
        self.recipe, self.tilt = recipe, tilt

    def ride(self) -> Script[None]:
        tilt = self.tilt
        blows = yield from self._strikes((yield from self._stances()))
        lances = {side: blow.damage for side, blow in enumerate(blows) if blow.damage}
        dealt = yield from self._damage("Damage", lances, to_foe=True)
        for side, damage in dealt.items():
            tilt.hurt(tilt.riders[1 - side], damage, Cause.LANCE)
        yield from self._seats(blows, dealt)
        if fall := self.recipe.fall:
            falls = {rider.side: fall for rider in tilt.riders if rider.down}
            for side, damage in (yield from self._damage("Fall", falls, to_foe=False)).items():
                tilt.hurt(tilt.riders[side], damage, Cause.FALL)
        tell_the_pass(tilt, blows)
        for rider in tilt.riders:
            if not rider.hp:
                tilt.put_out(rider)

    def _stances(self) -> Script[list[Stance]]:
        stances = {stance.key: stance for stance in self.recipe.stances}
        if not stances:
            return [NO_STANCE, NO_STANCE]
        options = tuple(
            Option(key, _verbatim(stance.label), what_it_does(self.recipe, stance))
            for key, stance in stances.items()
        )
        prompt = "How does {knight} ride?"
        choices = [Choice(side, "Stance", prompt, options, is_secret=True) for side in (0, 1)]
        keys = yield from choose(choices)
        for choice, key in zip(choices, keys, strict=True):
            self.tilt.show(choice, key)
        return [stances[key] for key in keys]

    def _strikes(self, stances: Sequence[Stance]) -> Script[list[Blow]]:
        recipe, tilt = self.recipe, self.tilt
        one, other = map(recipe.bearing, tilt.riders, stances)
        self.values = facing(one, other), facing(other, one)
        rolls = [
            Roll(side, "Strike", recipe.dice, bonus=bonus_and_aim(recipe.total, "roll", values)[0])
            for side, values in enumerate(self.values)
        ]
        throws = yield from roll(rolls)
        self.values = recipe.strike(one, other, throws[0].total, throws[1].total)
        blows = [recipe.blow(values) for values in self.values]
        for asked, throw, blow in zip(rolls, throws, blows, strict=True):
            reading = "misses" if blow is MISS else blow.name
            values = self.values[asked.side]
            added, needed = added_to(recipe.total, "roll", values), needed_for(recipe, blow, values)
            tilt.log(asked, throw, reading, is_charge=True, added=added, needed=needed)
        for rider, blow in zip(tilt.riders, blows, strict=True):
            if blow.points:
                tilt.score(rider, blow.points)
        return blows

    def _damage(
        self, title: str, formulas: Mapping[int, Formula], *, to_foe: bool
    ) -> Script[dict[int, int]]:
        """What each side's formula comes to."""
        rolls = [
            Roll(
                side, title, formula.dice, bonus=bonus_and_aim(formula, DICE, self.values[side])[0]
            )
            for side, formula in formulas.items()
            if formula.dice
        ]
        throws = dict(zip(rolls, (yield from roll(rolls)), strict=True))
        shown = {asked.side: throw.total for asked, throw in throws.items()}
        damage = {
            side: max(formula.value({**self.values[side], DICE: shown.get(side)}), 0)
            for side, formula in formulas.items()
        }
        for asked, throw in throws.items():
            harm, left = damage[asked.side], self.tilt.riders[asked.side ^ to_foe].hp
            reading = OVERKILL if harm > left else "dealt" if to_foe else "taken"
            added = added_to(formulas[asked.side], DICE, self.values[asked.side])
            self.tilt.log(asked, throw, reading if harm else "does no harm", added=added)
        return damage

    def _seats(self, blows: Sequence[Blow], dealt: Mapping[int, int]) -> Script[None]:
        shaken = []
        for rider in self.tilt.riders:
            own, foes = blows[rider.side], blows[1 - rider.side]
            if rider.hp and (own.falls or foes.seat == "lost"):
                self.tilt.unhorse(rider)
            elif rider.hp and foes.seat == "roll":
                shaken.append(rider)
        if shaken:
            yield from self._seat_rolls(shaken, dealt)

    def _seat_rolls(self, shaken: Sequence[Rider], dealt: Mapping[int, int]) -> Script[None]:
        seat = self.recipe.seat
        assert seat is not None
        known = [{**self.values[r.side], "damage": dealt.get(1 - r.side, 0)} for r in shaken]
        rolls = []
        for rider, values in zip(shaken, known, strict=True):
            bonus, aim = bonus_and_aim(seat.keeps, "roll", values)
            rolls.append(Roll(rider.side, "Seat roll", seat.dice, aim, bonus))
        for asked, throw, values in zip(rolls, (yield from roll(rolls)), known, strict=True):
            is_kept = seat.keeps.value({**values, "roll": throw.total})
            self.tilt.log(asked, throw, "stays on" if is_kept else "unhorsed")
            if not is_kept:
                self.tilt.unhorse(self.tilt.riders[asked.side])
