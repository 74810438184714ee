"""Stats for any renown, including those below a green squire's and above a champion's."""

from collections.abc import Mapping
from functools import lru_cache
from math import floor
from random import Random
from statistics import fmean

from jousting.fields import Number, Stats
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.rulesets.base import ARRIVAL_STATS

SAMPLES = 50


def muster(ruleset: Ruleset, renown: float, rng: Random) -> Stats:
    """Past 0 and 1, each stat goes on as it does between them, to the end of its range."""
    usual = min(max(renown, 0), 1)
    stats = whole(ruleset, ruleset.muster(usual, rng))
    further = dict(stats)
    for stat, growth in _growth(ruleset):
        # Rounded by lot, so that a field can be stronger by less than a point each.
        figure = floor(stats[stat.key] + (renown - usual) * growth + rng.random())
        lowest = max(stat.low, stats["hp"] // 2) if stat.key == "hp" else stat.low
        further[stat.key] = min(max(figure, lowest), stat.high)
    try:
        return whole(ruleset, further)
    except Refusal:
        return stats


def whole(ruleset: Ruleset, stats: Mapping[str, int]) -> Stats:
    """Checked, with no wounds and full luck."""
    lasting = (stat for stat in ruleset.stats if stat.key not in ARRIVAL_STATS)
    return ruleset.read_stats({stat.key: stat.write(stats[stat.key]) for stat in lasting})


@lru_cache(maxsize=64)
def _growth(ruleset: Ruleset) -> list[tuple[Number, float]]:
    """How much more of each number a champion has than a green squire."""
    pairs = [[ruleset.muster(renown, Random(n)) for renown in (0, 1)] for n in range(SAMPLES)]
    return [
        (stat, fmean(champion[stat.key] - squire[stat.key] for squire, champion in pairs))
        for stat in ruleset.stats
        if isinstance(stat, Number) and stat.key not in ARRIVAL_STATS
    ]
