"""Giving knights random arms that differ visibly from all others in the tournament."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

from tournament.heraldry._canting import Cant, cant_of, designs_for
from tournament.heraldry.arms import Arms
from tournament.heraldry.designs import bold_design, rich_design

SMALL_FIELD = 40
"""Up to here each knight has a look of their own. There are too few bold designs for more."""
SKETCHES = 60
"""How many designs are tried for each knight of a small field."""
SUITING_SKETCHES = 12
"""Fewer, since a name leaves little to choose."""

LOOKS_LIKE = {
    "chief-indented": "chief",
    "per-fess": "chief",
    "fess-wavy": "fess",
    "fess-dancetty": "fess",
    "fess-embattled": "fess",
    "barry-wavy": "barry",
    "per-chevron": "chevron",
    "lozengy": "chequy",
    "gyronny": "per-saltire",
}

Likeness = tuple[str, ...]


def grant(count: int, taken: Collection[Arms], rng: Random) -> list[Arms]:
    """New arms, each the least like those already borne for as long as the field is small."""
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


def grant_to(names: Sequence[str], taken: Collection[Arms], rng: Random) -> list[Arms]:
    """New arms for each name, which suit it for as long as such arms can be found unborne."""
    granted = grant(len(names), taken, rng)
    cants = {place: cant for place, name in enumerate(names) if (cant := cant_of(name))}
    borne = {*taken, *granted}
    settled = [*taken, *(arms for place, arms in enumerate(granted) if place not in cants)]
    seen = Counter(likeness for arms in settled for likeness in _likenesses(arms))
    used_up: set[Cant] = set()
    for place, cant in cants.items():
        # It has dice of its own, so that a name changes nothing else that comes of a seed.
        own_rng = Random(granted[place].code)
        if cant in used_up or not (sketches := _unborne(cant, borne, own_rng)):
            used_up.add(cant)
            continue
        granted[place] = min(sketches, key=lambda sketch: _confusion(sketch, seen))
        borne.add(granted[place])
        seen.update(_likenesses(granted[place]).keys())
    return granted


def _unborne(cant: Cant, borne: Collection[Arms], rng: Random) -> list[Arms]:
    """Bold designs if there are any, and else rich ones. A large field takes the first."""
    for rich in (False, True):
        sketches = islice(designs_for(cant, rng, rich=rich), SUITING_SKETCHES)
        unborne = (sketch for sketch in sketches if sketch not in borne)
        if found := list(islice(unborne, None if len(borne) <= SMALL_FIELD else 1)):
            return found
    return []


def _confusion(arms: Arms, seen: Counter[Likeness]) -> int:
    return sum(weight * seen[likeness] for likeness, weight in _likenesses(arms).items())


def _likenesses(arms: Arms) -> dict[Likeness, int]:
    """What the eye catches in a tiny shield, and how confusing it is to share each."""
    figure = arms.ordinary or arms.charge or arms.division
    layout = arms.ordinary or arms.placing or arms.division
    layout = LOOKS_LIKE.get(layout, layout)
    tinctures = arms.field, arms.ordinary_tincture or arms.charge_tincture or arms.second_tincture
    return {
        ("field", arms.field): 2,
        ("tinctures", *sorted(tinctures)): 2,
        ("kind", "ordinary" if arms.ordinary else arms.placing or "division"): 1,
        ("figure", figure): 8,
        ("field and layout", arms.field, layout): 30,
        ("tinctures and layout", *sorted(tinctures), layout): 30,
    }
