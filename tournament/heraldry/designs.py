"""Generating random arms that are easy to make out: always light against dark."""

from dataclasses import replace
from random import Random

from tournament.heraldry.arms import Arms
from tournament.heraldry.charges import BY_LOT
from tournament.heraldry.divisions import DIVISIONS
from tournament.heraldry.ordinaries import MANY, ON, ONE, ORDINARIES
from tournament.heraldry.tinctures import COLOURS, COUNTERCHANGED, METALS, TINCTURES

ROOMY_ORDINARIES = [key for key, ordinary in ORDINARIES.items() if ordinary.room]
PATTERNS = ("paly", "bendy", "chequy", "lozengy")
"""Those that can still be recognised when a chief or bordure covers part of them."""


def bold_design(rng: Random) -> Arms:
    """Two tinctures and one idea."""
    field = rng.choice([*TINCTURES])
    other = _against(field, rng)
    kind = rng.random()
    if kind < 0.15:
        return Arms(field=field, division=rng.choice([*DIVISIONS]), second_tincture=other)
    if kind < 0.45:
        return Arms(field=field, ordinary=rng.choice([*ORDINARIES]), ordinary_tincture=other)
    return _charged(Arms(field=field), rng.choice((ONE, ONE, MANY)), other, rng)


def rich_design(rng: Random) -> Arms:
    designs = _ordinary_and_charges, _counterchanged, _on_two_colours, _over_a_pattern
    return rng.choices(designs, weights=(11, 4, 3, 2))[0](rng)


def _ordinary_and_charges(rng: Random) -> Arms:
    field = rng.choice([*TINCTURES])
    ordinary, tincture = rng.choice(ROOMY_ORDINARIES), _against(field, rng)
    placing = rng.choice([*ORDINARIES[ordinary].room])
    # Half keep to two tinctures, as most early arms did.
    options = (
        (field, _against(tincture, rng)) if placing == ON else (tincture, _against(field, rng))
    )
    arms = Arms(field=field, ordinary=ordinary, ordinary_tincture=tincture)
    return _charged(arms, placing, rng.choice(options), rng)


def _counterchanged(rng: Random) -> Arms:
    field = rng.choice([*TINCTURES])
    arms = Arms(field=field, second_tincture=_against(field, rng))
    if rng.random() < 0.3:
        division = rng.choice(("per-pale", "quarterly"))
        ordinary = rng.choice(("chevron", "cross", "saltire", "bend", "fess", "bordure"))
        return replace(arms, division=division, ordinary=ordinary, ordinary_tincture=COUNTERCHANGED)
    division, placing = rng.choice(
        (("per-pale", ONE), ("per-pale", MANY), ("per-fess", MANY), ("per-chevron", MANY))
    )
    return _charged(replace(arms, division=division), placing, COUNTERCHANGED, rng)


def _on_two_colours(rng: Random) -> Arms:
    colours = _two_colours(rng)
    division = rng.choice(("per-pale", "per-fess", "per-bend", "quarterly", "per-saltire"))
    arms = Arms(field=colours[0], division=division, second_tincture=colours[1])
    return _charged(arms, rng.choice((ONE, MANY)), rng.choice(METALS), rng)


def _over_a_pattern(rng: Random) -> Arms:
    colours = _two_colours(rng)
    return Arms(
        field=rng.choice(METALS),
        division=rng.choice(PATTERNS),
        second_tincture=colours[0],
        ordinary=rng.choice(("chief", "chief-indented", "bordure")),
        ordinary_tincture=colours[1],
    )


def _charged(arms: Arms, placing: str, tincture: str, rng: Random) -> Arms:
    return replace(arms, placing=placing, charge=rng.choice(BY_LOT), charge_tincture=tincture)


def _two_colours(rng: Random) -> list[str]:
    """Of the colours, only red stays distinct from its neighbour in a tiny shield."""
    return rng.sample(["gules", rng.choice(("azure", "vert", "sable"))], 2)


def _against(tincture: str, rng: Random) -> str:
    return rng.choice(COLOURS if tincture in METALS else METALS)
