"""What a channel can be told of play, each thing with a mark that changes when its telling may."""

from collections import defaultdict
from collections.abc import Hashable

from tournament.progress import _unmasking as unmasking
from tournament.progress import honours, places, scenes
from tournament.progress._awaiting import Wait, waits
from tournament.progress.contests import field
from tournament.progress.state import State

Marks = dict[int, Hashable]


def draws(state: State) -> Marks:
    """By serial, so that a redraw is news."""
    seats = tuple(seat.knight for seat in state.seats)
    return {draw.serial: seats for draw in state.draws}


def rewrites(state: State) -> Marks:
    """A change of the recipe before the draw is no news."""
    drawn = min((draw.serial for draw in state.draws), default=state.last_serial)
    return {each.serial: each.serial for each in state.rewrites if each.serial > drawn}


def bouts(state: State) -> Marks:
    """Those that are decided, in that order, byes aside."""
    return {
        result.bout: (result.serial, state.remarks.of(result.bout))
        for result in sorted(state.results, key=lambda result: result.serial)
        if not places.decides_itself(state.calls[result.bout].knights)
    }


def scenes_played(state: State) -> Marks:
    return {scene.number: (scene.title, scene.text) for _, scene in scenes.told(state)}


def contests(state: State) -> Marks:
    return {each.contest: each.ended for each in field.begun(state) if each.ended}


def unmaskings(state: State) -> Marks:
    return {edit.knight: edit.serial for edit in unmasking.lifted(state)}


def days(state: State, bout_marks: Marks, scene_marks: Marks) -> Marks:
    """Those that have ended. The last has no night, and ends with the tournament."""
    held = defaultdict(list)
    for bout, mark in bout_marks.items():
        held[state.calls[bout].day].append(mark)
    for scene, mark in scene_marks.items():
        held[state.played[scene].day].append(mark)
    for contest in field.begun(state):
        held[contest.day].append(contest.serial)
    ended: Marks = {day: tuple(held[day]) for day in range(1, state.today)}
    if honours.is_over(state) and held[state.today]:
        ended[state.today] = state.last_serial, *held[state.today]
    return ended


def has_known_player(state: State, bout: int) -> bool:
    return any(_known_player(state, knight) for knight in places.knights_in(state, bout))


def has_known_contestant(state: State, contest: int) -> bool:
    return any(
        _known_player(state, who.knight) if who.knight else field.player_of(state, who)
        for who in state.contestants.of(contest)
    )


def turns(state: State) -> list[Wait]:
    return [wait for wait in waits(state) if not wait.is_masked]


def _known_player(state: State, knight: int) -> str:
    """To the group, a masked knight has none."""
    entrant = state.entrants[knight]
    return "" if entrant.alias else entrant.player
