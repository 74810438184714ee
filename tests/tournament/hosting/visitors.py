"""People at a real server: they keep cookies, follow redirects and fill in the page's own forms."""

import gzip
import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

PATIENCE = 60
"""Seconds after which a test has hung."""


@dataclass
class Form:
    action: str
    fields: dict = field(default_factory=dict)
    buttons: dict = field(default_factory=dict)
    """The first value under each name."""


class FormReader(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.forms, self.select = path, [], None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value")
        if tag == "form":
            self.forms.append(Form(attrs.get("action") or self.path))
        elif not self.forms:
            return
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in self.forms[-1].fields):
            self.forms[-1].fields[self.select] = value
        elif tag == "button" and name:
            self.forms[-1].buttons.setdefault(name, value or "")
        elif tag == "input" and name:
            if attrs.get("type") not in ("radio", "checkbox"):
                self.forms[-1].fields[name] = value or ""
            elif "checked" in attrs:
                self.forms[-1].fields[name] = value or "on"


class Page:
    def __init__(self, path, response):
        self.path, self.status, self.headers = path, response.status, response.headers
        self.as_sent = response.read()

    @property
    def body(self):
        is_compressed = self.headers["Content-Encoding"] == "gzip"
        return gzip.decompress(self.as_sent) if is_compressed else self.as_sent

    @property
    def text(self):
        return self.body.decode()

    @property
    def version(self):
        return int(re.search(r'data-version="(\d+)"', self.text)[1])

    @property
    def onward(self):
        """The address of the next bout, if this page shows another."""
        link = re.search(r'href="([^"]+)"[^>]*>Go to the bout', self.text)
        return link and link[1]

    def forms(self, action_ending=""):
        reader = FormReader(self.path)
        reader.feed(self.text)
        return [form for form in reader.forms if form.action.endswith(action_ending)]

    def form(self, action_ending=""):
        forms = self.forms(action_ending)
        assert forms, f"No form for {action_ending!r} in {self.status} {self.path}: {self.text}"
        return forms[0]


class Visitor:
    def __init__(self, server, cookies=(), headers=()):
        self.server = server
        self.cookies = dict(cookies)
        self.headers = {"Accept-Encoding": "gzip", **dict(headers)}

    def connect(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)

    def ask(self, method, path, body=None, headers=()):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        connection = self.connect()
        try:
            connection.request(
                method, path, body, {"Cookie": cookies, **self.headers, **dict(headers)}
            )
            page = Page(path, connection.getresponse())
        finally:
            connection.close()
        for cookie in page.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return page

    def get(self, address, headers=()):
        path = urlsplit(address)._replace(scheme="", netloc="").geturl()
        return self.follow(self.ask("GET", path, headers=headers))

    def post(self, form, **typed):
        encoding = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.ask("POST", form.action, urlencode(form.fields | typed), encoding)

    def upload(self, form, **files):
        parts = {name: SimpleUploadedFile(name, content) for name, content in files.items()}
        body = encode_multipart(BOUNDARY, form.fields | parts)
        return self.ask("POST", form.action, body, {"Content-Type": MULTIPART_CONTENT})

    def submit(self, form, **typed):
        return self.follow(self.post(form, **typed))

    def follow(self, page):
        return self.get(page.headers["Location"]) if page.status in (302, 303) else page

    def on(self, server):
        return type(self)(server, self.cookies, self.headers)

    def watch(self, spectators_path):
        return Stream(self.connect(), f"{spectators_path}events", self.headers)


class Stream:
    def __init__(self, connection, path, headers):
        connection.request("GET", path, headers=headers)
        self.connection, self.response = connection, connection.getresponse()

    def next_version(self):
        """None once the stream has ended."""
        while line := self.response.readline():
            if line.startswith(b"data: "):
                return int(line[6:])
        return None

    def wait_for(self, version):
        while (told := self.next_version()) < version:
            pass
        return told

    def wait_for_end(self):
        while self.next_version() is not None:
            pass

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()


@dataclass
class Table:
    """A drawn tournament and its game master."""

    game_master: Visitor
    path: str
    spectators_path: str

    def page(self, below=""):
        return self.game_master.get(self.path + below)

    def next_bout(self):
        """The form that rides it, if there is one today."""
        page = self.page()
        page = self.game_master.get(page.onward) if page.onward else page
        return next((form for form in page.forms("/ride/") if "cue" in form.fields), None)

    def ride(self, step="end"):
        return self.game_master.submit(self.next_bout(), step=step)

    def results(self):
        return json.loads(self.game_master.get(f"{self.spectators_path}results.json").text)


def sign_in(server):
    game_master = Visitor(server)
    assert game_master.get(server.sign_in_link).path == "/"
    return game_master


def sign_up(visitor, invitation, username, password="quintain and tilt"):
    form = visitor.get(invitation).form()
    home = visitor.submit(form, username=username, password1=password, password2=password)
    assert home.status == 200, home.text
    return visitor


def proclaim(game_master, knights=8, days=3):
    form = game_master.get("/tournaments/new/").form()
    roster = game_master.submit(form, name="Midsummer Lists", ruleset="gurps", days=days)
    roster = game_master.submit(roster.form("/generate/"), count=knights)
    bracket = game_master.submit(roster.form("/draw/"))
    spectators_path = re.search(r'data-events="(.+?)events"', bracket.text)[1]
    return Table(game_master, bracket.path, spectators_path)
