"""Pages that are only read: the standings and the rules."""

from django.http import HttpResponse

from tournament.progress import _news as news
from tournament.reports.rules import bouts_by_earlier_rules, house_rules, rewritten
from tournament.reports.standings import standings as standing_rows
from tournament.views.access import page
from tournament.views.visit import Visit


@page
def standings(visit: Visit) -> HttpResponse:
    return visit.render("records/standings.html", {"rows": standing_rows(visit.vantage)})


@page
def rules(visit: Visit) -> HttpResponse:
    state = visit.vantage.state
    last_change = max(news.rewrites(state), default=0)
    context = {
        "rewritten": rewritten(state, last_change) if last_change else [],
        "ruleset": state.ruleset,
        "house_rules": house_rules(state.ruleset, state.rules),
        "by_earlier_rules": bouts_by_earlier_rules(state),
    }
    return visit.render("records/rules.html", context)
