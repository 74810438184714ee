"""Riding, and undoing it."""

from typing import Any

from django.http import HttpResponse, QueryDict

from tournament.actions import journal, riding
from tournament.actions.riding import Mistyped, Move, Response, Step
from tournament.forms.rulings import VerdictForm
from tournament.progress import places
from tournament.progress.riding import is_afoot
from tournament.progress.state import Stale
from tournament.reports.bouts import bout_report
from tournament.views.access import button
from tournament.views.bracket import show_bracket
from tournament.views.players import show_mine
from tournament.views.visit import Visit, see_other, submitted


def read_response(data: QueryDict, player: str | None = None) -> Response:
    question, dice, option = (data.get(key, "").strip() for key in ("question", "dice", "option"))
    return Response(question, dice, option, player=player, also_typed=typed_dice(data))


def typed_dice(data: QueryDict) -> dict[str, str]:
    """The page's script sends every filled box as `dice-` and its question's key."""
    boxes = (name for name in data if name.startswith("dice-"))
    return {name.removeprefix("dice-"): data.get(name, "").strip() for name in boxes}


@button
def step(visit: Visit, bout: int) -> HttpResponse:
    posted, how = visit.request.POST, visit.choice("step", Step)
    return _ride(visit, bout, riding.stepping(bout, posted.get("cue", ""), how, typed_dice(posted)))


@button
def answer(visit: Visit, bout: int) -> HttpResponse:
    response = read_response(visit.request.POST, visit.audience.player or None)
    return _ride(visit, bout, riding.answering(bout, response))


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
    state = visit.vantage.state
    on_foot = [call.bout for call in places.in_progress(state) if is_afoot(state, call)]
    waiting = f" Bout {on_foot[0]} is waiting for the fight on foot." if on_foot else ""
    visit.say(f"{decided:,} bout{'' if decided == 1 else 's'} decided.{waiting}")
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


def _ride(visit: Visit, bout: int, move: Move) -> HttpResponse:
    """Rolls are most of an evening, so htmx gets the page at once instead of a redirect to it."""
    try:
        riding.make_move(visit.hand, move)
    except Mistyped as mistyped:
        return _show(visit, bout, mistyped=mistyped)
    url = visit.home if visit.audience.player else visit.url("bout", bout)
    if "HX-Request" not in visit.request.headers:
        return see_other(url)
    response = _show(visit, bout)
    response.status_code = 200
    response.headers["HX-Replace-Url"] = url
    return response
