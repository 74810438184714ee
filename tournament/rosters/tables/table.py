"""Reading a grid, whichever way its knights are laid out."""

from collections.abc import Sequence

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.limits import MOST_KNIGHTS
from tournament.rosters.draft import TOO_MANY_KNIGHTS, WHOLE_ROW, Draft, Reading, listed, make_draft
from tournament.rosters.lists import read_list
from tournament.rosters.tables.grid import NUMBER, Grid, Row
from tournament.rosters.tables.headed import HeadedTable
from tournament.rosters.tables.header import (
    find_header,
    heads_names,
    is_header,
    known_keys,
    read_header,
)
from tournament.rosters.vocabulary import heads_a_group

MOST_ROWS = 4 * MOST_KNIGHTS
"""Room for titles and spare rows, short of reading a long file only to refuse it."""


def read_table(grid: Grid, ruleset: Ruleset) -> Reading:
    if len(grid.rows) > MOST_ROWS:
        raise Refusal(TOO_MANY_KNIGHTS)
    if lies_sideways(grid, ruleset):
        grid = grid.turned()
    header = find_header(grid.rows, ruleset)
    if header:
        return _read_under_headers(grid, grid.rows.index(header), ruleset)
    rows = _without_counting_column(grid.rows)
    if all(len(row.filled) == 1 for row in rows):
        names = [(row.number, row.filled[0]) for row in rows]
        return read_list(names, ruleset, unit=grid.unit, headed=True)
    rows = [row for row in rows if not heads_a_group(" ".join(row.filled))]
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    return Reading([_unheaded_draft(row, margin, ruleset) for row in rows])


def lies_sideways(grid: Grid, ruleset: Ruleset) -> bool:
    """Whether the stats are named down the side, with a column for each knight."""
    rows = [row for row in grid.rows[:50] if len(row.filled) > 1]
    if any(is_header(row, ruleset) for row in rows):
        return False
    keys = known_keys((row.filled[0] for row in rows), ruleset)
    has_numbers = any(NUMBER.fullmatch(cell) for row in rows for cell in row.cells)
    # Two are too few to go by in a longer table: a knight under "Name" may be called Lance.
    return has_numbers and (len(keys) > 2 or len(keys) == len(rows) == 2)


def _read_under_headers(grid: Grid, first: int, ruleset: Ruleset) -> Reading:
    """Tables may follow one another, each with its own header."""
    rows = grid.rows
    starts = [first, *(n for n in range(first + 1, len(rows)) if _heads_again(rows[n], ruleset))]
    drafts: list[Draft] = []
    notes: list[str] = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        body = rows[start + 1 : end]
        if not body and end < len(rows):
            continue
        header = read_header(rows[start], rows[start - 1] if start else None, body, ruleset)
        reading = HeadedTable(header, body, ruleset, grid.unit).read([] if drafts else rows[:first])
        drafts += reading.drafts
        notes += reading.notes
    if not drafts:
        raise Refusal("It has a header, but no knights under it.")
    return Reading(drafts, notes)


def _heads_again(row: Row, ruleset: Ruleset) -> bool:
    """Below a header it takes more to be one, or a knight named Lance could be lost."""
    return is_header(row, ruleset) and (heads_names(row) or len(known_keys(row.cells, ruleset)) > 2)


def _without_counting_column(rows: Sequence[Row]) -> Sequence[Row]:
    if all(len(row.filled) > 1 and NUMBER.fullmatch(row.filled[0].rstrip(".)")) for row in rows):
        return [Row(row.number, row.cells[row.cells.index(row.filled[0]) + 1 :]) for row in rows]
    return rows


def _unheaded_draft(row: Row, margin: int, ruleset: Ruleset) -> Draft:
    """With no header, the template's order is the best guess, and the user must confirm it."""
    name, *values = row.cells[margin:]
    keys = [stat.key for stat in ruleset.stats]
    if values and not NUMBER.fullmatch(values[0]):
        keys.insert(0, "player")
    found = dict(zip(keys, values, strict=False))
    doubts = {}
    if any(values):
        doubt = f"The table has no header, so its cells were taken as name, {', '.join(found)}."
        if extra := [value for value in values[len(keys) :] if value]:
            doubt += f" There was no place for {listed(extra)}."
        doubts[WHOLE_ROW] = doubt
    return make_draft({"name": name, **found}, ruleset, f"row {row.number}", doubts)
