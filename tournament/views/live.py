"""What a page asks for when its event stream is not getting through."""

from django.http import HttpResponse

from tournament.views.access import page
from tournament.views.visit import Visit


@page
def version(visit: Visit) -> HttpResponse:
    return HttpResponse(str(visit.tournament.version), content_type="text/plain")
