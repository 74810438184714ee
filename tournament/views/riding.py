"""Riding, and undoing it."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse, QueryDict

from jousting.refusal import FieldRefusal
from tournament.actions import journal, riding
from tournament.actions.riding import Response, Step
from tournament.forms.rulings import VerdictForm
from tournament.progress.state import Stale
from tournament.reports.bouts import bout_report
from tournament.views.access import button
from tournament.views.bracket import show_bracket
from tournament.views.players import show_mine
from tournament.views.visit import Visit, see_other, submitted


@dataclass(frozen=True)
class Mistyped:
    """Dice that were refused, to be shown again where they were typed."""

    question: str
    dice: str
    problem: str


def read_response(data: QueryDict, player: str | None = None) -> Response:
    question, dice, option = (data.get(key, "").strip() for key in ("question", "dice", "option"))
    return Response(question, dice, option, player=player)


@button
def step(visit: Visit, bout: int) -> HttpResponse:
    move = riding.stepping(bout, visit.request.POST.get("cue", ""), visit.choice("step", Step))
    riding.make_move(visit.hand, move)
    return _go_on(visit, bout)


@button
def answer(visit: Visit, bout: int) -> HttpResponse:
    response = read_response(visit.request.POST, visit.audience.player or None)
    try:
        riding.make_move(visit.hand, riding.answering(bout, response))
    except FieldRefusal as refusal:
        mistyped = Mistyped(response.question, response.dice, str(refusal))
        return _show(visit, bout, mistyped=mistyped)
    return _go_on(visit, bout)


@button
def afoot(visit: Visit, bout: int) -> HttpResponse:
    visit.vantage.state.fixture(bout)
    report = bout_report(visit.vantage, bout)
    if not report.is_afoot:
        raise Stale("That fight has already been settled.")
    form = VerdictForm(visit.data, report.card)

    def enter() -> None:
        response = Response(visit.request.POST.get("question", ""), verdict=form.verdict())
        riding.make_move(visit.hand, riding.answering(bout, response))

    if submitted(form, enter):
        return visit.go("bout", bout)
    return _show(visit, bout, afoot_form=form)


@button
def ride_day(visit: Visit) -> HttpResponse:
    with_players = "with_players" in visit.request.POST
    decided = riding.ride_day(visit.hand, visit.number("day"), with_players=with_players)
    visit.say(f"{decided:,} bout{'' if decided == 1 else 's'} decided.")
    return visit.go("bracket")


@button
def undo(visit: Visit) -> HttpResponse:
    visit.say(f"Undone: {journal.undo(visit.hand, visit.number('action')).label}.")
    return visit.go_back()


@button
def redo(visit: Visit) -> HttpResponse:
    visit.say(f"Redone: {journal.redo(visit.hand, visit.number('action')).label}.")
    return visit.go_back()


def _show(visit: Visit, bout: int, **extra: Any) -> HttpResponse:
    if visit.audience.player:
        return show_mine(visit, extra)
    return show_bracket(visit, bout, {**extra, "is_picked": True})


def _go_on(visit: Visit, bout: int) -> HttpResponse:
    """Rolls are most of an evening, so htmx gets the page at once instead of a redirect to it."""
    url = visit.home if visit.audience.player else visit.url("bout", bout)
    if "HX-Request" not in visit.request.headers:
        return see_other(url)
    response = _show(visit, bout)
    response.status_code = 200
    response.headers["HX-Replace-Url"] = url
    return response
