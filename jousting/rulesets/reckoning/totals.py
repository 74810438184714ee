"""How likely each total of some dice is."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from jousting.dice import Dice


@cache
def chances_of(dice: Dice) -> Mapping[int, float]:
    ways = Counter([dice.bonus])
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += count
    return {total: count / dice.sides**dice.count for total, count in ways.items()}
