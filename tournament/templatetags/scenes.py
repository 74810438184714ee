"""The scene that is being played, on whichever page follows the play."""

from django import template
from django.template import Context

from tournament.reports import scenes

register = template.Library()


@register.simple_tag(takes_context=True)
def present_scene(context: Context) -> scenes.SceneCard | None:
    return scenes.present(context["vantage"])
