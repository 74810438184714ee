"""Released under this name. It is now `jousting.rulesets.tables`."""

from jousting.rulesets.tables import Blow, Clash, Jolt, PassTables

__all__ = ["Blow", "Clash", "Jolt", "PassTables"]
