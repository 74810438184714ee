"""The games whose characters can be read, as a ruleset's `character_system` names them."""

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS, Ruleset

GURPS, FIFTH_EDITION = "gurps", "d20"
TITLES = {GURPS: "GURPS", FIFTH_EDITION: "fifth-edition"}


def require_system(ruleset: Ruleset, system: str, what: str) -> None:
    if ruleset.character_system != system:
        fitting = next(each for each in RULESETS.values() if each.character_system == system)
        raise Refusal(
            f"It is a {TITLES[system]} {what}, which does not fit “{ruleset.title}”. "
            f"It is for “{fitting.title}”."
        )
