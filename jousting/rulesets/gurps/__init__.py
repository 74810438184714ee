"""The GURPS quick joust."""

from jousting.rulesets.gurps.rules import PAST_SAVING, Gurps
from jousting.rulesets.gurps.tables import SuccessRoll

__all__ = ["PAST_SAVING", "Gurps", "SuccessRoll"]
