"""Exact odds of a bout that can end on points.

A standing is the two scores and memories. Each has a grid of chances by the hit points that the two
knights have lost since the reckoning began. A pass spreads a grid over the next standings by
convolution, which is a product of Fourier transforms. Grids are kept trimmed.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jousting.endings import MOST_SCORED_PASSES, Goal
from jousting.fields import Rules
from jousting.odds.chances import NEGLIGIBLE, Odds
from jousting.odds.luck import Array
from jousting.odds.solving import when_both_down
from jousting.rulesets.tolls import Memories, Outcomes
from jousting.tilt import Position

Shape = tuple[int, int]
Spectrum = NDArray[np.complex128]

MOST_WORK = 700_000_000
"""In multiplications of one cell: about a second."""
TRANSFORM_WORK, ARRAY_WORK, OUTCOME_WORK = 8, 4_000, 500
MOST_CELLS_KEPT = 12_000_000
NOISE = 1e-15
"""A transform leaves less than this in cells that cannot be reached."""
DROPPABLE = NEGLIGIBLE / 20_000


class TooLong(Exception):
    """The exact odds would keep somebody waiting."""


class _Standing(NamedTuple):
    scores: tuple[int, int]
    memories: Memories


class _Turn(NamedTuple):
    """All that a pass does, but for the damage."""

    down: tuple[bool, bool]
    points: tuple[int, int]
    memories: Memories


@dataclass
class _Spread:
    """The passes that take one turn."""

    losses: Array
    """Their chances by each knight's loss, which is cut to the hit points that they have."""
    spectra: dict[Shape, Spectrum] = field(default_factory=dict)


