"""What the dice mean in the Pits & Perils joust, and the chances that follow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from jousting.dice import Dice, Throw
from jousting.fields import Rules, Stats
from jousting.rulesets.tables import Blow, Clash, Jolt, PassTables, chances_of
from jousting.tilt import Entry

DICE = Dice(2)
HIT, GREAT_HIT = 9, 12
SAVE = 7


@dataclass(slots=True)
class Attack:
    throw: Throw
    total: int

    @property
    def slips(self) -> bool:
        return self.throw.total == 2

    @property
    def is_perfect(self) -> bool:
        return self.throw.total == 12

    @property
    def damage(self) -> int:
        if self.slips:
            return 0
        return damage_at(GREAT_HIT if self.is_perfect else self.total)

    def shifts(self, totals: Sequence[int], direction: int) -> list[int]:
        """The luck it would take to move this attack up (1) or down (−1) to each of the totals."""
        if self.slips or self.is_perfect:
            return []
        return [points for total in totals if (points := (total - self.total) * direction) > 0]


def damage_at(total: int) -> int:
    return 3 if total >= GREAT_HIT else 2 if total >= HIT else 0


def is_able(stats: Stats) -> bool:
    return bool(stats["strength"] or stats["dexterity"])


def attack_bonus(stats: Stats) -> int:
    """The first point is for the charge."""
    return 1 + stats["fighter"] + stats["attack_bonus"]


def save_bonus(rules: Rules, stats: Stats) -> int:
    return stats["save_bonus"] + int(rules["ability_saves"] and is_able(stats))


def lance_blow(own: Attack, foes: Attack) -> Blow:
    if own.slips or foes.is_perfect:
        return Blow(foes.damage, Jolt.FALL)
    return Blow(foes.damage, Jolt.SAVE if foes.damage else Jolt.NONE)


class PitsAndPerilsTables(PassTables):
    falls_when_out = True

    def clash(self, rules: Rules, entries: tuple[Entry, Entry]) -> Clash:
        return _clash(*(attack_bonus(entry.stats) + entry.modifier for entry in entries))

    def saves(self, rules: Rules, stats: Stats, luck: int) -> Mapping[int, float]:
        return _saves(save_bonus(rules, stats), luck)


@lru_cache(maxsize=256)
def _clash(first_bonus: int, second_bonus: int) -> Clash:
    clash: defaultdict[tuple[Blow, Blow], float] = defaultdict(float)
    for (first, p), (second, q) in product(_attacks(first_bonus), _attacks(second_bonus)):
        clash[lance_blow(first, second), lance_blow(second, first)] += p * q
    return Clash(clash)


def _attacks(bonus: int) -> list[tuple[Attack, float]]:
    return [(Attack(Throw(total), total + bonus), p) for total, p in chances_of(DICE).items()]


@lru_cache(maxsize=512)
def _saves(bonus: int, luck: int) -> Mapping[int, float]:
    by_cost: defaultdict[int, float] = defaultdict(float)
    for total, chance in chances_of(DICE).items():
        if (shortfall := max(SAVE - total - bonus, 0)) <= luck:
            by_cost[shortfall] += chance
    return dict(by_cost)
