"""Telling what kind of roster was given, and handing it to its reader."""

import re
from pathlib import PurePath

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.limits import LARGEST_ROSTER, MOST_KNIGHTS
from tournament.rosters._systems import FIFTH_EDITION
from tournament.rosters.characters._fifth_edition import stat_blocks as fifth_edition
from tournament.rosters.characters._fifth_edition.scores import work_out_stats
from tournament.rosters.characters.files import (
    JSON_START,
    XML_START,
    read_json_characters,
    read_xml_characters,
)
from tournament.rosters.characters.stat_blocks import has_stat_blocks, read_stat_blocks
from tournament.rosters.decoding import NOT_TEXT, decode
from tournament.rosters.draft import Reading, gather
from tournament.rosters.lists import read_list
from tournament.rosters.tables.delimited import (
    find_headed_table,
    find_unheaded_table,
    refuse_cut_short,
)
from tournament.rosters.tables.table import read_table
from tournament.rosters.tables.workbook import read_workbook

MOST_LINES = 50 * MOST_KNIGHTS
"""Enough for a full field of long stat blocks."""
LONGEST_LINE = 20_000
MOST_NOTES = 20
ZIP_START = (b"PK\x03\x04", b"PK\x05\x06")
OTHER_KINDS = {
    b"%PDF": "a PDF. Copy the text from it and paste that",
    b"{\\rtf": "a rich text document. Copy the text from it and paste that",
    b"\x89PNG": "a picture, not a roster",
    b"\xff\xd8\xff": "a picture, not a roster",
    b"GIF8": "a picture, not a roster",
    b"\x1f\x8b": "a compressed file. Unpack it first",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as plain xlsx or CSV",
}
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
CODE_FENCE = re.compile(r"^ {0,3}(?:```|~~~)\w* *$", re.MULTILINE)


def read_text(text: str, ruleset: Ruleset) -> Reading:
    """The knights in pasted text, or a Refusal."""
    try:
        _refuse_oversize(len(text.encode(errors="replace")))
        return _finished(_read_text(text, ruleset, None), ruleset)
    except Refusal as refusal:
        raise Refusal(f"The pasted text: {refusal}") from refusal


def read_file(name: str, content: bytes, ruleset: Ruleset, encoding: str = "") -> Reading:
    """The knights in a file, or a Refusal that names it. Only text has an `encoding`."""
    try:
        _refuse_oversize(len(content))
        reading = _read_bytes(content, ruleset, PurePath(name), encoding)
        return _finished(reading, ruleset).within(name)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from refusal


def has_unsure_encoding(content: bytes) -> bool:
    """Whether it may be text that would read better in an encoding of the user's choosing."""
    if len(content) > LARGEST_ROSTER or content.startswith((*ZIP_START, *OTHER_KINDS)):
        return False
    try:
        return bool(decode(content).note)
    except Refusal:
        return True


def _refuse_oversize(size: int) -> None:
    if size > LARGEST_ROSTER:
        raise Refusal(f"It is larger than {LARGEST_ROSTER // 2**20} MB, the limit for a roster.")


def _finished(reading: Reading, ruleset: Ruleset) -> Reading:
    if not reading.drafts:
        raise Refusal("It has no knights in it.")
    notes = list(dict.fromkeys(reading.notes))
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"There are {len(notes) - MOST_NOTES:,} more notes like these."]
    drafts = gather(reading.drafts)
    if ruleset.character_system == FIFTH_EDITION:
        drafts = work_out_stats(drafts, ruleset)
    return Reading(drafts, notes)


def _read_bytes(content: bytes, ruleset: Ruleset, file: PurePath, encoding: str) -> Reading:
    if content.startswith(ZIP_START):
        return read_workbook(content, ruleset)
    for signature, kind in OTHER_KINDS.items():
        if content.startswith(signature):
            raise Refusal(f"It is {kind}.")
    decoded = decode(content, encoding)
    sample = decoded.text[:LONGEST_LINE]
    if len(CONTROLS.findall(sample)) > max(2, len(sample) / 50):
        raise Refusal(NOT_TEXT)
    try:
        return decoded.qualify(_read_text(decoded.text, ruleset, file))
    except Refusal as refusal:
        raise Refusal(f"{refusal} {decoded.note}".rstrip()) from refusal


def _read_text(text: str, ruleset: Ruleset, file: PurePath | None) -> Reading:
    # DOS programs end a file with Ctrl-Z, and joining files leaves marks in the middle.
    text = CODE_FENCE.sub("", LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x1a\0")))
    if not text.strip():
        raise Refusal("It is empty.")
    if JSON_START.match(text):
        return read_json_characters(text, ruleset, file.stem if file else "")
    if XML_START.match(text):
        return read_xml_characters(text.lstrip(), ruleset, file.stem if file else "")
    # Spreadsheets save rows of bare separators, sometimes to the bottom of the sheet.
    last_line_end = text.find("\n", len(text.rstrip(",;\t\n ")))
    lines = (text if last_line_end < 0 else text[: last_line_end + 1]).split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal(
            f"It has more than {MOST_LINES:,} lines, and a tournament at most "
            f"{MOST_KNIGHTS:,} knights."
        )
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Refusal(f"Line {number} has more than {LONGEST_LINE:,} characters, the limit.")
    return _read_lines(lines, ruleset, file)


def _read_lines(lines: list[str], ruleset: Ruleset, file: PurePath | None) -> Reading:
    # These come first, since their six abilities look like a table's header.
    if fifth_edition.has_stat_blocks(lines):
        return fifth_edition.read_stat_blocks(lines, ruleset)
    if grid := find_headed_table(lines, ruleset):
        # Pasted text is different: it loses its last tabs when it is trimmed.
        if file:
            refuse_cut_short(grid, lines)
        return read_table(grid, ruleset)
    if has_stat_blocks(lines):
        return read_stat_blocks(lines, ruleset)
    if grid := find_unheaded_table(lines):
        return read_table(grid, ruleset)
    is_column = file is not None and file.suffix.casefold() in {".csv", ".tsv"}
    return read_list(enumerate(lines, 1), ruleset, unit="line", headed=is_column)
