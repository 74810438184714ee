"""The Pits & Perils joust."""

from jousting.rulesets.pits_and_perils.rules import KEEP, PitsAndPerils

__all__ = ["KEEP", "PitsAndPerils"]
