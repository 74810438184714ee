"""Changing a ransom, and entering any other payment."""

from django.http import HttpResponse

from tournament.actions import payments
from tournament.forms.purse import PaymentForm, RansomForm
from tournament.models import Purse
from tournament.reports.payments import ransom_of
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.visit import Visit


@form_page
def ransom(visit: Visit, bout: int) -> HttpResponse:
    vantage, terms = visit.vantage, Purse.of(visit.tournament)
    result = vantage.state.results.get(bout)
    is_victor = result and result.winner and vantage.knows(result.winner)
    row = ransom_of(vantage, terms, result) if result and is_victor else None
    if row is None or not visit.tournament.has_purse:
        return visit.go("bout", bout)
    form = RansomForm(visit.data, row.coins)
    player = visit.audience.player or None
    if submitted(form, lambda: payments.change_ransom(visit.hand, bout, form.sum, player=player)):
        return visit.go("purse")
    return visit.render("purse/ransom.html", {"form": form, "ransom": row, "terms": terms})


@form_page
def pay(visit: Visit) -> HttpResponse:
    form = PaymentForm(visit.data, visit.vantage)
    if submitted(form, lambda: payments.pay(visit.hand, form.transfer())):
        return visit.go("purse")
    return visit.render("purse/pay.html", {"form": form})


@button
def strike(visit: Visit) -> HttpResponse:
    payments.strike_payment(visit.hand, visit.number("payment"))
    return visit.go("purse")
