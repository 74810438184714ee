"""Drawing a tree's branches and a table's rows, which includes would do far more slowly."""

from functools import lru_cache

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from jousting.endings import Ending
from tournament.reports import _trees
from tournament.reports.bracket import Cell, FigureReport, TableRow
from tournament.reports.cards import BoutCard
from tournament.reports.vantage import KnightCard
from tournament.templatetags import _doorless
from tournament.templatetags._cards import card_drawer
from tournament.templatetags._doorless import for_the_reader

register = template.Library()


@register.simple_tag(takes_context=True)
def tree_of(context: Context, figure: FigureReport, stage: int) -> _trees.Tree:
    return _trees.tree_of(figure, stage, context["vantage"].today)


@register.simple_tag(takes_context=True)
def branches(context: Context, roots: list[_trees.Branch], shown: int) -> SafeString:
    draw = card_drawer(context, shown)
    pieces: list[str] = []

    def add(branches: list[_trees.Branch]) -> None:
        pieces.append("<ol>")
        for card, lane, feeders in branches:
            pieces.append("<li>")
            if feeders:
                add(feeders)
            slot = draw(card, lane.size, lane.is_split) if card else ""
            pieces.extend(('<div class="slot is-', lane.size, '">', slot, "</div></li>"))
        pieces.append("</ol>")

    add(roots)
    # Only the cards hold anything that was typed, and their template has escaped it.
    return for_the_reader(context, "".join(pieces))


@register.simple_tag(takes_context=True)
def matches(context: Context, cards: list[BoutCard], size: str, has_status: bool) -> SafeString:
    draw = card_drawer(context, context["shown"])
    drawn = (draw(card, size, has_status or card.ending is Ending.WALKOVER) for card in cards)
    return for_the_reader(context, "".join(drawn))


@register.simple_tag(takes_context=True)
def table_rows(context: Context, rows: list[TableRow]) -> SafeString:
    shown, followed = context["shown"], context["followed"]
    query = "?tree=1" if context["whole_tree"] else ""

    def drawn(row: TableRow) -> str:
        standing, cells = row.standing, tuple(row.cells)
        place = standing.rank, standing.wins, standing.losses, standing.reason
        is_followed = bool(followed) and standing.knight == followed
        marked = shown if shown in [cell.bout for cell in cells if cell] else None
        marks = row.goes_through, row.is_passed_over, is_followed, marked
        return _standing(standing.knight, place + marks, cells, query)

    return for_the_reader(context, "".join(map(drawn, rows)))


ROW_SHOWS = (
    *("rank", "wins", "losses", "reason"),
    *("goes_through", "is_passed_over", "is_followed", "shown"),
)


@lru_cache(maxsize=512)
def _standing(
    knight: KnightCard, figures: tuple[object, ...], cells: tuple[Cell | None, ...], query: str
) -> str:
    """Remembered, because a roll changes only two of a table's rows."""
    linked = [(cell, cell and _doorless.url("bout", cell.bout)) for cell in cells]
    context = dict(zip(ROW_SHOWS, figures, strict=True), knight=knight, cells=linked, query=query)
    return render_to_string("bracket/_standing.html", context)
