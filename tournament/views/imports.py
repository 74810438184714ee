"""Bringing knights in by way of a table that can be corrected before anything is saved."""

from django.http import HttpResponse

from jousting.refusal import Refusal
from tournament import rosters
from tournament.actions import journal, knights, setup
from tournament.actions.journal import Repeated
from tournament.forms.import_sources import Source
from tournament.forms.imports import DraftTable, EarlierForm, ImportForm
from tournament.models import Tournament
from tournament.models.states import current_state
from tournament.progress import roster
from tournament.reports import recruits
from tournament.rosters import Draft
from tournament.views.access import button, game_master_of, page
from tournament.views.answers import accepted, attachment
from tournament.views.knights import show_roster
from tournament.views.visit import Visit


@button
def read(visit: Visit) -> HttpResponse:
    roster.check_open(visit.vantage.state)
    form = ImportForm(visit.data, visit.request.FILES, visit.vantage.state.ruleset)
    if form.has_preview:
        return _preview(visit, form.drafts, form.sources)
    return show_roster(visit, {"import_form": form})


@button
def from_earlier(visit: Visit) -> HttpResponse:
    roster.check_open(visit.vantage.state)
    form = EarlierForm(visit.data, visit.tournament, game_master_of(visit.request))
    if not form.is_valid():
        return show_roster(visit, {"earlier_form": form})
    earlier, healed = form.sources[form.cleaned_data["source"]], form.cleaned_data["healed"]
    state = current_state(earlier)
    drafts = recruits.as_drafts(state, earlier.name, healed=healed)
    drafts = [recruits.fitted(draft, visit.vantage.ruleset) for draft in drafts]
    if not drafts:
        raise Refusal(f"{earlier.name} has no knights.")
    notes = recruits.notes_on_healing(state) if healed else []
    return _preview(visit, drafts, [Source(len(drafts), notes, tournament=earlier.pk)])


@button
def confirm(visit: Visit) -> HttpResponse:
    state, data = visit.vantage.state, visit.request.POST
    if journal.is_repeated(visit.hand):
        return visit.go("knights")
    table = DraftTable.posted(data, state.ruleset, roster.names_taken(state))
    if "back-to-text" in data:
        form = ImportForm(None, None, state.ruleset)
        form.initial["text"] = table.pasted
        return accepted(show_roster(visit, {"import_form": form}), visit.url("knights"))
    if table.is_read_again or "read_again" in data:
        return accepted(_show(visit, table), visit.url("knights"))
    try:
        with journal.all_or_nothing():
            knights.enter(visit.hand, table.recruits())
            if "settings" in data and (earlier := _earlier(visit, table)):
                setup.copy_settings(visit.hand, earlier)
    except Repeated:
        pass
    except Refusal as refusal:
        return _show(visit, table, refusal=str(refusal), takes_settings="settings" in data)
    return visit.go("knights")


@page
def roster_file(visit: Visit) -> HttpResponse:
    """With `blank` in the address, the template to fill in."""
    state = visit.vantage.state
    entered = [] if "blank" in visit.request.GET else recruits.as_recruits(state)
    content = rosters.write_csv(entered, state.ruleset)
    return attachment("roster.csv", content, "text/csv; charset=utf-8")


def _preview(visit: Visit, drafts: list[Draft], sources: list[Source]) -> HttpResponse:
    state = visit.vantage.state
    table = DraftTable(drafts, state.ruleset, roster.names_taken(state), sources=sources)
    return accepted(_show(visit, table), visit.url("knights"))


def _show(
    visit: Visit, table: DraftTable, refusal: str = "", takes_settings: bool = True
) -> HttpResponse:
    earlier = _earlier(visit, table)
    context = {
        "table": table,
        "refusal": refusal,
        "differences": recruits.other_settings(earlier, visit.tournament) if earlier else [],
        "takes_settings": takes_settings,
    }
    return visit.render("imports/table.html", context)


def _earlier(visit: Visit, table: DraftTable) -> Tournament | None:
    """The tournament that the knights are from, while it is still this game master's to use."""
    if not (pk := next((source.tournament for source in table.sources), None)):
        return None
    return EarlierForm(None, visit.tournament, game_master_of(visit.request)).sources.get(pk)
