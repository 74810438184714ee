"""Riding a bout so that a chosen knight wins it, by the rules and with real wounds."""

from random import Random

from jousting.questions import Afoot, answer_unasked
from jousting.refusal import Refusal
from tournament.progress import places, riding, settling
from tournament.progress.state import Stale, State

MOST_ANSWERS = 60_000
"""Over all the attempts. It is about two seconds' work."""


def ride_so_that(state: State, bout: int, winner: int, rng: Random) -> None:
    """Ride it in memory until that result comes, and record only the attempt that gave it."""
    knights = places.knights_in(state, bout)
    if winner not in knights:
        raise Stale(f"That knight is not in bout {bout} now.")
    if places.has_player(state, bout):
        raise Refusal("A player’s knight is in this bout, so the dice must decide it.")
    ride = riding.begin(state, bout, rng)
    if ride is None:
        raise Refusal("This bout would be a walkover, so there is nothing to ride.")
    attempts = effort = 0
    while effort < MOST_ANSWERS:
        attempt = riding.replay(state, ride.call)
        while asked := [(n, q) for n, q in attempt.questions.items() if not isinstance(q, Afoot)]:
            for number, question in asked:
                attempt.answer(number, answer_unasked(question, ride.asked(question).habit, rng))
        if attempt.outcome and attempt.outcome.winner == knights.index(winner):
            for number in sorted(attempt.answers.keys() - ride.bout.answers.keys()):
                ride.answer(number, attempt.answers[number])
            settling.settle(state)
            return
        attempts += 1
        effort += 1 + len(attempt.answers)
    raise Refusal(
        f"{state.name(winner)} did not win once in {attempts:,} tries, so nothing was ridden. "
        "A ruling can still give that result."
    )
