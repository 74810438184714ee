"""Calling a bout with dice, or secret choices, that were entered beforehand."""

from collections.abc import Mapping
from random import Random

from tournament.actions.journal import Change
from tournament.actions.riding import Mistyped, Move, Step, enter_typed, follow_through, stepping
from tournament.progress import calling, riding
from tournament.progress._opening import opening_key


def opening(bout: int, cue: str, step: Step, typed: Mapping[str, str]) -> Move:
    """Whoever throws real dice is asked for the next too, so the rest of the pass is not rolled."""

    def move(change: Change, rng: Random) -> None:
        state = change.state
        if cue != riding.cue(state, bout) or len(fit := calling.fit_to_ride(state, bout)) < 2:
            stepping(bout, cue, step)(change, rng)
            return
        change.label = f"{'riding' if step is Step.END else 'beginning'} bout {bout}"
        change.detail = " against ".join(map(state.name, fit))
        ride = riding.begin(state, bout, rng)
        assert ride
        boxes = {
            riding.question_key(ride.call, number, asked): opening_key(bout, number, asked)
            for number, asked in ride.bout.questions.items()
        }
        try:
            enter_typed(ride, {key: typed.get(box, "") for key, box in boxes.items()})
        except Mistyped as wrong:
            raise Mistyped(boxes[wrong.question], wrong.dice, wrong.problem) from wrong
        if step is Step.END:
            ride.ride_to_end()
        follow_through(change, bout, ride)

    return move
