"""Which bouts wait to be called, and which players the play waits for."""

from collections.abc import Iterator
from typing import NamedTuple

from jousting.bout import Bout
from jousting.questions import Afoot
from tournament.progress import calling, places, riding, scenes
from tournament.progress.contests import field, melee, trial
from tournament.progress.facts import Call, Clash, Contestant, Fact, Reply
from tournament.progress.state import State


class Wait(NamedTuple):
    player: str
    is_masked: bool
    within: Call | Clash | Contestant
    question: int = 0

    @property
    def is_in_bout(self) -> bool:
        return isinstance(self.within, Call)

    @property
    def number(self) -> int:
        """Of the bout, or else the side contest."""
        return self.within.bout if isinstance(self.within, Call) else self.within.contest


def ready_to_call(state: State, *, at_table: bool) -> Iterator[int]:
    """A walkover is left for the game master, who may want to see to the knight first."""
    holds = scenes.holding(state, at_table=at_table)
    uncalled = (bout for bout in riding.ridable(state) if bout not in state.calls)
    return (b for b in uncalled if not holds(b) and len(calling.fit_to_ride(state, b)) == 2)


def waits(state: State) -> Iterator[Wait]:
    for call in places.in_progress(state):
        if places.has_player(state, call.bout):
            yield from _asked(state, call, riding.so_far(state, call.bout))
    for contest in field.running(state):
        for clash in field.open_clashes(state, contest.contest):
            if melee.is_waited_for(state, clash):
                yield from _asked(state, clash, melee.replay(state, clash))
        for who in trial.to_roll(state, contest):
            if player := field.player_of(state, who):
                yield Wait(player, bool(who.knight and state.entrants[who.knight].alias), who)


def _asked(state: State, within: Call | Clash, ridden: Bout) -> Iterator[Wait]:
    entrants = [state.entrants[knight] for knight in within.knights if isinstance(knight, int)]
    for number, question in ridden.questions.items():
        if not isinstance(question, Afoot) and (asked := entrants[question.side]).player:
            yield Wait(asked.player, bool(asked.alias), within, number)


def opened_by(state: State, wait: Wait) -> tuple[type[Fact], int]:
    """The kind and serial of the fact that began the wait. The foe may have answered since."""
    within = wait.within
    if not isinstance(within, Call):
        return type(within), within.origin if isinstance(within, Clash) else within.serial
    replies = list(state.replies.of(within.bout))
    while replies:
        last = replies.pop()
        if wait.question not in riding.replay_of(state, within, replies).questions:
            return Reply, last.serial
    return Call, within.serial
