"""The purse: its terms, the betting and the accounts."""

from typing import Any

from django.http import HttpResponse

from tournament.actions import purse as actions
from tournament.forms.purse import PricesForm, PurseForm, WagerForm
from tournament.models import Purse
from tournament.progress.state import Stale
from tournament.purse import wagers
from tournament.reports.markets import markets
from tournament.reports.purse import purse_report
from tournament.views.access import button, form_page, page
from tournament.views.visit import Visit, submitted


@page
def purse(visit: Visit) -> HttpResponse:
    if visit.audience.is_game_master and not visit.tournament.has_purse:
        return visit.go("purse-terms")
    return _show(visit)


@form_page
def terms(visit: Visit) -> HttpResponse:
    if "close" in visit.request.POST:
        actions.close_purse(visit.hand)
        visit.say("The purse is put away. Its terms and wagers are kept.")
        return visit.go("bracket")
    form = PurseForm(visit.data, Purse.of(visit.tournament))
    if submitted(form, lambda: actions.open_purse(visit.hand, form.cleaned_data)):
        return visit.go("purse")
    return visit.render("purse/terms.html", {"form": form})


@button
def set_prices(visit: Visit) -> HttpResponse:
    if "as_the_herald" in visit.request.POST:
        return _copy_the_heralds_prices(visit)
    bout = visit.number("bout") or None
    market = next((market for market in markets(visit.vantage) if market.bout == bout), None)
    if market is None:
        raise Stale("The betting on that has closed.")
    form, picks = PricesForm(visit.data, market), wagers.picks_in(visit.vantage.state, bout)
    if not submitted(form, lambda: actions.set_prices(visit.hand, bout, form.named(picks))):
        return _show(visit, faulty=form)
    visit.say("Prices set.")
    return visit.go("purse")


@button
def wager(visit: Visit) -> HttpResponse:
    form = WagerForm(visit.data)

    def place() -> None:
        winnings = actions.place_wager(visit.hand, **form.cleaned_data)
        visit.say(f"Your wager is placed. It stands to win {winnings:,}.")

    if submitted(form, place):
        return visit.go("purse")
    return _show(visit, refused=form, refused_bout=visit.number("bout") or None)


@button
def strike_wager(visit: Visit) -> HttpResponse:
    actions.strike_wager(visit.hand, visit.number("wager"))
    return visit.go("purse")


def _copy_the_heralds_prices(visit: Visit) -> HttpResponse:
    for market in markets(visit.vantage):
        if market.is_hidden and not market.is_pending:
            runners = zip(
                wagers.picks_in(visit.vantage.state, market.bout), market.runners, strict=True
            )
            named = {
                pick: price for pick, r in runners if (price := r.set_price or r.heralds_price)
            }
            actions.set_prices(visit.hand, market.bout, named)
    visit.say("Prices set, where you had set none.")
    return visit.go("purse")


def _show(visit: Visit, faulty: PricesForm | None = None, **context: Any) -> HttpResponse:
    report, audience = purse_report(visit.vantage), visit.audience
    found = (
        markets(visit.vantage) if report and (audience.is_game_master or audience.player) else []
    )
    if audience.is_game_master:
        context["price_forms"] = [
            faulty if faulty and faulty.market.bout == market.bout else PricesForm(None, market)
            for market in found
        ]
    else:
        found = [market for market in found if market.priced or market.is_pending]
    context["has_closed"] = "refused" in context and all(
        m.bout != context["refused_bout"] for m in found
    )
    return visit.render("purse/purse.html", {"purse": report, "markets": found, **context})
