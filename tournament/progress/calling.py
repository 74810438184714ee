"""Calling a bout, which fixes how its knights enter it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from jousting.endings import Ending
from jousting.refusal import Refusal
from jousting.tilt import Entry
from tournament.brackets.pairing import Occupant
from tournament.progress import ledger, modifiers, places, timetable
from tournament.progress.contests import field
from tournament.progress.facts import Call, Result
from tournament.progress.places import Phase, Places
from tournament.progress.state import Stale, State, draft


def check_callable(state: State, bout: int) -> None:
    if places.phase(state, bout) is not Phase.READY:
        raise Stale(f"Bout {bout} is not waiting to be called.")
    if not timetable.is_due(state, bout):
        raise Refusal(
            f"Bout {bout} is on day {timetable.day_of(state, bout)}. Move it to ride it now."
        )
    for knight in places.knights_in(state, bout):
        check_not_riding(state, knight)


def engaged(state: State) -> set[Occupant]:
    """Those who are riding a bout or a melee."""
    in_bouts = (knight for call in places.in_progress(state) for knight in call.knights)
    return {*in_bouts, *field.engaged(state)}


def check_not_riding(state: State, knight: int) -> None:
    for call in places.in_progress(state):
        if knight in call.knights:
            raise Refusal(f"{state.name(knight)} is riding bout {call.bout}. Finish that first.")
    if melee := field.engaged(state).get(knight):
        raise Refusal(f"{state.name(knight)} is riding in “{melee.name}”. Finish that first.")


def record_call(state: State, bout: int, knights: Places | None = None) -> Call:
    """`knights` are those in its places, if the caller has already found them."""
    first, second = knights = knights or places.from_sources(state, bout)
    if state.modifiers:
        entries = entry(state, bout, first), entry(state, bout, second)
        if len(fit := fit_to_ride(state, bout)) == 2:
            for knight in fit:
                modifiers.put_on(state, bout, knight)
    else:
        entries = _unmodified(state, first), _unmodified(state, second)
    day, rules = state.today, state.rules
    state.record(draft(Call, bout=bout, day=day, knights=knights, entries=entries, rules=rules))
    return state.calls[bout]


def entry(state: State, bout: int, knight: Occupant) -> Entry | None:
    now = _unmodified(state, knight)
    given = modifiers.in_bout(state, bout, knight) if isinstance(knight, int) else ()
    return replace(now, modifier=sum(each.amount for each in given)) if now and given else now


def _unmodified(state: State, knight: Occupant) -> Entry | None:
    return ledger.condition(state, knight).entry if isinstance(knight, int) else None


def both(entries: Iterable[Entry | None]) -> tuple[Entry, Entry]:
    """For a bout that is known to have two knights."""
    first, second = filter(None, entries)
    return first, second


def entries_now(state: State, call: Call) -> tuple[Entry, Entry]:
    """As the bout was called, with the modifiers that have been given since."""
    since = [given for given in state.modifiers.of(call.bout) if given.from_pass]
    if not since:
        return both(call.entries)
    return both(
        replace(entry, later=tuple((m.from_pass, m.amount) for m in since if m.knight == knight))
        for knight, entry in zip(call.knights, both(call.entries), strict=True)
    )


def fit_to_ride(state: State, bout: int) -> list[int]:
    return [knight for knight in places.knights_in(state, bout) if ledger.is_fit(state, knight)]


def call(state: State, bout: int, knights: Places | None = None) -> Call | None:
    """With fewer than two knights fit to ride, this decides it as a walkover, and gives None."""
    called = record_call(state, bout, knights)
    first, second = called.knights
    one = first if isinstance(first, int) and ledger.is_fit(state, first) else None
    other = second if isinstance(second, int) and ledger.is_fit(state, second) else None
    if one and other:
        return called
    state.record(_walkover(bout, one or other))
    return None


@lru_cache(maxsize=2048)
def _walkover(bout: int, winner: int | None) -> Result:
    """Most of a long round robin is walkovers, and a forecast meets the same ones in every run."""
    return Result(bout, winner, Ending.WALKOVER)
