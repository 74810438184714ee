"""What each aim does to each position, and which may be taken together."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from jousting.questions import Option
from jousting.rulesets.tables import ladder_of
from jousting.rulesets.tolls import Outcomes, Toll

BREAKS, HELM_OFF, UNHORSES, INJURES, GLANCES, MISSES = "BHUIGM"

POSITIONS = "lower_helm", "lean_right", "lean_left", "steady_seat", "shield_high", "shield_low"
STEADY = "steady_seat"
UPRIGHT = POSITIONS[3:]

CELLS = {
    aim: dict(zip(POSITIONS, row.split(), strict=True))
    for aim, row in {
        "helm":           "M    M   M   H   U    M",
        "dexter_chief":   "U    B   M   B   B    M",
        "chief_pale":     "BUI  U   G   B   BU   UI",
        "sinister_chief": "G    M   B   G   G    U",
        "dexter_fess":    "B    BU  M   B   M    B",
        "fess_pale":      "BU   G   B   BU  BUI  B",
        "sinister_fess":  "G    M   BU  G   G    G",
        "base":           "B    G   U   B   BUI  B",
    }.items()
}  # fmt: skip
"""By the striker's aim and the foe's position. Every letter applies."""

ALLOWED = {
    "helm": UPRIGHT,
    "dexter_chief": ("lean_left", *UPRIGHT),
    "chief_pale": POSITIONS,
    "sinister_chief": ("lean_right", *UPRIGHT),
    "dexter_fess": UPRIGHT,
    "fess_pale": POSITIONS,
    "sinister_fess": UPRIGHT,
    "base": ("lower_helm", *UPRIGHT),
}
"""The positions that a knight can take while aiming there."""

STRIKERS_POINTS = {BREAKS: -1, HELM_OFF: 3, UNHORSES: 20}
INJURED_POINTS = -10
SHAKEN = "shaken"
"""The memory of a knight who must take the steady seat."""


def in_words(key: str) -> str:
    return key.replace("_", " ").replace("/", ", ")


def option(key: str) -> Option:
    return Option(key, in_words(key).capitalize())


@cache
def options(*, is_shaken: bool) -> tuple[Option, ...]:
    return tuple(
        option(f"{aim}/{position}")
        for aim, positions in ALLOWED.items()
        for position in ((STEADY,) if is_shaken else positions)
    )


def cell(strikers: str, foes: str) -> str:
    """From the two knights' choices."""
    return CELLS[strikers.partition("/")[0]][foes.partition("/")[2]]


def toll(dealt: str, taken: str) -> Toll:
    """From the cell of a knight's own lance, and that of the foe's."""
    points = sum(STRIKERS_POINTS.get(letter, 0) for letter in dealt)
    return Toll(
        lost=int(INJURES in taken),
        is_down=UNHORSES in taken,
        points=points + INJURED_POINTS * (INJURES in taken),
        memory=SHAKEN if BREAKS in dealt or HELM_OFF in taken else None,
    )


@cache
def outcomes(*are_shaken: bool) -> Outcomes:
    passes = list(product(*(options(is_shaken=is_shaken) for is_shaken in are_shaken)))
    cells = ((cell(one.key, other.key), cell(other.key, one.key)) for one, other in passes)
    ways = Counter((toll(first, second), toll(second, first)) for first, second in cells)
    return {tolls: count / len(passes) for tolls, count in ways.items()}


def draw_passes(rng: Random) -> Iterator[tuple[Toll, Toll]]:
    memories = False, False
    while True:
        tolls, bounds = _ladder(*memories)
        first, second = drawn = tolls[bisect(bounds, rng.random())]
        memories = bool(first.memory), bool(second.memory)
        yield drawn


@cache
def _ladder(*memories: bool) -> tuple[list[tuple[Toll, Toll]], list[float]]:
    return ladder_of(outcomes(*memories))
