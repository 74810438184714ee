"""Released under this name. It is now `jousting.rulesets.pits_and_perils.tables`."""

from jousting.rulesets.pits_and_perils.tables import (
    DICE,
    GREAT_HIT,
    HIT,
    SAVE,
    Attack,
    PitsAndPerilsTables,
    attack_bonus,
    damage_at,
    is_able,
    lance_blow,
    save_bonus,
)

__all__ = [
    "DICE",
    "GREAT_HIT",
    "HIT",
    "SAVE",
    "Attack",
    "PitsAndPerilsTables",
    "attack_bonus",
    "damage_at",
    "is_able",
    "lance_blow",
    "save_bonus",
]
