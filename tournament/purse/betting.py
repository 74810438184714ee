"""When a bet can be placed, and how it has turned out."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import inf

from tournament.brackets.pairing import Vacancy
from tournament.progress import calling, draw, honours, places, riding
from tournament.progress.facts import Leaving
from tournament.progress.state import State
from tournament.purse import prices


@dataclass(frozen=True)
class Pick:
    """A knight to win one bout against one foe or, with no bout, to be champion.

    A knight is None once taken off the roster.
    """

    knight: int | None
    bout: int | None = None
    foe: int | None = None


@dataclass(frozen=True)
class Bet:
    player: str
    pick: Pick
    stake: int
    price: int
    last_serial: int = 0
    """The tournament's, when the bet was placed. Dice recorded by then may have been seen."""

    @property
    def winnings(self) -> int:
        return prices.winnings(self.stake, self.price)


class Fortune(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"
    RETURNED = "returned"


class Judge:
    """Settles picks against one state."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.is_over = honours.is_over(state)
        # A champion named by the game master is a ruling, and returns the stakes.
        self.champion = None if state.crowns else honours.champion(state)

    def settle(self, bet: Bet) -> Fortune:
        """A bet placed between an undo and its redo was placed on what was known."""
        first_roll = self._first_rolls.get(bet.pick.bout, inf)
        return Fortune.RETURNED if first_roll <= bet.last_serial else self.fortune(bet.pick)

    def fortune(self, pick: Pick) -> Fortune:
        if pick.knight is None or pick.knight not in self.state.entrants:
            return Fortune.RETURNED
        if pick.bout is not None:
            return self._in_bout(pick.bout, pick)
        return self._for_the_title(pick.knight)

    @cached_property
    def _first_rolls(self) -> dict[int | None, int]:
        """The serial of each bout's first roll or ruling and, under None, the tournament's."""
        first: dict[int | None, int] = {}
        ridden = (result for result in self.state.results if result.ending.was_ridden)
        for fact in sorted([*self.state.replies, *ridden], key=lambda fact: fact.serial):
            first.setdefault(fact.bout, fact.serial)
            first.setdefault(None, fact.serial)
        return first

    def _for_the_title(self, knight: int) -> Fortune:
        absence = self.state.absences.get(knight)
        # A knight who withdraws from a table can still finish at the top of it.
        is_barred = absence and absence.reason is not Leaving.WITHDRAWN
        if self.champion == knight and not is_barred:
            return Fortune.WON
        if self.champion is None and self.is_over:
            return Fortune.RETURNED
        if absence and not self._has_ridden(knight):
            return Fortune.RETURNED
        return Fortune.LOST if is_barred or self.is_over else Fortune.OPEN

    def _has_ridden(self, knight: int) -> bool:
        return any(knight in self.state.calls[bout].knights for bout in self._first_rolls if bout)

    def _in_bout(self, bout: int, pick: Pick) -> Fortune:
        if bout not in self.state.fixtures:
            return Fortune.RETURNED
        known = set(places.occupants(self.state, bout)) - {Vacancy.UNKNOWN}
        if not known <= {pick.knight, pick.foe}:
            return Fortune.RETURNED
        result = self.state.results.get(bout)
        if result is None:
            return Fortune.OPEN
        # The price counted a fight on foot as a way to win.
        is_fair = result.ending.settles_bets or (result.at_table and result.winner)
        if not is_fair and not riding.was_won_afoot(self.state, result):
            return Fortune.RETURNED
        return Fortune.WON if result.winner == pick.knight else Fortune.LOST


def takes_bets(state: State, bout: int | None) -> bool:
    """Until the first roll: the bout's or, for the champion, the tournament's."""
    if bout is None:
        return state.is_drawn and not draw.has_begun(state) and not honours.is_over(state)
    if bout not in state.fixtures or bout in state.replies or bout in state.results:
        return False
    return len(calling.fit_to_ride(state, bout)) == 2


def picks_in(state: State, bout: int | None) -> list[Pick]:
    if bout is None:
        return [Pick(knight) for knight in sorted(state.entrants) if knight not in state.absences]
    first, second = places.knights_in(state, bout)
    return [Pick(first, bout, second), Pick(second, bout, first)]
