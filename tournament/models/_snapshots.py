"""Reading one version of a tournament with several queries, whatever is being written."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from tournament.models.tournament import Tournament


@contextmanager
def snapshot(tournament: Tournament) -> Iterator[None]:
    """Only for reading."""
    if connection.in_atomic_block:
        # It is too late to choose a snapshot, so writers are kept out instead.
        Tournament.objects.select_for_update().filter(pk=tournament.pk).exists()
        yield
        return
    # Not `atomic`, which on SQLite would take the write lock.
    level = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {level}")
        try:
            yield
        finally:
            connection.rollback()
