"""Making, renaming, binning and restoring whole tournaments."""

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from jousting.rulesets import RULESETS
from tests import factories
from tests.factories import GameMasterFactory, TournamentFactory, state_of
from tests.tournament.views.visitors import form_on, game_master, spectator, text
from tournament.models import Action, Knight, Tournament

pytestmark = pytest.mark.django_db


@pytest.fixture
def newcomer(client):
    client.force_login(GameMasterFactory())
    return client


def new_form(client, **typed):
    return form_on(client.get(reverse("new")), reverse("new")) | {"name": "Lists"} | typed


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_new_tournament_opens_on_its_roster(newcomer, ruleset):
    typed = new_form(newcomer, ruleset=ruleset, days=5, **{f"{ruleset}-recovery": "full"})
    page = newcomer.post(reverse("new"), typed, follow=True)
    state = state_of(Tournament.objects.get(name="Lists"))
    assert (state.ruleset.key, state.days, state.rules["recovery"]) == (ruleset, 5, "full")
    assert page.resolver_match.url_name == "knights"


def test_a_double_click_makes_one_tournament(newcomer):
    typed = new_form(newcomer)
    first, second = (newcomer.post(reverse("new"), typed) for _ in range(2))
    assert first["Location"] == second["Location"]
    assert Tournament.objects.count() == 1


@pytest.mark.parametrize(
    ("key", "value"), [("days", "61"), ("name", "n" * 81), ("gurps-unhorse_margin", "abc")]
)
def test_a_bad_value_makes_no_tournament_and_stays_on_the_form(newcomer, key, value):
    page = newcomer.post(reverse("new"), new_form(newcomer, ruleset="gurps") | {key: value})
    assert page.status_code == 422
    assert form_on(page, reverse("new"))[key] == [value]
    assert not Tournament.objects.exists()


def test_renaming_is_no_action_to_undo():
    tournament = TournamentFactory(drawn=True)
    game_master(tournament).fill_in("settings", name="The Winter Lists")
    assert "The Winter Lists" in spectator(tournament).read("bracket")
    assert tournament.actions.next_to_undo().label == "the draw"


def test_new_house_rules_leave_a_called_bout_alone():
    tournament = TournamentFactory(drawn=True)
    factories.call(tournament, 1)
    game_master(tournament).fill_in("settings", **{"gurps-edition": "4"})
    state = state_of(tournament)
    assert (state.rules["edition"], state.calls[1].rules["edition"]) == ("4", "3")


def test_a_binned_tournament_can_be_taken_out_again():
    tournament = TournamentFactory()
    visitor = game_master(tournament)
    visitor.client.post(reverse("put-in-bin", args=[tournament.pk]))
    assert visitor.get("knights").status_code == 404
    visitor.client.post(reverse("take-from-bin", args=[tournament.pk]))
    assert "Sir Knight 1" in spectator(tournament).read("knights")


def test_only_a_binned_tournament_is_deleted_for_good():
    tournament = factories.finish(TournamentFactory(drawn=True, players=["Ann"]))
    client = game_master(tournament).client
    client.post(reverse("delete-for-good", args=[tournament.pk]))
    assert Tournament.objects.exists()
    for route in "put-in-bin", "delete-for-good":
        client.post(reverse(route, args=[tournament.pk]))
    assert not any(model.objects.exists() for model in (Tournament, Knight, Action))


def test_the_home_page_lists_ones_own_tournaments_and_how_they_stand():
    TournamentFactory(name="Somebody else’s")
    page = text(game_master(TournamentFactory(drawn=True)).client.get(reverse("home")))
    assert "4 knights · day 1 of 3" in page
    assert "Somebody else’s" not in page


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_sample_is_half_ridden_and_made_once(newcomer, ruleset):
    for _ in range(2):
        assert newcomer.post(reverse("sample", args=[ruleset]), follow=True).status_code == 200
    state = state_of(Tournament.objects.get())
    assert state.today == 2
    assert 0 < len(state.results) < len(state.fixtures)


def test_a_restored_archive_is_a_new_tournament_with_the_same_story(newcomer):
    original = factories.finish(TournamentFactory(drawn=True))
    archive = SimpleUploadedFile("a.json", game_master(original).get("export", "archive").content)
    page = newcomer.post(reverse("restore-archive"), {"archive": archive}, follow=True)
    restored = Tournament.objects.exclude(pk=original.pk).get()
    assert page.request["PATH_INFO"] == restored.get_absolute_url()
    assert state_of(restored).standing() == state_of(original).standing()
    assert restored.token != original.token


def test_a_new_tournament_needs_no_name(newcomer):
    newcomer.post(reverse("new"), new_form(newcomer) | {"name": " "})
    assert Tournament.objects.get().name == "The Grand Tournament"


@pytest.mark.parametrize("backend", settings.AUTHENTICATION_BACKENDS)
def test_a_session_of_either_backend_lasts_until_its_account_is_closed(client, backend):
    tournament = TournamentFactory(drawn=True)
    client.force_login(tournament.owner, backend)
    assert client.get(tournament.get_absolute_url()).status_code == 200
    tournament.owner.is_active = False
    tournament.owner.save()
    assert client.get(tournament.get_absolute_url()).status_code == 302
