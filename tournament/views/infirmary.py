"""Everyone's condition, and what can be done about it."""

from collections.abc import Mapping

from django.core.exceptions import BadRequest
from django.http import HttpResponse

from tournament.actions import care
from tournament.actions.care import Treatment
from tournament.forms.care import RestoreForm, TreatmentForm
from tournament.progress.facts import Leaving
from tournament.reports import agenda
from tournament.reports.standings import eliminated
from tournament.reports.vantage import Vantage
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.knights import show_knight
from tournament.views.visit import Visit

MOST_NAMED = 6
DONE = {
    Treatment.HEAL: "Healed",
    Treatment.WOUND: "Wounded",
    Treatment.GRANT_LUCK: "Luck granted",
    Treatment.SPEND_LUCK: "Luck spent",
}


@form_page
def infirmary(visit: Visit) -> HttpResponse:
    form = TreatmentForm(visit.data, visit.vantage)

    def treat() -> None:
        amounts = care.treat(visit.hand, **form.cleaned_data)
        visit.say(_outcome(visit.vantage, form.cleaned_data["treatment"], amounts))

    if submitted(form, treat):
        return visit.go("infirmary")
    gone = eliminated(visit.vantage)
    knights = sorted(visit.vantage.knights(), key=lambda k: (k.number in gone, not k.player))
    context = {
        "form": form,
        "knights": knights,
        "first_eliminated": next((knight for knight in knights if knight.number in gone), None),
        "controls": agenda.controls(visit.vantage),
    }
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


def _outcome(vantage: Vantage, treatment: Treatment, amounts: Mapping[int, int]) -> str:
    named = []
    for number, points in list(amounts.items())[:MOST_NAMED]:
        knight = vantage.knight(number)
        now = knight.health
        is_bodily = treatment in (Treatment.HEAL, Treatment.WOUND)
        left, full = (now.hp, now.max_hp) if is_bodily else (now.luck, now.max_luck)
        named.append(f"{knight.name}, {points} (now {left} of {full})")
    rest = [f"and {len(amounts) - MOST_NAMED} more"] if len(amounts) > MOST_NAMED else []
    return f"{DONE[treatment]}: {'; '.join(named + rest)}."
