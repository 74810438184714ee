"""Loading a tournament's state, and keeping it so that a roll need not load the whole field."""

from collections.abc import Hashable
from itertools import chain
from threading import Lock

from cachetools import LRUCache

from tournament.models.facts import FACT_TABLES
from tournament.models.journal import Action
from tournament.models.tournament import Tournament
from tournament.progress.state import State

_remembered = LRUCache[Hashable, tuple[int, State]](maxsize=32)
_lock = Lock()


def load_state(tournament: Tournament) -> State:
    knights = tournament.knights.filter(entered_by__status=Action.Status.DONE)
    return State(
        tournament.ruleset,
        [knight.as_entrant() for knight in knights.select_related("player")],
        chain.from_iterable(table.standing(tournament) for table in FACT_TABLES.values()),
        tournament.last_serial,
    )


def current_state(tournament: Tournament) -> State:
    """The state to read from. It is shared between threads, so it must not be changed.

    If a write lands meanwhile, `tournament` is refreshed to match.
    """
    if recall(tournament) is None:
        # A write in this process may have just left a newer state to use.
        tournament.refresh_from_db()
    while (state := recall(tournament)) is None:
        version, loaded = tournament.version, load_state(tournament)
        tournament.refresh_from_db()
        # Several queries saw one version only if no write came between the first and the last.
        if tournament.version == version:
            remember(tournament, loaded)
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
