"""Riding a bout quickly, by drawing from the pass tables, where only its result is wanted."""

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from jousting.bout import Bout
from jousting.events import Cause, Rolled
from jousting.fields import Rules
from jousting.questions import Afoot, Answer, Habit, Question, Script, Verdict, answer_unasked
from jousting.rulesets import Ruleset
from jousting.rulesets.reckoning import Jolt, PassTables
from jousting.tilt import Entry, Rider, Tilt

CHARGE = Rolled(0, "Charge", 0, [], at_table=False, aim="", reading="", is_charge=True)
"""Stands for the dice, so that the bout counts as ridden."""


def sample_bout(
    ruleset: Ruleset,
    rules: Rules,
    entries: tuple[Entry, Entry],
    habits: Sequence[Habit],
    rng: Random,
) -> Bout:
    """A finished bout. Its events add up to the right wounds, luck and falls, but tell no story."""
    if ruleset.tables:
        ruleset = cast(Ruleset, _Hastened(ruleset, ruleset.tables, entries, habits, rng))
    bout = Bout(ruleset, rules, entries)
    while not bout.outcome:
        for number, question in bout.questions.items():
            bout.answer(number, answer_by_chance(question, habits, rng))
    return bout


def answer_by_chance(question: Question, habits: Sequence[Habit], rng: Random) -> Answer:
    if isinstance(question, Afoot):
        return Verdict(rng.randrange(2))
    return answer_unasked(question, habits[question.side], rng)


class _Hastened:
    """The ruleset with its passes replaced. The bout still judges them, and tends the knights."""

    def __init__(
        self,
        ruleset: Ruleset,
        tables: PassTables,
        entries: tuple[Entry, Entry],
        habits: Sequence[Habit],
        rng: Random,
    ) -> None:
        self.ruleset, self.tables, self.entries = ruleset, tables, entries
        self.habits, self.rng = habits, rng
        # Every bout asks for these, and `__getattr__` is slow.
        self.is_spent, self.lowest_hp, self.tend = ruleset.is_spent, ruleset.lowest_hp, ruleset.tend

    def __getattr__(self, name: str) -> Any:
        return getattr(self.ruleset, name)

    def ride_pass(self, tilt: Tilt) -> Script[None]:
        """As many passes as it takes to give the bout something to judge, entered as one."""
        clash = self.tables.clash(tilt.rules, self.entries)
        first, second = tilt.riders
        lost, spent = [0, 0], [0, 0]
        charged = False
        while self._both_ride_on(tilt, lost):
            charged = True
            for rider, (damage, jolt) in zip(tilt.riders, clash.draw(self.rng), strict=True):
                side = rider.side
                lost[side] += damage
                if damage and not self._survives(tilt, rider, rider.hp - lost[side], damage):
                    tilt.put_out(rider)
                    if jolt is Jolt.FALL or self.tables.falls_when_out:
                        tilt.unhorse(rider)
                elif jolt is Jolt.SAVE:
                    spent[side] += self._save(tilt, rider, rider.luck - spent[side])
                elif jolt is Jolt.FALL:
                    tilt.unhorse(rider)
            if first.down or second.down or first.out or second.out:
                break
        if charged:
            tilt.events.append(CHARGE)
        for rider in tilt.riders:
            tilt.hurt(rider, lost[rider.side], Cause.LANCE)
            if spent[rider.side]:
                tilt.spend_luck(rider, spent[rider.side], "to stay in the saddle")
        yield from ()

    def _both_ride_on(self, tilt: Tilt, lost: Sequence[int]) -> bool:
        for rider in tilt.riders:
            hp = rider.hp - lost[rider.side]
            if self.rng.random() >= self.tables.rides_on(tilt.rules, rider.stats, hp):
                tilt.collapse(rider)
        first, second = tilt.riders
        return not (first.collapsed or second.collapsed)

    def _survives(self, tilt: Tilt, rider: Rider, hp_left: int, damage: int) -> bool:
        if self.is_spent(rider.stats, hp_left):
            return False
        chance = 1.0
        for hp in range(hp_left, hp_left + damage):
            chance *= self.tables.survives(tilt.rules, rider.stats, hp)
        return self.rng.random() < chance

    def _save(self, tilt: Tilt, rider: Rider, luck: int) -> int:
        """Unhorse a knight who fails, and return the luck spent."""
        to_hand = 0 if self.habits[rider.side] is Habit.NEVER else luck
        drawn = self.rng.random()
        for cost, chance in self.tables.saves(tilt.rules, rider.stats, to_hand).items():
            drawn -= chance
            if drawn < 0:
                return cost
        tilt.unhorse(rider)
        return 0
