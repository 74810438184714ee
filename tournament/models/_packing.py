"""Inserting many rows while holding the database's lock for as short a time as can be.

Nine tenths of `bulk_create` is turning values into parameters, which here is done beforehand.
"""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

PARAMETERS_A_QUERY = 999
"""The most that older SQLite takes."""


class Packed:
    def __init__(self, model: type[Model], rows: Iterable[Mapping[str, Any]]) -> None:
        """A column that a row leaves out takes its default."""
        database, meta = connections[DEFAULT_DB_ALIAS], model._meta
        self._table = meta.db_table
        self._fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
        self.columns: dict[str, list[Any]] = {field.name: [] for field in self._fields}
        for row in rows:
            for field in self._fields:
                value = row[field.name] if field.name in row else field.get_default()
                self.columns[field.name].append(field.get_db_prep_save(value, database))

    def insert(self, **keys: Iterable[int | None]) -> None:
        """`keys` are the columns that could not be known until other rows had been stored."""
        database = connections[DEFAULT_DB_ALIAS]
        quoted, width = database.ops.quote_name, len(self._fields)
        names = ", ".join(quoted(str(field.column)) for field in self._fields)
        head, row = f"INSERT INTO {quoted(self._table)} ({names})", f"({','.join(['%s'] * width)})"
        values = chain.from_iterable(zip(*(self.columns | keys).values(), strict=False))
        with database.cursor() as cursor:
            while batch := list(islice(values, PARAMETERS_A_QUERY // width * width)):
                cursor.execute(f"{head} VALUES {','.join([row] * (len(batch) // width))}", batch)
