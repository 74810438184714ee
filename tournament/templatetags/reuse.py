"""A part of a page that is rendered again only when what it shows has changed.

    {% reuse forloop.counter from figure shown %}…{% endreuse %}

Before `from` goes whatever tells one such part from another, and after it all that the part reads.
One audience's rendering serves another, so of the visit it can use only `{% link %}`.
"""

from functools import partial
from typing import cast

from django import template
from django.template import Context
from django.template.base import FilterExpression, NodeList, Parser, Token

from tournament.templatetags._doorless import DOOR, Nobody, for_the_reader

register = template.Library()

WORTH_KEEPING_LINKED = 4000
"""Characters. Past this, putting the reader's door into the links takes longer than finding it."""


class ReuseNode(template.Node):
    def __init__(
        self, nodelist: NodeList, names: list[FilterExpression], sources: list[FilterExpression]
    ) -> None:
        self.nodelist, self.names, self.sources = nodelist, names, sources

    def render(self, context: Context) -> str:
        # A quick joust has no visit, and keeps nothing.
        if "visit" not in context:
            return self.nodelist.render(context)
        key = self, *[name.resolve(context) for name in self.names]
        made_from = [source.resolve(context) for source in self.sources]
        reused = context["vantage"].reused
        markup = reused(key, made_from, partial(self._for_anyone, context))
        if len(markup) < WORTH_KEEPING_LINKED:
            return for_the_reader(context, markup)
        link = partial(for_the_reader, context, markup)
        return cast(str, reused((key, DOOR), (context["visit"].home, markup), link))

    def _for_anyone(self, context: Context) -> str:
        with context.push(visit=Nobody()):
            return self.nodelist.render(context)


@register.tag
def reuse(parser: Parser, token: Token) -> ReuseNode:
    _, *words = token.split_contents()
    nodelist = parser.parse(["endreuse"])
    parser.delete_first_token()
    middle = words.index("from")
    names, sources = words[:middle], words[middle + 1 :]
    return ReuseNode(nodelist, *([*map(parser.compile_filter, each)] for each in (names, sources)))
