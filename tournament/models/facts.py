"""A table for each kind of fact in `progress.facts`, with a column for each of its fields.

A row is never changed, except to name the action that ended it. Rows refer to knights and bouts
by number, because a fact outlasts the striking out of what it refers to.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, ClassVar

from django.db import models

from jousting.endings import Ending
from jousting.knight_line import LONGEST_NAME
from tournament.models import codecs
from tournament.models.codecs import Codec
from tournament.models.journal import Action
from tournament.models.tournament import Tournament
from tournament.progress import facts


class FactRow(models.Model):
    kind: ClassVar[type[facts.Fact]]
    coded: ClassVar[Mapping[str, Codec]] = {}

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False)
    serial = models.PositiveIntegerField()
    made_by = models.ForeignKey(Action, models.CASCADE, related_name="+")
    ended_by = models.ForeignKey(Action, models.CASCADE, related_name="+", null=True)

    objects = models.Manager["FactRow"]()

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint("tournament", "serial", name="one_%(class)s_a_serial")
        ]

    def __str__(self) -> str:
        return f"{self.kind.__name__} {self.serial}"

    @classmethod
    @cache
    def columns(cls) -> tuple[str, ...]:
        return tuple(field.name for field in fields(cls.kind))

    @classmethod
    def encode(cls, fact: facts.Fact) -> dict[str, Any]:
        values = {column: getattr(fact, column) for column in cls.columns()}
        return values | {
            column: codec.encode(values[column]) for column, codec in cls.coded.items()
        }

    @classmethod
    def decode(cls, values: dict[str, Any]) -> facts.Fact:
        return cls.kind(
            **values | {key: codec.decode(values[key]) for key, codec in cls.coded.items()}
        )

    @classmethod
    def standing(cls, tournament: Tournament, after: int | None = None) -> Iterator[facts.Fact]:
        """Those that a done action made and no done action ended, oldest first.

        With `after`, the done ones are taken to be those up to that number.
        """
        last = tournament.actions.last_done() if after is None else after
        for row in cls._ever_standing().filter(tournament=tournament, made_by__number__lte=last):
            ended, status = row.pop("ended_by__number"), row.pop("ended_by__status")
            if ended is None or ended > last or status == Action.Status.ABANDONED:
                yield cls.decode(row)

    @classmethod
    @cache
    def _ever_standing(cls) -> "models.QuerySet[FactRow, dict[str, Any]]":
        """Kept, because most tables are near empty and building the query is then the work."""
        rows = cls.objects.exclude(made_by__status=Action.Status.ABANDONED).order_by("serial")
        return rows.values(*cls.columns(), "ended_by__number", "ended_by__status")


class Terms(FactRow):
    kind = facts.Terms
    days = models.PositiveSmallIntegerField()
    rules = models.JSONField()


class Rewrite(FactRow):
    kind = facts.Rewrite
    source = models.TextField()


class Sheet(FactRow):
    kind = facts.Sheet
    knight = models.PositiveIntegerField()
    stats = models.JSONField()


class Edit(FactRow):
    kind = facts.Edit
    knight = models.PositiveIntegerField()
    field = models.CharField(max_length=20)
    before = models.TextField(blank=True)
    after = models.TextField(blank=True)


class Draw(FactRow):
    kind = facts.Draw
    format_key = models.CharField(max_length=40)
    size = models.PositiveSmallIntegerField()
    options = models.JSONField()
    seeding = models.CharField(max_length=20, default=facts.Seeding.LOT.value)
    players_apart = models.BooleanField(default=False)
    rival = models.PositiveIntegerField(null=True, default=None)
    challenger = models.PositiveIntegerField(null=True, default=None)
    defender = models.PositiveIntegerField(null=True, default=None)


class Seat(FactRow):
    kind = facts.Seat
    seed = models.PositiveSmallIntegerField()
    knight = models.PositiveIntegerField()
    lot = models.PositiveSmallIntegerField()


class Qualifiers(FactRow):
    kind = facts.Qualifiers
    coded = {"knights": codecs.NUMBER.each()}
    pool = models.CharField(max_length=20)
    knights = models.JSONField()


class Fixture(FactRow):
    kind = facts.Fixture
    coded = {"pairing": codecs.PAIRING}
    bout = models.PositiveIntegerField()
    pairing = models.JSONField()


class StageDay(FactRow):
    kind = facts.StageDay
    stage = models.PositiveSmallIntegerField()
    day = models.PositiveSmallIntegerField()


class BoutDay(FactRow):
    kind = facts.BoutDay
    bout = models.PositiveIntegerField()
    day = models.PositiveSmallIntegerField()


class Modifier(FactRow):
    kind = facts.Modifier
    bout = models.PositiveIntegerField(null=True)
    knight = models.PositiveIntegerField()
    amount = models.SmallIntegerField()
    cause = models.TextField()
    span = models.CharField(max_length=20, default=facts.Span.BOUT.value)
    is_secret = models.BooleanField(default=False)
    day = models.PositiveSmallIntegerField(default=1)
    origin = models.PositiveIntegerField(default=0)
    from_pass = models.PositiveSmallIntegerField(default=0)


class Remark(FactRow):
    kind = facts.Remark
    bout = models.PositiveIntegerField()
    text = models.TextField()


class Ransom(FactRow):
    kind = facts.Ransom
    bout = models.PositiveIntegerField()
    coins = models.PositiveIntegerField()
    victor = models.PositiveIntegerField(null=True)


class Call(FactRow):
    kind = facts.Call
    coded = {"knights": codecs.OCCUPANT.each(), "entries": codecs.ENTRY.each()}
    bout = models.PositiveIntegerField()
    day = models.PositiveSmallIntegerField()
    knights = models.JSONField()
    entries = models.JSONField()
    rules = models.JSONField()


class Reply(FactRow):
    kind = facts.Reply
    coded = {"answer": codecs.ANSWER}
    bout = models.PositiveIntegerField()
    question = models.PositiveIntegerField()
    answer = models.JSONField()


class Result(FactRow):
    kind = facts.Result
    coded = {"ending": Codec(str, Ending), "events": codecs.EVENT.each()}
    bout = models.PositiveIntegerField()
    winner = models.PositiveIntegerField(null=True)
    ending = models.CharField(max_length=20)
    events = models.JSONField()
    note = models.TextField(blank=True)
    at_table = models.BooleanField(default=False)


class LedgerRow(FactRow):
    knight = models.PositiveIntegerField()
    day = models.PositiveSmallIntegerField()
    change = models.IntegerField()
    cause = models.CharField(max_length=80)
    bout = models.PositiveIntegerField(null=True)
    note = models.TextField(blank=True)
    contest = models.PositiveIntegerField(null=True, default=None)

    class Meta(FactRow.Meta):
        abstract = True


class Wound(LedgerRow):
    kind = facts.Wound


class LuckPoint(LedgerRow):
    kind = facts.LuckPoint


class Casualty(FactRow):
    kind = facts.Casualty
    knight = models.PositiveIntegerField()
    bout = models.PositiveIntegerField(null=True)


class Absence(FactRow):
    kind = facts.Absence
    coded = {"reason": Codec(str, facts.Leaving)}
    knight = models.PositiveIntegerField()
    reason = models.CharField(max_length=20)
    substitute = models.PositiveIntegerField(null=True)


class Nightfall(FactRow):
    kind = facts.Nightfall
    day = models.PositiveSmallIntegerField()


class Crown(FactRow):
    kind = facts.Crown
    knight = models.PositiveIntegerField()


class Played(FactRow):
    kind = facts.Played
    scene = models.PositiveIntegerField()
    day = models.PositiveSmallIntegerField()
    is_skipped = models.BooleanField()


class Service(FactRow):
    kind = facts.Service
    attendant = models.PositiveIntegerField()
    day = models.PositiveSmallIntegerField()
    what = models.CharField(max_length=20)


class Transfer(FactRow):
    kind = facts.Transfer
    payer = models.CharField(max_length=40)
    payee = models.CharField(max_length=40)
    coins = models.PositiveIntegerField()
    cause = models.TextField()


class Contest(FactRow):
    kind = facts.Contest
    coded = {"sides": codecs.LIST, "coins": codecs.LIST}
    contest = models.PositiveIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    day = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    sides = models.JSONField()
    dice = models.TextField(blank=True)
    takes_all = models.BooleanField()
    prize = models.CharField(max_length=LONGEST_NAME, blank=True)
    coins = models.JSONField()
    is_evening = models.BooleanField()
    bout = models.PositiveIntegerField(null=True)
    fixture = models.PositiveIntegerField(null=True)
    began = models.PositiveIntegerField()
    ended = models.PositiveIntegerField()


class Contestant(FactRow):
    kind = facts.Contestant
    coded = {"throws": codecs.ANSWER.each()}
    contest = models.PositiveIntegerField()
    knight = models.PositiveIntegerField(null=True)
    attendant = models.PositiveIntegerField(null=True)
    is_in = models.BooleanField(null=True)
    side = models.PositiveSmallIntegerField(null=True)
    bonus = models.SmallIntegerField()
    throws = models.JSONField()
    rank = models.PositiveSmallIntegerField(null=True)


class Clash(FactRow):
    kind = facts.Clash
    coded = {
        "knights": codecs.LIST,
        "entries": codecs.ENTRY.each(),
        "answers": codecs.ANSWER.each(),
        "events": codecs.EVENT.each(),
    }
    contest = models.PositiveIntegerField()
    round = models.PositiveSmallIntegerField()
    day = models.PositiveSmallIntegerField()
    origin = models.PositiveIntegerField()
    knights = models.JSONField()
    entries = models.JSONField()
    rules = models.JSONField()
    answers = models.JSONField()
    events = models.JSONField()


FACT_TABLES: Mapping[type[facts.Fact], type[FactRow]] = {
    table.kind: table
    for table in (*FactRow.__subclasses__(), *LedgerRow.__subclasses__())
    if table is not LedgerRow
}
