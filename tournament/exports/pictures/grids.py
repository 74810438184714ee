"""Drawing tables of knights: a cross-table, the standings, or the roster before the draw."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from tournament.exports.pictures import ink
from tournament.exports.pictures.canvas import FIGURES, HEADING, Canvas
from tournament.exports.pictures.lettering import Type
from tournament.reports.bracket import TableRow
from tournament.reports.standings import StandingRow
from tournament.reports.vantage import KnightCard, Vantage

ROW, HEAD = 32, 38
WIDE_CELL, NARROW_CELL, MOST_WIDE_CELLS = 40, 26, 16
NAME_INDENT, NARROWEST_NAME, WIDEST_NAME, TOTALS = 70, 120, 260, 190
NAME, MARK, SMALL_MARK = Type(17), Type(15, sans=True, bold=True), Type(12, sans=True)
STROKES = {"won": "m-6-4.5l3 9 3-8.5 3 8.5 3-9", "lost": "m-2.5-4.5v9h5.5"}
"""A W and an L about a point. As text, the 4,032 in a large table take most of its time."""


def name_room(vantage: Vantage) -> int:
    """The same in every table, so that those side by side line up."""
    widest = max((NAME.width(knight.name) for knight in vantage.knights()), default=0)
    return ceil(min(max(widest, NARROWEST_NAME), WIDEST_NAME))


def cell_width(table: Sequence[TableRow]) -> int:
    """Narrow in a large table, once no cell has to name a day."""
    is_ridden = all(cell.outcome in STROKES for row in table for cell in row.cells if cell)
    return NARROW_CELL if is_ridden and len(table) > MOST_WIDE_CELLS else WIDE_CELL


def draw_table(
    rows: Sequence[TableRow], foes: Mapping[int, KnightCard], names: int, cell: int = WIDE_CELL
) -> Canvas:
    """`foes` are the columns to show, each by its index in a row's cells. The rest are widths."""
    cells_left = NAME_INDENT + names + 14
    totals_left = cells_left + cell * len(foes)
    width, height = totals_left + TOTALS, HEAD + ROW * len(rows)
    canvas = Canvas(width + 2, height + 2)
    canvas.box(1, 1, width, height, ink.CARD, corner=7)
    canvas.box(1, 1, width, HEAD - 1, ink.TINT, corner=7)
    canvas.text("KNIGHT", NAME_INDENT, 25, HEADING, ink.FADED)
    for column, foe in enumerate(foes.values()):
        canvas.shield(foe.arms, cells_left + (column + 0.5) * cell - 10, 8, 20)
    for title, offset in (("WON", 26), ("LOST", 68)):
        canvas.text(title, totals_left + offset, 25, HEADING, ink.FADED, anchor="middle")
    canvas.text("CONDITION", width - 10, 25, HEADING, ink.FADED, anchor="end")
    for line, row in enumerate(rows):
        top = HEAD + line * ROW
        _knight(canvas, row.standing, top, names)
        canvas.place(_cells(row, foes, cell), cells_left, top)
        _totals(canvas, row.standing, totals_left, top)
    across = (f"M1 {HEAD + line * ROW}h{width}" for line in range(len(rows)))
    down = (f"M{left} 1v{height}" for left in range(cells_left, totals_left + 1, cell))
    canvas.line("".join([*across, *down]), ink.HAIRLINE)
    canvas.box(1, 1, width, height, "none", corner=7, edge=ink.RULE)
    return canvas


def draw_roll(knights: Sequence[KnightCard]) -> Canvas:
    if not knights:
        canvas = Canvas(400, 60)
        canvas.text("No knight has yet answered the call.", 0, 36, Type(22), ink.FADED)
        return canvas
    across, width, height = max(3, ceil(sqrt(len(knights)) / 2)), 270, 54
    canvas = Canvas(across * width, ceil(len(knights) / across) * height)
    for index, knight in enumerate(knights):
        left, top = index % across * width, index // across * height
        canvas.shield(knight.arms, left, top + 4, 34)
        canvas.knight(knight, left + 44, top + 22, NAME, ink.BLACK, width - 56)
        canvas.text(knight.skill, left + 44, top + 39, FIGURES, ink.FADED)
    return canvas


def _knight(canvas: Canvas, standing: StandingRow, top: int, room: int) -> None:
    canvas.text(str(standing.rank or "–"), 34, top + 21, MARK, ink.FADED, anchor="end")
    canvas.shield(standing.knight.arms, 43, top + 5, 19)
    canvas.knight(standing.knight, NAME_INDENT, top + 21, NAME, ink.BLACK, room)


def _totals(canvas: Canvas, standing: StandingRow, left: int, top: int) -> None:
    canvas.text(str(standing.wins), left + 26, top + 21, MARK, anchor="middle")
    canvas.text(str(standing.losses), left + 68, top + 21, MARK, ink.FADED, anchor="middle")
    canvas.health(standing.knight.health, left + TOTALS - 10, top + ROW / 2)


def _cells(row: TableRow, foes: Mapping[int, KnightCard], width: int) -> Canvas:
    canvas = Canvas(width * len(foes), ROW)
    lefts: dict[str, list[int]] = {outcome: [] for outcome in STROKES}
    for column, (index, foe) in enumerate(foes.items()):
        left, cell = column * width, row.cells[index]
        if foe.number == row.standing.knight.number:
            canvas.box(left, 0, width, ROW, ink.RULE)
        elif cell and cell.outcome in STROKES:
            lefts[cell.outcome].append(left)
        elif cell and cell.outcome == "riding":
            canvas.box(left, 0, width, ROW, ink.RED)
            canvas.text(cell.mark, left + width / 2, 21, MARK, ink.CARD, anchor="middle")
        elif cell:
            canvas.text(cell.mark, left + width / 2, 21, SMALL_MARK, ink.FADED, anchor="middle")
    if lefts["won"]:
        squares = (f"M{left} 0h{width}v{ROW}H{left}z" for left in lefts["won"])
        canvas.patch("".join(squares), ink.PALE_GREEN)
    for outcome, colour in ("won", ink.GREEN), ("lost", ink.FADED):
        if marks := [
            f"M{left + width // 2} {ROW // 2}{STROKES[outcome]}" for left in lefts[outcome]
        ]:
            canvas.line("".join(marks), colour, 1.6)
    return canvas
