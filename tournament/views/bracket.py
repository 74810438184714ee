"""The bracket, with one bout open beside it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpResponse

from tournament.forms.base import knight_choices
from tournament.forms.rulings import ResultForm, VerdictForm
from tournament.live.stream import event
from tournament.progress.contests import field
from tournament.reports import agenda, scenes
from tournament.reports._awaited import can_call_all, is_players_turn, without_phones
from tournament.reports._opening import openings
from tournament.reports._running_order import strip
from tournament.reports.bouts import BoutReport, bout_report
from tournament.reports.bracket import bracket_report
from tournament.reports.contests import live
from tournament.reports.knights import asides
from tournament.reports.programme import day_report, losing_their_places
from tournament.reports.standings import standings
from tournament.views.access import page
from tournament.views.visit import Visit


@page
def bracket(visit: Visit) -> HttpResponse:
    state = visit.vantage.state
    if state.is_drawn:
        followed = agenda.bout_of(state, visit.wish("follow"))
        return show_bracket(visit, followed or agenda.featured_bout(state))
    if visit.audience.is_game_master:
        return visit.go("knights")
    return visit.render("bracket/undrawn.html", {"knights": visit.vantage.knights()})


@page
def bout(visit: Visit, bout: int) -> HttpResponse:
    return show_bracket(visit, bout, {"is_picked": True})


@page
def events(visit: Visit) -> HttpResponse:
    """Reached only under `runserver`, where this single event makes the browser poll."""
    return HttpResponse(event(visit.tournament.version), content_type="text/event-stream")


def show_bracket(
    visit: Visit, bout: int | None, extra: Mapping[str, Any] | None = None
) -> HttpResponse:
    assert bout is not None
    vantage = visit.vantage
    report = replace(bout_report(vantage, bout), is_read_aloud=True)
    followed = visit.wish("follow")
    whole_tree = "tree" in visit.request.GET
    context = {
        "report": report,
        "bracket": bracket_report(
            vantage,
            near=bout,
            part=visit.wish("part"),
            stage=visit.wish("round"),
            is_brief=not whole_tree,
        ),
        "order": strip(vantage, day_report(vantage, vantage.today)),
        "followed": vantage.knight(followed) if followed in vantage.state.entrants else None,
        "whole_tree": whole_tree,
    }
    if visit.audience.is_game_master:
        context |= _desk(visit, report)
    return visit.render("bracket/bracket.html", {**context, **(extra or {})})


def _desk(visit: Visit, shown: BoutReport) -> dict[str, Any]:
    """What the game master needs in order to do the next thing."""
    vantage = visit.vantage
    card = shown.card
    can_go_on = card.phase == "called" or (card.phase == "ready" and card.is_due)
    following = None if can_go_on else agenda.next_bout(vantage.state)
    needs_champion = vantage.is_over and not vantage.champion
    is_at_table = vantage.tournament.plays_at_table and shown.has_player and not shown.is_walkover
    is_to_be_called = can_go_on and card.phase == "ready" and not shown.is_walkover
    controls = agenda.controls(vantage)
    is_before_play = controls.can_redraw and controls.has_players and card.phase != "called"
    return {
        "has_links_to_give": is_before_play and bool(without_phones(vantage)),
        "is_players_turn": is_players_turn(vantage, shown),
        "openings": openings(vantage, card.number) if is_to_be_called else [],
        "scene_due": scenes.due(vantage, card.number if can_go_on else following),
        "contest_due": live.due(vantage, card.number if can_go_on else following),
        "has_contests_to_come": bool(field.waiting(vantage.state)),
        "asides": asides(vantage, card),
        "result_form": ResultForm(None, card) if is_at_table and card.phase == "ready" else None,
        "controls": controls,
        "can_go_on": can_go_on,
        "can_call_all": can_call_all(vantage),
        "passed_over": losing_their_places(vantage),
        "following": bout_report(vantage, following) if following else None,
        "afoot_form": VerdictForm(None, card) if shown.is_afoot else None,
        "candidates": knight_choices(row.knight for row in standings(vantage))
        if needs_champion
        else [],
    }
