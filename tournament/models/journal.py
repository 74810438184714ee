from django.db import models
from django.utils import timezone

from jousting.knight_line import LONGEST_NAME
from tournament.models.tournament import Tournament


class ActionQuerySet(models.QuerySet["Action"]):
    def next_to_undo(self) -> "Action | None":
        last = self.filter(status=Action.Status.DONE).last()
        return last if last and last.undoable else None

    def last_done(self) -> int:
        """Its number. Every action before it is done or abandoned."""
        return self.filter(status=Action.Status.DONE).values_list("number", flat=True).last() or 0

    def next_to_redo(self) -> "Action | None":
        return self.filter(status=Action.Status.UNDONE).first()


class Action(models.Model):
    """One line of the journal. The facts that it made and ended count only while it is done."""

    class Status(models.TextChoices):
        DONE = "done"
        UNDONE = "undone"
        # Undone, and past redoing because something new has happened since.
        ABANDONED = "abandoned"

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="actions", db_index=False
    )
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.DONE)
    undoable = models.BooleanField()
    # As it reads after "Undo".
    label = models.CharField(max_length=200)
    detail = models.TextField(blank=True)
    day = models.PositiveSmallIntegerField()
    by = models.CharField(max_length=LONGEST_NAME)
    at = models.DateTimeField(default=timezone.now)
    # Identifies the click that asked for it, so that a second click does nothing.
    stamp = models.CharField(max_length=64, blank=True)

    objects = ActionQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("tournament", "number", name="one_action_a_number")]
        indexes = [
            models.Index(fields=["tournament", "status", "number"]),
            models.Index(fields=["tournament", "stamp"]),
        ]

    def __str__(self) -> str:
        return self.label
