"""The purse: its terms, the betting and the accounts."""

from typing import Any

from django.http import HttpResponse

from tournament.actions import purse as actions
from tournament.actions.journal import Repeated
from tournament.forms.purse import BetForm, MarketForm, PricesForm, PurseForm
from tournament.models import Purse
from tournament.progress.state import Stale
from tournament.reports import payments
from tournament.reports.markets import Market, markets
from tournament.reports.purse import purse_report
from tournament.reports.vantage import SPECTATOR
from tournament.views.access import button, form_page, page
from tournament.views.answers import submitted
from tournament.views.visit import Visit


@page
def purse(visit: Visit) -> HttpResponse:
    if visit.audience.is_game_master and not visit.tournament.has_purse:
        return visit.go("purse-terms")
    return _show(visit)


@form_page
def terms(visit: Visit) -> HttpResponse:
    if "close" in visit.request.POST:
        actions.close_purse(visit.hand)
        visit.say("The purse is put away. Its terms and bets are kept.")
        return visit.go("bracket")
    form = PurseForm(visit.data, Purse.of(visit.tournament))
    if submitted(form, lambda: actions.open_purse(visit.hand, **form.cleaned_data)):
        return visit.go("purse")
    return visit.render("purse/terms.html", {"form": form})


@button
def set_prices(visit: Visit) -> HttpResponse:
    form = PricesForm(visit.data, _market(visit))
    if not submitted(form, lambda: actions.set_prices(visit.hand, form.market.bout, form.named())):
        return _show(visit, faulty=form)
    visit.say("Prices set.")
    return visit.go("purse")


@button
def copy_prices(visit: Visit) -> HttpResponse:
    """The herald's, wherever players cannot see them or an earlier copy is out of date."""
    hidden = [market for market in markets(visit.vantage) if market.is_hidden or market.is_stale]
    runners = (runner for market in hidden for runner in market.runners)
    actions.fill_in_prices(
        visit.hand,
        {runner.pick: runner.heralds_price for runner in runners if runner.heralds_price},
    )
    if any(market.is_pending for market in hidden):
        visit.say("Prices set, but for those still being reckoned. Press again when they are in.")
    else:
        visit.say("Prices set, where you had set none by hand.")
    return visit.go("purse")


@button
def bet(visit: Visit) -> HttpResponse:
    form = BetForm(visit.data, _market(visit))

    def place() -> None:
        try:
            winnings = actions.place_bet(visit.hand, **form.cleaned_data)
            visit.say(f"Your bet is placed. It stands to win {winnings:,}.")
        except Repeated as repeated:
            visit.say(str(repeated))

    return visit.go("purse") if submitted(form, place) else _show(visit, faulty=form)


@button
def strike_bet(visit: Visit) -> HttpResponse:
    actions.strike_bet(visit.hand, visit.number("bet"))
    return visit.go("purse")


def _market(visit: Visit) -> Market:
    bout = visit.number("bout") or None
    for market in markets(visit.vantage):
        if market.bout == bout:
            return market
    raise Stale("The betting on that has closed.")


def _show(visit: Visit, faulty: MarketForm | None = None) -> HttpResponse:
    report, audience = purse_report(visit.vantage), visit.audience
    forms: list[MarketForm] = []
    for market in markets(visit.vantage) if report and audience != SPECTATOR else []:
        if faulty and faulty.market.bout == market.bout:
            forms.append(faulty)
        elif audience.is_game_master:
            forms.append(PricesForm(None, market))
        elif market.has_prices or market.is_pending:
            forms.append(BetForm(None, market))
    context: dict[str, Any] = {
        "purse": report,
        "forms": forms,
        "hides_prices": any(form.market.is_hidden for form in forms),
        "stale": [form.market for form in forms if form.market.is_stale],
        "shows_prices": bool(faulty) or any(form.market.has_set_prices for form in forms),
    }
    if report:
        listed = payments.owed_to_the_reader if audience.player else payments.changed_ransoms
        context["ransoms"] = listed(visit.vantage, report.terms)
        context["payments"] = payments.payments(visit.vantage)
    return visit.render("purse/purse.html", context)
