"""The whole bracket on one sheet, as SVG or PNG."""

from math import sqrt

from tournament.brackets.base import Shape
from tournament.exports import fonts, typesetting
from tournament.exports.pictures import ink
from tournament.exports.pictures.canvas import HEADING, Canvas
from tournament.exports.pictures.contests import draw_contests
from tournament.exports.pictures.grids import draw_roll, draw_table, name_room
from tournament.exports.pictures.lettering import Type
from tournament.exports.pictures.plates import POSTER, Plate, all_figures, even_shares, plates
from tournament.exports.pictures.shelves import arrange
from tournament.progress import places
from tournament.reports.bracket import TableRow, bracket_report
from tournament.reports.chronicle import Scope, billing
from tournament.reports.contests.cards import contest_card, in_order
from tournament.reports.standings import standings
from tournament.reports.vantage import KnightCard, Vantage

MARGIN, BANNER = 32, 104
NARROWEST = 760
MOST_PIXELS = 6_000_000
SHARPEST, FAINTEST = 1.5, 0.58
"""Pixels to a unit. Any fewer, and the names could not be read."""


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
    shown = list(plates(vantage, figures, POSTER)) or [Plate("", draw_roll(vantage.knights()))]
    if any(figure.shape is Shape.ROUNDS for figure in figures):
        # Rounds that do not feed each other say nothing about who leads.
        shares = even_shares([TableRow(row, []) for row in standings(vantage)], POSTER.cells_down)
        room = name_room(vantage)
        shown[:0] = [Plate("", draw_table(rows, {}, room)) for rows in shares]
    return _compose(vantage, shown + _contests(vantage), _subtitle(vantage))


def _latest_part(vantage: Vantage) -> Canvas:
    """Where play has got to, in a bracket too large to be read as one picture."""
    order = places.running_order(vantage.state)
    last_round = [each for each in order if each.pairing.stage == order[-1].pairing.stage]
    to_ride = [each for each in order if each.bout not in vantage.state.results]
    report = bracket_report(vantage, near=(to_ride or last_round)[0].bout)
    subtitle = _subtitle(vantage)
    if report.part_titles:
        subtitle += f" · one part of {len(report.part_titles)}: the SVG and the PDF have them all"
    return _compose(
        vantage, [*plates(vantage, report.figures, POSTER), *_contests(vantage)], subtitle
    )


def _contests(vantage: Vantage) -> list[Plate]:
    cards = [contest_card(vantage, contest) for contest in in_order(vantage)]
    return [Plate("Side contests", draw_contests(cards))] if cards else []


def _subtitle(vantage: Vantage) -> str:
    """A champion is named beside it."""
    state = vantage.state
    return f"{state.format.title} · {state.ruleset.title}" if vantage.champion else billing(vantage)


def _compose(vantage: Vantage, shown: list[Plate], subtitle: str) -> Canvas:
    arranged, top = arrange(shown), BANNER + MARGIN
    poster = Canvas(max(arranged.width + 2 * MARGIN, NARROWEST), top + arranged.height + MARGIN)
    poster.box(0, 0, poster.width, poster.height, ink.PARCHMENT)
    _banner(poster, vantage, subtitle)
    for plate, x, y in arranged.spots:
        if plate.title:
            poster.text(plate.title, MARGIN + x, top + y - 14, Type(22, bold=True))
        poster.place(plate.canvas, MARGIN + x, top + y)
    return poster


def _banner(poster: Canvas, vantage: Vantage, subtitle: str) -> None:
    poster.box(0, 0, poster.width, BANNER, ink.BLACK)
    poster.box(0, BANNER, poster.width, 4, ink.GOLD)
    room = poster.width - 2 * MARGIN - (_crown(poster, vantage.champion) if vantage.champion else 0)
    name, large = vantage.tournament.name, Type(32, bold=True)
    lines = [name] if large.can_fit(name, room) else large.wrap(name, room)
    type_, baselines = (large, [52]) if len(lines) == 1 else (Type(23, bold=True), [34, 59])
    for line, y in zip(lines, baselines, strict=True):
        poster.text(line, MARGIN, y, type_, ink.CARD, room=room)
    poster.text(subtitle, MARGIN, baselines[-1] + 28, Type(17, sans=True), ink.RULE, room=room)


def _crown(poster: Canvas, champion: KnightCard) -> float:
    """Returns the width that it took."""
    right, type_, room = poster.width - MARGIN - 68, Type(21, bold=True), poster.width / 4
    poster.shield(champion.arms, right + 12, 18, 56)
    lines = type_.wrap(champion.name, room)
    top = 55 - 11 * len(lines)
    widths = [poster.text("CHAMPION", right, top, HEADING, ink.GOLD, anchor="end")]
    for number, line in enumerate(lines, start=1):
        y = top + 2 + 23 * number
        widths.append(poster.text(line, right, y, type_, ink.CARD, room=room, anchor="end"))
    return 100 + max(widths)
