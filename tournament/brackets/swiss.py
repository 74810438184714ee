"""Swiss: each round pairs knights with like records."""

from collections.abc import Mapping, Sequence, Set

from jousting.bout import Ending
from jousting.fields import Number
from tournament.brackets.base import Format, Panel, Shape
from tournament.brackets.board import Board, Standing
from tournament.brackets.knockout import rounds_for
from tournament.brackets.matching import cheapest_pairs
from tournament.brackets.pairing import MAIN, Origin, Pairing, Source, Stage, seed
from tournament.brackets.tables import Tally, order_table, tally

BYE = Source(Origin.BYE)
NEAREST = 16
"""In a large field each knight is first offered only this many on either side in the table."""
LARGE_FIELD = 128
# Each cost outweighs any sum of the lesser ones.
COST_OF_A_WIN_APART = 10**7
COST_OF_A_REPEAT = 10**14

REMATCH = "A rematch: no pairing without one was left."
SECOND_BYE = "A second bye: no pairing without one was left."


class Swiss(Format):
    key = "swiss"
    title = "Swiss"
    summary = "Nobody is knocked out. Each round pairs knights with like records."
    seats_any_latecomer = True
    fields = (
        Number(
            key="rounds",
            label="Rounds",
            help="If left blank, just enough to leave one knight unbeaten.",
            low=1,
            high=20,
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
            pairs.append((seed(self.size), BYE))
        return [Pairing(MAIN, 1, 1, pair) for pair in pairs]

    def pair(self, stage: int, board: Board) -> list[Pairing]:
        tallies = tally(board.bouts)
        fit = [knight for knight in board.seeds if knight not in board.unfit]
        fit.sort(key=lambda knight: (-tallies[knight].wins, board.seeds[knight]))
        had_bye = {bout.winner for bout in board.bouts if bout.ending is Ending.BYE and bout.winner}
        plan = []
        for upper, lower in _match(fit, tallies, had_bye):
            first = Source(Origin.KNIGHT, fit[upper])
            if lower == len(fit):
                second, notice = BYE, SECOND_BYE * (fit[upper] in had_bye)
            else:
                second = Source(Origin.KNIGHT, fit[lower])
                notice = REMATCH * (fit[lower] in tallies[fit[upper]].met)
            plan.append(Pairing(MAIN, stage, stage, (first, second), notice))
        return sorted(plan, key=lambda pairing: BYE in pairing.sources)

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
    count = len(table)
    reach = NEAREST if count > LARGE_FIELD else count
    while True:
        costs = _costs(table, tallies, had_bye, reach)
        pairs = cheapest_pairs(count + count % 2, costs)
        if reach >= count or all(costs[pair] < COST_OF_A_REPEAT for pair in pairs):
            return pairs
        reach *= 4


def _costs(
    table: Sequence[int], tallies: Mapping[int, Tally], had_bye: Set[int], reach: int
) -> dict[tuple[int, int], int]:
    count = len(table)
    wins = [tallies[knight].wins for knight in table]
    costs = {}
    for upper, knight in enumerate(table):
        met = set(tallies[knight].met)
        for lower in range(upper + 1, min(upper + 1 + reach, count)):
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
