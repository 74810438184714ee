"""What an archive holds. Links, accounts and whatever else is not listed here stay behind.

A column that is added to a listed model needs a default, which older archives take.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

from django.db.models import Field, Model

from tournament import models

Column: TypeAlias = "Field[Any, Any]"

ARCHIVED: Mapping[type[Model], str] = {
    models.Tournament: "name ruleset_key ruleset_content hides_numbers players_type_dice "
    "rolls_for_others plays_at_table shows_odds has_purse spotlight version last_serial caption",
    # Each comes after those that it refers to.
    models.Action: "number status undoable label detail day by at",
    models.Day: "number name",
    models.Player: "name",
    models.Knight: "number entered_by name arms habit player character notes alias former_alias "
    "is_featured rolls_unasked stance",
    models.Attendant: "number player role follows cure cures_a_day favour",
    models.Scene: "number title day text note knights is_evening bout fixture",
    models.Purse: "coin entry_fee prizes ransom limit cut gives_rough_prices",
    models.SetPrice: "bout knight foe price is_copied",
    models.PlacedBet: "bout knight foe price player stake last_serial",
    **{t: " ".join(["made_by", "ended_by", *t.columns()]) for t in models.FACT_TABLES.values()},
}


def tables() -> dict[str, type[Model]]:
    return {table_name(model): model for model in ARCHIVED if model is not models.Tournament}


def table_name(model: type[Model]) -> str:
    return model.__name__.lower()


@cache
def columns(model: type[Model]) -> list[Column]:
    return [c for c in model._meta.concrete_fields if c.name in ARCHIVED[model].split()]


def refers_to(column: Column) -> str | None:
    """The table whose rows this column names, which an archive does by their position."""
    model = column.related_model
    return table_name(model) if isinstance(model, type) else None
