"""The game master's word on a bout."""

from typing import Any

from django.http import HttpResponse

from tournament.actions import corrections, scenes
from tournament.forms._bending import Bending
from tournament.forms.base import whole_numbers
from tournament.forms.rulings import LineForm, ModifierForm, ResultForm, RulingForm
from tournament.progress import reopening
from tournament.progress.state import Stale
from tournament.reports.bouts import bout_report
from tournament.reports.cards import BoutCard, bout_card
from tournament.reports.contests.cards import contest_card
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.bracket import show_bracket
from tournament.views.visit import Visit


@form_page
def ruling(visit: Visit, bout: int) -> HttpResponse:
    card = bout_card(visit.vantage, bout)
    if visit.data is not None and len(card.knights) < 2:
        raise Stale(f"Bout {bout} does not have two knights to rule between.")
    form = RulingForm(visit.data, card)
    if submitted(form, lambda: _declare(visit, bout, form)):
        return visit.go("bout", bout)
    return _show(visit, card, ruling_form=form)


@button
def modifier(visit: Visit, bout: int) -> HttpResponse:
    card = bout_card(visit.vantage, bout)
    if "take_back" in visit.request.POST:
        corrections.take_back_modifier(visit.hand, bout, visit.number("take_back"))
        return visit.go("ruling", bout)
    if bout in visit.vantage.state.results:
        # The page has no form left to show this on.
        raise Stale(f"Bout {bout} is over, which fixed its modifiers.")
    form = ModifierForm(visit.data, card)
    if submitted(form, lambda: corrections.bestow(visit.hand, form.given())):
        return visit.go("bout", bout)
    return _show(visit, card, modifier_form=form)


@button
def result(visit: Visit, bout: int) -> HttpResponse:
    """From the panel of a bout that is played at the table."""
    card = bout_card(visit.vantage, bout)
    if len(card.knights) < 2:
        raise Stale(f"Bout {bout} does not have two knights now.")
    form = ResultForm(visit.data, card)
    if submitted(form, lambda: _declare(visit, bout, form)):
        return visit.go("bout", bout)
    if card.phase != "ready":
        return _show(visit, card, ruling_form=form)
    return show_bracket(visit, bout, {"result_form": form, "is_picked": True})


@button
def ride_so_that(visit: Visit, bout: int) -> HttpResponse:
    cue = visit.request.POST.get("cue", "")
    corrections.ride_so_that(visit.hand, bout, cue, visit.number("winner"))
    return visit.go("bout", bout)


@button
def line(visit: Visit, bout: int) -> HttpResponse:
    if "strike" in visit.request.POST:
        scenes.strike_line(visit.hand, bout, visit.number("strike"))
        return visit.go("ruling", bout)
    form = LineForm(visit.data)
    if submitted(form, lambda: scenes.add_line(visit.hand, bout, form.cleaned_data["line"])):
        return visit.go("bout", bout)
    return _show(visit, bout_card(visit.vantage, bout), line_form=form)


@button
def yield_bout(visit: Visit, bout: int) -> HttpResponse:
    withdraws = "withdraws" in visit.request.POST
    corrections.yield_bout(visit.hand, bout, visit.number("knight"), withdraws=withdraws)
    return visit.go("bout", bout)


@form_page
def reopen(visit: Visit, bout: int) -> HttpResponse:
    """The preview follows the boxes as they are ticked, so it lists exactly what will go."""
    card = bout_card(visit.vantage, bout)
    chosen = visit.data or visit.request.GET
    kept = whole_numbers(chosen.getlist("keep"))
    pair_afresh = "pair_afresh" in chosen
    if visit.data is not None:
        corrections.reopen(
            visit.hand, bout, visit.number("seen"), kept=kept, pair_afresh=pair_afresh
        )
        return visit.go("bout", bout)
    vantage = visit.vantage
    if bout not in vantage.state.calls or card.is_bye:
        return visit.go("bout", bout)
    found = reopening.dependents(vantage.state, bout, kept=kept)
    unpaired = set(found.later_rounds if pair_afresh else ())
    context = {
        "card": card,
        "seen": vantage.state.last_serial,
        "kept": kept,
        "pair_afresh": pair_afresh,
        "by_place": [bout_card(vantage, number) for number in found.by_place],
        "by_wounds": [bout_card(vantage, n) for n in found.by_wounds if n not in unpaired],
        "melees": [contest_card(vantage, vantage.state.contests[n]) for n in found.melees],
        "later_rounds": [bout_card(vantage, number) for number in found.later_rounds],
    }
    return visit.render("rulings/reopen.html", context)


@button
def champion(visit: Visit) -> HttpResponse:
    corrections.name_champion(visit.hand, visit.number("knight"))
    return visit.go("bracket")


def _declare(visit: Visit, bout: int, form: RulingForm) -> None:
    cue = visit.request.POST.get("cue", "")
    corrections.declare(visit.hand, bout, cue, form.verdict(), form.cleaned_data["note"])


def _show(visit: Visit, card: BoutCard, **posted: Any) -> HttpResponse:
    """The bout's page, with the drawer open."""
    blank: dict[str, Any] = {
        "ruling_form": RulingForm(None, card),
        "modifier_form": ModifierForm(None, card),
        "line_form": LineForm(),
    }
    bend = Bending(visit.vantage, bout_report(visit.vantage, card.number), **blank | posted)
    return show_bracket(visit, card.number, {"bend": bend, "is_picked": True})
