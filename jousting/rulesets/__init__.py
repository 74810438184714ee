"""The rulesets. A new one is a folder and a line here."""

from jousting.rulesets.base import Ruleset
from jousting.rulesets.gurps import Gurps
from jousting.rulesets.pits_and_perils import PitsAndPerils

__all__ = ["RULESETS", "Ruleset"]

RULESETS: dict[str, Ruleset] = {ruleset.key: ruleset for ruleset in (Gurps(), PitsAndPerils())}
