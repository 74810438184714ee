"""Granting arms that nobody else in the field bears, or could be mistaken for."""

from collections import Counter
from collections.abc import Collection
from random import Random

from tournament.heraldry.arms import Arms
from tournament.heraldry.designs import bold_design, rich_design

SMALL_FIELD = 40
"""Up to here each knight has a look of their own. There are too few bold designs for more."""
SKETCHES = 60

Likeness = tuple[str, ...]


def grant(count: int, taken: Collection[Arms], rng: Random) -> list[Arms]:
    borne = set(taken)
    seen = Counter(likeness for arms in borne for likeness in _likenesses(arms))
    granted: list[Arms] = []
    while len(granted) < count:
        if len(borne) < SMALL_FIELD:
            sketches = [bold_design(rng) for _ in range(SKETCHES)]
            arms = min(sketches, key=lambda sketch: _confusion(sketch, seen))
            seen.update(_likenesses(arms).keys())
        else:
            arms = rng.choice((bold_design, rich_design, rich_design))(rng)
        if arms not in borne:
            borne.add(arms)
            granted.append(arms)
    return granted


def _confusion(arms: Arms, seen: Counter[Likeness]) -> int:
    return sum(weight * seen[likeness] for likeness, weight in _likenesses(arms).items())


def _likenesses(arms: Arms) -> dict[Likeness, int]:
    """What the eye catches in a tiny shield, and how confusing it is to share each."""
    # Variants of an ordinary look alike from afar, and so do any three small charges.
    layout = arms.ordinary.partition("-")[0] or arms.placing or arms.division
    figure = arms.ordinary or arms.charge or arms.division
    tinctures = arms.field, arms.ordinary_tincture or arms.charge_tincture or arms.second_tincture
    return {
        ("field", arms.field): 2,
        ("tinctures", *sorted(tinctures)): 2,
        ("layout", layout): 1,
        ("figure", figure): 8,
        ("field and layout", arms.field, layout): 30,
    }
