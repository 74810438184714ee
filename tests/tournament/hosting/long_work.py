"""Run in `tiltyard shell`, on a real database: what can happen in the middle of long work."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from io import StringIO
from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.db import connection

from tests.factories import TournamentFactory, hand, state_of, stored
from tests.tournament.hosting.visitors import PATIENCE
from tournament.actions import archives, days, journal, knights, lineup, riding, storing
from tournament.actions.journal import Hand, Repeated
from tournament.archive.writing import write_archive
from tournament.models import Tournament, _packing, states
from tournament.progress import draw, nights
from tournament.progress import riding as rides
from tournament.progress.state import Stale

threads = ThreadPoolExecutor(2)


@contextmanager
def before_first_call(module, name, interruption):
    original, waiting = getattr(module, name), [interruption]

    def interrupted(*arguments, **options):
        if waiting:
            waiting.pop()()
        return original(*arguments, **options)

    with patch.object(module, name, interrupted):
        yield
    assert not waiting, f"{name} was never called"


def ride(cup, stamp=""):
    return riding.ride_day(
        Hand(Tournament.objects.get(pk=cup.pk), stamp=stamp), 1, with_players=True
    )


def another_table_plays_on():
    cup, other = TournamentFactory(), TournamentFactory()

    def write():
        threads.submit(days.name_day, hand(other), 1, "Feast").result(PATIENCE / 4)

    def forgetting(work):
        states._remembered.clear()
        work()

    for module, name, work in [
        (draw, "make_draw", lambda: lineup.make_draw(hand(cup), draw.DrawOrder())),
        (rides, "ride_day", lambda: ride(cup)),
        (states, "load_state", lambda: journal.undo(hand(cup), cup.actions.last_done())),
        (_packing.Packed, "__init__", lambda: ride(cup)),
        (nights, "end_day", lambda: days.end_day(hand(cup), 1)),
        (states, "load_state", lambda: forgetting(lambda: days.name_day(hand(cup), 1, "Eve"))),
        (
            _packing.Packed,
            "__init__",
            lambda: archives.import_archive(cup.owner, write_archive(cup)),
        ),
        (nights, "play_out", _play_and_save),
    ]:
        state_of(cup)
        with before_first_call(module, name, write):
            work()


def _play_and_save():
    call_command("play", "--ruleset=gurps", "--generate=2", "--save", stdout=StringIO())


def the_same_table_waits_its_turn():
    cup, later = TournamentFactory(drawn=True), []

    def press_again_and_star():
        later.append(threads.submit(ride, cup, "one click"))
        later.append(threads.submit(knights.feature, hand(cup), 1, is_featured=True))

    with before_first_call(rides, "ride_day", press_again_and_star):
        assert ride(cup, "one click") == 2
    assert isinstance(later[0].exception(PATIENCE), Repeated)
    later[1].result(PATIENCE)
    loaded = states.load_state(cup)
    assert loaded.entrants[1].is_featured
    assert len(loaded.results) == 2
    assert loaded.standing() == state_of(cup).standing()


def work_that_another_process_overtook_is_refused():
    cup, seen = TournamentFactory(drawn=True), []

    def overtake():
        with patch.object(journal, "_turn_at", lambda _: nullcontext()):
            threads.submit(knights.feature, hand(cup), 1, is_featured=not seen).result(PATIENCE)
        seen.append(threads.submit(stored, cup).result(PATIENCE))

    works = [(states, "load_state", lambda: journal.undo(hand(cup), cup.actions.last_done()))]
    # PostgreSQL locks one tournament alone, so there the other process waits.
    if connection.vendor == "sqlite":
        works.append((rides, "ride_day", lambda: ride(cup)))
    for module, name, work in works:
        with before_first_call(module, name, overtake), pytest.raises(Stale, match="meanwhile"):
            work()
        assert stored(cup) == seen[-1]


def a_failure_while_storing_leaves_nothing():
    cup = TournamentFactory(drawn=True)
    before, count = stored(cup), Tournament.objects.count()
    with patch.object(storing, "store_story", side_effect=MemoryError), pytest.raises(MemoryError):
        ride(cup)
    with patch.object(storing, "store_story", side_effect=MemoryError), pytest.raises(MemoryError):
        archives.import_archive(cup.owner, write_archive(cup))
    assert (stored(cup), Tournament.objects.count()) == (before, count)
    assert ride(cup) == 2


def check_all():
    another_table_plays_on()
    the_same_table_waits_its_turn()
    work_that_another_process_overtook_is_refused()
    a_failure_while_storing_leaves_nothing()
