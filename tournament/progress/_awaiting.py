"""Which bouts wait to be called, and whom the called ones wait for."""

from collections.abc import Iterator
from typing import NamedTuple

from jousting.bout import Bout
from jousting.questions import Afoot
from tournament.progress import calling, places, riding, scenes
from tournament.progress.facts import Call, Reply
from tournament.progress.state import State


class Wait(NamedTuple):
    call: Call
    knight: int
    question: int


def ready_to_call(state: State, *, at_table: bool) -> list[int]:
    """A walkover is left for the game master, who may want to see to the knight first."""
    holds = scenes.holding(state, at_table=at_table)
    return [
        bout
        for bout in riding.ridable(state)
        if bout not in state.calls
        and not holds(bout)
        and len(calling.fit_to_ride(state, bout)) == 2
    ]


def waits(state: State) -> Iterator[Wait]:
    """For players' knights."""
    for call in places.in_progress(state):
        if not places.has_player(state, call.bout):
            continue
        knights = places.knights_in(state, call.bout)
        for number, question in riding.replay(state, call).questions.items():
            if not isinstance(question, Afoot) and state.entrants[knights[question.side]].player:
                yield Wait(call, knights[question.side], number)


def opened_by(state: State, wait: Wait) -> Call | Reply:
    """The fact that led to the question. The foe may have answered theirs since."""
    call, replies = wait.call, list(state.replies.of(wait.call.bout))
    ruleset, entries = state.ruleset_of(call.bout), calling.entries_now(state, call)
    while replies:
        earlier = {reply.question: reply.answer for reply in replies[:-1]}
        if wait.question not in Bout(ruleset, call.rules, entries, earlier).questions:
            return replies[-1]
        replies.pop()
    return call
