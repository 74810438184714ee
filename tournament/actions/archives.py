"""Restoring an archive as a new tournament."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from itertools import count, repeat

from django.contrib.auth.models import User
from django.db import IntegrityError

from jousting.knight_line import LONGEST_NAME
from tournament.actions.journal import Hand, all_or_nothing, changing
from tournament.actions.setup import already_made
from tournament.archive.envelope import Unsound
from tournament.archive.reading import Contents, Table, open_archive
from tournament.archive.tables import columns, refers_to
from tournament.models import Tournament, states
from tournament.models._packing import Packed


def import_archive(
    owner: User, content: bytes, stamp: str = "", *, renames_a_namesake: bool = False
) -> Tournament:
    """It has links of its own, and goes on and undoes exactly as the original would."""
    # It brings pydantic, which would add a sixth of a second to every start.
    from tournament.archive.checking import check_contents

    own, tables = open_archive(content)
    state = check_contents(Contents(own, tables))
    packed = {name: Packed(table.model, table) for name, table in tables.items()}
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
            _store_tables(tournament, tables, packed)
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


def _store_tables(
    tournament: Tournament, tables: Mapping[str, Table], packed: Mapping[str, Packed]
) -> None:
    @cache
    def keys_of(name: str) -> dict[int | None, int]:
        """By position, which is how an archive's rows name one another."""
        stored = tables[name].model._default_manager.filter(tournament=tournament)
        return dict(enumerate(stored.order_by("pk").values_list("pk", flat=True)))

    for name, rows in packed.items():
        references = {
            column.name: map(keys_of(other).get, rows.columns[column.name])
            for column in columns(tables[name].model)
            if (other := refers_to(column))
        }
        rows.insert(tournament=repeat(tournament.pk), **references)
