"""Riding bouts: a roll, a pass, a bout or a day at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from jousting.questions import Afoot, Answer, Question, Roll, Verdict
from jousting.refusal import FieldRefusal, Refusal
from tournament.actions.journal import Change, Hand, changing
from tournament.progress import places, riding, settling
from tournament.progress.riding import Ride
from tournament.progress.state import Stale


class Step(StrEnum):
    CALL = "call"
    PASS = "pass"
    END = "end"


class NotYours(Refusal):
    """A player tried to answer for another's knight."""


@dataclass(frozen=True)
class Response:
    """What somebody says to an open question."""

    question: str
    """Its key."""
    dice: str = ""
    """What real dice showed. If blank, the server rolls."""
    option: str = ""
    verdict: Verdict | None = None
    player: str | None = None
    """Who is answering, unless it is the game master."""


Move = Callable[[Change, Random], None]
"""Works on any `Change`, so the quick joust rides by the same moves and stores nothing."""


def make_move(hand: Hand, move: Move) -> None:
    with changing(hand) as change:
        move(change, hand.rng)


def stepping(bout: int, cue: str, step: Step) -> Move:
    def move(change: Change, rng: Random) -> None:
        state = change.state
        if cue != riding.cue(state, bout):
            raise Stale("That bout has moved on. Here is how it stands.")
        change.detail = " against ".join(map(state.name, places.knights_in(state, bout)))
        ride = riding.begin(state, bout, rng)
        if ride is None:
            change.label = f"the walkover in bout {bout}"
        elif step is Step.END:
            change.label = f"riding bout {bout}"
            ride.ride_to_end()
        elif step is Step.PASS:
            change.label = f"pass {ride.bout.pass_number} of bout {bout}"
            ride.ride_pass()
        else:
            change.label = f"calling bout {bout}"
        _follow_through(change, bout, ride)

    return move


def answering(bout: int, response: Response) -> Move:
    def move(change: Change, rng: Random) -> None:
        ride = Ride(change.state, bout, rng)
        number, question = ride.find(response.question)
        if response.player is not None:
            _check_player(change, ride, question, response)
        if isinstance(question, Afoot):
            change.label = f"the fight on foot in bout {bout}"
        else:
            what = "roll" if isinstance(question, Roll) else "choice"
            change.label = f"{ride.asked(question).name}’s {what}"
        change.detail = f"Bout {bout}, pass {ride.bout.pass_number}: {question.title.lower()}."
        ride.answer(number, _answer(question, response, rng))
        _follow_through(change, bout, ride)

    return move


def ride_day(hand: Hand, day: int, *, with_players: bool) -> int:
    """Returns how many bouts were decided."""
    label = f"riding day {day}" if with_players else "the non-player bouts"
    with changing(hand, label) as change:
        if day != change.state.today:
            raise Stale(f"It is now day {change.state.today}, so nothing was ridden.")
        decided = riding.ride_day(change.state, hand.rng, with_players=with_players)
        if not change.state.recorded:
            raise Stale("There are no such bouts left to ride today.")
        change.detail = f"Bouts decided: {decided:,}."
    return decided


def _follow_through(change: Change, bout: int, ride: Ride | None) -> None:
    if ride:
        ride.carry_on(rolls_for_others=change.tournament.rolls_for_others)
    if bout in change.state.results:
        settling.settle(change.state)


def _check_player(change: Change, ride: Ride, question: Question, response: Response) -> None:
    if isinstance(question, Afoot) or ride.asked(question).player != response.player:
        raise NotYours("That is not for your knight to answer.")
    if response.dice and not change.tournament.players_type_dice:
        raise Refusal("In this tournament only the game master types dice. Tap to roll.")


def _answer(question: Question, response: Response, rng: Random) -> Answer:
    if not isinstance(question, Roll):
        return response.verdict or response.option
    try:
        return question.dice.read(response.dice) if response.dice else question.dice.roll(rng)
    except Refusal as refusal:
        raise FieldRefusal({"dice": str(refusal)}) from refusal
