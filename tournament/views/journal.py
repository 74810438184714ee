"""The journal, and going back and forth in it."""

from django.core.paginator import Paginator
from django.http import HttpResponse

from tournament.actions import journal as actions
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
    visit.say(f"Undone: {actions.undo(visit.hand, visit.number('action')).label}.")
    return visit.go_back()


@button
def redo(visit: Visit) -> HttpResponse:
    visit.say(f"Redone: {actions.redo(visit.hand, visit.number('action')).label}.")
    return visit.go_back()
