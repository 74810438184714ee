"""GURPS Character Sheet (GCS) files in JSON, from version 1 on."""

import re

from tournament.rosters.characters.gcs_levels import Levels
from tournament.rosters.characters.gurps import Character, Skill, make_skill
from tournament.rosters.characters.values import Record, at, text, walk, whole

PLACEHOLDER = re.compile(r"@([^@]{1,80})@")


def is_gcs(sheet: Record) -> bool:
    has_attributes = isinstance(sheet.get("attributes"), list) or "DX" in sheet
    return has_attributes and ("profile" in sheet or sheet.get("type") == "character")


def read_gcs(sheet: Record) -> Character:
    levels = Levels(sheet)
    stored = levels.entries
    return Character(
        name=text(at(sheet, "profile", "name")),
        player=text(at(sheet, "profile", "player_name")),
        dx=levels.attribute("dx"),
        ht=levels.attribute("ht"),
        hp=levels.attribute("hp"),
        current_hp=whole(at(stored, "hp", "calc", "current")),
        wounds=whole(sheet.get("hp_damage")) or whole(at(stored, "hp", "damage")),
        skills=[
            _skill(row, levels) for row in walk(sheet.get("skills"), ["children"]) if _is_skill(row)
        ],
        # A sheet can redefine its attributes, so one that has lost their values leaves us guessing.
        estimated=tuple(key for key in ("ht", "hp") if key in stored and "calc" not in stored[key]),
    )


def _is_skill(row: Record) -> bool:
    """Version 5 has no `type`: the first letter of the id tells containers and techniques."""
    if "type" in row:
        return bool(row["type"] == "skill")
    return not text(row.get("id")).startswith(("S", "q"))


def _skill(row: Record, levels: Levels) -> Skill:
    name, specialty = (_filled_in(row, key) for key in ("name", "specialization"))
    if "calc" in row:
        return make_skill(name, specialty, whole(at(row, "calc", "level")) or 0)
    return make_skill(name, specialty, levels.skill(row, name, specialty), computed=True)


def _filled_in(row: Record, key: str) -> str:
    return PLACEHOLDER.sub(
        lambda match: text(at(row, "replacements", match[1]))[:80] or match[0], text(row.get(key))
    )
