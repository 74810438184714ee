"""The whole bracket on one sheet, as SVG or PNG."""

from itertools import accumulate
from math import sqrt

from tournament.brackets.base import Shape
from tournament.exports import fonts, typesetting
from tournament.exports.pictures import canvas as ink
from tournament.exports.pictures.canvas import HEADING, Canvas
from tournament.exports.pictures.grids import draw_roll, draw_table, name_room
from tournament.exports.pictures.lettering import Type
from tournament.exports.pictures.plates import SCREEN, Plate, all_figures, even_shares, plates
from tournament.progress import places
from tournament.reports.bracket import TableRow, bracket_report
from tournament.reports.chronicle import Scope, billing
from tournament.reports.standings import standings
from tournament.reports.vantage import KnightCard, Vantage

MARGIN, GAP, BANNER, CAPTION = 32, 40, 104, 36
NARROWEST = 760
MOST_PIXELS = 6_000_000
SHARPEST, FAINTEST = 1.5, 0.58
"""Pixels to a unit. Any fewer, and the names could not be read."""
SCREEN_SHAPE = 16 / 10

Spots = list[tuple[Plate, int, int]]


def write_svg(vantage: Vantage, _: Scope) -> bytes:
    poster = _whole(vantage)
    return poster.svg(vantage.tournament.name, fonts.embedded(poster.body)).encode()


def write_png(vantage: Vantage, _: Scope) -> bytes:
    poster = _whole(vantage)
    if _scale(poster) < FAINTEST and vantage.state.is_drawn:
        poster = _latest_part(vantage)
    scale = max(_scale(poster), FAINTEST)
    return typesetting.png(poster.svg(), int(poster.width * scale), int(poster.height * scale))


def _scale(poster: Canvas) -> float:
    return min(SHARPEST, sqrt(MOST_PIXELS / (poster.width * poster.height)))


def _whole(vantage: Vantage) -> Canvas:
    figures = all_figures(vantage)
    shown = list(plates(vantage, figures, SCREEN)) or [Plate("", draw_roll(vantage.knights()))]
    if any(figure.shape is Shape.ROUNDS for figure in figures):
        # Rounds that do not feed each other say nothing about who leads.
        shares = even_shares([TableRow(row, []) for row in standings(vantage)], SCREEN.cells_down)
        room = name_room(vantage)
        shown[:0] = [Plate("", draw_table(rows, {}, room)) for rows in shares]
    return _compose(vantage, shown, billing(vantage))


def _latest_part(vantage: Vantage) -> Canvas:
    """Where play has got to, in a bracket too large to be read as one picture."""
    order = places.running_order(vantage.state)
    last_round = [each for each in order if each.pairing.stage == order[-1].pairing.stage]
    to_ride = [each for each in order if each.bout not in vantage.state.results]
    report = bracket_report(vantage, near=(to_ride or last_round)[0].bout)
    subtitle = billing(vantage)
    if report.part_titles:
        subtitle += f" · one part of {len(report.part_titles)}: the SVG and the PDF have them all"
    return _compose(vantage, list(plates(vantage, report.figures, SCREEN)), subtitle)


def _compose(vantage: Vantage, shown: list[Plate], subtitle: str) -> Canvas:
    spots = _arrange(shown)
    width, height = _extent(spots)
    poster = Canvas(max(width, NARROWEST), height)
    poster.box(0, 0, poster.width, poster.height, ink.PARCHMENT)
    poster.box(0, 0, poster.width, BANNER, ink.INK)
    poster.box(0, BANNER, poster.width, 4, ink.GOLD)
    room = poster.width - 2 * MARGIN - (_crown(poster, vantage.champion) if vantage.champion else 0)
    poster.text(vantage.tournament.name, MARGIN, 52, Type(32, bold=True), ink.CARD, room=room)
    poster.text(subtitle, MARGIN, 80, Type(17, sans=True), ink.RULE, room=room)
    for plate, x, y in spots:
        if plate.title:
            poster.text(plate.title, x, y - 14, Type(22, bold=True))
        poster.place(plate.canvas, x, y)
    return poster


def _crown(poster: Canvas, champion: KnightCard) -> float:
    """Returns the width that it took."""
    right = poster.width - MARGIN - 68
    poster.shield(champion.arms, right + 12, 18, 56)
    poster.text("CHAMPION", right, 44, HEADING, ink.GOLD, anchor="end")
    name, room = Type(21, bold=True), poster.width / 4
    return 100 + max(
        70, poster.text(champion.name, right, 70, name, ink.CARD, room=room, anchor="end")
    )


def _arrange(shown: list[Plate]) -> Spots:
    """On shelves, of a length that wastes little room and keeps near a screen's shape."""

    def bulk(spots: Spots) -> float:
        width, height = _extent(spots)
        return width * height * sqrt(max(width, height * SCREEN_SHAPE))

    lengths = accumulate(plate.canvas.width + GAP for plate in shown)
    widest = max(plate.canvas.width for plate in shown)
    return min((_shelve(shown, max(length, widest)) for length in lengths), key=bulk)


def _extent(spots: Spots) -> tuple[int, int]:
    width = max(x + plate.canvas.width for plate, x, _ in spots)
    height = max(y + plate.canvas.height for plate, _, y in spots)
    return width + MARGIN, height + MARGIN


def _shelve(shown: list[Plate], length: int) -> Spots:
    caption = CAPTION if any(each.title for each in shown) else 0
    spots = []
    x, y, tallest = 0, BANNER + MARGIN + caption, 0
    for plate in shown:
        towers_over_shelf = plate.canvas.height > 2 * tallest
        if x and (towers_over_shelf or x + plate.canvas.width > length):
            x, y, tallest = 0, y + tallest + GAP + caption, 0
        spots.append((plate, MARGIN + x, y))
        x, tallest = x + plate.canvas.width + GAP, max(tallest, plate.canvas.height)
    return spots
