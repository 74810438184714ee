"""Noting that a player's link has been opened, so that the game master can see who is in."""

from contextlib import suppress

from django.db import DatabaseError
from django.utils import timezone

from tournament.actions.journal import all_or_nothing
from tournament.models import Player
from tournament.models.access import digest
from tournament.models.openings import Opening


def note_opening(player: Player) -> None:
    """It raises no version, since nobody else's page should be fetched again for it."""
    if (last := Opening.of(player)) and last.is_fresh:
        return
    # A page can still be read when the disk is full.
    with suppress(DatabaseError), all_or_nothing():
        Opening.objects.bulk_create(
            [Opening(player_id=player.pk, link_digest=digest(player.token), at=timezone.now())],
            update_conflicts=True,
            unique_fields=["player"],
            update_fields=["link_digest", "at"],
        )
