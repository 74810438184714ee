"""Restoring an archive as a new tournament."""

from array import array
from collections.abc import Mapping
from hashlib import sha256
from itertools import count

from django.contrib.auth.models import User
from django.db import IntegrityError

from jousting.knight_line import LONGEST_NAME
from tournament.actions.journal import Hand, all_or_nothing, changing
from tournament.actions.setup import already_made
from tournament.archive.envelope import Unsound
from tournament.archive.reading import Contents, Table, open_archive
from tournament.archive.tables import columns, refers_to
from tournament.models import Tournament, states


def import_archive(
    owner: User, content: bytes, stamp: str = "", *, renames_a_namesake: bool = False
) -> Tournament:
    """It has links of its own, and goes on and undoes exactly as the original would."""
    # It brings pydantic, which would add a sixth of a second to every start.
    from tournament.archive.checking import check_contents

    own, tables = open_archive(content)
    state = check_contents(Contents(own, tables))
    # After Back, the same showing of the form can send a different file.
    stamp = stamp and sha256(stamp.encode() + sha256(content).digest()).hexdigest()
    try:
        with all_or_nothing():
            if made := already_made(owner, stamp):
                return made
            tournament = Tournament(owner=owner, **own)
            if renames_a_namesake:
                tournament.name = _unused_name(owner, tournament.name)
            tournament.save()
            _store_tables(tournament, tables)
            states.remember(tournament, state)
            # Its whole journal came by this one click.
            tournament.actions.update(stamp=stamp)
            # An empty change writes the caption, which is not taken on trust.
            with changing(Hand(tournament)):
                return tournament
    except IntegrityError as error:
        raise Unsound("it repeats something that must be unique") from error


def _unused_name(owner: User, name: str) -> str:
    taken = set(owner.tournaments.values_list("name", flat=True))
    marks = (f" (restored {number})" if number > 1 else " (restored)" for number in count(1))
    names = (name[: LONGEST_NAME - len(mark)].rstrip() + mark for mark in marks)
    return next(each for each in names if each not in taken) if name in taken else name


def _store_tables(tournament: Tournament, tables: Mapping[str, Table]) -> None:
    keys = {name: array("q") for name in tables}
    for name, table in tables.items():
        model = table.model
        references = {c: keys[other] for c in columns(model) if (other := refers_to(c))}
        for batch in table.batches():
            for row in batch:
                for column, by_position in references.items():
                    position = row.pop(column.name)
                    row[column.attname] = None if position is None else by_position[position]
            made = (model(tournament=tournament, **row) for row in batch)
            keys[name].extend(each.pk for each in model._default_manager.bulk_create(made))
