"""Restoring an archive as a new tournament."""

from hashlib import sha256

from django.contrib.auth.models import User
from django.db import IntegrityError
from django.db.models import Model

from tournament.actions.journal import Hand, all_or_nothing, changing
from tournament.actions.setup import already_made
from tournament.archive.envelope import Unsound
from tournament.archive.reading import Contents, read_archive
from tournament.archive.tables import columns, refers_to, tables
from tournament.models import Tournament


def import_archive(owner: User, content: bytes, stamp: str = "") -> Tournament:
    """It has links of its own, and goes on and undoes exactly as the original would."""
    # It brings pydantic, which would add a sixth of a second to every start.
    from tournament.archive.checking import check_contents

    contents = read_archive(content)
    check_contents(contents)
    # After Back, the same showing of the form can send a different file.
    stamp = stamp and sha256(stamp.encode() + content).hexdigest()
    try:
        with all_or_nothing():
            if made := already_made(owner, stamp):
                return made
            tournament = Tournament.objects.create(owner=owner, **contents.tournament)
            _store_tables(tournament, contents)
            # Its whole journal came by this one click.
            tournament.actions.update(stamp=stamp)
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
