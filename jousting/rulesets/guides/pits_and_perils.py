"""Released under this name. It is now `jousting.rulesets.pits_and_perils.guide`."""

from jousting.rulesets.pits_and_perils.guide import GUIDE

__all__ = ["GUIDE"]
