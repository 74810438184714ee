"""Rulesets written as data, so that a game master can have the joust of their own game.

A recipe is TOML (`_files`) that is checked against a `_definition`, with `_formulas` for its
arithmetic. A `RecipeRuleset` rides it. Only a recipe's first use imports pydantic.
"""

from importlib.resources import files as package_files

from jousting.rulesets.recipes._files import LARGEST, decode
from jousting.rulesets.recipes.ruleset import CUSTOM, RecipeRuleset

__all__ = ["CUSTOM", "LARGEST", "SHIPPED", "RecipeRuleset", "custom", "read_file"]

SHIPPED = tuple(
    RecipeRuleset(key, package_files(__name__).joinpath(f"{key}.toml").read_text("utf-8"))
    for key in ("d20", "roll-under", "points")
)


def custom(source: str) -> RecipeRuleset:
    """A game master's own rules, or a Refusal that names each mistake in them."""
    return RecipeRuleset.checked(CUSTOM, {"source": source})


def read_file(data: bytes) -> RecipeRuleset:
    return custom(decode(data))
