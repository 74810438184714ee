"""One bout with no tournament. It lives in the session."""

from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from jousting.refusal import Refusal
from tournament.actions.quick_joust import BOUT, QuickJoust
from tournament.actions.riding import Mistyped, Step
from tournament.forms.quick_joust import QuickJoustForm
from tournament.forms.riding import read_answer, read_step, read_verdict
from tournament.forms.rulings import VerdictForm
from tournament.reports.bouts import bout_report
from tournament.reports.rules import choice_of_rulesets
from tournament.reports.vantage import GAME_MASTER, Vantage
from tournament.views.access import game_master_of, signed_in
from tournament.views.answers import render_page, see_other, submitted


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def setup(request: HttpRequest) -> HttpResponse:
    last = _recall(request)
    rulesets = choice_of_rulesets(game_master_of(request))
    as_before = [key for key, each in rulesets.items() if last and each == last.ruleset]
    key = next(k for k in (request.GET.get("ruleset"), *as_before, *rulesets) if k in rulesets)
    ruleset = rulesets[key]
    form = QuickJoustForm(request.POST if request.method == "POST" else None, ruleset, last)
    if submitted(form, lambda: form.joust().restage()):
        return _keep(request, form.joust())
    context = {"form": form, "rulesets": rulesets, "chosen": key}
    return render_page(request, "quick_joust/setup.html", context)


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
    context = {
        "vantage": vantage,
        "report": report,
        "afoot_form": afoot_form,
        "can_undo": bool(joust.moves),
    }
    if request.method != "POST" or afoot_form.errors:
        return render_page(request, "quick_joust/ride.html", context)
    try:
        _act(joust, request.POST, report.cue, afoot_form)
    except Mistyped as mistyped:
        return render_page(request, "quick_joust/ride.html", {**context, "mistyped": mistyped})
    except Refusal as refusal:
        messages.info(request, str(refusal))
    return _keep(request, joust)


def _act(joust: QuickJoust, posted: QueryDict, cue: str, afoot_form: VerdictForm) -> None:
    if "again" in posted:
        joust.moves.clear()
    elif "undo" in posted:
        if posted["undo"] == cue:
            del joust.moves[-1:]
    elif posted.get("step") in (Step.PASS, Step.END):
        joust.make_move(read_step(BOUT, posted, Step(posted.get("step", ""))), Random())
    elif afoot_form.is_bound:
        joust.make_move(read_verdict(BOUT, afoot_form), Random())
    else:
        joust.make_move(read_answer(BOUT, posted), Random())


def _recall(request: HttpRequest) -> QuickJoust | None:
    kept = request.session.get("quick_joust")
    return QuickJoust(**kept) if kept else None


def _keep(request: HttpRequest, joust: QuickJoust) -> HttpResponse:
    request.session["quick_joust"] = vars(joust)
    return see_other(reverse("quick-joust-ride"))
