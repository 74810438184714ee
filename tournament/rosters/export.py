"""Writing CSV that spreadsheets open safely, and the roster file that reads back."""

import csv
import io
import re
from collections.abc import Iterable

from jousting.rulesets import Ruleset
from tournament.rosters.recruit import Recruit

# Apostrophes count as part of the start, so that a name which has its own keeps them.
FORMULA_START = re.compile(r"'*[=+\-@\t\r]")


def guard_formula(text: str) -> str:
    """Text for a CSV cell, with an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if FORMULA_START.match(text) else text


def unguard_formula(text: str) -> str:
    return text.removeprefix("'") if FORMULA_START.match(text) else text


def spreadsheet_csv(rows: Iterable[Iterable[object]]) -> bytes:
    output = io.StringIO()
    csv.writer(output).writerows(rows)
    # Without the mark, Excel takes UTF-8 for the local code page and garbles accents.
    return output.getvalue().encode("utf-8-sig")


def write_csv(recruits: Iterable[Recruit], ruleset: Ruleset) -> bytes:
    """The roster; with no recruits, the blank template."""
    rows = [["Name", "Player", *(guard_formula(stat.label) for stat in ruleset.stats)]]
    for recruit in recruits:
        names = guard_formula(recruit.name), guard_formula(recruit.player)
        rows.append([*names, *ruleset.write_stats(recruit.stats).values()])
    return spreadsheet_csv(rows)
