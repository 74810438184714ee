"""Bringing knights in by way of a table that can be corrected before anything is saved."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse

from jousting.refusal import Refusal
from tournament import rosters
from tournament.actions import journal, knights
from tournament.actions.journal import Repeated
from tournament.forms.imports import DraftTable, EarlierForm, ImportForm
from tournament.models.states import current_state
from tournament.progress import roster
from tournament.reports.recruits import as_drafts, as_recruits
from tournament.rosters import Draft
from tournament.views.access import button, game_master_of, page
from tournament.views.answers import accepted, attachment
from tournament.views.knights import show_roster
from tournament.views.visit import Visit


@button
def read(visit: Visit) -> HttpResponse:
    roster.check_open(visit.vantage.state)
    form = ImportForm(visit.data, visit.request.FILES, visit.tournament.ruleset)
    if form.is_valid() or (form.drafts and "text" not in form.errors):
        # One bad file among several does not cost the others.
        return _preview(visit, form.drafts, notes=form.notes, refused=form["uploads"].errors)
    return show_roster(visit, {"import_form": form})


@button
def from_earlier(visit: Visit) -> HttpResponse:
    roster.check_open(visit.vantage.state)
    form = EarlierForm(visit.data, visit.tournament, game_master_of(visit.request))
    if not form.is_valid():
        return show_roster(visit, {"earlier_form": form})
    source = form.sources[form.cleaned_data["source"]]
    drafts = as_drafts(current_state(source), source.name, healed=form.cleaned_data["healed"])
    if not drafts:
        raise Refusal(f"{source.name} has no knights.")
    return _preview(visit, drafts)


@button
def confirm(visit: Visit) -> HttpResponse:
    state = visit.vantage.state
    if journal.is_repeated(visit.hand):
        return visit.go("knights")
    table = DraftTable.posted(visit.request.POST, state.ruleset, roster.names_taken(state))
    try:
        knights.enter(visit.hand, table.recruits())
    except Repeated:
        pass
    except Refusal as refusal:
        return visit.render("imports/table.html", {"table": table, "refused": [str(refusal)]})
    return visit.go("knights")


@page
def roster_file(visit: Visit) -> HttpResponse:
    """With `blank` in the address, the template to fill in."""
    state = visit.vantage.state
    recruits = [] if "blank" in visit.request.GET else as_recruits(state)
    content = rosters.write_csv(recruits, state.ruleset)
    return attachment("roster.csv", content, "text/csv; charset=utf-8")


def _preview(visit: Visit, drafts: Sequence[Draft], **context: Any) -> HttpResponse:
    state = visit.vantage.state
    table = DraftTable(drafts, state.ruleset, roster.names_taken(state))
    shown = visit.render("imports/table.html", {"table": table, **context})
    return accepted(shown, visit.url("knights"))
