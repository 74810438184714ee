"""The people who come to a tournament, each by their own door."""

from collections import defaultdict
from html import unescape
from html.parser import HTMLParser

from django.test import Client
from django.test.client import ClientHandler
from django.urls import reverse

# A handler of their own would have every visitor list the static files afresh.
HANDLER = ClientHandler(enforce_csrf_checks=False)


class Visitor:
    def __init__(self, door, key, user=None):
        self.door, self.key, self.client = door, key, Client()
        self.client.handler = HANDLER
        if user:
            self.client.force_login(user)

    def url(self, route, *args):
        return reverse(f"{self.door}:{route}", args=[self.key, *args])

    @property
    def home(self):
        return self.url("mine" if self.door == "player" else "bracket")

    def get(self, route, /, *args, **query):
        return self.client.get(self.url(route, *args), query, follow=True)

    def read(self, route, /, *args, **query):
        response = self.get(route, *args, **query)
        assert response.status_code == 200
        return text(response)

    def post(self, route, /, *args, **data):
        """Gives the page that the browser ends up on."""
        return self.client.post(self.url(route, *args), data, follow=True)

    def submit(self, page, route, /, *args, **typed):
        """Post the page's own form for this route, with `typed` in place of what it held."""
        return self.post(route, *args, **form_on(page, self.url(route, *args)) | typed)

    def fill_in(self, route, /, *args, **typed):
        """For a page that posts to itself."""
        return self.submit(self.get(route, *args), route, *args, **typed)


def game_master(tournament):
    return Visitor("gm", tournament.pk, tournament.owner)


def player(tournament, name):
    return Visitor("player", tournament.players.get(name=name).token)


def spectator(tournament):
    return Visitor("spectator", tournament.token)


def text(response):
    return unescape(response.content.decode())


def form_on(page, action):
    """What a browser would post from the first form with this action, buttons aside."""
    reader = _FormReader(page.request["PATH_INFO"])
    reader.feed(page.content.decode())
    return dict(next(values for target, values in reader.forms if target == action))


class _FormReader(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.forms = path, []
        self.values = defaultdict(list)
        self.select = self.textarea = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "form":
            self.values = defaultdict(list)
            self.forms.append((attrs.get("action", "").partition("?")[0] or self.path, self.values))
        elif tag == "input" and kind in ("checkbox", "radio"):
            if "checked" in attrs:
                self.values[name].append(attrs.get("value", "on"))
        elif tag == "input" and name and kind != "file":
            self.values[name].append(attrs.get("value") or "")
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in self.values):
            self.values[self.select] = [attrs["value"]]
        elif tag == "textarea":
            self.textarea = name

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        self.textarea = None
        if tag == "form":
            self.values = defaultdict(list)


def results(tournament):
    return spectator(tournament).get("results").json()


def generate(visitor, **typed):
    return visitor.submit(visitor.get("knights"), "generate", **typed)
