"""CSV and Excel files."""

import io
from typing import Any

from tournament.exports import contests, tables
from tournament.exports.pictures import ink
from tournament.exports.tables import Cell, Table
from tournament.reports._secrets import SECRETS_MARK, shows_secrets
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import Vantage
from tournament.rosters.export import guard_formula, spreadsheet_csv

WIDEST_COLUMN = 60
SHEETS = (
    tables.standings_table,
    tables.bouts_table,
    tables.passes_table,
    contests.contests_table,
    tables.wounds_table,
    tables.purse_table,
    tables.scenes_table,
)


def write_csv(vantage: Vantage, scope: Scope) -> bytes:
    bouts = tables.bouts_table(vantage, scope)
    table = _marked(contests.with_contests(bouts, vantage, scope), vantage)
    return spreadsheet_csv([table.header, *(map(_guarded, row) for row in table.rows)])


def write_xlsx(vantage: Vantage, scope: Scope) -> bytes:
    from xlsxwriter import Workbook

    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": vantage.tournament.name})
        heading = workbook.add_format({"bold": True, "bg_color": ink.PARCHMENT, "bottom": 1})
        for table in filter(None, (make(vantage, scope) for make in SHEETS)):
            _fill(workbook.add_worksheet(table.title), _marked(table, vantage), heading)
    return output.getvalue()


def _marked(table: Table, vantage: Vantage) -> Table:
    """By a last column, since programs that read the file expect the headings in its first row."""
    if not shows_secrets(vantage):
        return table
    return Table(table.title, [*table.header, SECRETS_MARK], ([*row, "yes"] for row in table.rows))


def _guarded(cell: Cell) -> Cell:
    return guard_formula(cell) if isinstance(cell, str) else cell


def _fill(sheet: Any, table: Table, heading: Any) -> None:
    sheet.write_row(0, 0, table.header, heading)
    # A heading needs room for its filter's button.
    widths = [len(title) + 3 for title in table.header]
    number = 0
    for number, row in enumerate(table.rows, start=1):
        for column, cell in enumerate(row):
            if isinstance(cell, int):
                sheet.write_number(number, column, cell)
            elif cell:
                _write_text(sheet, number, column, cell)
                widths[column] = max(widths[column], len(cell))
    for column, width in enumerate(widths):
        sheet.set_column(column, column, min(width, WIDEST_COLUMN) + 1)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, number, len(widths) - 1)


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    """Never `write`, which would make formulas and links of some names."""
    # XlsxWriter takes a string between these tags for rich text, and copies it in as XML.
    is_like_rich_text = text.startswith("<r>") and text.endswith("</r>")
    sheet.write_string(row, column, f"{text} " if is_like_rich_text else text)
