"""The sheets of an xlsx or ods workbook."""

import io

from jousting.refusal import Refusal, quoted
from jousting.rulesets import Ruleset
from tournament.rosters.draft import Reading, listed
from tournament.rosters.tables.grid import Grid, make_grid
from tournament.rosters.tables.header import find_header, known_keys
from tournament.rosters.tables.measure import DAMAGED
from tournament.rosters.tables.package import checked_package
from tournament.rosters.tables.table import MOST_ROWS, lies_sideways, read_table


def read_workbook(content: bytes, ruleset: Ruleset) -> Reading:
    """Every sheet that is plainly a roster; failing that, the likeliest."""
    sheets, hidden = _sheets(checked_package(content))
    if not sheets:
        raise Refusal("Its only cells are on hidden sheets." if hidden else "It is empty.")
    if len(sheets) == 1 and not hidden:
        return read_table(sheets.popitem()[1], ruleset)
    ranks = {name: _likeness(grid, ruleset) for name, grid in sheets.items()}
    chosen = [name for name, rank in ranks.items() if rank == max(ranks.values())]
    drafts, notes, refusals = [], [], []
    for name in chosen if ranks[chosen[0]] else chosen[:1]:
        try:
            reading = read_table(sheets.pop(name), ruleset).within(f"sheet {quoted(name)}")
        except Refusal as refusal:
            refusals.append(f"Sheet {quoted(name)} was not read. {refusal}")
        else:
            drafts += reading.drafts
            notes += reading.notes
    if not drafts and refusals:
        raise Refusal(refusals[0])
    if passed := [*sheets, *hidden]:
        notes.append(f"Passed over as hidden or not rosters: the sheets {listed(passed)}.")
    return Reading(drafts, refusals + notes)


def _likeness(grid: Grid, ruleset: Ruleset) -> int:
    """2 for a sheet that heads stats, 1 for one that heads only names."""
    if lies_sideways(grid, ruleset):
        return 2
    header = find_header(grid.rows[:MOST_ROWS], ruleset)
    keys = known_keys((header or grid.rows[0]).cells, ruleset)
    return 2 if header and keys - {"name", "player"} else int("name" in keys)


def _sheets(package: bytes) -> tuple[dict[str, Grid], list[str]]:
    """The visible sheets that have cells, and the names of the hidden ones."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    values, hidden = {}, []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(package)) as workbook:
            for sheet in workbook.sheets_metadata:
                if sheet.visible != SheetVisibleEnum.Visible:
                    hidden.append(sheet.name)
                elif sheet.typ == SheetTypeEnum.WorkSheet:
                    cells = workbook.get_sheet_by_name(sheet.name)
                    values[sheet.name] = cells.to_python(skip_empty_area=False)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # A panic in the library's Rust arrives as a BaseException that cannot be imported.
        raise Refusal(DAMAGED) from error
    grids = {name: make_grid([*map(_text, row)] for row in rows) for name, rows in values.items()}
    return {name: grid for name, grid in grids.items() if grid.rows}, hidden


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    # Fifteen digits are what a spreadsheet shows, so that 14.000000000000002 is 14.
    return f"{value:.15g}" if isinstance(value, float) else str(value)
