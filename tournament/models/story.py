"""Scenes and attendants. Their words are plain edits; what they do in play is in the journal."""

from dataclasses import fields, replace

from django.db import models

from jousting.knight_line import LONGEST_NAME
from tournament.models.knights import Player
from tournament.models.tournament import Tournament
from tournament.progress import story


class Scene(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="scenes")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=LONGEST_NAME)
    day = models.PositiveSmallIntegerField()
    text = models.TextField(blank=True)
    note = models.TextField(blank=True)
    knights = models.JSONField(default=list, blank=True)
    is_evening = models.BooleanField(default=False)
    bout = models.PositiveIntegerField(null=True)
    fixture = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("tournament", "number", name="one_scene_a_number")]

    def __str__(self) -> str:
        return self.title

    def as_scene(self) -> story.Scene:
        values = {field.name: getattr(self, field.name) for field in fields(story.Scene)}
        return replace(story.Scene(**values), knights=tuple(self.knights))


class Attendant(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="attendants")
    number = models.PositiveIntegerField()
    player = models.OneToOneField(Player, models.CASCADE, related_name="attendant")
    role = models.CharField(max_length=LONGEST_NAME, blank=True)
    follows = models.PositiveIntegerField(null=True, blank=True)
    cure = models.CharField(max_length=LONGEST_NAME, blank=True)
    cures_a_day = models.PositiveSmallIntegerField(default=1)
    favour = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint("tournament", "number", name="one_attendant_a_number")
        ]

    def __str__(self) -> str:
        return self.player.name

    def as_attendant(self) -> story.Attendant:
        values = {field.name: getattr(self, field.name) for field in fields(story.Attendant)}
        return replace(story.Attendant(**values), player=self.player.name)
