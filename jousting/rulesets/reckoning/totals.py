"""Released under this name. It is now `jousting.rulesets.tables`."""

from jousting.rulesets.tables import chances_of

__all__ = ["chances_of"]
