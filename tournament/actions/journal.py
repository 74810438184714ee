"""The one way to change a tournament, and the undo that comes with it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from random import Random
from threading import Lock, RLock
from weakref import WeakValueDictionary

from django.db import connection, transaction

from tournament.actions import _outbox, storing
from tournament.models import Action, Knight, Tournament, _direct, states
from tournament.models._packing import Packed
from tournament.models._snapshots import snapshot
from tournament.models.tournament import version_raised
from tournament.progress import honours, roster
from tournament.progress.facts import Edit
from tournament.progress.state import Stale, State
from tournament.wording import counted

GAME_MASTER = "Game master"

# SQLite has one writer. Threads that queue here go in turn, where its own retries sleep and starve.
_sqlite_writer = RLock()
_turns: WeakValueDictionary[int, AbstractContextManager[object]] = WeakValueDictionary()
_turns_lock = Lock()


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
    packed: Sequence[Packed] = ()
    """The state's new facts, if they were made ready to store beforehand."""


@contextmanager
def changing(hand: Hand, label: str = "") -> Iterator[Change]:
    """Store all of a change or, on any exception, none of it.

    It enters the journal if it records or strikes a fact. Otherwise it is a plain edit.
    """
    with _writing(hand.tournament) as change:
        tournament = change.tournament
        refuse_repeat(hand)
        before = change.state
        change.state, change.label = before.copy(), label
        yield change
        action = None
        if change.state.recorded or change.state.struck:
            action = _add_action(hand, change, before)
            storing.store_facts(action, change.state, change.packed)
        storing.store_entrants(tournament, action, before, change.state)
        storing.store_story(tournament, before, change.state)
        storing.clear_new_days(tournament, before, change.state)
    hand.tournament.latest_action = action


@contextmanager
def changing_at_length(hand: Hand, label: str = "") -> Iterator[Change]:
    """For work that grows with the field, and changes nothing but the state.

    SQLite has one lock for all tournaments, so there the work is done before that is taken.
    """
    if connection.vendor != "sqlite":
        with changing(hand, label) as change:
            yield change
        return
    with _turn_at(hand.tournament):
        refuse_repeat(hand)
        seen, before = _as_it_stands(hand.tournament)
        draft = Change(seen, before.copy(), label)
        yield draft
        packed = storing.pack_facts(draft.state)
        with changing(hand, draft.label) as change:
            _refuse_if_overtaken(seen, change)
            change.state, change.detail, change.packed = draft.state, draft.detail, packed


def _refuse_if_overtaken(seen: Tournament, change: Change) -> None:
    """By another process: the threads of this one take turns."""
    if change.tournament.version != seen.version + 1:
        raise Stale("Something else was done meanwhile, so nothing was changed. Try again.")


def refuse_repeat(hand: Hand) -> None:
    if is_repeated(hand):
        raise Repeated("That has already been done.")


def is_repeated(hand: Hand) -> bool:
    return bool(hand.stamp) and _direct.has_stamp(hand.tournament.pk, hand.stamp)


def undo(hand: Hand, number: int) -> Action:
    return _switch(hand.tournament, number, Action.Status.UNDONE)


def redo(hand: Hand, number: int) -> Action:
    return _switch(hand.tournament, number, Action.Status.DONE)


def _switch(tournament: Tournament, number: int, status: Action.Status) -> Action:
    with _turn_at(tournament):
        seen, earlier = _as_it_stands(tournament)
        is_undo = status == Action.Status.UNDONE
        action = seen.actions.next_to_undo() if is_undo else seen.actions.next_to_redo()
        if action is None or action.number != number:
            raise Stale("Play has moved on since that page was shown, so nothing was changed.")
        with snapshot(seen):
            loaded = states.load_state(seen, after=number - 1 if is_undo else number)
        with _writing(tournament) as change:
            _refuse_if_overtaken(seen, change)
            action.status = status
            action.save(update_fields=["status"])
            change.tournament.spotlight, change.state = None, loaded.copy()
            waiting = seen.knights.filter(entered_by__status=Action.Status.UNDONE)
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


def _turn_at(tournament: Tournament) -> AbstractContextManager[object]:
    """Keeps this process's other writers from one tournament. It comes before the other locks."""
    if connection.in_atomic_block:
        return nullcontext()
    with _turns_lock:
        return _turns.setdefault(tournament.pk, RLock())


def _as_it_stands(tournament: Tournament) -> tuple[Tournament, State]:
    try:
        seen = Tournament.objects.get(pk=tournament.pk)
        return seen, states.current_state(seen)
    except Tournament.DoesNotExist as error:
        raise Stale("That tournament has been deleted.") from error


@contextmanager
def _writing(tournament: Tournament) -> Iterator[Change]:
    if not connection.in_atomic_block and not states.recall(tournament):
        # Loaded now, so that no other tournament waits for that.
        _as_it_stands(tournament)
    with _turn_at(tournament), _turn_to_write():
        with transaction.atomic():
            locked = _direct.tournament(tournament.pk, lock=True)
            if locked is None:
                raise Stale("That tournament has been deleted.")
            change = Change(locked, states.recall(locked) or states.load_state(locked))
            as_loaded = vars(locked).copy()
            locked.version += 1
            before = change.state
            yield change
            if locked.has_channel:
                _outbox.follow(locked, before, change.state)
            locked.last_serial = change.state.last_serial
            locked.caption = _caption(change.state)
            _direct.save(locked, _changed_columns(locked, as_loaded))
        states.remember(locked, change.state.copy())
    for column in Tournament._meta.concrete_fields:
        setattr(tournament, column.attname, getattr(locked, column.attname))
    version_raised.send(Tournament)


def _changed_columns(tournament: Tournament, as_loaded: Mapping[str, object]) -> list[str]:
    columns = (column.attname for column in Tournament._meta.concrete_fields)
    return [name for name in columns if getattr(tournament, name) != as_loaded[name]]


def _add_action(hand: Hand, change: Change, before: State) -> Action:
    tournament = change.tournament
    if _direct.abandon_undone(tournament.pk):
        # Latecomers who can no longer be redone give up their names and numbers.
        abandoned = Action.Status.ABANDONED
        Knight.objects.filter(tournament=tournament, entered_by__status=abandoned).delete()
    tournament.spotlight = None
    has_edits = any(isinstance(fact, Edit) for fact in change.state.recorded.values())
    line = {
        "tournament": tournament.pk,
        "number": tournament.version,
        # Undo goes back as far as the draw. Before it, only what overwrote a knight is undone.
        "undoable": before.is_drawn or change.state.is_drawn or has_edits,
        "label": change.label,
        "detail": change.detail,
        "day": before.today,
        "by": hand.name,
        "stamp": hand.stamp,
    }
    Packed(Action, [line]).insert()
    action = _direct.last_done(tournament.pk)
    assert action is not None
    return action


def _caption(state: State) -> str:
    knights = counted(len(state.entrants), "knight")
    if not state.is_drawn:
        return f"{knights} · not yet drawn"
    if champion := honours.champion(state):
        return f"{knights} · won by {state.name(champion)}"
    return f"{knights} · day {state.today} of {state.days}"
