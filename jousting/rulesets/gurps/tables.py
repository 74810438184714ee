"""What the dice mean in the GURPS quick joust, and the chances that follow."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from operator import itemgetter

from jousting.dice import Dice
from jousting.fields import Rules, Stats
from jousting.rulesets.tables import Blow, Clash, Jolt, PassTables, chances_of
from jousting.tilt import Entry

SKILLS = ("lance", "shield", "riding")
_skills = itemgetter(*SKILLS)
SUCCESS_DICE = Dice(3)
FALL_DICE = Dice(1)


@dataclass(frozen=True, slots=True)
class SuccessRoll:
    total: int
    target: int

    @property
    def succeeded(self) -> bool:
        return self.total <= 4 or self.total <= min(self.target, 16)

    @property
    def critical_success(self) -> bool:
        return self.total <= max(4, min(6, self.target - 10))

    @property
    def critical_failure(self) -> bool:
        badly = self.total >= self.target + 10 or self.total >= (17 if self.target < 16 else 18)
        return badly and not self.succeeded

    @property
    def margin(self) -> int:
        # Bounded so that any success beats any failure.
        margin = self.target - self.total
        return max(margin, 0) if self.succeeded else min(margin, -1)

    def __str__(self) -> str:
        critical = "critical, " if self.critical_success or self.critical_failure else ""
        if not self.succeeded:
            return f"{critical}failed by {-self.margin}"
        return f"{critical}made by {self.margin}" if self.margin else f"{critical}just made"


def jousting_value(stats: Stats, rules: Rules) -> int:
    total = sum(_skills(stats))
    return (total + 1) // 3 if rules["rounding"] == "nearest" else total // 3


def target_to_ride_on(rules: Rules, stats: Stats, hp: int) -> int | None:
    """None for a knight who need not roll."""
    if hp > (0 if rules["ht_roll_at_zero"] else -1):
        return None
    return stats["ht"] - (-hp // stats["hp"] if rules["edition"] == "4" else 0)


def lance_blow(own: SuccessRoll, foes: SuccessRoll, unhorse_margin: int) -> Blow:
    if own.critical_success:
        return Blow(0, Jolt.NONE)
    lost_by = max(foes.margin - own.margin, 0)
    falls = not own.succeeded or lost_by >= unhorse_margin
    return Blow(lost_by, Jolt.FALL if falls else Jolt.NONE)


def is_mark(rules: Rules, stats: Stats, hp: int) -> bool:
    """Whether reaching these hit points calls for a roll to survive."""
    full = stats["hp"]
    return hp <= -full and (hp + full) % (5 if rules["edition"] == "3" else full) == 0


class GurpsTables(PassTables):
    def clash(self, rules: Rules, entries: tuple[Entry, Entry]) -> Clash:
        one, other = entries
        first = jousting_value(one.stats, rules) + one.modifier
        second = jousting_value(other.stats, rules) + other.modifier
        return _clash(first, second, rules["unhorse_margin"])

    def rides_on(self, rules: Rules, stats: Stats, hp: int) -> float:
        target = target_to_ride_on(rules, stats, hp)
        return 1.0 if target is None else _chance_to_make(target)

    def survives(self, rules: Rules, stats: Stats, hp: int) -> float:
        return _chance_to_make(stats["ht"]) if is_mark(rules, stats, hp) else 1.0


def _rolls_against(target: int) -> list[tuple[SuccessRoll, float]]:
    return [(SuccessRoll(total, target), p) for total, p in chances_of(SUCCESS_DICE).items()]


@lru_cache
def _chance_to_make(target: int) -> float:
    return sum(chance for rolled, chance in _rolls_against(target) if rolled.succeeded)


@lru_cache(maxsize=512)
def _clash(first_target: int, second_target: int, unhorse_margin: int) -> Clash:
    # Many contests end alike, so they are added up before the falls multiply them.
    contests: defaultdict[tuple[Blow, bool, Blow, bool], float] = defaultdict(float)
    for (first, p), (second, q) in product(*map(_rolls_against, (first_target, second_target))):
        one = lance_blow(first, second, unhorse_margin)
        other = lance_blow(second, first, unhorse_margin)
        contests[one, first.succeeded, other, second.succeeded] += p * q
    clash: defaultdict[tuple[Blow, Blow], float] = defaultdict(float)
    for (one, one_made, other, other_made), chance in contests.items():
        falls = product(_with_the_fall(one, one_made), _with_the_fall(other, other_made))
        for (first_takes, p), (second_takes, q) in falls:
            clash[first_takes, second_takes] += chance * p * q
    return Clash(clash)


def _with_the_fall(blow: Blow, succeeded: bool) -> list[tuple[Blow, float]]:
    if succeeded:
        return [(blow, 1.0)]
    return [(Blow(blow.damage + more, blow.jolt), p) for more, p in chances_of(FALL_DICE).items()]
