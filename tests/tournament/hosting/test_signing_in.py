"""Sign-in links, and the way back to the page that was asked for."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.factories import TournamentFactory
from tests.tournament.hosting.test_accounts import NEW, PASSWORD, is_signed_in, link_from
from tests.tournament.views.visitors import form_on
from tournament.actions import accounts

pytestmark = pytest.mark.django_db

AT_THE_LAPTOP = [{"HTTP_HOST": host} for host in ("127.0.0.1:8458", "localhost", "[::1]:8458")]
FROM_AFAR = [
    {"HTTP_HOST": "lists.tunnel.example"},
    {"HTTP_HOST": "192.168.1.7:8458", "REMOTE_ADDR": "192.168.1.30"},
    # A tunnel that rewrites the host still says whom it forwards for.
    {"HTTP_HOST": "localhost", "REMOTE_ADDR": "198.51.100.4"},
]


@pytest.fixture
def aldith():
    return User.objects.create_user("aldith", password=PASSWORD)


@pytest.fixture
def link(aldith, settings):
    settings.ALLOWED_HOSTS = ["*"]
    return accounts.make_sign_in_path(aldith, timedelta(minutes=5))


def sign_in_at(client, page):
    typed = form_on(page, "/sign-in/") | {"username": "aldith", "password": PASSWORD}
    return client.post("/sign-in/", typed).url


@pytest.mark.parametrize("sender", AT_THE_LAPTOP)
def test_the_printed_link_signs_in_at_once(link, sender):
    browser = Client(**sender)
    assert browser.head(link).status_code == 200
    assert browser.get(link).url == "/"
    assert is_signed_in(browser)


@pytest.mark.parametrize("sender", FROM_AFAR)
def test_a_chat_apps_preview_neither_spends_a_link_nor_gets_in(link, sender):
    preview, phone = (Client(enforce_csrf_checks=True, **sender) for _ in range(2))
    assert preview.head(link).status_code == preview.get(link).status_code == 200
    assert preview.post(link).status_code == 403
    assert not is_signed_in(preview)

    page = phone.get(link)
    assert page.text.count("<button") == 1
    assert phone.post(link, form_on(page, link)).url == "/"
    assert is_signed_in(phone)
    assert phone.get(link).url == "/"
    assert "has been used" in preview.get(link).text
    assert Client(**sender).post(link).status_code == 403


def by_the_form(client, user):
    client.force_login(user)
    client.post("/password/", NEW | {"old_password": PASSWORD})


def by_a_reset_link(client, user):
    client.post(client.get(link_from("resetpassword", user.username)).url, NEW)


def as_changepassword_does(client, user):
    user.set_password(NEW["new_password1"])
    user.save()


@pytest.mark.usefixtures("hosted")
@pytest.mark.parametrize("change", [by_the_form, by_a_reset_link, as_changepassword_does])
def test_a_new_password_withdraws_its_own_accounts_links(client, aldith, link, change):
    anothers = accounts.make_sign_in_path(User.objects.create_user("odo"), timedelta(minutes=5))
    change(client, aldith)
    assert [Client().post(each).status_code for each in (link, anothers)] == [403, 302]


@pytest.mark.usefixtures("hosted")
@pytest.mark.parametrize("below", ["new/", "{}/standings/?a=1&b=2", "{}/co-game-masters/"])
def test_signing_in_leads_to_the_page_that_was_asked_for(client, aldith, below):
    path = "/tournaments/" + below.format(TournamentFactory(owner=aldith).pk)
    other_tab = client.get(path).url
    mistyped = form_on(client.get(other_tab), "/sign-in/") | {"username": "x", "password": "y"}
    assert sign_in_at(client, client.post("/sign-in/", mistyped)) == path
    assert client.get(other_tab).url == path


@pytest.mark.usefixtures("hosted")
@pytest.mark.parametrize(
    ("came_from", "leads_to"),
    [
        ("http://testserver/tournaments/new/", "http://testserver/tournaments/new/"),
        ("https://elsewhere.example/", "/"),
        ("http://[", "/"),
        ("http://testserver/" + "é" * 20_000, "/"),
        ("", "/"),
    ],
    ids=lambda text: text[:20],
)
def test_after_a_post_it_leads_to_this_sites_page_with_the_form(
    client, aldith, came_from, leads_to
):
    page = client.post("/phone/", headers={"Referer": came_from}, follow=True)
    assert sign_in_at(client, page) == leads_to


@pytest.mark.usefixtures("hosted")
def test_the_sign_in_page_never_leads_to_itself_for_ever(client, aldith):
    client.force_login(aldith)
    assert client.get("/sign-in/?next=/sign-in/", follow=True).status_code == 200
