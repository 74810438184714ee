"""The journal, and going back and forth in it."""

from django.core.paginator import Paginator
from django.http import HttpResponse

from tournament.actions import journal as actions
from tournament.progress.state import State
from tournament.reports import agenda
from tournament.views.access import button, page
from tournament.views.visit import Visit


@page
def journal(visit: Visit) -> HttpResponse:
    pages = Paginator(visit.tournament.actions.order_by("-number"), per_page=100)
    context = {
        "actions": pages.get_page(visit.wish("page")),
        "controls": agenda.controls(visit.vantage),
    }
    return visit.render("journal/journal.html", context)


@button
def undo(visit: Visit) -> HttpResponse:
    before = visit.vantage.state
    visit.say(f"Undone: {actions.undo(visit.hand, visit.number('action')).label}.")
    return _to_what_changed(visit, before)


@button
def redo(visit: Visit) -> HttpResponse:
    before = visit.vantage.state
    visit.say(f"Redone: {actions.redo(visit.hand, visit.number('action')).label}.")
    return _to_what_changed(visit, before)


def _to_what_changed(visit: Visit, before: State) -> HttpResponse:
    """The bout that was on the screen need not be the one that has just gone back or forward."""
    if "beside_bout" not in visit.request.POST:
        return visit.go_back()
    bout = agenda.only_bout_changed(before, visit.vantage.state)
    return visit.go("bout", bout) if bout else visit.go("bracket")
