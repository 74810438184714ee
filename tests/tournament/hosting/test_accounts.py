"""Accounts and invitations on a hosted site."""

from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client

from jousting.refusal import Refusal
from tournament.actions import accounts, attempts, invitations
from tournament.models.access import Attempt, Invitation

PASSWORD = "quintain and tilt"
NEW = {"new_password1": "a lance of ash", "new_password2": "a lance of ash"}

pytestmark = pytest.mark.usefixtures("hosted")


@pytest.fixture
def aldith(hosted):
    return User.objects.create_user("aldith", password=PASSWORD)


def link_from(*command):
    output = StringIO()
    call_command(*command, stdout=output)
    return output.getvalue().strip().removeprefix("http://testserver")


def details(username="aldith", password=PASSWORD):
    return {"username": username, "password1": password, "password2": password}


def try_password(password, username="aldith", address="192.0.2.1"):
    typed = {"username": username, "password": password}
    return Client().post("/sign-in/", typed, REMOTE_ADDR=address).status_code


def is_signed_in(client):
    return client.get("/").status_code == 200


def test_an_invitation_makes_one_account(client):
    invitation = link_from("invite")
    assert client.get(invitation).status_code == 200
    assert client.post(invitation, details()).status_code == 303
    assert is_signed_in(client)
    assert Client().post(invitation, details("odo")).status_code == 404
    assert User.objects.count() == 1


def test_an_invitation_expires(client):
    invitation = link_from("invite")
    Invitation.objects.update(expires=F("expires") - timedelta(days=7))
    assert client.post(invitation, details()).status_code == 404


@pytest.mark.parametrize(
    "typed",
    [
        details("ALDITH"),
        details("odo", "password"),
        details("o\0do"),
        details("<b>odo</b>"),
        details("o" * 5000),
        details("odo") | {"password2": "another thing"},
        {},
    ],
)
def test_a_refused_form_does_not_use_up_the_invitation(client, aldith, typed):
    assert client.post(link_from("invite"), typed).status_code == 422
    assert (User.objects.count(), Invitation.objects.count()) == (1, 1)


def test_the_loser_of_a_race_for_a_name_or_an_invitation_leaves_nothing_behind(aldith):
    link_from("invite")
    invitation = Invitation.objects.get()
    with pytest.raises(Refusal, match="just been taken"):
        invitations.make_account(User(username="aldith"), invitation)
    invitations.make_account(User(username="odo"), invitation)
    with pytest.raises(Refusal, match="just been used"):
        invitations.make_account(User(username="ysolde"), invitation)
    assert {user.username for user in User.objects.all()} == {"aldith", "odo"}


def test_sign_up_is_closed_unless_it_is_opened(client, settings):
    assert client.post("/sign-up/", details()).status_code == 404
    assert "/sign-up/" not in client.get("/sign-in/").text
    settings.OPEN_SIGN_UP = True
    assert "/sign-up/" in client.get("/sign-in/").text
    client.post("/sign-up/", details())
    assert is_signed_in(client)


def test_one_address_cannot_make_accounts_without_end(settings):
    settings.OPEN_SIGN_UP = True
    statuses = [Client().post("/sign-up/", details(f"odo{n}")).status_code for n in range(21)]
    assert statuses == [303] * 20 + [429]


def test_signing_in_and_out(client, aldith):
    typed = {"username": "aldith", "password": PASSWORD}
    assert "do not match" in client.post("/sign-in/", typed | {"password": "wrong"}).text
    assert client.post("/sign-in/?next=https://elsewhere.example/", typed).url == "/"
    assert "Signed in as aldith" in client.get("/").text
    client.post("/sign-out/")
    assert not is_signed_in(client)


def test_guessing_is_throttled_without_locking_the_owner_out(aldith):
    spellings = ["aldith", " aldith ", "ALDITH", "ａldith", "aldith"]
    assert [try_password("wrong", name) for name in spellings] == [200] * 5
    assert try_password(PASSWORD) == 429
    assert try_password(PASSWORD, address="192.0.2.2") == 302
    Attempt.objects.update(at=F("at") - attempts.ATTEMPTS_COUNT_FOR)
    assert try_password(PASSWORD) == 302


def test_guessing_from_many_addresses_is_throttled(aldith):
    for n in range(100):
        attempts.count_attempt("aldith", f"192.0.2.{n}")
    assert try_password(PASSWORD, address="198.51.100.1") == 429


def test_an_ipv6_network_counts_as_one_address(aldith):
    statuses = [try_password("wrong", address=f"2001:db8::{n}") for n in range(6)]
    assert statuses == [200] * 5 + [429]


def test_signing_in_often_is_not_throttled(aldith):
    assert {try_password(PASSWORD) for _ in range(7)} == {302}


def test_a_new_password_needs_the_old_and_signs_other_devices_out(client, aldith):
    phone = Client()
    for device in (client, phone):
        device.force_login(aldith)
    assert client.post("/password/", NEW | {"old_password": "wrong"}).status_code == 200
    assert client.post("/password/", NEW | {"old_password": PASSWORD}).status_code == 302
    assert (is_signed_in(client), is_signed_in(phone)) == (True, False)
    assert try_password(NEW["new_password1"]) == 302


def test_the_operators_reset_link_works_once(client, aldith):
    link = link_from("resetpassword", "Aldith")
    client.post(client.get(link).url, NEW)
    assert is_signed_in(client)
    assert "no longer works" in Client().get(link).text
    assert (try_password(PASSWORD), try_password(NEW["new_password1"])) == (200, 302)


@pytest.mark.parametrize("who", ["MQ", "AA", "-", "OTk5" * 30])
def test_a_made_up_reset_link_does_nothing(client, aldith, who):
    assert "no longer works" in client.post(f"/reset/{who}/made-up/", NEW).text


def test_a_reset_names_the_account_that_is_missing():
    with pytest.raises(CommandError, match="no account called “odo”"):
        link_from("resetpassword", "odo")


def test_there_is_no_local_game_master():
    with pytest.raises(Refusal, match="no local game master"):
        accounts.local_game_master()


def test_a_laptop_has_no_invitations(settings):
    settings.HOSTED = False
    with pytest.raises(CommandError, match="TILTYARD_HOSTED_URL"):
        link_from("invite")
