"""The one way to change a tournament, and the undo that comes with it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from random import Random
from threading import RLock

from django.db import connection, transaction
from django.db.models import F

from tournament.actions import _outbox, storing
from tournament.models import Action, Knight, Tournament, states
from tournament.models.tournament import version_raised
from tournament.progress import honours, roster
from tournament.progress.facts import Edit
from tournament.progress.state import Stale, State
from tournament.wording import counted

GAME_MASTER = "Game master"

# SQLite has one writer. Threads that queue here go in turn, where its own retries sleep and starve.
_sqlite_writer = RLock()


class Repeated(Stale):
    """The second half of a double click."""


@dataclass(frozen=True)
class Hand:
    """Who is acting, on which tournament, and with what dice."""

    tournament: Tournament
    name: str = GAME_MASTER
    stamp: str = ""
    rng: Random = field(default_factory=Random)


@dataclass
class Change:
    """What an action works on. Whatever it does to these two is stored."""

    tournament: Tournament
    state: State
    label: str = ""
    detail: str = ""


@contextmanager
def changing(hand: Hand, label: str = "") -> Iterator[Change]:
    """Store all of a change or, on any exception, none of it.

    It enters the journal if it records or strikes a fact. Otherwise it is a plain edit.
    """
    with _writing(hand.tournament) as change:
        tournament = change.tournament
        if is_repeated(hand):
            raise Repeated("That has already been done.")
        before = change.state
        change.state, change.label = before.copy(), label
        yield change
        action = None
        if change.state.recorded or change.state.struck:
            action = _add_action(hand, change, before)
            storing.store_facts(action, change.state)
        storing.store_entrants(tournament, action, before, change.state)
        storing.store_story(tournament, before, change.state)
        storing.clear_new_days(tournament, before, change.state)


def is_repeated(hand: Hand) -> bool:
    return bool(hand.stamp) and hand.tournament.actions.filter(stamp=hand.stamp).exists()


def undo(hand: Hand, number: int) -> Action:
    with _writing(hand.tournament) as change:
        action = change.tournament.actions.next_to_undo()
        return _switch(change, action, number, Action.Status.UNDONE)


def redo(hand: Hand, number: int) -> Action:
    with _writing(hand.tournament) as change:
        action = change.tournament.actions.next_to_redo()
        return _switch(change, action, number, Action.Status.DONE)


def _switch(change: Change, action: Action | None, number: int, status: Action.Status) -> Action:
    if action is None or action.number != number:
        raise Stale("Play has moved on since that page was shown, so nothing was changed.")
    action.status = status
    action.save(update_fields=["status"])
    change.tournament.spotlight = None
    earlier, loaded = change.state, states.load_state(change.tournament)
    change.state = loaded.copy()
    waiting = change.tournament.knights.filter(entered_by__status=Action.Status.UNDONE)
    roster.follow_edits(earlier, change.state, waiting.values_list("name", flat=True))
    storing.store_entrants(change.tournament, None, loaded, change.state)
    # A page that names the last serial was made from other facts than now stand.
    change.state.last_serial += 1
    return action


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction that may hold changes. Django's own would take the two locks out of order."""
    with _turn_to_write(), transaction.atomic():
        yield


def _turn_to_write() -> AbstractContextManager[object]:
    return _sqlite_writer if connection.vendor == "sqlite" else nullcontext()


@contextmanager
def _writing(tournament: Tournament) -> Iterator[Change]:
    with _turn_to_write():
        with transaction.atomic():
            # Updating the row is the lock: select_for_update does nothing on SQLite.
            if not Tournament.objects.filter(pk=tournament.pk).update(version=F("version")):
                raise Stale("That tournament has been deleted.")
            locked = Tournament.objects.get(pk=tournament.pk)
            change = Change(locked, states.recall(locked) or states.load_state(locked))
            locked.version += 1
            before = change.state
            yield change
            if locked.has_channel:
                _outbox.follow(locked, before, change.state)
            locked.last_serial = change.state.last_serial
            locked.caption = _caption(change.state)
            locked.save()
        states.remember(locked, change.state.copy())
    for column in Tournament._meta.concrete_fields:
        setattr(tournament, column.attname, getattr(locked, column.attname))
    version_raised.send(Tournament)


def _add_action(hand: Hand, change: Change, before: State) -> Action:
    tournament = change.tournament
    if tournament.actions.filter(status=Action.Status.UNDONE).update(
        status=Action.Status.ABANDONED
    ):
        # Latecomers who can no longer be redone give up their names and numbers.
        abandoned = Action.Status.ABANDONED
        Knight.objects.filter(tournament=tournament, entered_by__status=abandoned).delete()
    tournament.spotlight = None
    has_edits = any(isinstance(fact, Edit) for fact in change.state.recorded.values())
    return tournament.actions.create(
        number=tournament.version,
        # Undo goes back as far as the draw. Before it, only what overwrote a knight is undone.
        undoable=before.is_drawn or change.state.is_drawn or has_edits,
        label=change.label,
        detail=change.detail,
        day=before.today,
        by=hand.name,
        stamp=hand.stamp,
    )


def _caption(state: State) -> str:
    knights = counted(len(state.entrants), "knight")
    if not state.is_drawn:
        return f"{knights} · not yet drawn"
    if champion := honours.champion(state):
        return f"{knights} · won by {state.name(champion)}"
    return f"{knights} · day {state.today} of {state.days}"
