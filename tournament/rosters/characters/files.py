"""Telling which program saved a character file, by its content."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace

from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.rosters._systems import FIFTH_EDITION
from tournament.rosters.characters._fifth_edition.files import PROGRAMS as FIFTH_EDITION_PROGRAMS
from tournament.rosters.characters._fifth_edition.files import has_creatures, read_creatures
from tournament.rosters.characters.fantasy_grounds import (
    fantasy_grounds_records,
    read_fantasy_grounds,
)
from tournament.rosters.characters.foundry import foundry_system, read_foundry
from tournament.rosters.characters.gca import read_gca
from tournament.rosters.characters.gcs import is_gcs, read_gcs
from tournament.rosters.characters.gcs_xml import read_gcs_xml
from tournament.rosters.characters.gurps import Character, character_draft, require_gurps
from tournament.rosters.characters.values import Record, at, records
from tournament.rosters.draft import Reading, gather
from tournament.rosters.safe_xml import TOO_DEEP, parse_xml

# A list can begin "[x] Sir Odo" or "<Unknown knight>", so a bracket alone proves nothing.
JSON_START = re.compile(r'\s*(?://.*\n)?(?:\{\s*(?:["}\'/]|$)|\[\s*(?:["{\]]|\[\s*[\[{"\]]|$))')
XML_START = re.compile(r"\s*<(?:[?!]|(?:character|root|gca5|template|\w+_list|html|table)\b)")
PROGRAMS = "GCS, GCA5, Foundry VTT or Fantasy Grounds"
TEMPLATE = "It is a GCS template, not a character. Apply it to a sheet and save that as .gcs."
LIBRARY = "It is a GCS library list, not a character. A character's file ends in .gcs."
MOST_OBJECTS = 100_000


def read_json_characters(text: str, ruleset: Ruleset, unnamed: str) -> Reading:
    if text.count("{") > MOST_OBJECTS:
        raise Refusal(f"It has more than {MOST_OBJECTS:,} JSON objects, the limit.")
    try:
        document = json.loads(text, strict=False)
    except RecursionError as error:
        raise Refusal(TOO_DEEP) from error
    except json.JSONDecodeError as error:
        message = f"It is cut short or damaged: its JSON breaks off at line {error.lineno}."
        raise Refusal(message) from error
    except ValueError as error:
        raise Refusal("It is damaged: its JSON has a number too long to read.") from error
    # Open5e gives its monsters a page at a time.
    document = at(document, "results") or document
    sheets = records(document if isinstance(document, list) else [document])
    if has_creatures(sheets):
        return read_creatures(sheets, ruleset, unnamed)
    return _reading((_json_character(sheet, ruleset) for sheet in sheets), ruleset, unnamed)


def read_xml_characters(document: str | bytes, ruleset: Ruleset, unnamed: str) -> Reading:
    root = parse_xml(document)
    match root.tag:
        case "character":
            characters = map(read_gcs_xml, [root])
        case "gca5":
            characters = map(read_gca, root.iterfind("character"))
        case "root":
            characters = map(read_fantasy_grounds, fantasy_grounds_records(root))
        case "template":
            raise Refusal(TEMPLATE)
        case tag if tag.endswith("_list"):
            raise Refusal(LIBRARY)
        case _:
            raise Refusal(f"It is XML, but not a character from {_programs(ruleset)}.")
    return _reading(characters, ruleset, unnamed)


def _programs(ruleset: Ruleset) -> str:
    return FIFTH_EDITION_PROGRAMS if ruleset.character_system == FIFTH_EDITION else PROGRAMS


def _json_character(sheet: Record, ruleset: Ruleset) -> Character:
    if is_gcs(sheet):
        return read_gcs(sheet)
    if foundry_system(sheet):
        return read_foundry(sheet)
    if "rows" in sheet:
        raise Refusal(LIBRARY)
    if (
        "version" in sheet
        and "profile" not in sheet
        and {"skills", "traits", "advantages"} & {*sheet}
    ):
        raise Refusal(TEMPLATE)
    raise Refusal(f"It is JSON, but not a character from {_programs(ruleset)}.")


def _reading(found: Iterable[Character], ruleset: Ruleset, unnamed: str) -> Reading:
    """`unnamed` is what to call a character whose sheet has no name."""
    characters = gather(found)
    if not characters:
        raise Refusal(f"It holds no character from {_programs(ruleset)}.")
    if any(character.ht is None and character.dx is None for character in characters):
        if ruleset.character_system == FIFTH_EDITION:
            raise Refusal(f"It is not a fifth-edition character from {FIFTH_EDITION_PROGRAMS}.")
        raise Refusal("Its character has no DX or HT, so it is not one for GURPS.")
    require_gurps(ruleset, "character")
    drafts, notes = [], []
    for number, character in enumerate(characters, 1):
        named = replace(character, name=character.name.strip() or unnamed)
        origin = f"character {number}" if len(characters) > 1 else ""
        draft = character_draft(named, ruleset, origin)
        drafts.append(draft)
        if player := draft.cells["player"]:
            notes.append(f"The sheet gives {quoted(player)} as the player. Check that it is one.")
    return Reading(drafts, notes)
