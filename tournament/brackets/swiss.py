"""Swiss: each round pairs knights with like records."""

from collections.abc import Mapping, Sequence, Set
from itertools import pairwise

from jousting.endings import Ending
from jousting.fields import Number
from tournament.brackets.base import Format, Panel, Shape
from tournament.brackets.board import Board, Standing
from tournament.brackets.knockout import rounds_for
from tournament.brackets.matching import cheapest_pairs
from tournament.brackets.pairing import MAIN, NO_OPPONENT, Origin, Pairing, Source, Stage, seed
from tournament.brackets.tables import Tally, order_table, tally

MOST_ROUNDS = 20
BAND = 64
"""A large table is paired in bands of at least this many, since matching takes cubic time.

The number is even and at least twice `MOST_ROUNDS`, so everyone has still to meet half their band.
A pairing with no repeat then always exists within it (Dirac's theorem).
"""
# Each cost outweighs any sum of the lesser ones.
COST_OF_A_WIN_APART = 10**7
COST_OF_A_REPEAT = 10**14

REMATCH = "A rematch: no pairing without one was left."
SECOND_BYE = "A second bye: no pairing without one was left."


class Swiss(Format):
    key = "swiss"
    title = "Swiss"
    summary = "Nobody is eliminated. Each round pairs knights with like records."
    seats_any_latecomer = True
    fields = (
        Number(
            key="rounds",
            label="Rounds",
            help="If left blank, just enough to leave one knight unbeaten.",
            low=1,
            high=MOST_ROUNDS,
        ),
    )

    @property
    def rounds(self) -> int:
        return int(self.options.get("rounds") or rounds_for(self.size))

    def list_stages(self) -> list[Stage]:
        return [Stage(f"Round {n}", n, paired_later=n > 1) for n in range(1, self.rounds + 1)]

    def plan(self) -> list[Pairing]:
        half = self.size // 2
        pairs = [(seed(n), seed(n + half)) for n in range(1, half + 1)]
        if self.size % 2:
            pairs.append((seed(self.size), NO_OPPONENT))
        return [Pairing(MAIN, 1, 1, pair) for pair in pairs]

    def pair(self, stage: int, board: Board) -> list[Pairing]:
        tallies = tally(board.bouts)
        fit = [knight for knight in board.seeds if knight not in board.unfit]
        fit.sort(key=lambda knight: (-tallies[knight].wins, board.seeds[knight]))
        had_bye = {bout.winner for bout in board.bouts if bout.ending is Ending.BYE and bout.winner}
        plan = []
        for upper, lower in _match(fit, tallies, had_bye):
            knight = fit[upper]
            if lower == len(fit):
                foe = NO_OPPONENT
                notice = SECOND_BYE if knight in had_bye else ""
            else:
                foe = Source(Origin.KNIGHT, fit[lower])
                notice = REMATCH if fit[lower] in tallies[knight].met else ""
            plan.append(Pairing(MAIN, stage, stage, (Source(Origin.KNIGHT, knight), foe), notice))
        return sorted(plan, key=lambda pairing: NO_OPPONENT in pairing.sources)

    def panels(self) -> list[Panel]:
        return [Panel("", Shape.ROUNDS, (MAIN,))]

    def standings(self, board: Board) -> list[Standing]:
        return order_table(board, board.bouts, board.seeds, by_opponents=True)

    def champion(self, board: Board) -> int | None:
        return self.standings(board)[0].knight

    def separation(self, first_seed: int, second_seed: int) -> int:
        half = self.size // 2
        meet = abs(first_seed - second_seed) == half and max(first_seed, second_seed) <= 2 * half
        return 1 if meet else 2

    def bouts_each(self) -> tuple[int, int]:
        return max(self.rounds - self.size % 2, 1), self.rounds


def _match(
    table: Sequence[int], tallies: Mapping[int, Tally], had_bye: Set[int]
) -> list[tuple[int, int]]:
    """Pairs of positions in the table. The position past its end is the bye."""
    starts = range(0, max(len(table) // BAND, 1) * BAND, BAND)
    pairs = []
    for start, end in pairwise([*starts, len(table)]):
        band = table[start:end]
        matched = cheapest_pairs(len(band) + len(band) % 2, _costs(band, tallies, had_bye))
        pairs += [(start + upper, start + lower) for upper, lower in matched]
    return pairs


def _costs(
    table: Sequence[int], tallies: Mapping[int, Tally], had_bye: Set[int]
) -> dict[tuple[int, int], int]:
    count = len(table)
    wins = [tallies[knight].wins for knight in table]
    costs = {}
    for upper, knight in enumerate(table):
        met = set(tallies[knight].met)
        for lower in range(upper + 1, count):
            apart = (wins[upper] - wins[lower]) ** 2
            costs[upper, lower] = (
                COST_OF_A_REPEAT * (table[lower] in met) + COST_OF_A_WIN_APART * apart
            )
        if count % 2:
            above_last = (wins[upper] - wins[-1]) ** 2 * 2
            costs[upper, count] = (
                COST_OF_A_REPEAT * (knight in had_bye)
                + COST_OF_A_WIN_APART * above_last
                + count
                - upper
            )
    return costs
