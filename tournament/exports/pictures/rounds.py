"""Drawing rounds as columns of bout cards, joined into a tree where they feed each other."""

from jousting.narration import short_names
from tournament.brackets.base import Shape
from tournament.exports.pictures import ink
from tournament.exports.pictures.canvas import FIGURES, HEADING, Canvas, health_width
from tournament.exports.pictures.lettering import Type
from tournament.progress.places import Phase
from tournament.reports.bouts import bout_report
from tournament.reports.bracket import FigureReport
from tournament.reports.cards import BoutCard, Place
from tournament.reports.vantage import Health, Vantage
from tournament.wording import minus

ROW, FOOT = 31, 21
CARD_HEIGHT = 2 * ROW + FOOT
PITCH = CARD_HEIGHT + 13
GAP = 28
TOP = 28
NARROWEST, WIDEST = 220, 380
NAME, WINNER, PLAYER = Type(17), Type(17, bold=True), Type(11, sans=True)
NAME_INDENT, PADDING, WIDEST_PILL = 35, 9, 64


def draw_rounds(vantage: Vantage, figure: FigureReport, room: int) -> Canvas:
    rounds = figure.rounds
    cards = [card for each in rounds for card in each.cards] + figure.aside
    wanted = max(NARROWEST, *(_wanted(place) for card in cards for place in card.places))
    width = min(wanted, WIDEST, room // len(rounds) - GAP)
    span = PITCH * max(len(each.cards) for each in rounds)
    aside_top = TOP + span / 2 + PITCH
    height = max(TOP + span, aside_top + PITCH if figure.aside else 0)
    canvas = Canvas(len(rounds) * (width + GAP) - GAP + 4, height)
    for column, each in enumerate(rounds):
        left = 2 + column * (width + GAP)
        step = span / len(each.cards) if figure.shape is Shape.TREE else PITCH
        canvas.text(f"{each.title} · {each.days}".upper(), left, 14, HEADING, ink.FADED, room=width)
        for row, card in enumerate(each.cards):
            top = TOP + (row + 0.5) * step - PITCH / 2
            if each.joint:
                drop = 0 if each.joint == "straight" else step / 2 * (-1 if row % 2 else 1)
                joint = f"M{left + width:g} {top + ROW:g}h{GAP / 2:g}v{drop:g}h{GAP / 2:g}"
                canvas.line(joint, ink.LINE, 1.5)
            canvas.place(_card(vantage, card, width), left, top)
    for card in figure.aside:
        left = canvas.width - width - 2
        canvas.text(card.title.upper(), left, aside_top - 10, HEADING, ink.FADED)
        canvas.place(_card(vantage, card, width), left, aside_top)
    return canvas


def _wanted(place: Place) -> int:
    if place.knight is None:
        return 0
    name = WINNER.width(place.knight.name) + _pill_width(place.knight.player)
    return round(NAME_INDENT + name + health_width(place.knight.health) + 2 * PADDING + 4)


def _pill_width(player: str) -> float:
    return min(PLAYER.width(player), WIDEST_PILL) + 16 if player else 0


def _card(vantage: Vantage, card: BoutCard, width: float) -> Canvas:
    canvas = Canvas(width, CARD_HEIGHT)
    if card.is_bye:
        _bye(canvas, card)
        return canvas
    riding = card.phase is Phase.CALLED
    foot, words = (ink.RED, ink.CARD) if riding else (ink.TINT, ink.FADED)
    edge, pen = (ink.RED, 2.5) if riding else (ink.RULE, 1)
    canvas.box(0, 0, width, CARD_HEIGHT, ink.CARD, corner=7)
    canvas.patch(f"M0 {2 * ROW}h{width:g}v{FOOT - 7}q0 7-7 7H7q-7 0-7-7z", foot)
    canvas.line(f"M0 {ROW}h{width:g}M0 {2 * ROW}h{width:g}", ink.HAIRLINE)
    canvas.box(0, 0, width, CARD_HEIGHT, "none", corner=7, edge=edge, pen=pen)
    riders = bout_report(vantage, card.number).riders
    for side, (place, rider) in enumerate(zip(card.places, riders, strict=True)):
        _place(canvas, place, rider.after if rider else None, (side + 0.5) * ROW)
    baseline = CARD_HEIGHT - 6.5
    number = canvas.text(
        f"Bout {card.number}", width - PADDING, baseline, FIGURES, words, anchor="end"
    )
    room = width - number - 3 * PADDING
    # A picture is still looked at when "Tomorrow" has gone by.
    status = card.status if riding or card.phase is Phase.DECIDED else f"Day {card.day}"
    if card.is_on_points:
        beaten_first = sorted(card.places, key=lambda place: place.won)
        status += " · " + " to ".join(minus(place.score) for place in beaten_first)
    if card.befell and card.winner:
        # The words may stand under the winner's name.
        named = f"{short_names(card.befell.name, card.winner.name)[0]}: {status}"
        status = named if FIGURES.width(named) <= room else status
    canvas.text(status, PADDING, baseline, FIGURES, words, room=room)
    return canvas


def _place(canvas: Canvas, place: Place, health: Health | None, middle: float) -> None:
    knight = place.knight
    if knight is None or health is None:
        canvas.text(place.vacancy, PADDING, middle + 5, Type(16), ink.FADED)
        return
    canvas.shield(knight.arms, PADDING, middle - 11, 19)
    canvas.health(health, canvas.width - PADDING, middle)
    pill = _pill_width(knight.player)
    room = canvas.width - NAME_INDENT - 2 * PADDING - health_width(health) - pill
    type_, colour = WINNER if place.won else NAME, ink.FADED if place.lost else ink.BLACK
    end = NAME_INDENT + canvas.knight(knight, NAME_INDENT, middle + 5, type_, colour, room)
    if pill:
        canvas.box(end + 5, middle - 7, pill - 5, 15, ink.BLUE, corner=7.5)
        canvas.text(knight.player, end + 10.5, middle + 4, PLAYER, ink.CARD, room=WIDEST_PILL)


def _bye(canvas: Canvas, card: BoutCard) -> None:
    """A slip on the line through, so that the bouts that are ridden stand out."""
    canvas.box(0, ROW / 2, canvas.width, ROW, ink.TINT, corner=7, edge=ink.RULE)
    right = canvas.width - PADDING
    room = right - PADDING - canvas.text("Bye", right, ROW + 4, FIGURES, ink.FADED, anchor="end")
    if card.knights:
        knight = card.knights[0]
        canvas.shield(knight.arms, PADDING, ROW - 11, 19)
        canvas.knight(knight, NAME_INDENT, ROW + 5, NAME, ink.FADED, room - NAME_INDENT)
    else:
        awaited = next((place.vacancy for place in card.places if not place.is_bye), "Empty")
        canvas.text(awaited, PADDING, ROW + 5, Type(16), ink.FADED)
