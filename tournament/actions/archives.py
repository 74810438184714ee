"""Restoring an archive as a new tournament."""

from django.contrib.auth.models import User
from django.db import IntegrityError
from django.db.models import Model

from tournament.actions.journal import Hand, all_or_nothing, changing
from tournament.archive.checking import check_contents
from tournament.archive.envelope import LARGEST_ARCHIVE, Unsound
from tournament.archive.reading import Contents, read_archive
from tournament.archive.tables import columns, refers_to, tables
from tournament.models import Tournament

__all__ = ["LARGEST_ARCHIVE", "import_archive"]


def import_archive(owner: User, content: bytes) -> Tournament:
    """It has links of its own, and goes on and undoes exactly as the original would."""
    contents = read_archive(content)
    check_contents(contents)
    try:
        with all_or_nothing():
            tournament = Tournament.objects.create(owner=owner, **contents.tournament)
            _store_tables(tournament, contents)
            # An empty change writes the caption, which is not taken on trust.
            with changing(Hand(tournament)):
                return tournament
    except IntegrityError as error:
        raise Unsound("it repeats something that must be unique") from error


def _store_tables(tournament: Tournament, contents: Contents) -> None:
    stored: dict[str, list[Model]] = {}
    for name, model in tables().items():
        references = {c.name: table for c in columns(model) if (table := refers_to(c))}
        stored[name] = model._default_manager.bulk_create(
            model(
                tournament=tournament,
                **row
                | {
                    column: stored[table][row[column]]
                    for column, table in references.items()
                    if row[column] is not None
                },
            )
            for row in contents.tables[name]
        )
