"""Riding bouts: a roll, a pass, a bout or a day at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from time import thread_time

from jousting.dice import Throw, plus
from jousting.questions import Afoot, Answer, Choice, Question, Roll, Verdict
from jousting.refusal import Refusal
from jousting.rulesets.recipes import CUSTOM
from tournament.actions.journal import Change, Hand, changing, changing_at_length
from tournament.progress import places, riding, scenes, settling
from tournament.progress.contests import melee
from tournament.progress.riding import Course, Ride
from tournament.progress.state import Stale, State

MOST_SECONDS_BY_OWN_RULES = 1.5
"""A recipe can be written to make every bout very slow, so a press may leave some for the next."""

TAP_TO_ROLL = "In this tournament only the game master types dice. Tap to roll."


class Step(StrEnum):
    CALL = "call"
    PASS = "pass"
    END = "end"


class NotYours(Refusal):
    """A player tried to answer for another's knight."""


class Mistyped(Refusal):
    """Dice that cannot have been thrown, to be shown again where they were typed."""

    def __init__(self, question: str, dice: str, problem: str) -> None:
        super().__init__(problem)
        self.question, self.dice, self.problem = question, dice, problem


@dataclass(frozen=True)
class Submission:
    """What somebody says to an open question."""

    question: str
    """Its key."""
    dice: str = ""
    """What real dice showed. If blank, the server rolls."""
    option: str = ""
    verdict: Verdict | None = None
    player: str | None = None
    """Who is answering, unless it is the game master."""
    also_typed: Mapping[str, str] = field(default_factory=dict)
    """Dice or options entered for the other open questions, by their keys."""


Move = Callable[[Change, Random], None]
"""Works on any `Change`, so the quick joust rides by the same moves and stores nothing."""


def make_move(hand: Hand, move: Move) -> None:
    with changing(hand) as change:
        move(change, hand.rng)


def stepping(bout: int, cue: str, step: Step, typed: Mapping[str, str] | None = None) -> Move:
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
            enter_typed(ride, typed or {})
            ride.ride_to_end()
        elif step is Step.PASS:
            number = ride.bout.pass_number
            change.label = f"pass {number} of bout {bout}"
            enter_typed(ride, typed or {})
            if ride.bout.pass_number == number:
                ride.ride_pass()
        else:
            change.label = f"calling bout {bout}"
        follow_through(change, bout, ride)

    return move


def answering(bout: int, submission: Submission) -> Move:
    def move(change: Change, rng: Random) -> None:
        ride = Ride(change.state, bout, rng)
        where = f"Bout {bout}, pass {ride.bout.pass_number}"
        submit(change, ride, submission, where)
        follow_through(change, bout, ride)

    return move


def submit(change: Change, ride: Course, submission: Submission, where: str) -> None:
    """`where` opens the line in the journal."""
    number, question = ride.find(submission.question)
    if submission.player is not None:
        _check_player(change, ride, question, submission)
    if isinstance(question, Afoot):
        change.label = f"the fight on foot in bout {ride.call.bout}"
    else:
        what = "roll" if isinstance(question, Roll) else "choice"
        change.label = f"the {what} for {ride.asked(question).name}"
    change.detail = f"{where}: {question.title.lower()}."
    if isinstance(question, Choice) and question.is_secret:
        _choose_in_secret(ride, number, question, submission)
    else:
        ride.answer(number, _answer(question, submission, ride.rng))
        _check_winner_can_stand(ride, question)
        enter_typed(ride, _may_type(change, ride, submission))


def hold_roll(hand: Hand, question: str) -> None:
    """The game master has begun to type dice for this question, so it must not roll itself."""
    with changing(hand) as change:
        if question not in (*riding.open_keys(change.state), *melee.open_keys(change.state)):
            raise Stale("That has already been rolled.")
        change.tournament.held_roll = question


