from datetime import timedelta

from django.db import models
from django.utils import timezone

from tournament.models.access import digest
from tournament.models.knights import Player

FRESH_FOR = timedelta(minutes=5)
"""An opening is written at most this often."""


class Opening(models.Model):
    """When a player's link was last opened. It is no part of play, and is not archived."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    # So that a link that has been replaced counts as unopened.
    link_digest = models.CharField(max_length=64)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Opened at {self.at:%Y-%m-%d %H:%M}"

    @classmethod
    def of(cls, player: Player) -> "Opening | None":
        """Of the link that the player has now."""
        opening: Opening | None = getattr(player, "opening", None)
        return opening if opening and opening.link_digest == digest(player.token) else None

    @property
    def is_fresh(self) -> bool:
        return timezone.now() - self.at < FRESH_FOR
