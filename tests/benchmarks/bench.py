"""A running server, tournaments to put on it, and timing against its floor."""

from dataclasses import dataclass
from statistics import median
from time import perf_counter
from types import SimpleNamespace
from urllib.parse import urlencode

from tests.factories import TournamentFactory
from tests.servers import Server
from tests.tournament.hosting.visitors import Table, Visitor, sign_in
from tournament.actions.accounts import local_game_master


@dataclass(frozen=True)
class Figure:
    work: str
    measured: str
    target: str = ""
    holds: bool | None = None


@dataclass(frozen=True)
class Timing:
    seconds: float
    floor: float

    @property
    def ratio(self):
        return self.seconds / self.floor

    def __str__(self):
        return f"{ms(self.seconds)}, {self.ratio:.1f} × floor of {ms(self.floor)}"

    def figure(self, work, most=None):
        if most is None:
            return Figure(work, str(self))
        return Figure(work, str(self), f"≤ {most} ×", self.ratio <= most)


def ms(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"


def timed(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


class Regular(Visitor):
    """Keeps its connection, as a browser does. Making one each time would flatter every ratio."""

    connection = None
    last_used = 0

    def connect(self):
        # uvicorn drops a connection that has been idle for five seconds.
        if perf_counter() - self.last_used > 4:
            self.connection = super().connect()
        self.last_used = perf_counter()
        kept = self.connection
        return SimpleNamespace(request=kept.request, getresponse=kept.getresponse, close=lambda: 0)

    def tap(self, form):
        """Press a form's button as the page's script does, and return the page that answers."""
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        page = self.ask("POST", form.action, urlencode(form.fields | form.buttons), headers)
        assert page.status == 200, (page.status, form.action)
        return page

    def get(self, address, headers=()):
        page = super().get(address, headers)
        assert page.status == 200, (page.status, address)
        return page


class Bench:
    def __init__(self, home):
        self.server = Server(home)
        self.server.log = home / "server.log"

    def __enter__(self):
        self.game_master = Regular(self.server, sign_in(self.server.start()).cookies)
        return self

    def __exit__(self, *_):
        self.server.stop()

    def restart(self):
        """Returns the seconds until it was listening."""
        self.server.stop()
        self.game_master = self.game_master.on(self.server)
        return timed(self.server.start)

    def tournament(self, knights, **particulars):
        """Made by this process, in the server's database."""
        particulars = {"days": 1, "drawn": True, **particulars}
        return TournamentFactory(owner=local_game_master(), knights=knights, **particulars)

    def table(self, tournament):
        return Table(self.game_master, tournament.get_absolute_url(), tournament.spectators_path)

    def against_floor(self, work, times, prepare=lambda: None):
        """Medians, with /healthz asked for between the samples. `work` gets what `prepare` gave."""
        pinger, samples, floors = Regular(self.server), [], []
        for _ in range(times + 1):
            prepared = prepare()
            floors += [timed(pinger.get, "/healthz") for _ in range(3)]
            samples.append(timed(work, prepared))
        return Timing(median(samples[1:]), median(floors))


class Roller:
    """A game master who does nothing but roll, from the page that answered the last."""

    def __init__(self, table):
        self.table, self.page, self.answered = table, None, set()

    def question(self):
        """A secret choice keeps its form once it is made, so those are passed over."""
        page = self.page or self.table.page()
        while not (forms := page.forms("/answer/")):
            page = self.table.ride("call")
        return next(form for form in forms if form.fields["question"] not in self.answered)

    def answer(self, form):
        self.answered.add(form.fields["question"])
        self.page = self.table.game_master.tap(form)

    def roll(self):
        self.answer(self.question())


def next_question(table):
    """The form for an open roll, once a bout has been called if none was."""
    page = table.page()
    while not (forms := page.forms("/answer/")):
        page = table.ride("call")
    return forms[0]
