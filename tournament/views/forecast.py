"""Who is likely to win."""

from typing import Any

from django.http import HttpResponse

from jousting.refusal import Refusal
from tournament.actions import purse
from tournament.brackets import DEFAULT_FORMAT, FORMATS
from tournament.progress.draw import DrawOrder, to_be_drawn
from tournament.reports.odds import forecast_report, sees_odds
from tournament.views.access import button, page
from tournament.views.visit import Visit


@page
def forecast(visit: Visit) -> HttpResponse:
    vantage = visit.vantage
    state = vantage.state
    wished = "" if state.is_drawn else visit.request.GET.get("format", "")
    kind = FORMATS.get(wished) or FORMATS[DEFAULT_FORMAT]
    context: dict[str, Any] = {
        "formats": [(key, each.title) for key, each in FORMATS.items()],
        "chosen": kind.key,
        "has_contests": any(not contest.ended for contest in state.contests),
    }
    if not sees_odds(vantage, None):
        context["obstacle"] = "The herald is keeping the forecast close."
    elif vantage.is_over:
        context["obstacle"] = "The tournament is over, so there is nothing left to foretell."
    else:
        order = DrawOrder(format_key=kind.key)
        try:
            if not state.is_drawn:
                order.format_for(len(to_be_drawn(state)))
            context["report"] = forecast_report(vantage, order)
        except Refusal as refusal:
            context["obstacle"] = str(refusal)
    return visit.render("odds/forecast.html", context)


@button
def show_odds(visit: Visit) -> HttpResponse:
    purse.show_odds(visit.hand, shown="shown" in visit.request.POST)
    return visit.go_back()
