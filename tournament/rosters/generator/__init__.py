"""Generating non-player knights: a name, stats and a line of character."""

from collections.abc import Collection, Iterable
from random import Random

from jousting.rulesets import Ruleset
from tournament.rosters.generator.names import STYLE, Namer
from tournament.rosters.generator.opposition import Foe
from tournament.rosters.generator.strengths import STRENGTH, STRENGTHS
from tournament.rosters.generator.temperaments import temperaments
from tournament.rosters.recruit import Recruit

__all__ = ["STRENGTH", "STYLE", "generate", "recruit_foes"]

RENOWN_FOR_SPURS = 0.15
"""Anyone less renowned rides as a squire."""


def generate(
    ruleset: Ruleset,
    count: int,
    *,
    strength: str = str(STRENGTH.default),
    style: str = str(STYLE.default),
    taken: Collection[str] = (),
    rng: Random,
) -> list[Recruit]:
    """Knights whose names differ from each other's and from those that are taken."""
    spread = STRENGTHS[STRENGTH.read(strength)]
    namer = Namer(STYLE.read(style), taken, rng)
    lines = temperaments(rng)
    renowns = [rng.triangular(spread.least, spread.most, spread.usual) for _ in range(count)]
    return [
        Recruit(
            name=namer.name(is_squire=renown < RENOWN_FOR_SPURS),
            stats=ruleset.read_stats(ruleset.write_stats(ruleset.muster(renown, rng))),
            character=next(lines),
        )
        for renown in renowns
    ]


def recruit_foes(
    foes: Iterable[Foe], *, style: str = str(STYLE.default), taken: Collection[str], rng: Random
) -> list[Recruit]:
    """Names and characters for a field that was fitted to the party."""
    namer = Namer(STYLE.read(style), taken, rng)
    lines = temperaments(rng)
    return [
        Recruit(namer.name(is_squire=foe.is_squire), foe.stats, character=next(lines))
        for foe in foes
    ]
