"""Taking a knight's stats from a fifth-edition character or monster, whichever program saved it."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from jousting.rulesets import Ruleset
from tournament.rosters.draft import Draft, make_draft

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
UNARMOURED = 10
MOST_DEXTERITY_IN_MEDIUM_ARMOUR = 2
LEVELS = re.compile(r"(?<![\d.,/])\d{1,2}(?![\d.,/])")
NO_PART_OF_A_LEVEL = re.compile(r"[.,]0+$|(?<=\d)[,/](?= ?[^\W\d])|\(\d[^()]{0,20}\)")
"""A spreadsheet's ".0", the mark between two classes, and "(700 XP)"."""
FRACTIONAL_CHALLENGE = re.compile(r"1/[248]|0[.,]\d+|[½¼⅛]")


@dataclass(frozen=True, kw_only=True)
class Creature:
    """None stands for a figure that the sheet does not give."""

    name: str
    strength: int | None
    """The score, not its modifier."""
    proficiency: int | None
    riding: int = 0
    """What training in Animal Handling adds to a roll."""
    ac: int | None
    hp: int | None
    wounds: int = 0
    player: str = ""
    estimated: Collection[str] = ()


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: float) -> int:
    """For a character's level or a monster's challenge rating."""
    return 2 + max(0, int(level) - 1) // 4


def read_level(text: str) -> int | None:
    """From "5", a challenge of "1/2", or the classes in "Paladin 3 / Fighter 2"."""
    if FRACTIONAL_CHALLENGE.fullmatch(text):
        return 0
    levels = LEVELS.findall(NO_PART_OF_A_LEVEL.sub(" ", text))
    return sum(map(int, levels)) if levels else None


def dexterity_in(armour: str, dexterity: int) -> int:
    """What the modifier adds to armour class. In heavy armour even a penalty does not count."""
    if armour == "medium":
        return min(dexterity, MOST_DEXTERITY_IN_MEDIUM_ARMOUR)
    return 0 if armour == "heavy" else dexterity


def creature_draft(creature: Creature, ruleset: Ruleset, origin: str) -> Draft:
    """Every knight is taken to be proficient with a lance, and keeps their seat by Strength."""
    numbers = {"ac": creature.ac, "hp": creature.hp, "wounds": max(0, creature.wounds)}
    estimated = set(creature.estimated)
    if creature.strength is not None:
        strength = modifier(creature.strength)
        attack = strength + (creature.proficiency or proficiency_at(1))
        numbers |= {"strength": strength, "attack": attack, "seat": strength + creature.riding}
    if creature.proficiency is None:
        estimated.add("attack")
    if "strength" in estimated:
        estimated |= {"attack", "seat"}
    found = {key: str(number) for key, number in numbers.items() if number is not None}
    found |= {"name": creature.name, "player": creature.player}
    return make_draft(found, ruleset, origin, {}, estimated)
