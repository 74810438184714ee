from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.dispatch import Signal
from django.urls import reverse

from jousting.knight_line import LONGEST_NAME
from jousting.rulesets import Ruleset, stored_ruleset
from tournament.models.access import new_token

if TYPE_CHECKING:
    from tournament.models.journal import Action

SWITCHES = {
    "hides_numbers": "Hidden numbers",
    "players_type_dice": "Players type in real dice",
    "rolls_for_others": "Non-player knights’ dice roll by themselves",
    "plays_at_table": "Players’ bouts are played at the table",
    "shows_odds": "Odds shown to all",
}
"""The ways of playing, which another tournament can copy."""

version_raised = Signal()
"""Sent when a change to any tournament has been committed."""


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def kept(self) -> "TournamentQuerySet":
        return self.filter(binned=False)


class Tournament(models.Model):
    """Everything that play changes is in the fact tables; this row holds the rest."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="tournaments")
    name = models.CharField(max_length=LONGEST_NAME)
    ruleset_key = models.CharField(max_length=40)
    ruleset_content = models.JSONField(default=dict, blank=True)
    token = models.CharField(max_length=22, unique=True, default=new_token)
    created = models.DateTimeField(auto_now_add=True)
    binned = models.BooleanField(default=False)

    hides_numbers = models.BooleanField(default=False)
    players_type_dice = models.BooleanField(default=True)
    rolls_for_others = models.BooleanField(default=True)
    plays_at_table = models.BooleanField(default=False)
    shows_odds = models.BooleanField(default=False)
    has_purse = models.BooleanField(default=False)
    # So that a tournament with no Discord channel asks the database nothing about one.
    has_channel = models.BooleanField(default=False)
    # A decided bout that the game master has put on the big screen.
    spotlight = models.PositiveIntegerField(null=True, blank=True)
    # The key of a roll that would be automatic, had the game master not begun to type its dice.
    held_roll = models.TextField(blank=True, default="")

    version = models.PositiveIntegerField(default=0)
    last_serial = models.PositiveIntegerField(default=0)
    # How things stand, so that a list of tournaments need not load each one.
    caption = models.CharField(max_length=200, blank=True)

    objects = TournamentQuerySet.as_manager()

    latest_action: "Action | None" = None
    """Left by a change made through this instance, so that its page need not ask for it."""

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("gm:bracket", args=[self.pk])

    @property
    def spectators_path(self) -> str:
        return reverse("spectator:bracket", args=[self.token])

    @property
    def ruleset(self) -> Ruleset:
        """As it was proclaimed. Its `State` has the recipe as since rewritten."""
        return stored_ruleset(self.ruleset_key, self.ruleset_content)


class Day(models.Model):
    """A day's name or in-world date. Days without one have no row."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="days")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)

    class Meta:
        constraints = [models.UniqueConstraint("tournament", "number", name="one_name_a_day")]

    def __str__(self) -> str:
        return self.name
