"""Taking a knight's stats from a GURPS character, whichever program saved it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from jousting.rulesets import Ruleset
from tournament.rosters._systems import GURPS, require_system
from tournament.rosters.draft import Draft, make_draft

SYSTEM = GURPS
DEFAULTS_FROM_DX = {"lance": -5, "shield": -4, "riding": -5}
DEFAULTS_FROM_SKILL = {"lance": ("spear", -3), "riding": ("animal handling", -3)}
RELEVANT_SKILLS = (*DEFAULTS_FROM_DX, "lance sport", "combat sport", "spear", "animal handling")
HORSE = re.compile(r"\b(?:equines?|(?:war)?horses?)\b")
FITTING_SPECIALTY = {"riding": HORSE, "animal handling": HORSE, "shield": re.compile("^$|^shield")}


@dataclass(frozen=True)
class Skill:
    name: str
    specialty: str
    level: int
    computed: bool = False
    """The file does not store the level, so it was worked out from points."""


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    player: str = ""
    dx: int | None
    ht: int | None
    hp: int | None
    current_hp: int | None = None
    wounds: int | None = None
    """For a sheet that counts what is lost, and not what is left."""
    skills: Sequence[Skill]
    estimated: tuple[str, ...] = ()
    doubts: Mapping[str, str] = field(default_factory=dict)


def make_skill(name: str, specialty: str, level: int, computed: bool = False) -> Skill:
    """Some programs keep the specialty apart, and some write "Riding (Horse)"."""
    name, _, inside = name.casefold().partition("(")
    specialty = specialty.casefold().strip() or inside.strip(") ")
    return Skill(" ".join(name.split()), specialty, level, computed)


def require_gurps(ruleset: Ruleset, what: str) -> None:
    require_system(ruleset, SYSTEM, what)


def character_draft(character: Character, ruleset: Ruleset, origin: str) -> Draft:
    numbers = {"ht": character.ht, "hp": character.hp, "wounds": _wounds(character)}
    estimated = set(character.estimated)
    for key in DEFAULTS_FROM_DX:
        skill = _best(character.skills, key)
        numbers[key] = skill.level if skill else _default(character, key)
        if not skill or skill.computed:
            estimated.add(key)
    found = {key: str(number) for key, number in numbers.items() if number is not None}
    found |= {"name": character.name, "player": character.player}
    return make_draft(found, ruleset, origin, character.doubts, estimated)


def _wounds(character: Character) -> int:
    full = character.ht if character.hp is None else character.hp
    if full is None or character.current_hp is None:
        return max(0, character.wounds or 0)
    return max(0, full - character.current_hp)


def _best(skills: Iterable[Skill], name: str) -> Skill | None:
    """A horse comes before a camel and a shield before a buckler, whichever is higher."""
    fitting = FITTING_SPECIALTY.get(name, re.compile(""))
    return max(
        (skill for skill in skills if skill.level > 0 and _counts_as(skill, name)),
        key=lambda skill: (bool(fitting.search(skill.specialty)), skill.level),
        default=None,
    )


def _counts_as(skill: Skill, name: str) -> bool:
    as_sport = skill.name == "lance sport" or (
        skill.name == "combat sport" and skill.specialty == "lance"
    )
    return skill.name == name or (name == "lance" and as_sport)


def _default(character: Character, key: str) -> int | None:
    levels = [] if character.dx is None else [character.dx + DEFAULTS_FROM_DX[key]]
    if key in DEFAULTS_FROM_SKILL:
        name, penalty = DEFAULTS_FROM_SKILL[key]
        if related := _best(character.skills, name):
            levels.append(related.level + penalty)
    return max(1, *levels) if levels else None
