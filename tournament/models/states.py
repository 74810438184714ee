"""Loading a tournament's state, and keeping it so that a roll need not load the whole field."""

from collections.abc import Hashable
from itertools import chain
from threading import Lock

from cachetools import LRUCache

from tournament.models import _direct
from tournament.models._snapshots import snapshot
from tournament.models.facts import FACT_TABLES
from tournament.models.tournament import Tournament
from tournament.progress.state import State

_remembered = LRUCache[Hashable, tuple[int, State]](maxsize=32)
_lock = Lock()


def load_state(tournament: Tournament, after: int | None = None) -> State:
    """`after` is a number in the journal: the state as undo or redo to there would leave it."""
    after = tournament.actions.last_done() if after is None else after
    # Those whose entering was abandoned have been deleted.
    knights = tournament.knights.filter(entered_by__number__lte=after)
    tables = _direct.in_use(tournament.pk, FACT_TABLES.values())
    state = State(
        tournament.ruleset,
        [knight.as_entrant() for knight in knights.select_related("player")],
        chain.from_iterable(table.standing(tournament, after) for table in tables),
        tournament.last_serial,
    )
    state.scenes = {row.number: row.as_scene() for row in tournament.scenes.all()}
    attendants = tournament.attendants.select_related("player")
    state.attendants = {row.number: row.as_attendant() for row in attendants}
    return state


def current_state(tournament: Tournament) -> State:
    """The state to read from. It is shared between threads, so it must not be changed.

    If a write has landed since `tournament` was read, it is refreshed to match.
    """
    if state := recall(tournament):
        return state
    with snapshot(tournament):
        # A write in this process may have just left a newer state to use.
        tournament.refresh_from_db()
        state = recall(tournament) or load_state(tournament)
    # One that has been overtaken would push out the newer state.
    if Tournament.objects.filter(pk=tournament.pk, version=tournament.version).exists():
        remember(tournament, state)
    return state


def recall(tournament: Tournament) -> State | None:
    with _lock:
        version, state = _remembered.get(_key(tournament), (None, None))
    return state if version == tournament.version else None


def remember(tournament: Tournament, state: State) -> None:
    """Only for a version that has been committed."""
    with _lock:
        _remembered[_key(tournament)] = tournament.version, state


def _key(tournament: Tournament) -> Hashable:
    # A restored database can give an old id to a new tournament.
    return tournament.pk, tournament.created
