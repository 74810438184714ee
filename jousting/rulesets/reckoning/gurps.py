"""Released under this name. It is now `jousting.rulesets.gurps.tables`."""

from jousting.rulesets.gurps.tables import (
    FALL_DICE,
    SKILLS,
    SUCCESS_DICE,
    GurpsTables,
    SuccessRoll,
    is_mark,
    jousting_value,
    lance_blow,
    target_to_ride_on,
)

__all__ = [
    "FALL_DICE",
    "SKILLS",
    "SUCCESS_DICE",
    "GurpsTables",
    "SuccessRoll",
    "is_mark",
    "jousting_value",
    "lance_blow",
    "target_to_ride_on",
]
