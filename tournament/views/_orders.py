"""A knight's standing orders, and calling every ready bout."""

from django.http import HttpResponse

from tournament.actions import _orders as actions
from tournament.views.access import button
from tournament.views.knights import require_own
from tournament.views.visit import Visit
from tournament.wording import counted


@button
def orders(visit: Visit, knight: int) -> HttpResponse:
    require_own(visit, knight)
    posted = visit.request.POST
    rolls_unasked, stance = "rolls_unasked" in posted, posted.get("stance", "")
    actions.give_orders(visit.hand, knight, rolls_unasked=rolls_unasked, stance=stance)
    rolls = "The dice will roll themselves" if rolls_unasked else "Each roll will wait for a tap"
    visit.say(f"{rolls}, and the stance is set." if stance else f"{rolls}.")
    return visit.go_back()


@button
def roll_for_everyone(visit: Visit) -> HttpResponse:
    actions.roll_for_everyone(visit.hand)
    visit.say("The players’ dice will roll themselves. Each is still asked for any choice.")
    return visit.go_back()


@button
def call_ready(visit: Visit) -> HttpResponse:
    called = counted(actions.call_ready(visit.hand, visit.number("day")), "bout")
    visit.say(f"{called} called. Any that waited on nobody has been ridden.")
    return visit.go("bracket")
