"""Side contests: their terms, their entries, and the page on which each is played."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django_htmx.middleware import HtmxDetails

from jousting.refusal import Refusal
from tournament.actions import contests
from tournament.actions.riding import Mistyped
from tournament.forms.contests import ContestForm, EntrantForm, PlacesForm
from tournament.forms.riding import read_submission, typed_answers
from tournament.progress.contests import field, planning
from tournament.progress.contests.planning import USUAL_MELEE, USUAL_TRIAL
from tournament.progress.contests.steps import Step
from tournament.progress.facts import Contest
from tournament.reports import agenda
from tournament.reports.contests import live
from tournament.reports.contests.cards import contest_card, person
from tournament.reports.contests.entries import entry_lines, still_to_joust
from tournament.views.access import button, form_page, page
from tournament.views.answers import accepted, see_other, submitted
from tournament.views.players import show_mine
from tournament.views.visit import Visit


@page
def contest(visit: Visit, contest: int) -> HttpResponse:
    if contest not in visit.vantage.state.contests:
        return visit.go("programme")
    return _show(visit, contest)


@form_page
def add_melee(visit: Visit) -> HttpResponse:
    return _proclaim(visit, USUAL_MELEE)


@form_page
def add_trial(visit: Visit) -> HttpResponse:
    return _proclaim(visit, USUAL_TRIAL)


@form_page
def edit(visit: Visit, contest: int) -> HttpResponse:
    if known := visit.vantage.state.contests.get(contest):
        return _proclaim(visit, known)
    if visit.data is None:
        return visit.go("programme")
    # One that was called off in another tab is proclaimed afresh, so that nothing typed is lost.
    return _proclaim(visit, USUAL_MELEE if "sides" in visit.data else USUAL_TRIAL)


@button
def call_off(visit: Visit, contest: int) -> HttpResponse:
    contests.call_off(visit.hand, contest)
    return visit.go("programme")


@button
def enter(visit: Visit, contest: int) -> HttpResponse:
    posted, player = visit.request.POST, visit.audience.player or None
    contests.enter(visit.hand, contest, posted.get("who", ""), is_in="in" in posted, player=player)
    return visit.go_back()


@button
def arrange(visit: Visit, contest: int) -> HttpResponse:
    form = EntrantForm(visit.data, planning.unbegun(visit.vantage.state, contest))
    if not form.is_valid():
        name, problems = next(iter(form.errors.items()))
        raise Refusal(f"{name.capitalize()}: {problems[0]}")
    contests.arrange(visit.hand, contest, visit.request.POST.get("who", ""), **form.arranged())
    return visit.go("contest", contest)


@button
def step(visit: Visit, contest: int) -> HttpResponse:
    posted, step = visit.request.POST, visit.choice("step", Step)
    cue, typed = posted.get("cue", ""), typed_answers(posted)
    return _play(visit, contest, lambda: contests.step(visit.hand, contest, cue, step, typed))


@button
def answer(visit: Visit, contest: int) -> HttpResponse:
    submission = read_submission(visit.request.POST, visit.audience.player or None)
    return _play(visit, contest, lambda: contests.answer(visit.hand, contest, submission))


@form_page
def places(visit: Visit, contest: int) -> HttpResponse:
    vantage, state = visit.vantage, visit.vantage.state
    trial = state.contests.get(contest)
    if visit.data is None and (trial is None or trial.is_melee or trial.ended):
        return visit.go("contest", contest)
    trial = field.find(state, contest)
    entrants = field.contestants(state, contest) if trial.began else planning.entered(state, trial)
    form = PlacesForm(visit.data, [person(vantage, who) for who in entrants])
    if submitted(form, lambda: contests.place(visit.hand, contest, form.places(), form.wounds())):
        return visit.go("contest", contest)
    return visit.render(
        "contests/places.html", {"form": form, "card": contest_card(vantage, trial)}
    )


def _proclaim(visit: Visit, contest: Contest) -> HttpResponse:
    form = ContestForm(visit.data, visit.vantage, replace(contest, serial=0))
    if not submitted(form, lambda: contests.proclaim(visit.hand, form.proclaimed())):
        return visit.render("contests/terms.html", {"form": form})
    known = visit.vantage.state.contests
    return visit.go("contest", contest.contest or max((c.contest for c in known), default=1))


def _play(visit: Visit, contest: int, act: Callable[[], None]) -> HttpResponse:
    """As for a bout, htmx gets the page at once instead of a redirect to it."""

    def show(**extra: Any) -> HttpResponse:
        return show_mine(visit, extra) if visit.audience.player else _show(visit, contest, **extra)

    try:
        act()
    except Mistyped as mistyped:
        return show(mistyped=mistyped)
    url = visit.home if visit.audience.player else visit.url("contest", contest)
    return accepted(show(), url) if HtmxDetails(visit.request) else see_other(url)


def _show(visit: Visit, number: int, **extra: Any) -> HttpResponse:
    vantage = visit.vantage
    contest = field.find(vantage.state, number)
    context: dict[str, Any] = {"card": contest_card(vantage, contest), **extra}
    if contest.began:
        context["report"] = live.contest_report(vantage, contest, visit.wish("round"))
    else:
        lines = entry_lines(vantage, contest)
        context |= {"lines": lines, "sides": contest.sides}
        context["undecided"] = [x.who.name for x in lines if x.is_undecided and x.is_fit]
        context["entered"] = sum(line.is_in and line.is_fit for line in lines)
        context["still_to_joust"] = contest.is_melee and still_to_joust(vantage.state, lines)
    if visit.audience.is_game_master:
        context["controls"] = agenda.controls(vantage)
        context["next"] = None if contest.ended else live.next_step(vantage, contest)
    return visit.render("contests/contest.html", context)
