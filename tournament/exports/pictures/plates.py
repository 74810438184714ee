"""Cutting the bracket into plates: pictures that each fit a poster, a window or a page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import TypeVar

from tournament.brackets.base import Shape
from tournament.exports.pictures.canvas import Canvas
from tournament.exports.pictures.grids import cell_width, draw_table, name_room
from tournament.exports.pictures.rounds import draw_rounds
from tournament.reports import layout
from tournament.reports.bracket import FigureReport, RoundReport, figure_reports
from tournament.reports.vantage import Vantage

T = TypeVar("T")


@dataclass(frozen=True)
class Room:
    """The most that one plate holds."""

    cards_down: int
    cards_across: int
    width: int
    cells_down: int
    cells_width: int


POSTER = Room(cards_down=32, cards_across=12, width=4400, cells_down=64, cells_width=2560)
WINDOW = Room(cards_down=32, cards_across=5, width=1700, cells_down=64, cells_width=2560)
PAGE = Room(cards_down=16, cards_across=4, width=1280, cells_down=32, cells_width=832)


@dataclass(frozen=True)
class Plate:
    title: str
    canvas: Canvas


def all_figures(vantage: Vantage) -> list[FigureReport]:
    return figure_reports(vantage, layout.figures(vantage.state)) if vantage.state.is_drawn else []


def plates(vantage: Vantage, figures: Iterable[FigureReport], room: Room) -> Iterator[Plate]:
    names = name_room(vantage)
    for figure in figures:
        if figure.table:
            canvases = list(_blocks(figure, room, names))
        else:
            cut = _branches if figure.shape is Shape.TREE else _columns
            canvases = [draw_rounds(vantage, each, room.width) for each in cut(figure, room)]
        whole = figure.title or ("Table" if figure.table else "Bracket")
        for number, canvas in enumerate(canvases, start=1):
            of_many = f"{whole} ({number} of {len(canvases)})"
            yield Plate(of_many if len(canvases) > 1 else figure.title, canvas)


def even_shares(items: Sequence[T], most: int) -> list[Sequence[T]]:
    size = ceil(len(items) / ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]


def _blocks(figure: FigureReport, room: Room, names: int) -> Iterator[Canvas]:
    foes = list(enumerate(row.standing.knight for row in figure.table))
    width = cell_width(figure.table)
    for rows in even_shares(figure.table, room.cells_down):
        for columns in even_shares(foes, room.cells_width // width):
            yield draw_table(rows, dict(columns), names, width)


def _columns(figure: FigureReport, room: Room) -> Iterator[FigureReport]:
    columns = [
        replace(each, cards=list(cards))
        for each in figure.rounds
        for cards in even_shares(each.cards, room.cards_down)
    ]
    for share in even_shares(columns, room.cards_across):
        yield replace(figure, rounds=list(share))


def _branches(figure: FigureReport, room: Room) -> Iterator[FigureReport]:
    """The early rounds a branch at a time. The rest begins by repeating the last of them."""
    rounds = figure.rounds
    count = ceil(len(rounds[0].cards) / room.cards_down)
    if count == 1 and len(rounds) <= room.cards_across:
        yield figure
        return
    # Leave the rest at least three rounds, so that a final is never on a page by itself.
    early = rounds[: max(2, min(room.cards_across, len(rounds) - 2))]
    early = [each for each in early if len(each.cards) >= count]
    for index in range(count):
        branch = [_share(each, index, count) for each in early]
        yield replace(figure, rounds=[*branch[:-1], replace(branch[-1], joint="")], aside=[])
    if len(early) < len(rounds):
        yield from _branches(replace(figure, rounds=rounds[max(1, len(early) - 1) :]), room)


def _share(round_: RoundReport, index: int, count: int) -> RoundReport:
    size = len(round_.cards) // count
    return replace(round_, cards=round_.cards[index * size : (index + 1) * size])
