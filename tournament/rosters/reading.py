"""Telling what kind of roster was given, and handing it to its reader."""

import csv

from jousting.knight_line import split_line
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.rosters.draft import Reading, gather, make_draft
from tournament.rosters.export import unguard_formula


def read_text(text: str, ruleset: Ruleset) -> Reading:
    return _read(text, ruleset, "")


def read_file(name: str, content: bytes, ruleset: Ruleset) -> Reading:
    try:
        return _read(content.decode("utf-8-sig", "replace"), ruleset, f"{name}, ")
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from refusal


def _read(text: str, ruleset: Ruleset, prefix: str) -> Reading:
    lines = text.splitlines()
    if not text.strip():
        raise Refusal("It is empty.")
    drafts = []
    if lines[0].casefold().startswith("name,"):
        keys = {stat.label.casefold(): stat.key for stat in ruleset.stats}
        header, *rows = csv.reader(lines)
        columns = [keys.get(cell.casefold(), cell.casefold()) for cell in header]
        for number, row in enumerate(rows, 2):
            found = dict(zip(columns, map(unguard_formula, row), strict=False))
            drafts.append(make_draft(found, ruleset, f"{prefix}row {number}", {}))
    else:
        for number, line in enumerate(lines, 1):
            if line.strip():
                name, typed = split_line(line)
                origin = f"{prefix}line {number}"
                drafts.append(make_draft({**typed, "name": name}, ruleset, origin, {}))
    return Reading(gather(drafts))
