"""The queries that every roll or undo makes, in SQL.

The ORM takes ten times as long to build one of these as the database takes to run it.
"""

from collections.abc import Collection
from functools import cache
from itertools import compress
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.db import connection
from django.db.models import BigIntegerField, Model
from django.db.models.sql.compiler import SQLCompiler

from tournament.models.facts import FactRow
from tournament.models.journal import Action
from tournament.models.tournament import Tournament

M = TypeVar("M", bound=Model)


def tournament(pk: int, *, lock: bool = False) -> Tournament | None:
    if pk > BigIntegerField.MAX_BIGINT:
        return None
    # SQLite has no such lock, but there a transaction begins by taking its own.
    can_lock = connection.features.has_select_for_no_key_update
    return _first(Tournament, "id = %s FOR NO KEY UPDATE" if lock and can_lock else "id = %s", pk)


def tournament_watched_by(token: str) -> Tournament | None:
    return _first(Tournament, "token = %s", token)


def user(pk: int) -> User | None:
    return _first(User, "id = %s", pk)


def last_done(pk: int) -> Action | None:
    return _first(Action, "tournament_id = %s AND status = 'done' ORDER BY number DESC LIMIT 1", pk)


def _first(model: type[M], condition: str, key: int | str) -> M | None:
    select, compiler, converters = _reading(model)
    with connection.cursor() as cursor:
        cursor.execute(f"{select} WHERE {condition}", [key])
        rows = compiler.apply_converters(cursor.fetchall(), converters)
    # Field names are needed only where some columns are left out.
    return next((model.from_db(connection.alias, [], row) for row in rows), None)


@cache
def _reading(model: type[Model]) -> tuple[str, SQLCompiler, Any]:
    """What `raw` would work out afresh for every query."""
    compiler = model._base_manager.order_by().query.get_compiler(connection=connection)
    select, _ = compiler.as_sql()
    return select, compiler, compiler.get_converters([each for each, *_ in compiler.select])


def has_stamp(pk: int, stamp: str) -> bool:
    with connection.cursor() as cursor:
        query = "SELECT 1 FROM tournament_action WHERE tournament_id = %s AND stamp = %s"
        cursor.execute(query, [pk, stamp])
        return cursor.fetchone() is not None


def abandon_undone(pk: int) -> bool:
    """Returns whether any action was undone."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE tournament_action SET status = 'abandoned' "
            "WHERE tournament_id = %s AND status = 'undone'",
            [pk],
        )
        return bool(cursor.rowcount)


def save(tournament: Tournament, columns: Collection[str]) -> None:
    fields = [field for field in Tournament._meta.concrete_fields if field.attname in columns]
    settings = ", ".join(f"{connection.ops.quote_name(field.attname)} = %s" for field in fields)
    values = [
        field.get_db_prep_save(field.value_from_object(tournament), connection) for field in fields
    ]
    with connection.cursor() as cursor:
        query = f"UPDATE tournament_tournament SET {settings} WHERE id = %s"
        cursor.execute(query, [*values, tournament.pk])


def in_use(pk: int, tables: Collection[type[FactRow]]) -> list[type[FactRow]]:
    """Those with any row of this tournament's. Most have none, and need not be asked one by one."""
    tests = (f"EXISTS (SELECT 1 FROM {t._meta.db_table} WHERE tournament_id = %s)" for t in tables)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(tests)}", [pk] * len(tables))
        return list(compress(tables, cursor.fetchone()))
