"""Odds from a ruleset's pass tables."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from jousting.fields import Rules
from jousting.odds.chances import Odds
from jousting.odds.endurance import Endurance, Left
from jousting.odds.luck import Array
from jousting.odds.sweeping import Sweep
from jousting.rulesets import Ruleset
from jousting.rulesets.tables import Clash
from jousting.tilt import Entry, Position

EVEN = Odds(0.5, 0.5, 0.0, (0.0, 0.0))


def solve(ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], start: Position) -> Odds:
    assert ruleset.tables is not None
    clash = ruleset.tables.clash(rules, entries)
    first, second = (
        Endurance(ruleset, rules, entries[side].stats, start[side], {b[side] for b in clash})
        for side in (0, 1)
    )
    first_damage = start[0].damage + np.arange(first.depth)[:, None]
    second_damage = start[1].damage + np.arange(second.depth)
    worse_hurt = (first_damage > second_damage).astype(np.int8) - (first_damage < second_damage)
    verdicts = {sign: when_both_down(rules, sign) for sign in (-1, 0, 1)}
    remounts = np.array([verdict is None for verdict in verdicts.values()])[worse_hurt + 1]
    traffic = Sweep(clash, first, second, remounts).run()
    both_down = [
        (verdict, float(traffic.both_down.sum(where=worse_hurt == sign)))
        for sign, verdict in verdicts.items()
        if verdict
    ]
    collapses = _collapses(traffic.passes[:, 0, :, 0], first, second)
    ways = [*collapses, *_clashes(traffic.passes, clash, first, second), *both_down]
    # Rounding can leave a way that cannot happen a hair below zero.
    return Odds.mixed((result, chance) for result, chance in ways if chance > 0)


def when_both_down(rules: Rules, first_worse_by: int) -> Odds | None:
    """None if they ride again."""
    match rules["both_down"]:
        case "both_lose":
            return Odds.certain(None)
        case "less_damage" if first_worse_by:
            return Odds.certain(int(first_worse_by > 0))
        case "on_foot":
            return EVEN
    return None


def when_left(first: Left, second: Left) -> Odds | None:
    """None if both are mounted, or both merely down."""
    out = first is Left.OUT, second is Left.OUT
    if first is not second:
        return Odds.certain(int(first > second), out)
    return Odds.certain(None, out) if all(out) else None


def _collapses(passes: Array, first: Endurance, second: Endurance) -> list[tuple[Odds, float]]:
    rides, fails = 0, 1
    one, other = (np.stack([k.rides_on, 1 - k.rides_on]) for k in (first, second))
    chances = one @ passes @ other.T
    return [
        (Odds.certain(0), float(chances[rides, fails])),
        (Odds.certain(1), float(chances[fails, rides])),
        (Odds.certain(None), float(chances[fails, fails])),
    ]


def _clashes(
    passes: Array, clash: Clash, first: Endurance, second: Endurance
) -> Iterator[tuple[Odds, float]]:
    """The results of the clashes that leave the knights unequal, or both out."""
    grid = np.array(
        [[clash.get((one, other), 0.0) for other in second.blows] for one in first.blows]
    )
    met = np.tensordot(first.left_by_blows(), passes, axes=((0, 1), (0, 1)))
    chances = np.einsum("xubq,xy,bqyv->uv", met, grid, second.left_by_blows(), optimize=True)
    for left in product(Left, Left):
        if result := when_left(*left):
            yield result, float(chances[left])
