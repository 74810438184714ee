"""Round robin: everyone meets everyone."""

from collections.abc import Sequence
from functools import cached_property

from tournament.brackets.base import Format, Panel, Shape
from tournament.brackets.board import Board, Standing
from tournament.brackets.pairing import MAIN, Pairing, Stage, seed
from tournament.brackets.tables import order_table
from tournament.limits import LARGEST_POOL

RESTING = 0


class RoundRobin(Format):
    key = "round-robin"
    title = "Round robin"
    summary = "Everyone meets everyone, and a table decides."
    most = LARGEST_POOL

    def list_stages(self) -> list[Stage]:
        return [Stage(f"Round {n}", n) for n in range(1, rounds_among(self.size) + 1)]

    def plan(self) -> list[Pairing]:
        return all_play_all(MAIN, range(1, self.size + 1))

    def panels(self) -> list[Panel]:
        return [Panel("", Shape.CROSS_TABLE, (MAIN,))]

    def standings(self, board: Board) -> list[Standing]:
        return order_table(board, board.bouts, board.seeds)

    def champion(self, board: Board) -> int | None:
        return self.standings(board)[0].knight

    def separation(self, first_seed: int, second_seed: int) -> int:
        return self._round_of[frozenset((first_seed, second_seed))]

    @cached_property
    def _round_of(self) -> dict[frozenset[int], int]:
        return {frozenset(s.number for s in bout.sources): bout.round for bout in self.plan()}

    def bouts_each(self) -> tuple[int, int]:
        return self.size - 1, self.size - 1


def rounds_among(size: int) -> int:
    return size if size % 2 else size - 1


def all_play_all(section: str, seeds: Sequence[int]) -> list[Pairing]:
    """The circle method. With an odd number, one knight a round rests and has no bout at all."""
    fixed, *circle = [*seeds, *[RESTING] * (len(seeds) % 2)]
    plan = []
    for number in range(1, len(circle) + 1):
        ring = [fixed, *circle]
        for first, second in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
            if RESTING not in (first, second):
                # The first-listed knight decides on luck first, so the sides take turns.
                pair = (first, second) if number % 2 else (second, first)
                plan.append(Pairing(section, number, number, (seed(pair[0]), seed(pair[1]))))
        circle.insert(0, circle.pop())
    return plan
