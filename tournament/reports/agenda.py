"""What is happening now, and what comes next."""

from dataclasses import dataclass

from tournament.brackets.pairing import CHALLENGE
from tournament.models import Action, _direct
from tournament.progress import draw, nights, places, riding, scenes, timetable
from tournament.progress.places import Phase
from tournament.progress.state import State, kept_with_the_bracket
from tournament.reports.vantage import Vantage


@dataclass(frozen=True)
class Controls:
    """What the game master can do to the tournament as a whole."""

    undo: Action | None
    redo: Action | None
    has_players: bool
    can_ride_others: bool
    """Whether there are players' or featured knights, and bouts to ride without them."""
    can_ride_day: bool
    can_end_day: bool
    can_redraw: bool
    has_featured: bool = False


@kept_with_the_bracket
def decided_on(state: State, day: int) -> list[int]:
    """In the order in which they were decided, byes aside."""
    calls = [call for call in state.calls if call.day == day and call.bout in state.results]
    bouts = [call.bout for call in calls if not places.decides_itself(call.knights)]
    return sorted(bouts, key=lambda bout: state.results[bout].serial)


def decided_lately(state: State) -> list[int]:
    """Those of the last day that has any."""
    return next(filter(None, (decided_on(state, day) for day in range(state.today, 0, -1))), [])


def latest_result(state: State) -> int | None:
    return next(reversed(decided_on(state, state.today)), None)


def next_bout(state: State) -> int | None:
    """The bout in progress, or else the first that can be called today."""
    if called := places.in_progress(state):
        return called[-1].bout
    return next_to_call(state)


def next_to_call(state: State) -> int | None:
    due = timetable.to_be_called(state, state.today)
    return next((bout for bout in due if places.phase(state, bout) is Phase.READY), None)


def featured_bout(state: State) -> int | None:
    """The one to show a reader who has not picked one. A result stays up until the next call."""
    if called := places.in_progress(state):
        return called[-1].bout
    if bout := latest_result(state) or next_bout(state):
        return bout
    order = [fixture.bout for fixture in places.running_order(state)]
    return next((bout for bout in order if bout not in state.results), order[-1] if order else None)


def nearest(state: State, bout: int | None) -> int:
    """A challenge is in no round, so the bracket stays where the tournament has got to."""
    if bout and state.fixtures[bout].pairing.section != CHALLENGE:
        return bout
    bouts = [fixture.bout for fixture in places.for_the_title(state)]
    return next((each for each in bouts if each not in state.results), bouts[-1])


def only_bout_changed(before: State, after: State) -> int | None:
    """By an undo or a redo, byes aside. None if it changed none, or several."""
    begun = {c.bout for s in (before, after) for c in s.calls if places.is_begun(s, c.bout)}
    touched = riding.last_touched
    changed = [bout for bout in begun if touched(before, bout) != touched(after, bout)]
    return changed[0] if len(changed) == 1 and changed[0] in after.fixtures else None


def bout_of(state: State, knight: int | None) -> int | None:
    """The knight's next bout for the title, or else the last."""
    order = places.for_the_title(state) if knight else ()
    own = [fixture.bout for fixture in order if knight in places.occupants(state, fixture.bout)]
    return next((bout for bout in own if bout not in state.results), own[-1] if own else None)


def controls(vantage: Vantage) -> Controls:
    state, tournament = vantage.state, vantage.tournament
    holds = scenes.holding(state, at_table=tournament.plays_at_table)
    others = (bout for bout in riding.ridable(state) if not riding.is_watched(state, bout))
    has_featured = any(entrant.is_featured for entrant in state.entrants.values())
    has_players = any(entrant.player for entrant in state.entrants.values())
    last = tournament.latest_action
    if last is None or last.number != tournament.version:
        last = _direct.last_done(tournament.pk)
    is_latest = last is not None and last.number == tournament.version
    return Controls(
        undo=last if last and last.undoable else None,
        redo=None if is_latest else tournament.actions.next_to_redo(),
        has_players=has_players,
        can_ride_others=(has_players or has_featured) and not all(map(holds, others)),
        can_ride_day=not all(map(holds, riding.ridable(state))),
        can_end_day=nights.has_tomorrow(state),
        can_redraw=state.is_drawn and not draw.has_begun(state),
        has_featured=has_featured,
    )
