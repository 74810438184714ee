"""Overnight healing, and the refilling of luck."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from random import Random

from jousting.fields import Rules, Stats
from jousting.rulesets import Ruleset
from jousting.tilt import Entry


@dataclass(frozen=True)
class Condition:
    stats: Stats
    hp: int
    luck: int
    out: bool

    @property
    def wounds(self) -> int:
        return self.stats["hp"] - self.hp

    @cached_property
    def entry(self) -> Entry:
        """As the knight would enter a bout, with no modifier."""
        return Entry(self.stats, self.hp, self.luck)

    def is_dead(self, rules: Rules) -> bool:
        return self.out and bool(rules["deadly"])


class Rest(StrEnum):
    NOT_NEEDED = "not_needed"
    NONE = "none"
    NATURAL = "natural"
    FULL = "full"


def needs_a_rest_day(rules: Rules) -> bool:
    """Under any other rule, it makes no difference who rode."""
    return bool(rules["recovery"] == "rest_days")


def rest_tonight(rules: Rules, knight: Condition, *, rode_today: bool) -> Rest:
    if not knight.wounds:
        return Rest.NOT_NEEDED
    if knight.is_dead(rules):
        return Rest.NONE
    if rules["recovery"] == "full":
        return Rest.FULL
    if rules["recovery"] == "nightly" or (needs_a_rest_day(rules) and not rode_today):
        return Rest.NATURAL
    return Rest.NONE


def healing(ruleset: Ruleset, knight: Condition, rest: Rest, rng: Random) -> int:
    if rest is Rest.NATURAL:
        return ruleset.recover(knight.stats, rng)
    return knight.wounds if rest is Rest.FULL else 0


def luck_refill(ruleset: Ruleset, knight: Condition) -> int:
    """Every night refills luck, whatever the house rules say about wounds."""
    return ruleset.full_luck(knight.stats) - knight.luck
