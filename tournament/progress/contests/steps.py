"""The game master's presses, which are the same for both kinds of contest."""

from enum import StrEnum
from random import Random

from tournament.progress.contests import field, melee, trial
from tournament.progress.facts import Contest
from tournament.progress.state import State


class Step(StrEnum):
    BEGIN = "begin"
    ROUND = "round"
    """For all who are not waited for."""
    PLAYERS = "players"
    """The rest of the round, on the players' behalf."""
    END = "end"


def coming(state: State, contest: Contest) -> tuple[Step, int]:
    """The next step of one that has not ended, and the round that it belongs to."""
    if not contest.began:
        return Step.BEGIN, 1
    if contest.is_melee:
        last = field.last_round(state, contest.contest)
        unridden = field.open_clashes(state, contest.contest)
        if unridden and all(melee.is_waited_for(state, clash) for clash in unridden):
            return Step.PLAYERS, last
        return Step.ROUND, last if unridden else last + 1
    behind = trial.to_roll(state, contest)
    others = [who for who in behind if not field.is_waited_for(state, who)]
    rolled = min((len(who.throws) for who in others or behind), default=0)
    return Step.ROUND if others else Step.PLAYERS, rolled + 1


def cue(state: State, contest: Contest) -> str:
    """Names the point that it has reached. A player's roll seldom moves it."""
    return "-".join(map(str, [contest.serial, *coming(state, contest)]))


def begin(state: State, contest: Contest, rng: Random) -> Contest:
    if contest.is_melee:
        melee.begin(state, contest, rng)
    else:
        trial.begin(state, contest)
    return state.contests[contest.contest]


def play_to_end(state: State, contest: Contest, rng: Random) -> None:
    """With nobody to ask."""
    if not contest.began:
        contest = begin(state, contest, rng)
    play_round = melee.ride_round if contest.is_melee else trial.roll_round
    while not state.contests[contest.contest].ended:
        play_round(state, contest, rng)
