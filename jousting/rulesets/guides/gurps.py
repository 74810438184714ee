"""Released under this name. It is now `jousting.rulesets.gurps.guide`."""

from jousting.rulesets.gurps.guide import GUIDE

__all__ = ["GUIDE"]
