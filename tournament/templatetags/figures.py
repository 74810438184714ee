"""Drawing a tree's branches and a table's rows, which includes would do far more slowly."""

from functools import lru_cache

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from jousting.endings import Ending
from tournament.reports import _trees
from tournament.reports.bracket import Cell, FigureReport, TableRow
from tournament.reports.cards import BoutCard
from tournament.reports.standings import StandingRow
from tournament.templatetags.tiltyard import match

register = template.Library()


@register.simple_tag(takes_context=True)
def tree_of(context: Context, figure: FigureReport, stage: int) -> _trees.Tree:
    return _trees.tree_of(figure, stage, context["vantage"].today)


@register.simple_tag(takes_context=True)
def branches(context: Context, roots: list[_trees.Branch], shown: int) -> SafeString:
    def drawn(branch: _trees.Branch) -> str:
        lane = branch.lane
        card = match(context, branch.card, shown, lane.size, lane.is_split) if branch.card else ""
        feeders = branches(context, branch.feeders, shown) if branch.feeders else ""
        return f'<li>{feeders}<div class="slot is-{lane.size}">{card}</div></li>'

    # Only the cards hold anything that was typed, and their template has escaped it.
    return mark_safe(f"<ol>{''.join(map(drawn, roots))}</ol>")


@register.simple_tag(takes_context=True)
def matches(context: Context, cards: list[BoutCard], size: str, has_status: bool) -> SafeString:
    def drawn(card: BoutCard) -> str:
        is_unridden = card.ending is Ending.WALKOVER
        return match(context, card, context["shown"], size, has_status or is_unridden)

    return mark_safe("".join(map(drawn, cards)))


@register.simple_tag(takes_context=True)
def table_rows(context: Context, rows: list[TableRow]) -> SafeString:
    return mark_safe("".join(_row(context, row) for row in rows))


def _row(context: Context, row: TableRow) -> str:
    url, query = context["visit"].url, "?tree=1" if context["whole_tree"] else ""
    cells = tuple((cell, url("bout", cell.bout) + query if cell else "") for cell in row.cells)
    shown = next((cell.bout for cell in row.cells if cell and cell.bout == context["shown"]), None)
    marks = row.goes_through, row.is_passed_over, row.standing.knight == context["followed"]
    return _standing(row.standing, cells, shown, *marks)


@lru_cache(maxsize=512)
def _standing(
    standing: StandingRow,
    cells: tuple[tuple[Cell | None, str], ...],
    shown: int | None,
    goes_through: bool,
    is_passed_over: bool,
    is_followed: bool,
) -> str:
    """Remembered, because a roll changes only two of a table's rows."""
    row = TableRow(standing, [], goes_through, is_passed_over)
    context = {"row": row, "knight": standing.knight, "cells": cells, "shown": shown}
    return render_to_string("bracket/_standing.html", {**context, "is_followed": is_followed})
