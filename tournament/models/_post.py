"""A tournament's Discord channel and its outbox. Neither is any part of play, or archived."""

from django.db import models
from django.dispatch import Signal
from django.utils import timezone

from tournament.models.tournament import Tournament
from tournament.progress._awaiting import Wait
from tournament.progress._news import has_known_contestant, has_known_player
from tournament.progress.state import State

letter_due = Signal()
"""Sent when this process has committed something for the sender to do."""


class Channel(models.Model):
    class Bouts(models.TextChoices):
        PLAYERS = "players", "Bouts with players’ knights"
        ALL = "all", "All bouts"
        NONE = "none", "No bouts"

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True)
    webhook = models.CharField(max_length=20)
    token = models.CharField(max_length=200)
    thread = models.CharField(max_length=20, blank=True)
    name = models.CharField(max_length=80, blank=True)

    bouts = models.CharField(max_length=10, choices=Bouts, default=Bouts.PLAYERS)
    posts_scenes = models.BooleanField(default=True)
    posts_days = models.BooleanField(default=True)

    # Why nothing is getting through, if it is not.
    problem = models.TextField(blank=True)
    is_gone = models.BooleanField(default=False)
    failures = models.PositiveIntegerField(default=0)
    # No sender may begin before this: one is at work, or there is a wait to sit out.
    free_at = models.DateTimeField(default=timezone.now)
    held_by = models.CharField(max_length=22, blank=True)

    def __str__(self) -> str:
        return self.name

    def takes_bout(self, state: State, bout: int) -> bool:
        if self.bouts == self.Bouts.PLAYERS:
            return has_known_player(state, bout)
        return self.bouts == self.Bouts.ALL

    def takes_contest(self, state: State, contest: int) -> bool:
        if self.bouts == self.Bouts.PLAYERS:
            return has_known_contestant(state, contest)
        return self.bouts == self.Bouts.ALL


class LetterQuerySet(models.QuerySet["Letter"]):
    def waiting(self) -> "LetterQuerySet":
        return self.filter(is_due=True)

    def failed(self) -> "LetterQuerySet":
        return self.filter(is_due=False).exclude(problem="")

    def make_due(self, **changes: object) -> int:
        return self.update(is_due=True, problem="", revision=models.F("revision") + 1, **changes)


class Letter(models.Model):
    """Something that the channel is to be told. Its words are found only as it is sent."""

    class Kind(models.TextChoices):
        DRAW = "draw"
        RULES = "rules"
        SCENE = "scene"
        BOUTS = "bouts"
        CONTEST = "contest"
        UNMASKING = "unmasking"
        DAY = "day"
        TURN = "turn"
        SIDE_TURN = "side_turn"
        TEST = "test"

        @classmethod
        def turns(cls) -> list["Letter.Kind"]:
            return [cls.TURN, cls.SIDE_TURN]

        @classmethod
        def of_turn(cls, wait: Wait) -> "Letter.Kind":
            return cls.TURN if wait.is_in_bout else cls.SIDE_TURN

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="letters")
    kind = models.CharField(max_length=10, choices=Kind)
    # Its bouts, scene, contest, knight or day, by number. With none left, it is to be removed.
    subjects = models.JSONField(default=list)
    mention = models.CharField(max_length=20, blank=True)
    # The number of the question that a player was mentioned for.
    question = models.PositiveIntegerField(default=0)
    # Of each message that Discord has: its id, and a digest of what it says.
    posted = models.JSONField(default=list)

    is_due = models.BooleanField(default=True)
    # Raised by every change, so that one made during the sending is not taken for sent.
    revision = models.PositiveIntegerField(default=0)
    problem = models.TextField(blank=True)

    objects = LetterQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["channel"], condition=models.Q(is_due=True), name="due_letters")
        ]

    def __str__(self) -> str:
        return f"Letter {self.pk}"
