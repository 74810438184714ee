"""One bout with no tournament. It lives in the session."""

from random import Random
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tournament.actions import riding
from tournament.actions.quick_joust import BOUT, QuickJoust
from tournament.actions.riding import Mistyped, Response, Step
from tournament.forms.quick_joust import QuickJoustForm
from tournament.forms.rulings import VerdictForm
from tournament.reports.bouts import BoutReport, bout_report
from tournament.reports.vantage import GAME_MASTER, Vantage
from tournament.views.home import signed_in
from tournament.views.riding import read_response, typed_dice
from tournament.views.visit import render_page, see_other, submitted


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def setup(request: HttpRequest) -> HttpResponse:
    last = _recall(request)
    key = request.GET.get("ruleset", last.ruleset_key if last else "")
    ruleset = RULESETS.get(key) or next(iter(RULESETS.values()))
    form = QuickJoustForm(request.POST if request.method == "POST" else None, ruleset, last)
    if submitted(form, lambda: form.joust().restage()):
        return _keep(request, form.joust())
    return render_page(
        request, "quick_joust/setup.html", {"form": form, "rulesets": RULESETS.values()}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def ride(request: HttpRequest) -> HttpResponse:
    joust = _recall(request)
    if joust is None:
        return see_other(reverse("quick-joust"))
    staged = joust.restage()
    vantage = Vantage(staged.tournament, GAME_MASTER, staged.state)
    report = bout_report(vantage, BOUT)
    afoot_form = VerdictForm(request.POST if "afoot" in request.POST else None, report.card)
    context: dict[str, Any] = {"vantage": vantage, "report": report, "afoot_form": afoot_form}
    if request.method == "POST" and (not afoot_form.is_bound or afoot_form.is_valid()):
        try:
            _act(request, joust, report, afoot_form)
        except Mistyped as mistyped:
            context["mistyped"] = mistyped
        except Refusal as refusal:
            messages.info(request, str(refusal))
        if "mistyped" not in context:
            return _keep(request, joust)
    return render_page(request, "quick_joust/ride.html", {**context, "can_undo": bool(joust.moves)})


def _act(
    request: HttpRequest, joust: QuickJoust, report: BoutReport, afoot_form: VerdictForm
) -> None:
    posted = request.POST
    if "again" in posted:
        joust.moves = []
    elif "undo" in posted:
        joust.moves = joust.moves[: -1 if posted["undo"] == report.cue else None]
    elif posted.get("step") in (Step.PASS, Step.END):
        joust.make_move(
            riding.stepping(
                BOUT, posted.get("cue", ""), Step(str(posted["step"])), typed_dice(posted)
            ),
            Random(),
        )
    elif afoot_form.is_bound:
        response = Response(posted.get("question", ""), verdict=afoot_form.verdict())
        joust.make_move(riding.answering(BOUT, response), Random())
    else:
        joust.make_move(riding.answering(BOUT, read_response(posted)), Random())


def _recall(request: HttpRequest) -> QuickJoust | None:
    kept = request.session.get("quick_joust")
    return QuickJoust(**kept) if kept else None


def _keep(request: HttpRequest, joust: QuickJoust) -> HttpResponse:
    request.session["quick_joust"] = vars(joust)
    return see_other(reverse("quick-joust-ride"))
