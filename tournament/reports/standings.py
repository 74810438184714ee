"""Who ranks where, and why."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tournament.brackets.board import Listed, Standing
from tournament.brackets.tables import Tally, tally
from tournament.progress import honours, places
from tournament.progress.state import State, kept_with_the_bracket
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import counted


@dataclass(frozen=True)
class StandingRow:
    rank: int | None
    knight: KnightCard
    seed: int
    wins: int
    losses: int
    unhorsings: int
    damage: int | None
    """Taken in the bouts that count. None where it is hidden from the reader."""
    reason: str
    byes: int = 0
    """They are counted among the wins too."""

    @property
    def wins_ridden(self) -> int:
        return self.wins - self.byes

    @property
    def record(self) -> str:
        byes = f" and {counted(self.byes, 'bye')}" if self.byes else ""
        return f"{self.wins_ridden}–{self.losses}{byes}"


def standings(vantage: Vantage) -> list[StandingRow]:
    if not vantage.state.is_drawn:
        return []
    return rows(vantage, honours.standings(vantage.state), places.board(vantage.state).bouts)


def rows(vantage: Vantage, order: Iterable[Standing], bouts: Sequence[Listed]) -> list[StandingRow]:
    return _rows(vantage, order, tally(bouts))


def table_of(vantage: Vantage, section: str) -> list[StandingRow]:
    """A round robin's or a pool's."""
    return _rows(vantage, *_table(vantage.state, section))


def knights_in_table(state: State, section: str) -> list[int]:
    return [row.knight for row in _table(state, section)[0]]


@kept_with_the_bracket
def _table(state: State, section: str) -> tuple[list[Standing], Mapping[int, Tally]]:
    board = places.board(state, section)
    return state.format.table(section, board), tally(board.bouts)


def _rows(
    vantage: Vantage, order: Iterable[Standing], tallies: Mapping[int, Tally]
) -> list[StandingRow]:
    seats = places.seats_by_knight(vantage.state)
    return [
        StandingRow(
            rank=row.rank,
            knight=vantage.knight(row.knight),
            seed=seats[row.knight].seed,
            wins=tallies[row.knight].wins,
            losses=tallies[row.knight].losses,
            unhorsings=tallies[row.knight].unhorsings,
            damage=tallies[row.knight].damage if vantage.sees_numbers(row.knight) else None,
            reason=row.reason,
            byes=tallies[row.knight].byes,
        )
        for row in order
    ]


def eliminated(vantage: Vantage) -> set[int]:
    """Those whose rank is settled while others ride on for theirs. In a table that is nobody."""
    ranks = {row.knight: row.rank for row in honours.standings(vantage.state)}
    return {knight for knight, rank in ranks.items() if rank} if None in ranks.values() else set()
