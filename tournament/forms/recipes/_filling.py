"""Filling the recipe form from a recipe."""

from collections.abc import Iterator
from itertools import count

from jousting.rulesets.recipes._formulas import Formula
from jousting.rulesets.recipes._recipe import Recipe
from tournament.forms.recipes._parts import MOST_ROWS, Part
from tournament.forms.recipes._typing import split_condition, write_numbers


def parts_of(recipe: Recipe) -> list[Part]:
    numbers, parts = count(1), []
    for kind, values in _values(recipe):
        part = Part.blank(kind, next(numbers) if kind in MOST_ROWS else None)
        part.texts |= {key: _as_text(value) for key, value in values.items()}
        parts.append(part)
    return parts


def _as_text(value: object) -> str:
    return value.text if isinstance(value, Formula) else "" if value is None else str(value)


def _condition(formula: Formula) -> dict[str, object]:
    return dict(zip(("left", "sign", "right"), split_condition(formula.text), strict=True))


def _values(recipe: Recipe) -> Iterator[tuple[str, dict[str, object]]]:
    yield "about", {"title": recipe.title, "summary": recipe.summary}
    for stat in recipe.stats:
        squire, champion = recipe.usual.get(stat.key, (None, None))
        figures = {key: getattr(stat, key) for key in ("label", "key", "low", "default", "high")}
        also = ", ".join(stat.synonyms)
        yield (
            "stats",
            figures | {"squire": squire, "champion": champion, "also": also, "was": stat.key},
        )
    for stance in recipe.stances:
        numbers = write_numbers(stance.numbers)
        yield "stances", {"label": stance.label, "key": stance.key, "numbers": numbers}
    yield "strike", {"dice": recipe.dice, "total": recipe.total}
    for blow in recipe.blows:
        effects = {"points": blow.points or None, "damage": blow.damage, "seat": blow.seat}
        falls = "on" if blow.falls else ""
        yield "blows", {"name": blow.name, **_condition(blow.when), **effects, "falls": falls}
    yield "seat", {"dice": recipe.seat.dice, **_condition(recipe.seat.keeps)} if recipe.seat else {}
    yield "fall", {"damage": recipe.fall}
    yield "end", {"points": recipe.points, "passes": recipe.passes}
    rules = {rule.key: rule.write(rule.default or 0) for rule in recipe.house_rules}
    skill = recipe.skill if recipe.skill.names else None
    yield "rest", {"heal": recipe.heal, "skill": skill, "credit": recipe.credit, **rules}
    yield "trial", {}
