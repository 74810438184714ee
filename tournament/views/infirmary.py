"""Everyone's condition, and what can be done about it."""

from django.core.exceptions import BadRequest
from django.http import HttpResponse

from tournament.actions import care
from tournament.actions.care import Treatment
from tournament.forms.care import RestoreForm, TreatmentForm
from tournament.progress.facts import Leaving
from tournament.reports import agenda
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.knights import show_knight
from tournament.views.visit import Visit

MOST_NAMED = 6
DONE = {
    Treatment.HEAL: "Healing of up to",
    Treatment.WOUND: "Damage of",
    Treatment.GRANT_LUCK: "Luck of up to",
    Treatment.SPEND_LUCK: "Luck spent:",
}


@form_page
def infirmary(visit: Visit) -> HttpResponse:
    form = TreatmentForm(visit.data, visit.vantage)

    def treat() -> None:
        amounts = care.treat(visit.hand, **form.cleaned_data)
        named = [f"{points} for {name}" for name, points in amounts.items()]
        rest = f" and {len(named) - MOST_NAMED} more" if len(named) > MOST_NAMED else ""
        done = DONE[form.cleaned_data["treatment"]]
        visit.say(f"{done} {', '.join(named[:MOST_NAMED])}{rest}.")

    if submitted(form, treat):
        return visit.go("infirmary")
    knights = sorted(visit.vantage.knights(), key=lambda knight: not knight.player)
    context = {"form": form, "knights": knights, "controls": agenda.controls(visit.vantage)}
    return visit.render("infirmary/infirmary.html", context)


@button
def restore(visit: Visit, knight: int) -> HttpResponse:
    form = RestoreForm(visit.data)
    if submitted(form, lambda: care.restore(visit.hand, knight, form.cleaned_data["hp"])):
        return visit.go("knight", knight)
    return show_knight(visit, knight, form)


@button
def excuse(visit: Visit, knight: int) -> HttpResponse:
    reason = visit.choice("reason", Leaving)
    if reason is Leaving.REPLACED:
        raise BadRequest("A replacement needs a substitute.")
    care.excuse(visit.hand, knight, reason)
    return visit.go("knight", knight)


@button
def reinstate(visit: Visit, knight: int) -> HttpResponse:
    care.reinstate(visit.hand, knight)
    return visit.go("knight", knight)
