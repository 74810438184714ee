"""Drawing the side contests, a line for each."""

from collections.abc import Sequence

from tournament.exports.pictures import ink
from tournament.exports.pictures.canvas import FIGURES, Canvas
from tournament.exports.pictures.lettering import Type
from tournament.reports.contests.cards import ContestCard

WIDTH, ROW, INDENT, SHIELD = 560, 54, 14, 22
MOST_SHIELDS = 6


def draw_contests(cards: Sequence[ContestCard]) -> Canvas:
    height = ROW * len(cards)
    canvas = Canvas(WIDTH + 2, height + 2)
    canvas.box(1, 1, WIDTH, height, ink.CARD, corner=7, edge=ink.RULE)
    for line, card in enumerate(cards):
        top = line * ROW
        knights = [who.knight for who in card.winners if who.knight][:MOST_SHIELDS]
        left = WIDTH - INDENT - len(knights) * (SHIELD + 4)
        canvas.text(card.name, INDENT, top + 24, Type(18, bold=True), room=left - 2 * INDENT)
        told = f"Day {card.day} · {card.status}"
        canvas.text(told, INDENT, top + 43, FIGURES, ink.FADED, room=left - 2 * INDENT)
        for place, knight in enumerate(knights):
            canvas.shield(knight.arms, left + place * (SHIELD + 4), top + 15, SHIELD)
        if line:
            canvas.line(f"M1 {top}h{WIDTH}", ink.HAIRLINE)
    return canvas
