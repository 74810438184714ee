"""Bonuses and penalties, for one bout or for as long as they last.

One that lasts has no bout. It is copied onto each bout that is called while it holds, so a bout
keeps what it was ridden with after the modifier has been taken off.
"""

from dataclasses import replace

from jousting.refusal import Refusal
from tournament.limits import MOST_MODIFIERS
from tournament.progress import timetable
from tournament.progress.facts import Modifier, Span
from tournament.progress.state import Stale, State


def lasting(state: State, knight: int, day: int) -> list[Modifier]:
    """Those that a bout called on this day would be ridden with."""
    own = [given for given in state.modifiers.of(None) if given.knight == knight]
    if not own:
        return own
    worn = {given.origin for given in state.modifiers if given.bout is not None}
    unworn = (given for given in own if given.span != Span.NEXT_BOUT or given.origin not in worn)
    return [given for given in unworn if given.span != Span.TODAY or given.day == day]


def in_bout(state: State, bout: int, knight: int) -> list[Modifier]:
    """As the bout was ridden, or as it would be if it were called now."""
    own = [given for given in state.modifiers.of(bout) if given.knight == knight]
    if bout in state.calls or None not in state.modifiers:
        return own
    return own + lasting(state, knight, timetable.day_of(state, bout))


def put_on(state: State, bout: int, knight: int) -> None:
    """As the bout is called."""
    for given in lasting(state, knight, state.today):
        state.record(replace(given, bout=bout))


def give(state: State, given: Modifier, riding: tuple[int, int] | None) -> None:
    """`riding` is the bout in progress that it joins, and the first pass for which it counts."""
    state.entrant(given.knight)
    if not state.ruleset.takes_modifiers:
        raise Refusal("These rules take no modifiers.")
    to_come = [m for m in state.modifiers if m.bout and m.bout not in state.results]
    held = [m for m in to_come if m.knight == given.knight and m.span == Span.BOUT]
    if len(held) + len(lasting(state, given.knight, state.today)) >= MOST_MODIFIERS:
        raise Refusal(f"A knight has {MOST_MODIFIERS} modifiers at most.")
    given = replace(given, day=state.today, origin=state.last_serial + 1)
    if given.bout is None or not riding:
        state.record(given)
    if riding:
        state.record(replace(given, bout=riding[0], from_pass=riding[1]))


def take_off(state: State, origin: int) -> None:
    """A bout in progress is finished with it."""
    state.strike(given for given in _of_origin(state, origin) if given.bout is None)


def reveal(state: State, origin: int) -> None:
    for given in _of_origin(state, origin):
        state.strike([given])
        state.record(replace(given, is_secret=False))


def gone_with_the_call(state: State, bout: int) -> list[Modifier]:
    """What a reopened bout loses: all but what was given to it beforehand."""
    return [m for m in state.modifiers.of(bout) if m.from_pass or m.span != Span.BOUT]


def _of_origin(state: State, origin: int) -> list[Modifier]:
    found = [given for given in state.modifiers if origin and given.origin == origin]
    if not found:
        raise Stale("There is no such modifier now.")
    return found
