"""Ordering a table strictly, with the reason for each place."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from tournament.brackets.board import Board, Listed, Standing
from tournament.brackets.pairing import Vacancy


@dataclass(slots=True)
class Tally:
    wins: int = 0
    losses: int = 0
    unhorsings: int = 0
    damage: int = 0
    beaten: list[int] = field(default_factory=list)
    met: list[int] = field(default_factory=list)
    byes: int = 0
    """They are counted among the wins too."""


def tally(bouts: Iterable[Listed]) -> defaultdict[int, Tally]:
    """Every knight's record in the decided bouts. A bye or a walkover is a win."""
    tallies: defaultdict[int, Tally] = defaultdict(Tally)
    for bout in bouts:
        if bout.ending is None:
            continue
        for side, knight in enumerate(bout.knights):
            if not isinstance(knight, int):
                continue
            record, won = tallies[knight], bout.winner == knight
            record.wins += won
            record.losses += not won
            record.unhorsings += bout.falls[1 - side]
            record.damage += bout.damage[side]
            if isinstance(foe := bout.knights[1 - side], int):
                record.met.append(foe)
                if won:
                    record.beaten.append(foe)
            else:
                record.byes += foe is Vacancy.BYE
    return tallies


Measure = Callable[[int, frozenset[int]], int]
"""A knight's score among those still tied. The greater is the better."""


def order_table(
    board: Board, bouts: Sequence[Listed], knights: Iterable[int], *, by_opponents: bool = False
) -> list[Standing]:
    tallies = tally(bouts)
    wins = Counter({knight: record.wins for knight, record in tallies.items()})
    measures: list[tuple[str, Measure]] = [
        ("Disqualification", lambda knight, _: knight not in board.disqualified),
        ("Wins", lambda knight, _: wins[knight]),
        ("Results among those tied", lambda k, tied: sum(f in tied for f in tallies[k].beaten)),
    ]
    if by_opponents:
        measures.append(
            ("Strength of opponents", lambda k, _: sum(map(wins.__getitem__, tallies[k].met)))
        )
    measures += [
        ("Unhorsings", lambda knight, _: tallies[knight].unhorsings),
        ("Least damage taken", lambda knight, _: -tallies[knight].damage),
        ("The lot", lambda knight, _: -board.lots[knight]),
        ("Order of entry", lambda knight, _: -knight),
    ]
    ordered = _break_ties(list(knights), measures, "Wins")
    return [Standing(knight, rank, why) for rank, (knight, why) in enumerate(ordered, start=1)]


def _break_ties(
    knights: list[int], measures: Sequence[tuple[str, Measure]], reason: str
) -> list[tuple[int, str]]:
    if len(knights) <= 1:
        return [(knight, reason) for knight in knights]
    (reason, measure), *rest = measures
    tied = frozenset(knights)
    scores = {knight: measure(knight, tied) for knight in knights}
    best_first = sorted(knights, key=scores.__getitem__, reverse=True)
    return [
        placed
        for _, level in groupby(best_first, key=scores.__getitem__)
        for placed in _break_ties(list(level), rest, reason)
    ]
