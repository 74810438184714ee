"""The end of a day."""

from random import Random
from typing import NamedTuple

from jousting import recovery
from jousting.bout import count_passes
from jousting.endings import Ending
from jousting.recovery import Condition, Rest
from jousting.refusal import Refusal
from tournament.brackets.pairing import Occupant
from tournament.limits import MOST_DAYS
from tournament.progress import honours, ledger, places, riding, settling
from tournament.progress.contests import field, order, planning, steps
from tournament.progress.facts import LuckPoint, Nightfall, Occasion, Wound
from tournament.progress.state import Stale, State


class Tonight(NamedTuple):
    knight: int
    condition: Condition
    rode: bool
    rest: Rest
    luck_refill: int


def tonight(state: State) -> list[Tonight]:
    """What the night will do for each knight."""
    return _plans(state, _rode_today(state))


def _plans(state: State, rode: set[Occupant]) -> list[Tonight]:
    rules, plans = state.rules, []
    for knight in sorted(state.entrants):
        now = ledger.condition(state, knight)
        rest = recovery.rest_tonight(rules, now, rode_today=knight in rode)
        plans.append(
            Tonight(knight, now, knight in rode, rest, recovery.luck_refill(state.ruleset, now))
        )
    return plans


def has_tomorrow(state: State) -> bool:
    """Another day is planned, or there is still something to ride on one."""
    unfinished = len(state.results) < len(state.fixtures) or not honours.is_over(state)
    return state.is_drawn and (state.today < state.days or unfinished)


def end_day(state: State, rng: Random) -> None:
    if not has_tomorrow(state):
        raise Stale("There is no day after this one.")
    if called := places.in_progress(state):
        raise Refusal(f"Bout {called[0].bout} is still being ridden. Finish it first.")
    if running := field.running(state):
        raise Refusal(f"“{running[0].name}” is still under way. Finish it first.")
    if state.today == MOST_DAYS:
        raise Refusal(f"A tournament lasts {MOST_DAYS} days at most. Ride what is left today.")
    rode = _rode_today(state) if recovery.needs_a_rest_day(state.rules) else set()
    for plan in _plans(state, rode):
        if healed := recovery.healing(state.ruleset, plan.condition, plan.rest, rng):
            state.record(Wound(plan.knight, state.today, healed, Occasion.NIGHT))
        if plan.luck_refill:
            state.record(LuckPoint(plan.knight, state.today, plan.luck_refill, Occasion.NIGHT))
    state.record(Nightfall(state.today))
    settling.settle(state)


def play_out(state: State, rng: Random) -> None:
    """Ride every day that is left, with nobody to ask. Side contests follow their day's bouts."""
    _play_day(state, rng)
    while not honours.is_over(state) or field.waiting(state):
        end_day(state, rng)
        _play_day(state, rng)


def _play_day(state: State, rng: Random) -> None:
    """A contest that too few are fit for is called off."""
    riding.ride_day(state, rng, with_players=True)
    while contest := order.due(state, None):
        if contest.began or len(planning.entered(state, contest)) > 1:
            steps.play_to_end(state, contest, rng)
        else:
            planning.call_off(state, contest.contest)


def _rode_today(state: State) -> set[Occupant]:
    """Byes and walkovers are rest. A result entered by hand is not."""
    rode, today = set[Occupant](), state.today
    for call in state.calls:
        if call.day == today:
            result = state.results.get(call.bout)
            if not result or result.ending is Ending.RULING or count_passes(result.events):
                rode.update(call.knights)
    for clash in state.clashes:
        if clash.day == today and (not clash.events or count_passes(clash.events)):
            rode.update(clash.knights)
    return rode
