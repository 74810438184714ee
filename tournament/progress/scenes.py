"""When each scene is due, and playing or skipping it."""

from collections.abc import Callable
from itertools import chain

from jousting.refusal import Refusal
from tournament.progress import places, placing
from tournament.progress.contests import field
from tournament.progress.facts import Played
from tournament.progress.state import Stale, State
from tournament.progress.story import Scene


def find(state: State, number: int) -> Scene:
    if number not in state.scenes:
        raise Stale("That scene has been deleted.")
    return state.scenes[number]


def day_of(state: State, scene: Scene) -> int:
    played = state.played.get(scene.number)
    return played.day if played else placing.planned_day(state, scene)


def waiting(state: State) -> list[Scene]:
    return [scene for number, scene in sorted(state.scenes.items()) if number not in state.played]


def due(state: State, bout: int | None) -> Scene | None:
    """The scene to play before this bout or, with none left today, before the night."""
    turns = [
        (turn, scene.number)
        for scene in waiting(state)
        if (turn := placing.precedence(state, scene, bout)) is not None
    ]
    return state.scenes[min(turns)[1]] if turns else None


def holding(state: State, *, at_table: bool) -> Callable[[int], bool]:
    """Which bouts no press rides in bulk: one that something precedes, or played at the table."""
    items: list[placing.Placed] = [*waiting(state), *field.waiting(state)]
    awaiting = {placing.bout_of(state, item) for item in items}
    return lambda bout: (
        (bout in awaiting and bout not in state.calls)
        or (at_table and places.has_player(state, bout))
    )


def play(state: State, number: int, *, is_skipped: bool = False) -> None:
    scene = find(state, number)
    if not state.is_drawn:
        raise Refusal("Scenes are played once the draw is made.")
    earlier = state.played.get(number)
    if earlier and (is_skipped or not earlier.is_skipped):
        raise Stale(f"“{scene.title}” is already over.")
    state.strike(state.played.of(number))
    state.record(Played(number, state.today, is_skipped))


def put_back_if_moved(state: State, scene: Scene) -> None:
    """A skipped scene that is given another place comes up again there."""
    old = find(state, scene.number)
    if (old.day, old.is_evening, old.bout) != (scene.day, scene.is_evening, scene.bout):
        state.strike(played for played in state.played.of(scene.number) if played.is_skipped)


def told(state: State) -> list[tuple[Played, Scene]]:
    """Those that everyone may know of, in the order played."""
    played = (each for each in state.played if each.scene in state.scenes and not each.is_skipped)
    return [(each, state.scenes[each.scene]) for each in sorted(played, key=lambda p: p.serial)]


def present(state: State) -> Scene | None:
    """The last scene played, until somebody rides or night falls."""
    for played, scene in told(state)[-1:]:
        if played.day == state.today and is_last_word(state, played.serial):
            return scene
    return None


def is_last_word(state: State, serial: int) -> bool:
    """Whether nobody has ridden since."""
    thrown = (who for who in state.contestants if who.throws)
    ridden = chain(state.calls, state.replies, state.results, state.clashes, thrown)
    is_last = all(max(each.began, each.ended) < serial for each in state.contests)
    return is_last and all(fact.serial < serial for fact in ridden)
