"""The purse's terms and the bets placed. Both are plain edits, outside undo."""

import re

from django.db import models

from tournament.models.knights import Knight, Player
from tournament.models.tournament import Tournament
from tournament.purse.accounts import Tariff
from tournament.purse.betting import Bet, Pick


class Purse(models.Model):
    """Kept while `Tournament.has_purse` is off, so that switching it off loses nothing."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    coin = models.CharField(max_length=30, default="crowns")
    entry_fee = models.PositiveIntegerField(default=0)
    # Whole numbers with commas between, first place first.
    prizes = models.CharField(max_length=400, blank=True)
    ransom = models.PositiveIntegerField(default=0)
    # The most that a player may stake on one bout, or on the champion. 0 is no betting.
    limit = models.PositiveIntegerField(default=10)
    cut = models.PositiveSmallIntegerField(default=0)
    gives_rough_prices = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"A purse of {self.coin}"

    @classmethod
    def of(cls, tournament: Tournament) -> "Purse":
        return cls.objects.filter(tournament=tournament).first() or cls(tournament=tournament)

    @property
    def tariff(self) -> Tariff:
        return Tariff(self.entry_fee, self.ransom, tuple(map(int, re.findall(r"\d+", self.prizes))))


class Priced(models.Model):
    """A `Pick` and its price. Knights are rows here, because a number can pass to a newcomer."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    bout = models.PositiveIntegerField(null=True)
    knight = models.ForeignKey(Knight, models.SET_NULL, null=True, related_name="+")
    foe = models.ForeignKey(Knight, models.SET_NULL, null=True, related_name="+")
    price = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.knight} at {self.price} for 100"

    @property
    def pick(self) -> Pick:
        knight, foe = (row.number if row else None for row in (self.knight, self.foe))
        return Pick(knight, self.bout, foe)


class SetPrice(Priced):
    """A price named by the game master, which is used instead of the herald's."""

    # From the herald, whose own price moves on as the knights are wounded.
    is_copied = models.BooleanField(default=False)

    @classmethod
    def rows_by_pick(cls, tournament: Tournament) -> dict[Pick, "SetPrice"]:
        rows = cls.objects.filter(tournament=tournament).select_related("knight", "foe")
        return {row.pick: row for row in rows}

    @classmethod
    def by_pick(cls, tournament: Tournament) -> dict[Pick, int]:
        return {pick: row.price for pick, row in cls.rows_by_pick(tournament).items()}


class PlacedBet(Priced):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    stake = models.PositiveIntegerField()
    last_serial = models.PositiveIntegerField(default=0)
    # Identifies the tap that placed it, so that a second tap does nothing.
    stamp = models.CharField(max_length=64, blank=True)

    @classmethod
    def by_id(cls, tournament: Tournament) -> dict[int, Bet]:
        """Oldest first."""
        rows = cls.objects.filter(tournament=tournament).select_related("knight", "foe", "player")
        return {
            row.pk: Bet(row.player.name, row.pick, row.stake, row.price, row.last_serial)
            for row in rows
        }