def ride_day(hand: Hand, day: int, *, with_players: bool) -> int:
    """Returns how many bouts were decided."""
    label = f"riding day {day}" if with_players else "the non-player bouts"
    with changing_at_length(hand, label) as change:
        if day != change.state.today:
            raise Stale(f"It is now day {change.state.today}, so nothing was ridden.")
        is_held = scenes.holding(change.state, at_table=change.tournament.plays_at_table)
        is_late = out_of_time(change.state)
        decided = riding.ride_day(
            change.state,
            hand.rng,
            with_players=with_players,
            holds=lambda bout: is_held(bout) or is_late(),
        )
        if not change.state.recorded:
            raise Stale("There are no such bouts left to ride today.")
        change.detail = f"Bouts decided: {decided:,}."
    return decided


def out_of_time(state: State) -> Callable[[], bool]:
    """Tells when a press that rides in bulk should leave the rest."""
    deadline = thread_time() + MOST_SECONDS_BY_OWN_RULES
    return lambda: state.ruleset.key == CUSTOM and bool(state.recorded) and thread_time() > deadline


def follow_through(change: Change, bout: int, ride: Ride | None) -> None:
    """Go on for as long as nobody need be asked."""
    if ride:
        tournament = change.tournament
        ride.carry_on(rolls_for_others=tournament.rolls_for_others, held=tournament.held_roll)
    if bout in change.state.results:
        settling.settle(change.state)


def _check_player(change: Change, ride: Course, question: Question, submission: Submission) -> None:
    if isinstance(question, Afoot) or ride.asked(question).player != submission.player:
        raise NotYours("That is not for your knight to answer.")
    if submission.dice and not change.tournament.players_type_dice:
        raise Refusal(TAP_TO_ROLL)


def _may_type(change: Change, ride: Course, submission: Submission) -> Mapping[str, str]:
    """The other dice that were typed, once it is known that they are the sender's to type."""
    for number, question in ride.bout.questions.items():
        dice = submission.also_typed.get(riding.question_key(ride.call, number, question))
        if dice and submission.player is not None:
            _check_player(change, ride, question, replace(submission, dice=dice))
    return submission.also_typed


def _check_winner_can_stand(ride: Course, question: Question) -> None:
    """Here and not in the bout, which must still replay any such verdict that is stored."""
    winner = ride.bout.judgement.winner if ride.bout.judgement else None
    if isinstance(question, Afoot) and winner is not None and ride.bout.tilt.riders[winner].out:
        name = ride.state.name(places.knights_in(ride.state, ride.call.bout)[winner])
        raise Refusal(f"That would leave {name} unfit to ride, and such a knight cannot win.")


def _answer(question: Question, submission: Submission, rng: Random) -> Answer:
    if not isinstance(question, Roll):
        return submission.verdict or submission.option
    return (
        read_dice(question, submission.question, submission.dice)
        if submission.dice
        else question.dice.roll(rng)
    )


def _choose_in_secret(ride: Course, number: int, choice: Choice, submission: Submission) -> None:
    """The game master can enter both at once, or leave one blank for chance to make."""
    if not submission.option and submission.player is not None:
        raise Refusal("Make your choice, then commit to it.")
    if not submission.option and number in ride.bout.sealed:
        raise Stale(f"{ride.asked(choice).name} has already chosen.")
    others = submission.also_typed if submission.player is None else {}
    option = submission.option or ride.rng.choice(choice.options).key
    before = dict(ride.bout.answers)
    enter_typed(ride, {**others, submission.question: option})
    if ride.bout.answers == before:
        raise Stale("That is the choice that was already made.")


def enter_typed(ride: Course, typed: Mapping[str, str]) -> None:
    """Real dice, and the choices that go with them, count whichever button was pressed."""
    # A choice is changed first, since the other would make it final.
    for number, question in (ride.bout.sealed | ride.bout.questions).items():
        key = riding.question_key(ride.call, number, question)
        if not typed.get(key) or typed[key] == ride.bout.answers.get(number):
            continue
        if isinstance(question, Roll):
            ride.answer(number, read_dice(question, key, typed[key]))
        elif isinstance(question, Choice) and question.is_secret:
            ride.answer(number, typed[key])


def read_dice(roll: Roll, key: str, dice: str) -> Throw:
    try:
        return roll.dice.read(dice)
    except Refusal as refusal:
        hint = f" Leave out the{plus(roll.bonus)}, which is added for you." if roll.bonus else ""
        raise Mistyped(key, dice, f"{refusal}{hint}") from refusal
