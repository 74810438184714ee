"""A recipe that has been checked and is ready to ride, and the mistakes of one that is not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from jousting.dice import Dice
from jousting.fields import Field, Number
from jousting.refusal import FieldRefusal
from jousting.rulesets.recipes._formulas import GRAMMAR, Formula, Value, Values
from jousting.tilt import Entry, Rider

MOST_STATS, MOST_STANCES, MOST_BLOWS = 16, 8, 16
RESERVED = GRAMMAR | {
    *("foe", "stance", "modifier", "roll", "total", "damage"),
    *("name", "player", "luck", "wounds"),
    # A stat is a field of the forms for knights and rosters, beside these.
    *("alias", "arms", "character", "notes", "out", "place", "origin", "guessed", "wanted"),
    *("vouched", "packed", "encoding", "csrfmiddlewaretoken", "values", "items", "errors"),
}
"""No stat can have these keys."""


class Mistakes(FieldRefusal):
    """Each is under the key where it was found, such as `blows.2.when`."""

    MOST = 20

    def __str__(self) -> str:
        return "\n".join(f"{key}: {cause}" for key, cause in self.problems.items())


@dataclass(frozen=True, eq=False)
class Stance:
    key: str
    label: str
    numbers: Mapping[str, int]


@dataclass(frozen=True, eq=False)
class Blow:
    name: str
    when: Formula
    points: int = 0
    damage: Formula | None = None
    seat: Literal["kept", "roll", "lost"] = "kept"
    falls: bool = False

    @property
    def touches(self) -> bool:
        return self.points > 0 or self.damage is not None or self.seat != "kept"


@dataclass(frozen=True)
class Seat:
    dice: Dice
    keeps: Formula


MISS = Blow("Miss", Formula.parse("1", {}))
NO_STANCE = Stance("", "", {})


@dataclass(frozen=True, eq=False)
class Recipe:
    title: str
    summary: str
    credit: str
    skill: Formula
    heal: Formula
    house_rules: tuple[Field, ...]
    stats: tuple[Number, ...]
    usual: Mapping[str, tuple[int, int]]
    """Each stat's value for a green squire and for a champion."""
    stances: tuple[Stance, ...]
    dice: Dice
    total: Formula
    blows: tuple[Blow, ...]
    seat: Seat | None
    fall: Formula | None
    points: int | None
    passes: int | None

    def formulas_of_a_pass(self) -> Iterator[Formula]:
        of_blows = (formula for blow in self.blows for formula in (blow.when, blow.damage))
        keeps = self.seat.keeps if self.seat else None
        return filter(None, (self.total, *of_blows, keeps, self.fall))

    @cached_property
    def names(self) -> frozenset[str]:
        """All that a pass's formulas ask for."""
        return frozenset().union(*(formula.names for formula in self.formulas_of_a_pass()))

    @property
    def takes_modifiers(self) -> bool:
        return not self.names.isdisjoint({"modifier", "foe.modifier"})

    @cached_property
    def own_word_for_hp(self) -> str:
        """Blank where they go by the usual name."""
        (label,) = (stat.label for stat in self.stats if stat.key == "hp")
        return "" if label.casefold() in ("hit points", "hp") else label

    @cached_property
    def stance_numbers(self) -> frozenset[str]:
        """Those that count for something."""
        return frozenset(name.rpartition(".")[2] for name in self.names if "stance." in name)

    def bearing(self, knight: Entry | Rider, stance: Stance) -> dict[str, Value]:
        """What formulas know of a knight before any dice are rolled."""
        return before_stances(knight) | self._numbers_of(stance)

    @cached_property
    def numbers_by_stance(self) -> list[dict[str, Value]]:
        return [self._numbers_of(stance) for stance in self.stances]

    def _numbers_of(self, stance: Stance) -> dict[str, Value]:
        return {f"stance.{key}": stance.numbers.get(key, 0) for key in self.stance_numbers}

    def strike(self, own: Values, foes: Values, roll: Value, foes_roll: Value) -> list[Values]:
        """What formulas know once both have rolled: from the one's side, and from the foe's."""
        one, other = facing(own, foes), facing(foes, own)
        one["roll"] = other["foe.roll"] = roll
        other["roll"] = one["foe.roll"] = foes_roll
        one["total"] = other["foe.total"] = self.total.value(one)
        other["total"] = one["foe.total"] = self.total.value(other)
        return [one, other]

    def blow(self, values: Values) -> Blow:
        for blow in self.blows:
            if blow.when.value(values):
                return blow
        return MISS


def before_stances(knight: Entry | Rider) -> dict[str, Value]:
    return {**knight.stats, "modifier": knight.modifier}


def facing(own: Values, foes: Values) -> dict[str, Value]:
    return {**own, **{f"foe.{name}": value for name, value in foes.items()}}
