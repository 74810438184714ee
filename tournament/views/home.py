"""A game master's tournaments: listing, making, the bin, and signing in on a phone."""

from datetime import timedelta
from random import Random

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from jousting.rulesets import RULESETS
from tournament import heraldry
from tournament.actions import accounts, samples, setup, story_sample
from tournament.actions.journal import Hand
from tournament.forms.tournaments import NewTournamentForm
from tournament.models import Tournament
from tournament.reports.rules import choice_of_rulesets, rewritten_titles
from tournament.views.access import game_master_of, owned_by, signed_in
from tournament.views.answers import render_page, see_other, stamp_of
from tournament.views.reach import reach


@require_safe
@signed_in
def home(request: HttpRequest) -> HttpResponse:
    user = game_master_of(request)
    owned = list(Tournament.objects.filter(owner=user))
    helping = Tournament.objects.kept().filter(co_game_masters__user=user)
    titles = rewritten_titles(user)
    context = {
        "hosted": settings.HOSTED,
        "helping": helping.select_related("owner"),
        "tournaments": [(t, titles.get(t.pk) or t.ruleset.title) for t in owned if not t.binned],
        "binned": [tournament for tournament in owned if tournament.binned],
        "rulesets": RULESETS.values(),
        "welcome_arms": [] if owned else heraldry.grant(5, (), Random()),
    }
    return render(request, "home/home.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def new(request: HttpRequest) -> HttpResponse:
    owner = game_master_of(request)
    rulesets, data = choice_of_rulesets(owner), request.POST if request.method == "POST" else None
    form = NewTournamentForm(data, rulesets, request.GET.get("ruleset", ""))
    if not form.is_valid():
        return render_page(request, "home/new.html", {"form": form})
    name, key, days = (form.cleaned_data[field] for field in ("name", "ruleset", "days"))
    rules = form.rules[key].value
    tournament = setup.create(owner, name, rulesets[key], days, rules, stamp_of(request))
    return see_other(reverse("gm:knights", args=[tournament.pk]))


@require_POST
@signed_in
def sample(request: HttpRequest, ruleset_key: str) -> HttpResponse:
    if ruleset_key not in RULESETS:
        raise Http404
    tournament = samples.sample_for(game_master_of(request), RULESETS[ruleset_key])
    return see_other(tournament.get_absolute_url())


@require_POST
@signed_in
def story(request: HttpRequest) -> HttpResponse:
    return see_other(story_sample.story_for(game_master_of(request)).get_absolute_url())


@require_POST
@signed_in
def put_in_bin(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = owned_by(request, pk)
    setup.set_binned(Hand(tournament), binned=True)
    messages.success(request, f"{tournament.name} is in the bin, from which you can restore it.")
    return see_other(reverse("home"))


@require_POST
@signed_in
def take_from_bin(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = owned_by(request, pk)
    setup.set_binned(Hand(tournament), binned=False)
    return see_other(tournament.get_absolute_url())


@require_POST
@signed_in
def delete_for_good(request: HttpRequest, pk: int) -> HttpResponse:
    setup.delete_for_good(owned_by(request, pk))
    return see_other(reverse("home"))


@require_POST
@signed_in
def phone(request: HttpRequest) -> HttpResponse:
    where = reach(request)
    path = accounts.make_sign_in_path(game_master_of(request), lasts=timedelta(minutes=5))
    return render(request, "home/phone.html", {"reach": where, "link": where.origin + path})
