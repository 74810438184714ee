"""Knights in rows: a cross-table, the standings, or the roll before the draw."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from tournament.exports.pictures import canvas as ink
from tournament.exports.pictures.canvas import FIGURES, HEADING, Canvas
from tournament.exports.pictures.lettering import Type
from tournament.reports.bracket import Cell, TableRow
from tournament.reports.vantage import KnightCard, Vantage

ROW, HEAD, CELL = 32, 38, 40
NAME_INDENT, NARROWEST_NAME, WIDEST_NAME, TOTALS = 70, 120, 260, 190
NAME, MARK = Type(17), Type(15, sans=True, bold=True)
PAINTS = {
    "won": ("#dcebdd", ink.GREEN),
    "lost": ("", ink.FADED),
    "riding": (ink.RED, ink.CARD),
    "coming": ("", ink.FADED),
}


def name_room(vantage: Vantage) -> int:
    """The same in every table, so that those side by side line up."""
    widest = max((NAME.width(knight.name) for knight in vantage.knights()), default=0)
    return ceil(min(max(widest, NARROWEST_NAME), WIDEST_NAME))


def draw_table(rows: Sequence[TableRow], foes: Mapping[int, KnightCard], room: int) -> Canvas:
    """`foes` are the columns to show, each by its index in a row's cells. `room` is for names."""
    cells_left = NAME_INDENT + room + 14
    totals_left = cells_left + CELL * len(foes)
    width, height = totals_left + TOTALS, HEAD + ROW * len(rows)
    canvas = Canvas(width + 2, height + 2)
    canvas.box(1, 1, width, height, ink.CARD, corner=7)
    canvas.box(1, 1, width, HEAD - 1, ink.TINT, corner=7)
    canvas.text("KNIGHT", NAME_INDENT, 25, HEADING, ink.FADED)
    canvas.text("CONDITION", width - 10, 25, HEADING, ink.FADED, anchor="end")
    for title, offset in (("WON", 26), ("LOST", 68)):
        canvas.text(title, totals_left + offset, 25, HEADING, ink.FADED, anchor="middle")
    for column, foe in enumerate(foes.values()):
        canvas.shield(foe.arms, cells_left + column * CELL + 9, 7, 22)
    for line, row in enumerate(rows):
        top, standing = HEAD + line * ROW, row.standing
        canvas.text(str(standing.rank or "–"), 34, top + 21, MARK, ink.FADED, anchor="end")
        canvas.shield(standing.knight.arms, 43, top + 5, 19)
        canvas.text(standing.knight.name, NAME_INDENT, top + 21, NAME, room=room)
        for column, (index, foe) in enumerate(foes.items()):
            if foe.number == standing.knight.number:
                canvas.box(cells_left + column * CELL, top, CELL, ROW, ink.RULE)
            elif cell := row.cells[index]:
                _cell(canvas, cell, cells_left + column * CELL, top)
        canvas.text(str(standing.wins), totals_left + 26, top + 21, MARK, anchor="middle")
        losses = str(standing.losses)
        canvas.text(losses, totals_left + 68, top + 21, MARK, ink.FADED, anchor="middle")
        canvas.health(standing.knight.health, width - 10, top + ROW / 2)
    across = (f"M1 {HEAD + line * ROW}h{width}" for line in range(len(rows)))
    down = (f"M{left} 1v{height}" for left in range(cells_left, totals_left + 1, CELL))
    canvas.line("".join([*across, *down]), "#e6dcc4")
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
        canvas.text(knight.name, left + 44, top + 22, NAME, room=width - 56)
        canvas.text(knight.skill, left + 44, top + 39, FIGURES, ink.FADED)
    return canvas


def _cell(canvas: Canvas, cell: Cell, left: float, top: float) -> None:
    fill, colour = PAINTS[cell.outcome]
    if fill:
        canvas.box(left, top, CELL, ROW, fill)
    type_ = Type(12, sans=True) if cell.outcome == "coming" else MARK
    canvas.text(cell.mark, left + CELL / 2, top + 21, type_, colour, anchor="middle")
