"""Riding: a roll, a pass, a bout or a day."""

from typing import Any

from django.http import HttpResponse
from django_htmx.middleware import HtmxDetails

from tournament.actions import riding
from tournament.actions.riding import Mistyped, Move, Step
from tournament.forms.riding import read_answer, read_step, read_verdict
from tournament.forms.rulings import VerdictForm
from tournament.progress import places, scenes
from tournament.progress.riding import is_afoot, is_watched, next_wave, ridable
from tournament.progress.state import Stale
from tournament.reports.bouts import bout_report
from tournament.views.access import button
from tournament.views.answers import accepted, see_other, submitted
from tournament.views.bracket import show_bracket
from tournament.views.players import show_mine
from tournament.views.visit import Visit
from tournament.wording import counted


@button
def step(visit: Visit, bout: int) -> HttpResponse:
    return _ride(visit, bout, read_step(bout, visit.request.POST, visit.choice("step", Step)))


@button
def answer(visit: Visit, bout: int) -> HttpResponse:
    return _ride(visit, bout, read_answer(bout, visit.request.POST, visit.audience.player or None))


@button
def hold(visit: Visit) -> HttpResponse:
    """The page is left as it is, since the game master is in the middle of typing."""
    riding.hold_roll(visit.hand, visit.request.POST.get("question", ""))
    return HttpResponse(status=204)


@button
def afoot(visit: Visit, bout: int) -> HttpResponse:
    report = bout_report(visit.vantage, bout)
    if not report.is_afoot:
        raise Stale("That fight has already been settled.")
    form = VerdictForm(visit.data, report.card)
    if submitted(form, lambda: riding.make_move(visit.hand, read_verdict(bout, form))):
        return visit.go("bout", bout)
    return _show(visit, bout, afoot_form=form)


@button
def ride_day(visit: Visit) -> HttpResponse:
    with_players = "with_players" in visit.request.POST
    decided = riding.ride_day(visit.hand, visit.number("day"), with_players=with_players)
    state = visit.vantage.state
    on_foot = [call.bout for call in places.in_progress(state) if is_afoot(state, call)]
    waiting = f" Bout {on_foot[0]} is waiting for the fight on foot." if on_foot else ""
    holds = scenes.holding(state, at_table=visit.vantage.tournament.plays_at_table)
    is_done = all(map(holds, next_wave(state, with_players=with_players)))
    more = "" if is_done else " These rules take long to ride, so press again for the rest."
    if is_done and not with_players and any(is_watched(state, bout) for bout in ridable(state)):
        more = " Those with a player’s or a featured knight are left for you."
    if not visit.vantage.champion:
        visit.say(f"{counted(decided, 'bout')} decided.{waiting}{more}")
    return visit.go("bracket")


def _ride(visit: Visit, bout: int, move: Move) -> HttpResponse:
    """Rolls are most of an evening, so htmx gets the page at once instead of a redirect to it."""
    try:
        riding.make_move(visit.hand, move)
    except Mistyped as mistyped:
        return _show(visit, bout, mistyped=mistyped)
    url = visit.home if visit.audience.player else visit.url("bout", bout)
    if not HtmxDetails(visit.request):
        return see_other(url)
    return accepted(_show(visit, bout), url)


def _show(visit: Visit, bout: int, **extra: Any) -> HttpResponse:
    if visit.audience.player:
        return show_mine(visit, extra)
    return show_bracket(visit, bout, {**extra, "is_picked": True})
