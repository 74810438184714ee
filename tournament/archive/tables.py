"""What an archive holds, read off the models so that a new table needs nothing added here."""

from functools import cache
from graphlib import TopologicalSorter
from typing import Any, TypeAlias

from django.db.models import Field, ForeignObjectRel, Model

from tournament.models import Tournament
from tournament.models.access import new_token

LEFT_BEHIND = frozenset({"id", "tournament", "owner", "created", "binned", "stamp"})
"""These belong to one installation, as do the tokens of links."""

Column: TypeAlias = "Field[Any, Any]"


@cache
def tables() -> dict[str, type[Model]]:
    """Every model that belongs to a tournament, each after those that it refers to."""
    owned = {
        table_name(relation.related_model): relation.related_model
        for relation in Tournament._meta.get_fields(include_hidden=True)
        if isinstance(relation, ForeignObjectRel) and isinstance(relation.related_model, type)
    }
    needs = {
        name: [table for column in columns(owned[name]) if (table := refers_to(column))]
        for name in sorted(owned)
    }
    return {name: owned[name] for name in TopologicalSorter(needs).static_order()}


def table_name(model: type[Model]) -> str:
    return model.__name__.lower()


@cache
def columns(model: type[Model]) -> list[Column]:
    return [
        column
        for column in model._meta.concrete_fields
        if column.name not in LEFT_BEHIND and column.default is not new_token
    ]


def refers_to(column: Column) -> str | None:
    """The table whose rows this column names, which an archive does by their position."""
    model = column.related_model
    return table_name(model) if isinstance(model, type) else None
