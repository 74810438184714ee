"""Between bouts: who is next, and as much of the bracket as can be read from a sofa."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from tournament.brackets.base import Shape
from tournament.brackets.pairing import Vacancy, winner_of
from tournament.progress import places
from tournament.reports import agenda, layout, standings
from tournament.reports._screen.mounts import record_of
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.contests import live
from tournament.reports.contests.cards import ContestCard
from tournament.reports.standings import StandingRow
from tournament.reports.vantage import KnightCard, Vantage

T = TypeVar("T")

MOST_BOUTS = 8
MOST_ROWS = 12


@dataclass(frozen=True)
class Branch:
    """Bouts of the present round, and the one that their winners go on to."""

    bouts: list[BoutCard]
    onward: BoutCard | None = None


@dataclass(frozen=True)
class Board:
    coming: BoutCard | None
    contenders: list[tuple[KnightCard, str]]
    """The coming bout's knights, each with a record."""
    title: str
    branches: list[Branch]
    left_out: int
    table: list[StandingRow]
    contest: ContestCard | None
    """To be held before the coming bout."""

    @property
    def size(self) -> int:
        return sum(len(branch.bouts) for branch in self.branches)


def board(vantage: Vantage) -> Board:
    state = vantage.state
    coming = agenda.next_bout(state)
    card = bout_card(vantage, coming) if coming else None
    contenders = [(k, record_of(vantage, k.number)) for k in card.knights] if card else []
    near = agenda.nearest(vantage.state, coming)
    pairing = state.fixtures[near].pairing
    alike = [
        fixture.bout
        for fixture in places.running_order(state)
        if (fixture.pairing.section, fixture.pairing.stage) == (pairing.section, pairing.stage)
    ]
    ridden = [bout for bout in alike if Vacancy.BYE not in places.occupants(state, bout)] or alike
    shown = _page(ridden, ridden.index(near) if near in ridden else 0, MOST_BOUTS)
    figure = next(f for part in layout.parts(state) for f in part if near in f.bouts)
    title, is_a_table = bout_card(vantage, near).title, figure.shape is Shape.CROSS_TABLE
    return Board(
        coming=card,
        contenders=contenders,
        title=f"{figure.title} · {title}" if figure.title and is_a_table else title,
        branches=_branches(vantage, shown),
        left_out=len(ridden) - len(shown),
        table=[] if figure.shape is Shape.TREE else _table(vantage, pairing.section),
        contest=live.due(vantage, coming),
    )


def _page(items: Sequence[T], index: int, size: int) -> Sequence[T]:
    start = index - index % size
    return items[start : start + size]


def _branches(vantage: Vantage, bouts: Sequence[int]) -> list[Branch]:
    leads_to = {s: f.bout for f in vantage.state.fixtures for s in f.pairing.sources}
    groups: dict[int | None, list[BoutCard]] = {}
    for bout in bouts:
        groups.setdefault(leads_to.get(winner_of(bout)), []).append(bout_card(vantage, bout))
    return [
        Branch(cards, bout_card(vantage, onward) if onward else None)
        for onward, cards in groups.items()
    ]


def _table(vantage: Vantage, section: str) -> list[StandingRow]:
    return standings.table_of(vantage, section)[:MOST_ROWS]
