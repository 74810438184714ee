"""Telling which program saved a fifth-edition character, by its content."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from jousting.rulesets import Ruleset
from tournament.rosters._systems import FIFTH_EDITION, require_system
from tournament.rosters.characters._fifth_edition.beyond import is_beyond, read_beyond
from tournament.rosters.characters._fifth_edition.creature import Creature, creature_draft
from tournament.rosters.characters._fifth_edition.foundry import is_foundry, read_foundry
from tournament.rosters.characters._fifth_edition.monsters import is_monster, read_monster
from tournament.rosters.characters.values import Record
from tournament.rosters.draft import Reading, gather

PROGRAMS = "Foundry VTT, D&D Beyond, Open5e or 5e-bits"
READERS = {is_foundry: read_foundry, is_beyond: read_beyond, is_monster: read_monster}


def has_creatures(sheets: Sequence[Record]) -> bool:
    return any(map(_reader, sheets))


def read_creatures(sheets: Sequence[Record], ruleset: Ruleset, unnamed: str) -> Reading:
    """`unnamed` is what to call a character whose sheet has no name."""
    require_system(ruleset, FIFTH_EDITION, "character")
    drafts, notes = [], []
    for number, sheet in enumerate(gather(sheets), 1):
        if read := _reader(sheet):
            creature = read(sheet)
            origin = f"character {number}" if len(sheets) > 1 else ""
            named = replace(creature, name=creature.name or unnamed)
            drafts.append(creature_draft(named, ruleset, origin))
        else:
            notes.append(f"Entry {number} was passed over, as it is no fifth-edition character.")
    return Reading(drafts, notes)


def _reader(sheet: Record) -> Callable[[Record], Creature] | None:
    return next((read for fits, read in READERS.items() if fits(sheet)), None)
