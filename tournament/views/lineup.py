"""The draw, and who rides where after it."""

from django.http import HttpResponse
from django.utils.text import get_text_list

from tournament.actions import journal
from tournament.actions import lineup as actions
from tournament.forms.lineup import ChallengeForm, NewcomerForm, SwapForm
from tournament.forms.tournaments import DrawForm
from tournament.progress import draw as drawing
from tournament.progress.state import State
from tournament.reports.cards import bout_card
from tournament.reports.draws import (
    contests_cast_adrift,
    lost_with_the_draw,
    pools,
    scenes_cast_adrift,
)
from tournament.views.access import button, form_page
from tournament.views.answers import submitted
from tournament.views.visit import Visit
from tournament.wording import counted


@form_page
def draw(visit: Visit) -> HttpResponse:
    state = visit.vantage.state
    form = DrawForm(visit.data, state, visit.tournament.hides_numbers)
    spares = "spare" in visit.request.POST
    if submitted(
        form, lambda: actions.make_draw(visit.hand, form.order(), spares_the_field=spares)
    ):
        if spares and (drawn := visit.vantage.state).rules["recovery"] == "full":
            visit.say(f"It lasts {counted(drawn.days, 'day')}, and everyone starts each day whole.")
        if form.warning:
            visit.warn(form.warning)
        _warn_of_losses(visit, state)
        return visit.go("bracket")
    return visit.render(
        "lineup/draw.html", {"draw_form": form, "has_begun": drawing.has_begun(state)}
    )


@button
def return_to_roster(visit: Visit) -> HttpResponse:
    earlier = visit.vantage.state
    actions.return_to_roster(visit.hand)
    _warn_of_losses(visit, earlier)
    return visit.go("knights")


def _warn_of_losses(visit: Visit, earlier: State) -> None:
    if lost := lost_with_the_draw(earlier, visit.vantage.state):
        visit.warn(f"Gone with the old draw: {get_text_list([*lost], 'and')}. Undo restores all.")
    if adrift := scenes_cast_adrift(earlier, visit.vantage.state):
        titles = get_text_list([f"“{title}”" for title in adrift[:5]], "and")
        visit.warn(
            f"{counted(len(adrift), 'scene')} came before a bout of the old draw, and will now "
            f"open the day instead: {titles}. You can move scenes in the Programme."
        )
    for name in contests_cast_adrift(earlier, visit.vantage.state):
        visit.warn(f"“{name}” came before a bout of the old draw, and will now open its day.")


@form_page
def swap(visit: Visit) -> HttpResponse:
    vantage = visit.vantage
    if not vantage.state.is_drawn:
        return visit.go("knights")
    form = SwapForm(visit.data, vantage)
    if submitted(form, lambda: actions.swap(visit.hand, **form.cleaned_data)):
        return visit.go("swap")
    groups = pools(vantage)
    first_round = (f.bout for f in vantage.state.fixtures if f.pairing.stage == 1)
    opening = [] if groups else [bout_card(vantage, bout) for bout in first_round]
    return visit.render("lineup/swap.html", {"form": form, "pools": groups, "opening": opening})


@form_page
def newcomer(visit: Visit) -> HttpResponse:
    if not visit.vantage.state.is_drawn:
        return visit.go("add-knight")
    form = NewcomerForm(visit.data, visit.vantage)

    def admit() -> None:
        kind, number = form.chosen_place()
        join = actions.admit_latecomer if kind == "seed" else actions.substitute
        join(visit.hand, number, form.particulars())

    # The first half of a double click fills the place, which would make the second invalid.
    if journal.is_repeated(visit.hand) or submitted(form, admit):
        return visit.go("bracket")
    return visit.render("lineup/newcomer.html", {"form": form})


@form_page
def challenge(visit: Visit) -> HttpResponse:
    if not visit.vantage.state.is_drawn:
        return visit.go("knights")
    form = ChallengeForm(visit.data, visit.vantage)
    added: list[int] = []
    if submitted(form, lambda: added.append(actions.challenge(visit.hand, **form.cleaned_data))):
        return visit.go("bout", *added) if added else visit.go("bracket")
    return visit.render("lineup/challenge.html", {"form": form})


@button
def call_off(visit: Visit, bout: int) -> HttpResponse:
    actions.call_off(visit.hand, bout)
    return visit.go("bracket")
