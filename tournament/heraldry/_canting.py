"""Arms that suit a name with a colour, a beast or an emblem in it, which heralds call canting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from tournament.heraldry.arms import PLAIN, Arms
from tournament.heraldry.designs import bold_design, rich_design
from tournament.heraldry.ordinaries import ONE
from tournament.heraldry.tinctures import METALS


def _by_word(lists: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in lists.items() for word in words.split()}


COLOUR_WORDS = _by_word(
    {
        "or": "gold golden gilded yellow",
        "argent": "white silver argent ivory grey gray",
        "gules": "red crimson scarlet vermilion ruby rouge gules",
        "azure": "blue azure sapphire",
        "vert": "green emerald verdant vert",
        "sable": "black sable ebon ebony noir",
        "purpure": "purple violet purpure",
    }
)
EMBLEM_WORDS = _by_word(
    {
        "lion": "lion lioness leopard panther lynx",
        "eagle": "eagle hawk falcon falconer",
        "martlet": "martlet bird raven crow rook magpie wren curlew sparrow swallow dove lark",
        "stag": "stag hart deer elk",
        "horse": "horse stallion mare colt",
        "wolf": "wolf wolves fox vixen hound",
        "boar": "boar hog",
        "bear": "bear",
        "bull": "bull ox",
        "dragon": "dragon wyvern wyrm drake",
        "swan": "swan",
        "fish": "fish salmon trout",
        "rose": "rose",
        "fleur": "lily lilies",
        "oak": "oak",
        "sun": "sun",
        "crescent": "moon crescent",
        "mullet": "star",
        "heart": "heart",
        "tower": "tower",
        "crown": "crown",
        "sword": "sword",
    }
)
BLACK_BIRDS = frozenset({"raven", "crow", "rook"})
FIRST_OF_A_COMPOUND = re.compile(
    "black|white|green|blue|gold|silver|lion|eagle|hawk|falcon|raven|wolf|fox|dragon"
    "|grey|rook|lark|hart(?=s)|red(?=cliff|beard|hand|mane|ford|wood)"
)
"""As in Blackmere or Lionheart. Shorter words begin too many others, such as Redeemer and Beard."""
WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Cant:
    """What a name asks of a shield. Any part may be blank."""

    field: str = ""
    charge: str = ""
    charge_tincture: str = ""

    def is_met_by(self, arms: Arms) -> bool:
        asked = {part: value for part, value in vars(self).items() if value}
        # On a divided field, no one colour would be the knight's.
        return not arms.division and all(getattr(arms, part) == asked[part] for part in asked)


def cant_of(name: str) -> Cant | None:
    """A colour is the field's, unless it stands just before the emblem, as in the Red Lion."""
    words = list(map(_root, WORD.findall(name.casefold())))
    # The last counts, since an epithet says more than a given name.
    colour = next((word for word in reversed(words) if word in COLOUR_WORDS), "")
    emblem = next((word for word in reversed(words) if word in EMBLEM_WORDS), "")
    if not colour and not emblem:
        return None
    tincture, charge = COLOUR_WORDS.get(colour, ""), EMBLEM_WORDS.get(emblem, "")
    if f"{colour} {emblem}" in " ".join(words) and colour and emblem:
        return Cant(charge=charge, charge_tincture=tincture)
    return Cant(tincture, charge, "sable" if emblem in BLACK_BIRDS and not colour else "")


def designs_for(cant: Cant, rng: Random, *, rich: bool) -> Iterator[Arms]:
    """Without end, and with repeats."""
    while True:
        design = (rich_design if rich else bold_design)(rng)
        if design.charge and cant.charge:
            design = replace(design, charge=cant.charge)
        if cant.is_met_by(design):
            yield design


@lru_cache(maxsize=1024)
def disguise(alias: str) -> Arms:
    """A mystery knight's shield. It comes of the alias alone, so it gives nothing away."""
    cant = cant_of(alias)
    if cant is None:
        return PLAIN
    field = cant.field or _against(cant.charge_tincture or "argent")
    if not cant.charge:
        return Arms(field=field)
    tincture = cant.charge_tincture or _against(field)
    return Arms(field=field, placing=ONE, charge=cant.charge, charge_tincture=tincture)


def _root(word: str) -> str:
    """The colour or emblem that the word is, is the plural of, or begins with."""
    for root in (word, word.removesuffix("s")):
        if root in COLOUR_WORDS or root in EMBLEM_WORDS:
            return root
    compound = FIRST_OF_A_COMPOUND.match(word)
    return compound[0] if compound else word


def _against(tincture: str) -> str:
    return "sable" if tincture in METALS else "argent"
