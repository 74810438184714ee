"""The programme, and the end of the day."""

from django.http import HttpResponse

from jousting.knight_line import clean_name
from tournament.actions import days
from tournament.progress import nights, places, timetable
from tournament.reports import agenda, scenes
from tournament.reports._planner import planner
from tournament.reports.cards import bout_card
from tournament.reports.contests.cards import on_day
from tournament.reports.programme import losing_their_places, night_report
from tournament.views._planning import carried
from tournament.views.access import button, form_page, page
from tournament.views.visit import Visit


@page
def schedule(visit: Visit) -> HttpResponse:
    opened = visit.wish("round")
    planned = planner(visit.vantage, opened)
    context: dict[str, object] = {"days": planned, "opened": opened}
    if visit.audience.is_game_master:
        context["controls"] = agenda.controls(visit.vantage)
        context["carried"] = carried(planned, visit.request.GET.get("move", ""))
    return visit.render("days/programme.html", context)


@form_page
def night(visit: Visit) -> HttpResponse:
    if visit.data is not None:
        days.end_day(visit.hand, visit.number("day"))
        return visit.go("bracket")
    vantage = visit.vantage
    state = vantage.state
    # A tab that is left open must not turn into the next night, under the same button.
    if not nights.has_tomorrow(state) or visit.wish("after") not in (None, state.today):
        return visit.go("bracket")
    context = {
        "lines": night_report(vantage),
        "passed_over": losing_their_places(vantage),
        "in_progress": [bout_card(vantage, call.bout) for call in places.in_progress(state)],
        "contests": on_day(vantage, state.today),
        "unplayed": scenes.unplayed_today(vantage),
        "unridden": sum(timetable.is_due(state, fixture.bout) for fixture in state.fixtures),
    }
    return visit.render("days/night.html", context)


@button
def move_round(visit: Visit, stage: int) -> HttpResponse:
    days.move_stage(visit.hand, stage, visit.number("day"))
    return visit.go("programme")


@button
def move_bout(visit: Visit, bout: int) -> HttpResponse:
    days.move_bout(visit.hand, bout, visit.number("day"))
    return visit.go("programme") if "on_programme" in visit.request.POST else visit.go("bout", bout)


@button
def add(visit: Visit) -> HttpResponse:
    days.add_day(visit.hand, visit.number("day"))
    return visit.go("programme")


@button
def remove(visit: Visit) -> HttpResponse:
    day = visit.number("day")
    name = visit.vantage.day_names.get(day)
    days.remove_day(visit.hand, day)
    if name:
        visit.say(f"Day {day}, {name}, is removed. Undo brings it back.")
    return visit.go("programme")


@button
def name(visit: Visit, day: int) -> HttpResponse:
    typed = visit.request.POST.get("name", "").strip()
    days.name_day(visit.hand, day, typed and clean_name(typed))
    return visit.go("programme")
