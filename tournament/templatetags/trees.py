"""Drawing a tree. Its branches nest, which includes would do far more slowly."""

from django import template
from django.template import Context
from django.utils.safestring import SafeString, mark_safe

from tournament.reports import _trees
from tournament.reports.bracket import FigureReport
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
