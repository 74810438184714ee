"""What the knock-out formats share: the seeded tree, and ranks by how far each knight went."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from math import inf

from tournament.brackets.base import Format
from tournament.brackets.board import Board, Listed, Standing, share_ranks
from tournament.brackets.pairing import Pairing, Source, Stage, seed, winner_of
from tournament.brackets.tables import tally

THIRD = "third"
DID_NOT_RIDE = "Did not ride"


class Exit(IntEnum):
    """How a knight's last bout ended. Within one round, the greater ranks the higher."""

    BEATEN = 0
    GAVE_WAY = 1
    WON = 2


NOWHERE = 0, Exit.BEATEN
STILL_IN = inf, Exit.WON


class Knockout(Format):
    """A format in which the whole field starts in one seeded tree."""

    @property
    def rounds(self) -> int:
        return rounds_for(self.size)

    def standings(self, board: Board) -> list[Standing]:
        return rank_by_progress(board, board.bouts, self.stages, board.seeds)

    def champion(self, board: Board) -> int | None:
        return last_winner(board)

    def separation(self, first_seed: int, second_seed: int) -> int:
        """The round in which they can meet."""
        positions = _positions(self.rounds)
        return (positions[first_seed] ^ positions[second_seed]).bit_length()


def rounds_for(size: int) -> int:
    return (size - 1).bit_length()


@cache
def seed_order(rounds: int) -> tuple[int, ...]:
    """Seeds from the top of the tree to the bottom, each first meeting its mirror: 1, 8, 4, 5…"""
    order = [1]
    for _ in range(rounds):
        order = [each for upper in order for each in (upper, 2 * len(order) + 1 - upper)]
    return tuple(order)


@cache
def _positions(rounds: int) -> Mapping[int, int]:
    return {number: position for position, number in enumerate(seed_order(rounds))}


def branch(rounds: int, depth: int, seed: int) -> int:
    """Which half of the tree a seed is in at depth 1, which quarter at 2, and so on."""
    return _positions(rounds)[seed] >> (rounds - depth)


def seeded(rounds: int) -> list[Source]:
    return [seed(number) for number in seed_order(rounds)]


def round_title(number: int, rounds: int, early: str = "Round") -> str:
    """`early` goes before the number of a round that has no name of its own."""
    names = {0: "Final", 1: "Semi-finals", 2: "Quarter-finals"}
    return names.get(rounds - number, f"{early} {number}")


def add_round(
    plan: list[Pairing], section: str, number: int, stage: int, entrants: Sequence[Source]
) -> range:
    """Pair neighbours, and return the new bouts' numbers."""
    first = len(plan) + 1
    pairs = zip(entrants[::2], entrants[1::2], strict=True)
    plan.extend(Pairing(section, number, stage, pair) for pair in pairs)
    return range(first, len(plan) + 1)


def winners(bouts: Iterable[int]) -> list[Source]:
    return [winner_of(bout) for bout in bouts]


def last_winner(board: Board) -> int | None:
    return next(bout for bout in reversed(board.bouts) if bout.pairing.section != THIRD).winner


def rank_by_progress(
    board: Board,
    bouts: Sequence[Listed],
    stages: Sequence[Stage],
    knights: Iterable[int],
    still_qualifying: Sequence[Standing] = (),
) -> list[Standing]:
    """Knights who left in the same round share a rank: 1, 2, 3, 3, 5."""
    last_bout = {knight: bout for bout in bouts for knight in bout.present}

    def progress(knight: int) -> tuple[tuple[float, Exit], str]:
        bout = last_bout.get(knight)
        if knight in board.replaced:
            reached = (bout.pairing.stage, Exit.GAVE_WAY) if bout else NOWHERE
            return reached, "Gave way to a substitute"
        if bout and bout.ending is None:
            return STILL_IN, "Still in"
        if bout is None:
            return NOWHERE, DID_NOT_RIDE
        stage = bout.pairing.stage
        if bout.winner != knight:
            return (stage, Exit.BEATEN), stages[stage - 1].title
        return (stage, Exit.WON), f"{stages[stage - 1].title}: won"

    by_seed = sorted(knights, key=board.seeds.__getitem__)
    rows = [(knight, *progress(knight)) for knight in by_seed]
    rows.sort(key=lambda row: row[1], reverse=True)
    still_in = [Standing(knight, None, why) for knight, reached, why in rows if reached == STILL_IN]
    tallies = tally(bouts)
    records = {knight: (-own.wins, own.losses, own.byes) for knight, own in tallies.items()}
    still_in.sort(key=lambda row: records.get(row.knight, (0, 0, 0)))
    unranked = [*still_in, *still_qualifying]
    return unranked + share_ranks(rows[len(still_in) :], after=len(unranked))
