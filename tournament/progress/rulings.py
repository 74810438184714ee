"""The game master's word: results, modifiers, and who may no longer ride."""

from jousting.endings import Ending, enter_verdict
from jousting.events import Befell, Cause, Event, Fate, Told
from jousting.questions import Verdict
from jousting.refusal import FieldRefusal, Refusal
from jousting.tilt import Tilt
from tournament.progress import (
    calling,
    honours,
    ledger,
    modifiers,
    places,
    reopening,
    riding,
    settling,
)
from tournament.progress.contests import field
from tournament.progress.facts import Absence, Call, Leaving, Modifier, Result
from tournament.progress.places import Phase
from tournament.progress.state import Stale, State


def declare(
    state: State, bout: int, verdict: Verdict, note: str, *, at_table: bool = False
) -> None:
    """Enter a result. Passes already ridden are kept, with their wounds and any earlier note."""
    if len(places.knights_in(state, bout)) < 2:
        raise Refusal(f"Bout {bout} does not have two knights to rule between.")
    if bout not in state.calls:
        calling.check_callable(state, bout)
        calling.record_call(state, bout)
    call = state.calls[bout]
    winner = None if verdict.winner is None else places.knights_in(state, bout)[verdict.winner]
    events = _events_so_far(state, call)
    if earlier := state.results.get(bout):
        if earlier.winner != winner:
            reopening.clear_fed_by(state, bout)
        _check_free_to_be_hurt(state, call, verdict)
        state.strike([earlier])
        if not note.startswith(earlier.note):
            note = f"{earlier.note}\n{note}".strip()
    added = _harm(state, call, verdict)
    if winner and verdict.winner is not None and Befell(verdict.winner, Fate.OUT) in added:
        problem = (
            f"That would leave {state.name(winner)} unfit to ride, and such a knight cannot win."
        )
        raise FieldRefusal({f"damage_{verdict.winner}": problem})
    ledger.post(state, call, added)
    state.record(Result(bout, winner, Ending.RULING, (*events, *added), note, at_table))
    settling.settle(state)


def yield_bout(state: State, bout: int, knight: int) -> None:
    if places.phase(state, bout) is not Phase.CALLED or knight not in state.calls[bout].knights:
        raise Stale(f"That knight is not riding bout {bout} now.")
    call = state.calls[bout]
    if riding.replay(state, call).judgement:
        raise Refusal(
            f"Bout {bout} is decided, and has only its last rolls left. Make those first."
        )
    side = call.knights.index(knight)
    events = (*_events_so_far(state, call), Told(side, "yields"))
    state.record(Result(bout, places.knights_in(state, bout)[1 - side], Ending.RULING, events))
    settling.settle(state)


def give_modifier(state: State, bout: int, knight: int, amount: int, cause: str) -> None:
    """Only before the call. `bestow` can do more."""
    _check_uncalled(state, bout)
    bestow(state, Modifier(bout, knight, amount, cause))


def bestow(state: State, given: Modifier) -> None:
    """It joins a bout in progress from the next pass."""
    if given.bout is not None:
        if places.phase(state, given.bout) is Phase.DECIDED:
            raise Stale(f"Bout {given.bout} is over, which fixed its modifiers.")
        if given.knight not in places.knights_in(state, given.bout):
            raise Stale(f"That knight is not in bout {given.bout} now.")
    joined = (
        (call.bout, riding.next_pass(state, call))
        for call in places.in_progress(state)
        if given.knight in call.knights and given.bout in (None, call.bout)
    )
    modifiers.give(state, given, next(joined, None))


def take_back_modifier(state: State, bout: int, serial: int) -> None:
    _check_uncalled(state, bout)
    state.strike(given for given in state.modifiers.of(bout) if given.serial == serial)


def excuse(state: State, knight: int, reason: Leaving) -> None:
    """A knight leaves for good, yielding any bout in progress. Later ones become walkovers."""
    if knight in state.absences:
        raise Stale(f"{state.name(knight)} has already left the tournament.")
    state.entrant(knight)
    if knight in field.engaged(state):
        calling.check_not_riding(state, knight)
    state.record(Absence(knight, reason))
    if reason is Leaving.DISQUALIFIED:
        state.strike(crown for crown in state.crowns if crown.knight == knight)
    for call in places.in_progress(state):
        if knight in call.knights:
            yield_bout(state, call.bout, knight)
    settling.settle(state)


def reinstate(state: State, knight: int) -> None:
    absence = state.absences.get(knight)
    if not absence:
        raise Stale(f"{state.name(knight)} has not left the tournament.")
    if absence.substitute and state.is_drawn:
        raise Refusal(f"{state.name(absence.substitute)} has taken {state.name(knight)}’s place.")
    earned = honours.earned_champion(state)
    state.strike([absence])
    settling.settle(state)
    if honours.earned_champion(state) != earned:
        state.strike(state.crowns)


def _check_uncalled(state: State, bout: int) -> None:
    state.fixture(bout)
    if bout in state.calls:
        raise Stale(f"Bout {bout} has been called, which fixed its modifiers.")


def _events_so_far(state: State, call: Call) -> tuple[Event, ...]:
    if result := state.results.get(call.bout):
        return result.events
    return tuple(riding.replay(state, call).events) if call.bout in state.replies else ()


def _check_free_to_be_hurt(state: State, call: Call, verdict: Verdict) -> None:
    for side, knight in enumerate(places.knights_in(state, call.bout)):
        if verdict.damage[side] or verdict.out[side]:
            calling.check_not_riding(state, knight)


def _harm(state: State, call: Call, verdict: Verdict) -> list[Event]:
    """A ruling's damage falls on the knights as they are now."""
    entries = calling.both(calling.entry(state, call.bout, knight) for knight in call.knights)
    tilt = Tilt(state.rules, entries, state.ruleset.lowest_hp)
    enter_verdict(state.ruleset, tilt, verdict, Cause.RULING)
    return tilt.events
