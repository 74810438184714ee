from django.db import models
from django.urls import reverse

from jousting.knight_line import LONGEST_NAME
from jousting.questions import Habit
from tournament.models.access import new_token
from tournament.models.journal import Action
from tournament.models.tournament import Tournament
from tournament.progress.state import Entrant


class Player(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="players")
    name = models.CharField(max_length=LONGEST_NAME)
    token = models.CharField(max_length=22, unique=True, default=new_token)
    discord_id = models.CharField(max_length=20, blank=True, default="")

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint("tournament", "name", name="one_player_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("player:mine", args=[self.token])


class Knight(models.Model):
    """Who a knight is. Stats and wounds are facts of play, and name the knight by `number`."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="knights")
    number = models.PositiveIntegerField()
    entered_by = models.ForeignKey(Action, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    arms = models.CharField(max_length=80)
    habit = models.CharField(max_length=20)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="knights")
    character = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    alias = models.CharField(max_length=LONGEST_NAME, blank=True)
    former_alias = models.CharField(max_length=LONGEST_NAME, blank=True, default="")
    is_featured = models.BooleanField(default=False)
    rolls_unasked = models.BooleanField(default=False)
    stance = models.CharField(max_length=LONGEST_NAME, blank=True, default="")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("tournament", "number", name="one_knight_a_number"),
            models.UniqueConstraint("tournament", "name", name="one_knight_a_name"),
        ]

    def __str__(self) -> str:
        return self.name

    def as_entrant(self) -> Entrant:
        return Entrant(
            number=self.number,
            name=self.name,
            arms=self.arms,
            habit=Habit(self.habit),
            player=self.player.name if self.player else "",
            character=self.character,
            notes=self.notes,
            alias=self.alias,
            former_alias=self.former_alias,
            is_featured=self.is_featured,
            rolls_unasked=self.rolls_unasked,
            stance=self.stance,
        )
