"""The big screen, the game master's remote for it, and replays."""

from django.http import HttpResponse

from tournament.actions import setup
from tournament.reports import agenda
from tournament.reports._screen import reels
from tournament.reports._screen.showing import showing
from tournament.reports.bouts import bout_report
from tournament.reports.cards import bout_card
from tournament.views.access import form_page, page
from tournament.views.reach import reach
from tournament.views.visit import Visit


@page
def screen(visit: Visit) -> HttpResponse:
    return visit.render("screen/screen.html", vars(showing(visit.vantage)))


@page
def replay(visit: Visit, bout: int) -> HttpResponse:
    report = bout_report(visit.vantage, bout)
    if not report.card.ending or not reels.can_be_shown(report):
        return visit.go("bout", bout)
    reel = reels.replay_reel(visit.vantage, report)
    return visit.render("screen/replay.html", {"report": report, "reel": reel})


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