class Reckoning:
    def __init__(
        self,
        goal: Goal,
        rules: Rules,
        start: Position,
        outcomes_of: Callable[[Memories], Outcomes | None],
    ) -> None:
        self.goal, self.rules, self.start, self.outcomes_of = goal, rules, start, outcomes_of
        self.hp = start[0].hp, start[1].hp
        self.spreads: dict[Memories, dict[_Turn, _Spread]] = {}
        self.ends: defaultdict[Odds, float] = defaultdict(float)
        self.work = self.cells_kept = 0
        self._learn((start[0].memory, start[1].memory))
        turns = [each for spreads in self.spreads.values() for each in spreads.items()]
        self.scores_only_grow = all(min(turn.points) >= 0 for turn, _ in turns)
        self.widest = np.max([spread.losses.shape for _, spread in turns], 0)

    def odds(self) -> Odds:
        first, second = self.start
        grids = {
            _Standing((first.score, second.score), (first.memory, second.memory)): np.ones((1, 1))
        }
        for ridden in range(first.scored_passes + 1, MOST_SCORED_PASSES + 1):
            grids = self._ride(grids, ridden)
            if sum(grid.sum() for grid in grids.values()) < NEGLIGIBLE / 2:
                break
        return Odds.mixed((end, chance) for end, chance in self.ends.items() if chance > NOISE)

    def _ride(self, grids: dict[_Standing, Array], ridden: int) -> dict[_Standing, Array]:
        """Note the bouts that end in this pass, and return those that go on."""
        shape = self._room_for(grids)
        cells = shape[0] * shape[1]
        landed: dict[tuple[_Standing | Odds, bool], Spectrum] = {}
        for standing, grid in grids.items():
            self._spend(TRANSFORM_WORK * cells)
            spectrum = np.fft.rfft2(grid, shape)
            for turn, spread in self.spreads[standing.memories].items():
                self._spend(cells)
                place = self._sequel(standing, turn, ridden), all(turn.down)
                moved = spectrum * self._spectrum(spread, shape)
                if place in landed:
                    landed[place] += moved
                else:
                    self._check_room(cells * len(landed))
                    landed[place] = moved
        following: dict[_Standing, Array] = {}
        for (sequel, are_both_down), spectrum in landed.items():
            self._spend(TRANSFORM_WORK * cells)
            grid = self._survivors(np.fft.irfft2(spectrum, shape))
            if are_both_down:
                grid = self._remounting(grid)
            if isinstance(sequel, Odds):
                self.ends[sequel] += float(grid.sum())
            else:
                following[sequel] = following.get(sequel, 0) + grid
        trimmed = ((standing, _trimmed(grid)) for standing, grid in following.items())
        return {standing: grid for standing, grid in trimmed if grid.size}

    def _room_for(self, grids: dict[_Standing, Array]) -> Shape:
        """Enough that no loss wraps round, and rounded up so that transforms can be used again."""
        reach = np.max([grid.shape for grid in grids.values()], 0) + self.widest - 1
        rows, columns = map(_round_size, reach.tolist())
        return rows, columns

    def _learn(self, memories: Memories) -> None:
        """The turns that a pass can take with these memories, and with all that can follow."""
        outcomes = self.outcomes_of(memories)
        if outcomes is None:
            raise TooLong
        self._spend(OUTCOME_WORK * len(outcomes))
        by_turn = defaultdict(list)
        for (one, other), chance in outcomes.items():
            way = min(one.lost, self.hp[0]), min(other.lost, self.hp[1]), chance
            turn = _Turn(
                (one.is_down, other.is_down), (one.points, other.points), (one.memory, other.memory)
            )
            by_turn[turn].append(way)
        self.spreads[memories] = {turn: self._spread(ways) for turn, ways in by_turn.items()}
        for turn in by_turn:
            if turn.memories not in self.spreads:
                self._learn(turn.memories)

    def _spread(self, ways: list[tuple[int, int, float]]) -> _Spread:
        first, second, chances = zip(*ways, strict=True)
        shape = max(first) + 1, max(second) + 1
        self._keep(shape)
        losses = np.zeros(shape)
        np.add.at(losses, (first, second), chances)
        return _Spread(losses)

    def _spectrum(self, spread: _Spread, shape: Shape) -> Spectrum:
        if shape not in spread.spectra:
            self._keep(shape)
            self._spend(TRANSFORM_WORK * shape[0] * shape[1])
            spread.spectra[shape] = np.fft.rfft2(spread.losses, shape)
        return spread.spectra[shape]

    def _sequel(self, standing: _Standing, turn: _Turn, ridden: int) -> _Standing | Odds:
        """If nobody is out, and two who are down remount."""
        if turn.down[0] != turn.down[1]:
            return Odds.certain(int(turn.down[0]))
        first, second = standing.scores[0] + turn.points[0], standing.scores[1] + turn.points[1]
        if self.goal.decides(first, second, ridden):
            return Odds.certain(int(second > first))
        if ridden == MOST_SCORED_PASSES:
            return Odds.certain(None)
        return _Standing(self._like(first, second, ridden), turn.memories)

    def _like(self, first: int, second: int, ridden: int) -> tuple[int, int]:
        """Scores that lead to the same ends as these, so that many standings become one."""
        points, passes = self.goal.points, self.goal.passes
        if points is None or (passes and ridden >= passes):
            return (first - second if passes else 0), 0
        if self.scores_only_grow and first >= points:
            return points, points
        return first, second

    def _survivors(self, grid: Array) -> Array:
        grid[grid < NOISE * grid.max()] = 0
        rows, columns = self.hp
        self.ends[Odds.certain(1, (True, False))] += float(grid[rows:, :columns].sum())
        self.ends[Odds.certain(0, (False, True))] += float(grid[:rows, columns:].sum())
        self.ends[Odds.certain(None, (True, True))] += float(grid[rows:, columns:].sum())
        return grid[:rows, :columns]

    def _remounting(self, grid: Array) -> Array:
        first_lost, second_lost = np.arange(len(grid))[:, None], np.arange(grid.shape[1])
        worse_hurt = np.sign(first_lost + self.start[0].damage - second_lost - self.start[1].damage)
        for sign in (-1, 0, 1):
            if verdict := when_both_down(self.rules, sign):
                self.ends[verdict] += float(grid.sum(where=worse_hurt == sign))
                grid[worse_hurt == sign] = 0
        return grid

    def _spend(self, work: int) -> None:
        self.work += work + ARRAY_WORK
        if self.work > MOST_WORK:
            raise TooLong

    def _keep(self, shape: Shape) -> None:
        self.cells_kept += shape[0] * shape[1]
        self._check_room(0)

    def _check_room(self, cells: int) -> None:
        if self.cells_kept + cells > MOST_CELLS_KEPT:
            raise TooLong


def _trimmed(grid: Array) -> Array:
    """Without the last rows and columns, as far as they are negligible together."""
    rows, columns = (np.count_nonzero(grid.sum(axis)[::-1].cumsum() > DROPPABLE) for axis in (1, 0))
    return grid[:rows, :columns]


def _round_size(size: int) -> int:
    """Up to 4, 5, 6 or 7 times a power of two, which transforms are quick at."""
    step: int = 2 ** max(size.bit_length() - 3, 0)
    return -(-size // step) * step
