"""How often a bout can be expected to begin a pass in each position.

Wounds only grow, so positions are taken in order of the two knights' losses added together. All
those with one sum make a front, which follows at once from the few fronts before it. A front's axes
are the first knight's `lost`, and each knight's `Luck`.

Fronts are kept as if nobody could be put out by a roll, which makes a clash the same everywhere.
Surviving depends only on how much has been lost, so it is multiplied in afterwards.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jousting.odds.chances import NEGLIGIBLE
from jousting.odds.endurance import Endurance
from jousting.odds.luck import Array
from jousting.rulesets.tables import Blow, Clash, Jolt

NONE, SAVE, FALL = Jolt
SETTLED = ((NONE, NONE), (FALL, FALL))
HANGING = ((SAVE, NONE), (SAVE, FALL), (NONE, SAVE), (FALL, SAVE), (SAVE, SAVE))
"""The pairs of jolts that leave both mounted or both down, and those that may after the saves."""


@dataclass(frozen=True)
class Traffic:
    passes: Array
    """Passes begun, by the first knight's `lost` and weight, then the second's."""
    both_down: Array
    """Passes that leave both down and neither out, by each knight's `lost`."""


class Sweep:
    def __init__(self, clash: Clash, first: Endurance, second: Endurance, remounts: Array) -> None:
        """`remounts` is 1 where two fallen knights ride again, by each one's `lost`."""
        self.first, self.second, self.remounts = first, second, remounts
        self.both_miss = clash.get((Blow(0, NONE), Blow(0, NONE)), 0.0)
        self.both_slip = clash.get((Blow(0, FALL), Blow(0, FALL)), 0.0)
        self._tabulate_steps(clash)
        self.cell = len(first.luck.start), len(second.luck.start)
        self.weights = np.kron(first.weights, second.weights)
        # The latest fronts, in a ring, with zeros on either side so that no step leads outside it.
        self.margin = int(self.first_steps.max(initial=0))
        self.memory = int(self.front_steps.max(initial=1))
        size = len(self.weights)
        self.charges = np.zeros((self.memory, self.margin + 2 * first.depth, size))
        self.stretches = sliding_window_view(
            self.charges.reshape(self.memory, -1), first.depth * size, axis=1
        )[:, ::size]
        self.spans = [range(0)] * self.memory
        self.traffic = Traffic(
            np.zeros((first.depth, first.weights.shape[1], second.depth, second.weights.shape[1])),
            np.zeros((first.depth, second.depth)),
        )

    def _tabulate_steps(self, clash: Clash) -> None:
        """A step is a pair of damages. `chances` has a row for each pair of jolts."""
        hangs = any(blow.jolt is SAVE for blows in clash for blow in blows)
        rows = (*SETTLED, *HANGING) if hangs else SETTLED
        by_step: dict[tuple[int, int], list[float]] = {}
        for (one, other), chance in clash.items():
            step, jolts = (one.damage, other.damage), (one.jolt, other.jolt)
            survivable = one.damage < self.first.depth and other.damage < self.second.depth
            if any(step) and survivable and jolts in rows:
                by_step.setdefault(step, [0.0] * len(rows))[rows.index(jolts)] = chance
        self.first_steps = np.array([step[0] for step in by_step], dtype=int)
        self.front_steps = np.array([sum(step) for step in by_step], dtype=int)
        self.chances = np.array(list(by_step.values())).reshape(-1, len(rows)).T.copy()

    def run(self) -> Traffic:
        fronts = self.first.depth + self.second.depth - 1
        start = np.outer(self.first.luck.start, self.second.luck.start).reshape(1, -1)
        self._begin_passes(0, 0, start, np.zeros_like(start), droppable=0)
        for front in range(1, fronts):
            spans = [span for span in self.spans if span]
            if not spans:
                break
            low = max(min([span.start for span in spans]), front - self.second.depth + 1)
            high = max([span.stop for span in spans]) + self.margin
            width = max(min(high, self.first.depth, front + 1) - low, 0)
            # Half of what may be dropped is shared among the two ends of every front.
            droppable = NEGLIGIBLE / fronts / 4
            self._begin_passes(front, low, *self._arrivals(front, low, width), droppable)
        return self.traffic

    def _arrivals(self, front: int, low: int, width: int) -> tuple[Array, Array]:
        """What reaches this stretch of the front with both mounted, and with both down."""
        size = len(self.weights)
        sources = self.stretches[
            (front - self.front_steps) % self.memory,
            self.margin + low - self.first_steps,
            : width * size,
        ]
        by_jolts = (self.chances @ sources).reshape(len(self.chances), width, *self.cell)
        mounted, down, *hanging = by_jolts
        if hanging:
            save_none, save_fall, none_save, fall_save, save_save = hanging
            one, other = self.first.luck, self.second.luck
            mounted += _after_saves(save_none, none_save, save_save, one.saved, other.saved)
            down += _after_saves(save_fall, fall_save, save_save, one.failed, other.failed)
        return mounted.reshape(width, size), down.reshape(width, size)

    def _begin_passes(
        self, front: int, low: int, mounted: Array, down: Array, droppable: float
    ) -> None:
        """Note the passes that begin here, and keep the span of them that is worth following."""
        first_lost = np.arange(low, low + len(mounted))
        second_lost = front - first_lost
        lasts = self.first.lasts[first_lost] * self.second.lasts[second_lost]
        ride_on = self.first.rides_on[first_lost] * self.second.rides_on[second_lost]
        remounts = self.remounts[first_lost, second_lost]
        # A pass that hurts nobody comes straight back, any number of times.
        repeats = 1 / (1 - ride_on * (self.both_miss + remounts * self.both_slip))

        mounted += down * remounts[:, None]
        passes = mounted @ self.weights * (repeats * lasts)[:, None]
        by_weights = passes.reshape(-1, *self.traffic.passes.shape[1::2])
        self.traffic.passes[first_lost, :, second_lost] = by_weights
        fallen = down @ self.weights[:, 0] * lasts + passes[:, 0] * ride_on * self.both_slip
        self.traffic.both_down[first_lost, second_lost] = fallen

        start, stop = _worth_following(passes[:, 0], droppable)
        slot = front % self.memory
        charges, old = self.charges[slot, self.margin :], self.spans[slot]
        charges[old.start : old.stop] = 0
        charges[low + start : low + stop] = (mounted * (repeats * ride_on)[:, None])[start:stop]
        self.spans[slot] = range(low + start, low + stop)


def _after_saves(
    first_only: Array, second_only: Array, both: Array, first_goes: Array, second_goes: Array
) -> Array:
    """From the positions in which one knight or both must save, given how each save is to go."""
    after: Array = first_goes.T @ (first_only + both @ second_goes) + second_only @ second_goes
    return after


def _worth_following(chances: Array, droppable: float) -> tuple[int, int]:
    start = int(chances.cumsum().searchsorted(droppable, side="right"))
    dropped = int(chances[::-1].cumsum().searchsorted(droppable, side="right"))
    return start, max(len(chances) - dropped, start)
