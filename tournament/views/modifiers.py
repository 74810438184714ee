"""A knight's lasting modifiers."""

from django.http import HttpResponse

from tournament.actions import corrections
from tournament.forms.rulings import LastingModifierForm
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.visit import Visit


@form_page
def bestow(visit: Visit, knight: int) -> HttpResponse:
    form = LastingModifierForm(visit.data)
    if submitted(form, lambda: corrections.bestow(visit.hand, form.modifier(knight))):
        return visit.go("knight", knight)
    context = {"form": form, "knight": visit.vantage.knight(knight)}
    return visit.render("knights/modifier.html", context)


@button
def amend(visit: Visit) -> HttpResponse:
    if "reveal" in visit.request.POST:
        corrections.reveal_modifier(visit.hand, visit.number("reveal"))
    else:
        corrections.take_off_modifier(visit.hand, visit.number("take_off"))
    return visit.go_back()
