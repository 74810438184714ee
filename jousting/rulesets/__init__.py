"""The rulesets. A new one is a folder and a line here."""

from collections.abc import Mapping
from typing import Any

from jousting.rulesets import recipes
from jousting.rulesets.base import Ruleset
from jousting.rulesets.chainmail import AimAndGuard
from jousting.rulesets.gurps import Gurps
from jousting.rulesets.pits_and_perils import PitsAndPerils

__all__ = ["RULESETS", "Ruleset", "stored_ruleset"]

RULESETS: dict[str, Ruleset] = {
    ruleset.key: ruleset for ruleset in (Gurps(), PitsAndPerils(), *recipes.SHIPPED, AimAndGuard())
}


def stored_ruleset(key: str, content: Mapping[str, Any]) -> Ruleset:
    """The ruleset with this key and content. A game master's own is known by its content alone."""
    if key == recipes.CUSTOM:
        return recipes.RecipeRuleset.checked(key, content)
    return RULESETS[key].with_content(content)
