import pytest
from django.test import Client
from django.urls import reverse

from tests.factories import GameMasterFactory, TournamentFactory
from tournament.archive.writing import write_archive
from tournament.models.access import CoGameMaster, Invitation


@pytest.fixture
def tournament(hosted):
    return TournamentFactory(drawn=True)


@pytest.fixture
def owner(signed_in, tournament):
    return signed_in(tournament)


@pytest.fixture
def stranger(hosted):
    client = Client()
    client.user = GameMasterFactory()
    client.force_login(client.user)
    return client


@pytest.fixture
def friend(owner, tournament, stranger):
    stranger.post(invite(owner, tournament))
    return stranger


def invite(owner, tournament):
    return owner.post(reverse("co-game-masters", args=[tournament.pk])).context["link"]


def runs(client, tournament):
    return client.get(tournament.get_absolute_url()).status_code == 200


def test_an_invitation_is_accepted_by_a_click_and_not_by_a_look(owner, tournament, stranger):
    link = invite(owner, tournament)
    assert tournament.name in stranger.get(link).text
    assert not runs(stranger, tournament)
    stranger.post(link)
    assert runs(stranger, tournament)
    assert tournament.name in stranger.get("/").text
    assert Client().get(link).status_code == 404


def test_somebody_with_no_account_makes_one(owner, tournament):
    newcomer, password = Client(), "quintain and tilt"
    typed = {"username": "odo", "password1": password, "password2": password}
    assert newcomer.post(invite(owner, tournament), typed).url == tournament.get_absolute_url()
    assert runs(newcomer, tournament)


def test_the_owner_trying_the_link_does_not_use_it_up(owner, tournament):
    owner.post(invite(owner, tournament))
    assert (Invitation.objects.count(), CoGameMaster.objects.count()) == (1, 0)


def test_a_co_game_master_rides_this_tournament_and_no_other(friend, tournament):
    before = tournament.version
    friend.post(reverse("gm:ride-day", args=[tournament.pk]), {"day": 1})
    tournament.refresh_from_db()
    assert tournament.version == before + 1
    assert not runs(friend, TournamentFactory(owner=tournament.owner, drawn=True))


def test_a_co_game_master_learns_nothing_of_the_owners_other_tournaments(
    owner, stranger, tournament
):
    undrawn = TournamentFactory(owner=tournament.owner, name="Shared", knights=0)
    stranger.post(invite(owner, undrawn))
    assert tournament.name not in stranger.get(reverse("gm:knights", args=[undrawn.pk])).text
    copied = stranger.post(
        reverse("gm:import-earlier", args=[undrawn.pk]), {"source": tournament.pk}, follow=True
    )
    assert "Sir Knight 1" not in copied.text


@pytest.mark.parametrize(
    "name", ["co-game-masters", "withdraw-invitations", "put-in-bin", "delete-for-good"]
)
def test_only_the_owner_invites_and_deletes(friend, tournament, name):
    assert friend.post(reverse(name, args=[tournament.pk])).status_code == 404


def test_only_the_owner_removes(owner, friend, tournament):
    address = reverse("remove-co-game-master", args=[tournament.pk, friend.user.pk])
    assert friend.post(address).status_code == 404
    assert runs(friend, tournament)
    owner.post(address)
    assert not runs(friend, tournament)


def test_a_co_game_master_can_leave(friend, tournament):
    friend.post(reverse("leave-tournament", args=[tournament.pk]))
    assert not runs(friend, tournament)


def test_a_withdrawn_invitation_lets_nobody_in(owner, tournament, stranger):
    link = invite(owner, tournament)
    owner.post(reverse("withdraw-invitations", args=[tournament.pk]))
    assert stranger.post(link).status_code == 404


def test_deleting_the_tournament_ends_it_all(owner, friend, tournament):
    link = invite(owner, tournament)
    owner.post(reverse("put-in-bin", args=[tournament.pk]))
    assert tournament.name not in friend.get("/").text
    assert friend.get(link).status_code == 404
    owner.post(reverse("delete-for-good", args=[tournament.pk]))
    assert (Invitation.objects.count(), CoGameMaster.objects.count()) == (0, 0)


def test_an_archive_carries_no_seats_or_invitations(owner, friend, tournament):
    invite(owner, tournament)
    archive = write_archive(tournament).lower()
    assert b"cogamemaster" not in archive
    assert b"invitation" not in archive
