"""Where a scene or a side contest comes in a day's running order."""

from enum import IntEnum
from typing import NamedTuple

from tournament.progress import timetable
from tournament.progress.facts import Contest
from tournament.progress.state import State
from tournament.progress.story import Scene

Placed = Scene | Contest


class Turn(IntEnum):
    OPENING = 0
    OVERTAKEN = 1
    """Its bout was called without it."""
    BEFORE_BOUT = 2
    EVENING = 3


class Precedence(NamedTuple):
    turn: Turn
    day: int
    is_evening: bool


def bout_of(state: State, item: Placed) -> int | None:
    """The bout that it comes before, unless a redraw has taken that away."""
    fixture = state.fixtures.get(item.bout)
    return fixture.bout if fixture and fixture.serial == item.fixture else None


def is_adrift(state: State, item: Placed) -> bool:
    return item.bout is not None and bout_of(state, item) is None


def ends_day(item: Placed, day: int) -> bool:
    """One that is left over from an earlier evening opens the day instead."""
    return item.is_evening and item.day >= day


def key_before(state: State, bout: int) -> str:
    """How a page names the place before a bout. After a redraw it names nothing."""
    return f"bout-{bout}-{state.fixtures[bout].serial}"


def planned_day(state: State, item: Placed) -> int:
    """It moves with its bout, and one that was never reached comes up today."""
    bout = bout_of(state, item)
    planned = timetable.day_of(state, bout) if bout else item.day
    return max(state.today, min(planned, state.days))


def turn(state: State, item: Placed, bout: int | None) -> Turn | None:
    """How soon it comes before this bout or, with none left, before the night. None if later."""
    if planned_day(state, item) != state.today:
        return None
    if own := bout_of(state, item):
        if own in state.calls:
            return Turn.OVERTAKEN
        return Turn.BEFORE_BOUT if bout in (own, None) else None
    if ends_day(item, state.today):
        return Turn.EVENING if bout is None else None
    return Turn.OPENING


def precedence(state: State, item: Placed, bout: int | None) -> Precedence | None:
    """The least goes first. What is left over from earlier days keeps the order that it had."""
    own = turn(state, item, bout)
    if own is None:
        return None
    if own is Turn.OPENING and item.day < state.today:
        return Precedence(own, item.day, item.is_evening)
    return Precedence(own, state.today, own is Turn.EVENING)
