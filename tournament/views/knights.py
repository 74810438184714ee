"""The roster, and each knight's own pages."""

from collections.abc import Mapping
from random import Random
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, QueryDict
from django.utils.http import urlencode
from django.utils.text import get_text_list

from jousting.questions import Habit
from tournament import heraldry
from tournament.actions import knights as actions
from tournament.actions import opposition
from tournament.forms.base import DeclaredForm
from tournament.forms.care import RestoreForm
from tournament.forms.imports import EarlierForm, ImportForm
from tournament.forms.knights import USUAL_FLAVOUR, GenerateForm, KnightForm
from tournament.forms.tournaments import DrawForm
from tournament.progress import roster
from tournament.reports import agenda
from tournament.reports.knights import knight_report, roster_lines
from tournament.rosters.generator.opposition import OPPOSITIONS
from tournament.views.access import button, form_page, game_master_of, page
from tournament.views.answers import see_other, submitted
from tournament.views.visit import Visit


@page
def knights(visit: Visit) -> HttpResponse:
    return show_roster(visit, {})


def show_roster(visit: Visit, extra: Mapping[str, Any]) -> HttpResponse:
    state = visit.vantage.state
    context: dict[str, Any] = {"lines": roster_lines(visit.vantage)}
    if state.is_drawn or not visit.audience.is_game_master:
        return visit.render("knights/knights.html", context)
    import_form = ImportForm(None, None, state.ruleset)
    import_form.fields["text"].widget.attrs["autofocus"] = not state.entrants
    context |= {
        "import_form": import_form,
        "generate_form": _generate_form(visit, None),
        "earlier_form": EarlierForm(None, visit.tournament, game_master_of(visit.request)),
        "draw_form": DrawForm(None, state, visit.tournament.hides_numbers),
        "controls": agenda.controls(visit.vantage),
    }
    return visit.render("knights/roster.html", {**context, **extra})


@page
def knight(visit: Visit, knight: int) -> HttpResponse:
    return show_knight(visit, knight, RestoreForm())


def show_knight(visit: Visit, knight: int, restore_form: RestoreForm) -> HttpResponse:
    context = {"report": knight_report(visit.vantage, knight), "restore_form": restore_form}
    if visit.audience.is_game_master:
        context["controls"] = agenda.controls(visit.vantage)
    return visit.render("knights/knight.html", context)


@form_page
def add(visit: Visit) -> HttpResponse:
    if visit.data is None and visit.vantage.state.is_drawn:
        return visit.go("newcomer")
    form = KnightForm(visit.data, visit.vantage.state)
    if submitted(form, lambda: actions.enter_one(visit.hand, form.particulars())):
        return visit.go("knights")
    return visit.render("knights/edit.html", {"form": form})


@form_page
def edit(visit: Visit, knight: int) -> HttpResponse:
    form = KnightForm(visit.data, visit.vantage.state, knight)
    player = visit.vantage.knight(knight).player
    if submitted(form, lambda: actions.edit(visit.hand, knight, form.particulars())):
        if player and all(each.player != player for each in visit.vantage.knights()):
            visit.warn(
                f"{player} has no knight now, but keeps the link and any bets. If you only meant "
                "to correct the name, use Rename under Players’ links."
            )
        return visit.go("knight", knight) if visit.vantage.state.is_drawn else visit.go("knights")
    return visit.render("knights/edit.html", {"form": form, "knight": visit.vantage.knight(knight)})


@button
def generate(visit: Visit) -> HttpResponse:
    roster.check_open(visit.vantage.state)
    form = _generate_form(visit, visit.data)
    if not submitted(form, lambda: _fill(visit, form.size(), form.flavour())):
        return show_roster(visit, {"generate_form": form})
    # So that a reroll, and the next batch, are of the same sort.
    visit.request.session["flavour"] = form.flavour()
    return visit.go("knights")


def _generate_form(visit: Visit, data: QueryDict | None) -> GenerateForm:
    state = visit.vantage.state
    has_party = bool(roster.party(state))
    return GenerateForm(data, len(state.entrants), remembered_flavour(visit), has_party)


def _fill(visit: Visit, size: int, flavour: dict[str, str]) -> None:
    if flavour["strength"] not in OPPOSITIONS:
        actions.fill(visit.hand, size, **flavour)
        return
    field, recruits = opposition.fill(visit.hand, size, **flavour)
    best = [each.name for each, foe in zip(recruits, field.foes, strict=True) if foe.is_champion]
    if not field.fits:
        visit.warn(field.verdict)
    elif best:
        visit.say(f"{field.verdict} Beware of {get_text_list([*best], 'and')}.")
    else:
        visit.say(field.verdict)


@button
def reroll(visit: Visit) -> HttpResponse:
    knight = visit.number("knight")
    old = visit.vantage.state.name(knight)
    flavour = remembered_flavour(visit)
    roll = opposition.reroll if flavour["strength"] in OPPOSITIONS else actions.reroll
    roll(visit.hand, knight, **flavour)
    visit.say(f"{visit.vantage.name(knight)} takes the place of {old}, whom Undo brings back.")
    return visit.go("knights")


def remembered_flavour(visit: Visit) -> dict[str, str]:
    flavour: dict[str, str] = visit.request.session.get(
        "flavour", USUAL_FLAVOUR | {"strength": "fair"}
    )
    # It may have been chosen in another tournament.
    if flavour["strength"] in OPPOSITIONS and not roster.party(visit.vantage.state):
        return {**flavour, "strength": USUAL_FLAVOUR["strength"]}
    return flavour


@button
def remove(visit: Visit) -> HttpResponse:
    actions.remove(visit.hand, visit.number("knight"))
    return visit.go("knights")


@button
def unmask(visit: Visit, knight: int) -> HttpResponse:
    actions.unmask(visit.hand, knight)
    visit.say(f"Everyone now sees {visit.vantage.name(knight)}.")
    return visit.go_back()


@button
def habit(visit: Visit, knight: int) -> HttpResponse:
    require_own(visit, knight)
    chosen = visit.choice("habit", Habit)
    actions.set_habit(visit.hand, knight, chosen)
    visit.say(f"Luck habit: {chosen.label.lower()}.")
    return visit.go_back()


@form_page
def arms(visit: Visit, knight: int) -> HttpResponse:
    """With parts in the address, the page is a preview of them."""
    require_own(visit, knight)
    card = visit.vantage.knight(knight)
    if "reroll" in visit.request.POST:
        actions.set_arms(visit.hand, knight, None)
        return visit.go("arms", knight)
    if "by_lot" in visit.request.GET:
        borne = {each.arms for each in visit.vantage.knights()}
        (new,) = heraldry.grant_to([card.name], borne, Random())
        return see_other(f"{visit.url('arms', knight)}?{urlencode(new.parts)}")
    typed = visit.data or visit.request.GET or None
    form = DeclaredForm(typed, heraldry.PARTS, heraldry.Arms.from_parts, values=card.arms.parts)
    if visit.data and submitted(form, lambda: actions.set_arms(visit.hand, knight, form.value)):
        return visit.go("knight", knight)
    shown = form.value if form.is_valid() else card.arms
    return visit.render("knights/arms.html", {"form": form, "knight": card, "arms": shown})


def require_own(visit: Visit, knight: int) -> None:
    if not visit.vantage.knows(knight):
        raise PermissionDenied("That is not your knight.")
