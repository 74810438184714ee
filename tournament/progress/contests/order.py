"""A contest's turn in the running order."""

from tournament.progress import placing
from tournament.progress.contests import field
from tournament.progress.facts import Contest
from tournament.progress.state import State
from tournament.progress.story import Scene


def day_of(state: State, contest: Contest) -> int:
    return contest.day if contest.began else placing.planned_day(state, contest)


def due(state: State, bout: int | None, scene: Scene | None = None) -> Contest | None:
    """The one to hold before this bout or, with none left today, before the night.

    It gives way to a `scene` that is due too, but for the evening's, which close the day.
    """
    if running := field.running(state):
        return running[-1]
    waiting = field.waiting(state)
    turns = ((placing.precedence(state, each, bout), each.contest) for each in waiting)
    turn, number = min(((t, n) for t, n in turns if t is not None), default=(None, 0))
    if turn is None:
        return None
    scenes_turn = placing.precedence(state, scene, bout) if scene else None
    gives_way = scenes_turn and (scenes_turn < turn if turn.is_evening else scenes_turn <= turn)
    return None if gives_way else state.contests[number]


def present(state: State) -> Contest | None:
    """The one under way, or the last to end, until play moves on or night falls."""
    if running := field.running(state):
        return running[-1]
    last = max(field.begun(state), key=lambda contest: contest.ended, default=None)
    if last is None or last.day != state.today:
        return None
    told = (played for played in state.played if not played.is_skipped)
    called = (call for call in state.calls if call.bout not in state.results)
    ridden = (result for result in state.results if result.ending.was_ridden)
    return last if all(fact.serial < last.ended for fact in (*told, *called, *ridden)) else None
