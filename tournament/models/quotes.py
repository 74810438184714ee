"""A price that a page has shown, signed so that a bet can be taken at it with no reckoning."""

import json
from dataclasses import astuple

from django.core import signing
from django.utils.crypto import constant_time_compare

from tournament.herald.forecasts import outlook
from tournament.herald.odds import conditions
from tournament.models.purse import Purse, SetPrice
from tournament.models.tournament import Tournament
from tournament.progress import places
from tournament.progress.state import Stale, State
from tournament.purse import betting
from tournament.purse.betting import Pick


class Quotes:
    """A quote's signature covers all that its price rests on, so it lapses when that changes."""

    def __init__(self, tournament: Tournament, state: State) -> None:
        self.state = state
        self.purse = Purse.of(tournament)
        rows = SetPrice.rows_by_pick(tournament)
        self.set_prices = {pick: row.price for pick, row in rows.items()}
        self.copied = {pick for pick, row in rows.items() if row.is_copied}
        shown = tournament.shows_odds, tournament.hides_numbers, self.purse.gives_rough_prices
        self._terms = tournament.pk, shown, self.purse.cut
        self._grounds: dict[int | None, object] = {}

    def write(self, pick: Pick, price: int) -> str:
        signature = self._signer(pick).signature(str(price))
        return ":".join([*(str(number or 0) for number in astuple(pick)), str(price), signature])

    def read(self, quote: str) -> tuple[Pick, int]:
        try:
            knight, bout, foe, price = map(int, quote.split(":")[:-1])
        except ValueError as error:
            raise Stale("Choose a knight to back.") from error
        pick = Pick(knight, bout or None, foe or None)
        if not betting.takes_bets(self.state, pick.bout):
            raise Stale("The betting on that has closed.")
        if not constant_time_compare(quote, self.write(pick, price)):
            raise Stale(
                "That price has changed. Look at the new one, and bet again if you like it."
            )
        return pick, price

    def _signer(self, pick: Pick) -> signing.Signer:
        if pick.bout not in self._grounds:
            self._grounds[pick.bout] = self._ground(pick.bout)
        covered = self._terms, pick, self.set_prices.get(pick), self._grounds[pick.bout]
        return signing.Signer(salt=json.dumps(covered, default=vars, sort_keys=True))

    def _ground(self, bout: int | None) -> object:
        if bout is None:
            return outlook(self.state)
        return places.knights_in(self.state, bout), conditions(self.state, bout)
