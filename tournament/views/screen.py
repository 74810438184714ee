"""The big screen, and the game master's remote for it."""

from functools import partial

from django.http import HttpResponse

from tournament.actions import setup
from tournament.progress import places, riding
from tournament.reports import agenda
from tournament.reports.bouts import bout_report
from tournament.reports.bracket import bracket_report
from tournament.reports.cards import bout_card
from tournament.views.access import form_page, page
from tournament.views.reach import reach
from tournament.views.visit import Visit


@page
def screen(visit: Visit) -> HttpResponse:
    vantage = visit.vantage
    state = vantage.state
    if not state.is_drawn:
        return visit.render("screen/screen.html", {"knights": vantage.knights()})
    called = (call.bout for call in places.in_progress(state))
    held = visit.tournament.spotlight or max(
        called, key=partial(riding.last_touched, state), default=None
    )
    shown = held or agenda.latest_result(state)
    coming = agenda.next_bout(state)
    context = {
        "coming": bout_card(vantage, coming) if coming else None,
        "report": bout_report(vantage, shown) if shown else None,
        "is_held": held is not None,
        "bracket": bracket_report(vantage, near=coming or agenda.featured_bout(state)),
    }
    return visit.render("screen/screen.html", context)


@form_page
def remote(visit: Visit) -> HttpResponse:
    if visit.data is not None:
        setup.show_on_screen(visit.hand, visit.number("bout") or None)
        return visit.go("remote")
    bouts = agenda.decided_lately(visit.vantage.state)
    shown = visit.tournament.spotlight
    onward = bouts[bouts.index(shown) + 1 :] if shown in bouts else bouts
    context = {
        "cards": [bout_card(visit.vantage, bout) for bout in bouts],
        "next_to_show": onward[0] if onward else None,
        "reach": reach(visit.request),
    }
    return visit.render("screen/remote.html", context)
