"""The link preview (Open Graph image) that a chat shows for a tournament."""

from tournament.exports import typesetting
from tournament.exports.pictures import ink
from tournament.exports.pictures.canvas import Canvas
from tournament.exports.pictures.lettering import Type
from tournament.progress import places
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.chronicle import billing
from tournament.reports.standings import standings
from tournament.reports.vantage import KnightCard, Vantage

WIDTH, HEIGHT, BANNER = 1200, 630, 220
MIDDLE, ROOM = WIDTH / 2, WIDTH - 120
MOST_SHIELDS = 8
LABEL = Type(26, sans=True, bold=True, tracking=1.5)


def unfurl_png(vantage: Vantage) -> bytes:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.box(0, 0, WIDTH, HEIGHT, ink.PARCHMENT)
    _banner(canvas, vantage)
    if vantage.champion:
        _knight(canvas, vantage.champion, MIDDLE, ROOM)
        canvas.text("CHAMPION", MIDDLE, BANNER + 62, LABEL, ink.RED, anchor="middle")
    elif called := places.in_progress(vantage.state):
        _bout(canvas, bout_card(vantage, called[-1].bout))
    else:
        _field(canvas, [row.knight for row in standings(vantage)] or vantage.knights())
    return typesetting.png(canvas.svg(), WIDTH, HEIGHT)


def _banner(canvas: Canvas, vantage: Vantage) -> None:
    canvas.box(0, 0, WIDTH, BANNER, ink.BLACK)
    canvas.box(0, BANNER, WIDTH, 8, ink.GOLD)
    large = Type(68, bold=True)
    lines = large.wrap(vantage.tournament.name, ROOM)
    type_, baselines = (large, [112]) if len(lines) == 1 else (Type(50, bold=True), [74, 130])
    for line, y in zip(lines, baselines, strict=True):
        canvas.text(line, MIDDLE, y, type_, ink.CARD, room=ROOM, anchor="middle")
    progress, y = billing(vantage), baselines[-1] + 56
    canvas.text(progress, MIDDLE, y, Type(32, sans=True), ink.RULE, room=ROOM, anchor="middle")


def _knight(canvas: Canvas, knight: KnightCard, middle: float, room: float) -> None:
    canvas.shield(knight.arms, middle - 85, BANNER + 84, 170)
    canvas.text(knight.name, middle, HEIGHT - 62, Type(46, bold=True), room=room, anchor="middle")


def _bout(canvas: Canvas, card: BoutCard) -> None:
    label = f"{card.title} · riding now".upper()
    canvas.text(label, MIDDLE, BANNER + 62, LABEL, ink.RED, anchor="middle")
    canvas.text("against", MIDDLE, BANNER + 190, Type(40), ink.FADED, anchor="middle")
    for knight, offset in zip(card.knights, (-290, 290), strict=True):
        _knight(canvas, knight, MIDDLE + offset, 530)


def _field(canvas: Canvas, knights: list[KnightCard]) -> None:
    """The shields of those who lead."""
    shown, pitch = knights[:MOST_SHIELDS], 138
    for index, knight in enumerate(shown):
        middle = MIDDLE + (index + 0.5 - len(shown) / 2) * pitch
        canvas.shield(knight.arms, middle - 56, BANNER + 96, 112)
        for line, words in enumerate(Type(22).wrap(knight.name, pitch - 10)):
            y = BANNER + 262 + 26 * line
            canvas.text(words, middle, y, Type(22), room=pitch - 10, anchor="middle")
    if more := len(knights) - len(shown):
        canvas.text(f"and {more:,} more", MIDDLE, HEIGHT - 50, LABEL, ink.FADED, anchor="middle")
    elif not knights:
        call = "The heralds are calling for knights."
        canvas.text(call, MIDDLE, BANNER + 215, Type(44), ink.FADED, anchor="middle")
