"""Starring a knight, at whose bouts riding in bulk then stops."""

from django.http import HttpResponse

from tournament.actions import knights
from tournament.views.access import button
from tournament.views.visit import Visit


@button
def feature(visit: Visit, knight: int) -> HttpResponse:
    knights.feature(visit.hand, knight, is_featured=bool(visit.number("star")))
    return visit.go_back()
