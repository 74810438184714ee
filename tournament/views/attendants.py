"""Giving a player a part as an attendant, and what they do from their phone."""

from django.http import HttpResponse

from tournament.actions import attendants
from tournament.forms.attendants import AttendantForm
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.visit import Visit


@form_page
def appoint(visit: Visit, attendant: int | None = None) -> HttpResponse:
    known = visit.vantage.state.attendants.get(attendant or 0)
    if attendant and not known:
        return visit.go("players")
    if known and "dismiss" in visit.request.POST:
        attendants.dismiss(visit.hand, known.number)
        visit.say(f"{known.player} is no longer an attendant, but keeps the link and any bets.")
        return visit.go("players")
    form = AttendantForm(visit.data, visit.vantage, known)
    if submitted(form, lambda: attendants.appoint(visit.hand, form.appointed())):
        return visit.go("players")
    return visit.render("players/attendant.html", {"form": form})


@button
def cure(visit: Visit) -> HttpResponse:
    knight = visit.number("knight")
    given = attendants.cure(visit.hand, knight)
    vantage = visit.vantage
    figure = f", who regains {given} {vantage.hp_label}" if vantage.sees_numbers(knight) else ""
    visit.say(f"You tend {vantage.name(knight)}{figure}.")
    return visit.go("mine")


@button
def favour(visit: Visit) -> HttpResponse:
    knight = visit.number("knight")
    attendants.favour(visit.hand, knight)
    visit.say(f"{visit.vantage.name(knight)} wears your favour.")
    return visit.go("mine")
