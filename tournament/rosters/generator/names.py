"""Generating names that are hard to confuse with each other."""

import re
from collections.abc import Collection
from itertools import islice
from random import Random

from jousting.fields import OneOf
from jousting.refusal import Refusal
from tournament.rosters.generator.deck import deal
from tournament.rosters.generator.styles import STYLES

MIXED = "mixed"

STYLE = OneOf(
    key="style",
    label="Style of names",
    default="courtly",
    options={key: style.label for key, style in STYLES.items()} | {MIXED: "From every land"},
)


class Namer:
    """Uses up a style's given names, seats and epithets before it repeats any of them."""

    def __init__(self, style: str, taken: Collection[str], rng: Random) -> None:
        names = [" ".join(name.casefold().split()) for name in taken]
        words = {word for name in names for word in re.findall(r"[\w-]+", name)}

        def is_heard(part: str) -> bool:
            return part.casefold().split()[-1] in words

        # Titles are left off, since Squire Odo the Grim is too like Sir Odo the Grim.
        self._borne = {*names, *(name.partition(" ")[2] for name in names)}
        self._styles = deal(STYLES if style == MIXED else [style], rng)
        self._given = {key: deal(s.women + s.men, rng, is_heard) for key, s in STYLES.items()}
        self._bynames = {key: deal(s.bynames, rng, is_heard) for key, s in STYLES.items()}

    def name(self, *, is_squire: bool) -> str:
        key = next(self._styles)
        style = STYLES[key]
        given, byname = self._unborne(key)
        title = style.woman_title if given in style.women else style.man_title
        return f"{'Squire' if is_squire else title} {given} {byname}"

    def _unborne(self, key: str) -> tuple[str, str]:
        style = STYLES[key]
        # Two decks' worth of draws must hold one whole deck, so every pairing is tried.
        for given in islice(self._given[key], 2 * len(style.women + style.men)):
            for byname in islice(self._bynames[key], 2 * len(style.bynames)):
                if (name := f"{given} {byname}".casefold()) not in self._borne:
                    self._borne.add(name)
                    return given, byname
        raise Refusal("Every name in this style is taken. Choose another style.")
